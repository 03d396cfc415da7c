//! The game of Y: [`y_core`] has the rules, [`engine`] plays and analyses, and [`save`] reads and writes
//! games. The default feature `terminal` adds `run`, the terminal program.

// The library's private parts also serve the program, which has uses for more of them.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

mod date;
pub mod engine;
mod formats;
mod input;
mod level;
mod record;
#[warn(missing_docs)]
pub mod save;
mod series;
mod text;
mod wording;
#[warn(missing_docs)]
pub mod y_core;

#[cfg(feature = "terminal")]
mod cli;
#[cfg(feature = "terminal")]
mod club;
#[cfg(feature = "terminal")]
mod drawing;
#[cfg(feature = "terminal")]
mod frontend;
#[cfg(feature = "terminal")]
mod gtp;
#[cfg(feature = "terminal")]
mod learning;
#[cfg(feature = "terminal")]
mod plain;
#[cfg(feature = "terminal")]
mod runtime;
#[cfg(feature = "terminal")]
mod seed;
#[cfg(feature = "terminal")]
mod store;
#[cfg(feature = "terminal")]
mod table;
#[cfg(feature = "terminal")]
mod ui;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(feature = "terminal")]
pub use cli::run;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
