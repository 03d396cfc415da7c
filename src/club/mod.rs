//! Results between people. All of it is worked out from the kept games, with no screen or file.
//!
//! | File | Job |
//! |---|---|
//! | `person` | Which names are one person, and which games can count |
//! | `summary`, `results` | One kept game in brief; all of them, in order |
//! | `pair`, `standings` | Two people's record and handicap; the table, with its ratings |
//! | `evening` | Who plays next |

mod evening;
mod pair;
pub mod person;
mod results;
mod standings;
mod summary;
#[cfg(test)]
mod tests;

pub use evening::{Evening, Format};
pub use pair::Pair;
pub use results::{KeptGame, Results};
pub use standings::{Period, Standing, Standings};
pub use summary::{Summary, mark_of};
