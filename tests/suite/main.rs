//! The integration tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::panic)]

mod boards;
mod command_line;
mod computer;
mod evening;
mod files_in_play;
mod history;
mod json;
mod playing;
mod random_input;
mod rules;
mod screens;
mod scripts;
mod sgf;
mod support;
#[cfg(unix)]
mod terminal;
