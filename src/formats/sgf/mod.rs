//! SGF. Y has no game number and borrows Hex's, so a file's game and dialect are worked out first.

mod dialect;
mod read;
mod result;
mod rules;
mod start;
mod syntax;
mod write;

pub use dialect::SgfGame;
pub use read::read;
pub use write::write;

use crate::input::encoding::Hints;

/// SGF may follow other text, such as a mail's header. JSON may not.
pub fn is_sgf(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('(') || (!text.starts_with(['{', '[', '"']) && syntax::start(text).is_some())
}

/// What a file tells about its charset, if it is SGF.
pub fn charset_hints(bytes: &[u8]) -> Hints<'_> {
    if bytes.trim_ascii_start().starts_with(b"{") {
        return Hints::NONE;
    }
    let sense = |text: &str| syntax::Collection::parse(text).map_or(0, |file| file.value_count());
    Hints { declared: syntax::declared_charset(bytes), sense }
}
