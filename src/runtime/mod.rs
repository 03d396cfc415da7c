//! Everything that touches the world: the terminal, signals, files and time.

mod archive;
mod basic_colors;
mod completion;
mod display;
mod draft;
mod engine_thread;
mod event_loop;
pub mod files;
mod fingerprint;
mod graphics;
mod index;
mod json_file;
mod own_file;
mod progress_file;
mod reader;
mod seed;
mod session;
mod settings_file;
mod signals;
mod store;
mod terminal;
mod wake;

pub use archive::Archive;
pub use display::Display;
pub use event_loop::play;
pub use graphics::{Graphics, Protocol};
pub use seed::fresh_seed;
pub use session::{Origin, Session};
pub use signals::stop_on_interrupt;
pub use terminal::Terminal;
