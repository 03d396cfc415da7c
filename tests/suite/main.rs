//! The integration tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::panic)]

mod boards;
mod clocks_and_series;
mod club;
mod coach;
mod command_line;
mod computer;
mod course;
mod data_folder;
mod driver;
mod files_in_play;
mod game_list;
#[cfg(unix)]
mod graphics;
mod help;
mod hex_sgf;
mod history;
mod json;
mod learning;
mod library;
mod links;
#[cfg(unix)]
mod manual;
mod marks;
mod new_game;
mod other_rules;
mod panel;
mod pictures;
mod plain;
mod playing;
mod program;
mod puzzles;
mod random_input;
mod remarks;
mod results;
mod rules;
mod scripts;
mod setup;
mod sgf;
#[cfg(unix)]
mod shells;
mod study;
mod support;
#[cfg(unix)]
mod terminal;
mod typing;
mod unequal_players;
