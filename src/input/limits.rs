//! How large a game may be. The limits lie far above real use and keep a refusal quick and small.

pub const FILE_BYTES: usize = 8 << 20;
/// Counted over the main line and all variations.
pub const MOVES: usize = 100_000;
pub const NAME_CHARS: usize = 200;
pub const COMMENT_CHARS: usize = 100_000;
/// Labels and symbols on cells, over all moves.
pub const MARKS: usize = 20_000;
pub const UNKNOWN_KEYS: usize = 1000;
/// Values in a JSON file, beside those that each variation and comment needs.
pub const VALUES: usize = 400_000;
/// Nodes and property values in an SGF file: room for every move to have a time and a comment.
pub const SGF_VALUES: usize = 5 * MOVES;

pub fn check(what: &str, count: usize, limit: usize) -> Result<(), String> {
    if count > limit {
        Err(format!("there are more than {limit} {what}, which is the limit"))
    } else {
        Ok(())
    }
}

pub fn check_file(bytes: usize) -> Result<(), String> {
    if bytes > FILE_BYTES {
        Err(format!("the file is over the limit of {} MB", FILE_BYTES >> 20))
    } else {
        Ok(())
    }
}

pub fn check_name(name: &str) -> Result<(), String> {
    check("characters in a name", name.trim().chars().count(), NAME_CHARS)
}

pub fn check_label(label: &str) -> Result<(), String> {
    check("characters in a label", label.chars().count(), NAME_CHARS)
}

pub fn check_comment(text: &str) -> Result<(), String> {
    // Comments grow piece by piece, and a short one need not be counted each time.
    if text.len() <= COMMENT_CHARS {
        Ok(())
    } else {
        check("characters in a comment", text.chars().count(), COMMENT_CHARS)
    }
}
