//! The front end of screens and keys. [`Model::update`] turns a message into effects, and [`Model::view`] draws. Neither
//! touches a file, a clock or a thread.

mod host;
mod message;
mod model;
mod screen;
mod screens;
mod shared;
mod typing;
mod widgets;

pub use message::Message;
pub use model::Model;
pub use screens::play::key_help;
pub use widgets::layout::Window;

pub use crate::drawing::theme::Theme;
