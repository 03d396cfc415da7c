//! What every file reader shares: limits, encodings, tolerant JSON, and errors that name a place.

pub mod encoding;
mod error;
mod field;
pub mod json;
pub mod limits;
pub mod move_list;

pub use error::{ReadError, ReadErrorKind};
pub use field::{Document, Field, UnknownKey};
pub use move_list::{MoveList, illegal_move};
