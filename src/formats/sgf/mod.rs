//! SGF. Y has no game number, so there are two dialects: HexGui's, which is read and written, and
//! morat's, which is read.

mod read;
mod syntax;
mod write;

pub use read::read;
pub use write::write;

/// SGF may follow other text, such as a mail's header. JSON may not.
pub fn is_sgf(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('(') || (!text.starts_with(['{', '[', '"']) && syntax::start(text).is_some())
}

/// Turns one of our rows into HexGui's, whose row 1 is the apex, or back. Both count from 1.
fn turn_row(row: usize, size: usize) -> usize {
    size + 1 - row
}
