//! The screens. Each implements [`Screen`](super::screen::Screen), and opens another with
//! [`open`](super::host::open).

mod games;
mod help;
pub mod learn;
mod new_game;
pub mod play;
mod setup;
mod shared_link;
mod standings;
