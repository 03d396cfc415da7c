//! The event loop, the terminal, signals and the engine's thread.

mod basic_colors;
#[cfg(windows)]
mod console_events;
mod display;
mod engine_thread;
mod event_loop;
mod fingerprint;
mod graphics;
mod line_loop;
mod reader;
mod session;
mod signals;
mod terminal;
mod waiting;
mod wake;

pub use event_loop::play;
pub use graphics::Graphics;
pub use line_loop::play_by_lines;
pub use signals::stop_on_interrupt;
#[cfg(feature = "internals")]
pub use {display::Display, graphics::Protocol, session::Session, terminal::Terminal};
