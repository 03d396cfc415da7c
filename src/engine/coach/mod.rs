//! The engine as a teacher. It says only what is proven, or else what it has measured.
//!
//! | File | Job |
//! |---|---|
//! | `odds` | A position's win rate and its practical odds, without search |
//! | `analysis`, `opening` | Every move's odds and line, in the order that they are advised; the scale for first stones |
//! | `mirrors` | Moves and positions that mirror each other |
//! | `connections`, `names`, `edges` | What is sure to connect, and its usual name; what a colour must reach |
//! | `reasons` | Finds what best explains a move |
//! | `fact` | What can be said for a move, and its sentence |
//! | `fault`, `idea`, `criticism` | What can be said against one, the idea that it misses, and its sentences |
//! | `words` | The parts of those sentences |
//! | `examiner`, `grade`, `judging` | One repeatable look; what a move lost; going through a game |
//! | `judgement`, `review` | The verdict on one move; what those add up to |
//! | `defence` | The other side of a lesson or a puzzle |
//! | `motif` | The themes of puzzles |

mod analysis;
mod connections;
mod criticism;
mod defence;
mod edges;
mod examiner;
mod fact;
mod fault;
mod grade;
mod idea;
mod judgement;
mod judging;
mod mirrors;
mod motif;
mod names;
mod odds;
mod opening;
mod reasons;
mod review;
#[cfg(test)]
mod tests;
mod words;

pub use analysis::{Standing, analyse, analyse_until};
pub use connections::{Connection, Explanation};
pub use defence::{Defence, defend, punish, winning_move};
pub use fact::Fact;
#[cfg(test)]
pub use fault::Reason;
pub use fault::{Fault, Picture};
pub use idea::Idea;
pub use judgement::{Judgement, Mistake};
pub use judging::judge_moves;
pub use motif::Motif;
#[cfg(feature = "internals")]
pub use odds::Signals;
pub use odds::{Estimator, Odds};
pub use reasons::merit_of;
pub use review::Review;
