//! The front end. [`Model::update`] turns a message into effects, and [`Model::view`] draws. Neither
//! touches a file, a clock or a thread.

mod host;
mod message;
mod model;
mod screen;
mod screens;
mod settings;
mod shared;
mod widgets;

pub use message::{
    Control, Effect, FileRequest, GameNews, Job, Message, Reply, SaveResult, Section, Summary,
};
pub use model::Model;
pub use screens::play::{Source, key_help};
pub use settings::{Setting, Settings};
pub use widgets::layout::Window;

pub use crate::drawing::theme::Theme;
