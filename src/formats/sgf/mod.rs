//! SGF. Y has no game number and borrows Hex's, so a file's game and dialect are worked out first.

mod dialect;
mod game;
mod markup;
mod read;
mod result;
mod rules;
mod start;
mod syntax;
mod words;
mod write;

pub use game::SgfGame;
pub(crate) use game::Wanted;
pub(crate) use read::read;
pub use write::write;

/// SGF may follow other text, such as a mail's header. JSON may not.
pub fn is_sgf(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('(') || (!text.starts_with(['{', '[', '"']) && syntax::start(text).is_some())
}

/// The charset that a file names, if it is SGF. A comment in JSON may quote a `CA`.
pub fn declared_charset(bytes: &[u8]) -> Option<&[u8]> {
    if bytes.trim_ascii_start().starts_with(b"{") { None } else { syntax::declared_charset(bytes) }
}
