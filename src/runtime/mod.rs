//! Everything that touches the world: the terminal, signals, files and time.

mod archive;
mod basic_colors;
mod completion;
mod event_loop;
pub mod files;
mod own_file;
mod session;
mod signals;
mod terminal;
mod thinker;

pub use archive::Archive;
pub use event_loop::play;
pub use session::{Origin, Session};
pub use signals::stop_on_interrupt;
pub use terminal::Screen;

/// A number that differs from run to run.
pub fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(std::process::id())
}
