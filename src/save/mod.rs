//! Saved games. `docs/reference/files.md` describes the format.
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
mod markup;
mod read;
mod read_moves;
mod write;

use std::str::FromStr;

pub use crate::formats::sgf::SgfGame;
pub use crate::input::{ReadError, ReadErrorKind};
pub use crate::record::Record;

pub(crate) use crate::formats::sgf::Wanted;
use crate::formats::{board_file, link, sgf};
use crate::input::{Document, encoding, limits};

const FORMAT: &str = "game-of-y";
/// The newest that is read.
const VERSION: u64 = 3;
/// The keys that came with version 2. A release that wrote version 1 kept them as unknown keys.
const KEYS_OF_VERSION_2: [&str; 3] = ["rules", "handicap", "streak"];
/// Keys that came without a new version. An earlier file may have one in another shape, which is kept.
const DATE_KEYS: [&str; 2] = ["started", "ended"];
const ID_KEY: &str = "game_id";
const MARK_KEYS: [&str; 3] = ["strict", "aided", "studied"];

/// Reads a game from the bytes of a JSON or SGF file, or of a link, whichever they are. Whatever was
/// dropped or guessed is in [`Record::remarks`].
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    read_savable(bytes, Wanted::default())
}

/// Like [`read`], but told which game an SGF file holds, in case the file does not say.
///
/// ```
/// use game_of_y::save::{self, SgfGame};
///
/// let either = b"(;GM[11]SZ[4];B[a2])";
/// assert!(save::read(either)?.remarks()[0].contains("may be Hex"));
/// assert_eq!(save::read_as(either, SgfGame::Hex)?.game.position().legal_moves().len(), 16);
/// # Ok::<(), save::ReadError>(())
/// ```
pub fn read_as(bytes: &[u8], game: SgfGame) -> Result<Record, ReadError> {
    read_savable(bytes, Wanted { game: Some(game), ..Wanted::default() })
}

impl FromStr for Record {
    type Err = ReadError;

    /// Reads JSON, SGF or a link, as [`read`] does.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes())
    }
}

/// What opens must be savable, and a game can grow on being written: a few bytes of SGF make a
/// whole line of JSON.
pub(crate) fn read_savable(bytes: &[u8], wanted: Wanted) -> Result<Record, ReadError> {
    const TOO_SMALL_TO_OUTGROW_A_LIMIT: usize = 600_000;
    let record = parse(bytes, wanted)?;
    if bytes.len() > TOO_SMALL_TO_OUTGROW_A_LIMIT {
        let saved = write::json(&record);
        let refuse = |cause| ReadError::too_large(format!("the game could not be saved again: {cause}"));
        limits::check_file(saved.len()).map_err(refuse)?;
        // Only unknown keys can use up the budget of values.
        if !record.unknown_keys.is_empty() {
            Document::parse(&saved).map_err(|error| refuse(error.to_string()))?;
        }
    }
    Ok(record)
}

fn parse(bytes: &[u8], wanted: Wanted) -> Result<Record, ReadError> {
    let decoded = encoding::decode(bytes, sgf::declared_charset(bytes))?;
    let is_link = link::is_link(&decoded.text) && !decoded.text.contains("(;");
    let (mut record, remedy) = if !is_link && sgf::is_sgf(&decoded.text) {
        (sgf::read(&decoded.text, wanted)?, "CA sets it")
    } else if wanted.index > 0 {
        return Err(wanted.not_among(1));
    } else {
        (
            if is_link { link::read(&decoded.text)? } else { read::record(&decoded.text)? },
            "UTF-8 needs no guess",
        )
    };
    record.guesses.extend(decoded.remark_on_guess(remedy));
    record.omitted.extend(decoded.damage());
    Ok(record)
}

pub(crate) fn is_sgf(bytes: &[u8]) -> bool {
    encoding::decode(bytes, None).is_ok_and(|decoded| sgf::is_sgf(&decoded.text))
}

/// Writes a game as JSON that [`read`] gives back whole.
pub fn to_json(record: &Record) -> Result<String, WriteError> {
    let start = record.game.start();
    if board_file::is_named_as_hex(start) && start.hex_size().is_none() {
        let message = "a triangle of this size can only be saved as a game of Hex".to_owned();
        return Err(WriteError { kind: WriteErrorKind::UnsupportedBoard, message });
    }
    readable(write::json(record))
}

/// Writes a game of Y on the triangle, or of Hex, as SGF in HexGui's dialect.
pub fn to_sgf(record: &Record) -> Result<String, WriteError> {
    let text = sgf::write(record).ok_or_else(|| WriteError {
        kind: WriteErrorKind::UnsupportedBoard,
        message: format!(
            "SGF can only hold the triangle, not this board ({}); use .json",
            record.game.board()
        ),
    })?;
    readable(text)
}

/// A file that could not be opened again must not be written.
fn readable(text: String) -> Result<String, WriteError> {
    const FAR_BELOW_EVERY_LIMIT: usize = 90_000;
    if text.len() > FAR_BELOW_EVERY_LIMIT {
        parse(text.as_bytes(), Wanted::default()).map_err(|cause| WriteError {
            kind: WriteErrorKind::TooLarge,
            message: format!("the game is too large to save: {cause}"),
        })?;
    }
    Ok(text)
}

/// Why a game cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    kind: WriteErrorKind,
    message: String,
}

/// What keeps a game from being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteErrorKind {
    /// The format cannot hold this board.
    UnsupportedBoard,
    /// The file would be over a limit, and could not be read again.
    TooLarge,
}

impl WriteError {
    /// What is wrong.
    pub fn kind(&self) -> WriteErrorKind {
        self.kind
    }
}
