//! The integration tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::panic)]

mod boards;
mod coach;
mod command_line;
mod computer;
#[cfg(unix)]
mod data_folder;
mod evening;
mod files_in_play;
mod first_evening;
#[cfg(unix)]
mod graphics;
mod hex_sgf;
mod history;
mod json;
mod learning;
mod library;
mod other_rules;
mod pictures;
mod playing;
mod random_input;
mod remarks;
mod rules;
mod screens;
mod scripts;
mod sgf;
#[cfg(unix)]
mod shells;
mod support;
#[cfg(unix)]
mod terminal;
mod unequal_players;
