//! The moves of a link, which follow each other with nothing between them.

use crate::input::{ReadError, ReadErrorKind, limits};
use crate::text;
use crate::y_core::{Color, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Stone(&'a str),
    /// The first stone changes its colour, and in Hex is mirrored.
    SwapPieces,
    SwapSides,
    Pass,
    Loses(Color, Ending),
    /// The position so far is the one in view.
    View,
    /// Begins a variation, which takes the place of the move before it.
    Open,
    Close,
}

/// Where a token has two spellings, the first is written.
const SPELLINGS: [(&str, Token); 12] = [
    (":s", Token::SwapPieces),
    (":S", Token::SwapSides),
    (":p", Token::Pass),
    (":rb", Token::Loses(Color::Black, Ending::Resignation)),
    (":rw", Token::Loses(Color::White, Ending::Resignation)),
    (":fb", Token::Loses(Color::Black, Ending::Time)),
    (":fw", Token::Loses(Color::White, Ending::Time)),
    (",", Token::View),
    ("(", Token::Open),
    (")", Token::Close),
    ("swap", Token::SwapPieces),
    ("pass", Token::Pass),
];

impl<'a> Token<'a> {
    pub fn spelling(self) -> &'a str {
        match self {
            Self::Stone(name) => name,
            _ => SPELLINGS.iter().find(|(_, token)| *token == self).map_or("", |(spelling, _)| spelling),
        }
    }
}

pub(super) fn split(mut moves: &str) -> Result<Vec<Token<'_>>, ReadError> {
    let mut tokens = Vec::new();
    while !moves.is_empty() {
        let fixed =
            SPELLINGS.iter().find_map(|&(spelling, token)| Some((token, moves.strip_prefix(spelling)?)));
        let (token, rest) = fixed.or_else(|| stone(moves)).ok_or_else(|| {
            ReadError::new(ReadErrorKind::Syntax, format_args!("{} is not a move", text::quoted(moves)))
        })?;
        tokens.push(token);
        limits::check("moves", tokens.len(), limits::MOVES).map_err(ReadError::too_large)?;
        moves = rest;
    }
    Ok(tokens)
}

/// Letters and then digits, and what follows them.
fn stone(moves: &str) -> Option<(Token<'_>, &str)> {
    let after_letters = moves.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let rest = after_letters.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_both = rest.len() < after_letters.len() && after_letters.len() < moves.len();
    has_both.then(|| (Token::Stone(&moves[..moves.len() - rest.len()]), rest))
}
