//! The engine as a teacher. It says only what is proven, or else what it has measured.
//!
//! | File | Job |
//! |---|---|
//! | `odds` | A position's win rate and its practical odds, without search |
//! | `analysis` | Every move's odds and line, in the order that they are advised |
//! | `connections` | What is sure to connect, and where the mover must play |
//! | `names` | The usual names of connections |
//! | `reasons` | Finds the fact that best explains a move |
//! | `fact` | Those facts, and their sentences |
//! | `judging` | Goes through a game, move by move |
//! | `review` | What its judgements add up to |
//! | `defence` | The other side of a lesson or a puzzle |

mod analysis;
mod connections;
mod defence;
mod fact;
mod judging;
mod names;
mod odds;
mod reasons;
mod review;
#[cfg(test)]
mod tests;

pub use analysis::{Standing, analyse, analyse_until};
pub use connections::{Connection, Explanation};
pub use defence::{Defence, defend, winning_move};
pub use fact::Fact;
pub use judging::{USUAL_REVIEW_TIME, judge_moves};
#[cfg(feature = "internals")]
pub use odds::Signals;
pub use odds::{Estimator, Odds};
pub use reasons::merit_of;
pub use review::{Judgement, Mistake, Review};
