//! Saved games. `docs/files.md` describes the format.
//!
//! ```
//! use game_of_y::{save, y_core::Player};
//!
//! let typed = br#"{"board": {"size": 5}, "players": ["Ada", "Ben"], "moves": "b2 swap c2"}"#;
//! let record = save::read(typed)?;
//! assert_eq!(record.name(Player::Second), "Ben");
//! let again = save::read(save::to_json(&record)?.as_bytes())?;
//! assert_eq!(again.game.moves(), record.game.moves());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lines;
mod read;
mod write;

use std::fmt;

pub use crate::input::ReadError;
pub use crate::record::Record;

use crate::formats::sgf;
use crate::input::encoding;

const FORMAT: &str = "game-of-y";
const VERSION: u64 = 1;

/// Reads a game from the bytes of a JSON or SGF file, whichever they are.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    if is_sgf(bytes) { sgf::read(bytes) } else { read::record(&encoding::decode(bytes, None)?) }
}

pub(crate) fn is_sgf(bytes: &[u8]) -> bool {
    encoding::decode(bytes, None).is_ok_and(|text| sgf::is_sgf(&text))
}

/// Writes a game as JSON that [`read`] gives back whole.
pub fn to_json(record: &Record) -> Result<String, WriteError> {
    readable(write::json(record))
}

/// Writes a game on the triangle as SGF, in HexGui's dialect.
pub fn to_sgf(record: &Record) -> Result<String, WriteError> {
    readable(sgf::write(record).map_err(WriteError)?)
}

/// A file that could not be opened again must not be written.
fn readable(text: String) -> Result<String, WriteError> {
    const FAR_BELOW_EVERY_LIMIT: usize = 90_000;
    if text.len() > FAR_BELOW_EVERY_LIMIT {
        read(text.as_bytes())
            .map_err(|cause| WriteError(format!("the game is too large to save: {cause}")))?;
    }
    Ok(text)
}

/// Why a game cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError(String);

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WriteError {}
