//! The game of Y: [`y_core`] has the rules, [`engine`] plays and analyses, [`save`] reads and writes
//! games, and [`run`] is the terminal program.

mod cli;
mod drawing;
pub mod engine;
mod formats;
mod gtp;
mod input;
#[doc(hidden)]
pub mod internals;
mod learning;
mod level;
mod record;
mod runtime;
#[warn(missing_docs)]
pub mod save;
mod series;
mod text;
mod ui;
mod wording;
#[warn(missing_docs)]
pub mod y_core;

pub use cli::run;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
