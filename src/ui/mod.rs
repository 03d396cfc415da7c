//! The front end: [`update`] turns a message into a new model and effects, and [`view`] draws the
//! model. Neither touches a file, a clock or a thread.

mod action;
mod advice;
mod canvas;
mod cursor;
mod game_list;
mod keymap;
mod layout;
mod lessons;
mod line_edit;
mod message;
mod model;
mod new_game;
mod update;
mod view;

use crate::drawing::{self as picture, theme};
pub use keymap::key_help;
#[cfg(test)]
pub use layout::board_room;
pub use message::{Effect, Job, Message, SaveResult, Summary};
pub use model::Model;
pub use new_game::Choices;
pub use theme::Theme;
pub use update::update;
pub use view::view;
