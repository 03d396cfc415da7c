//! A game as a link: hexworld's for Hex, and hex-study's for the triangle.

use super::tokens::Token;
use crate::y_core::{Color, Ending, Game, Move, NodeId, Player, Rules};

pub struct Link {
    pub address: String,
    /// What to tell whoever asked for the link, if it holds less than their game's moves.
    pub remark: Option<&'static str>,
}

/// The error says why the sites cannot show this game.
pub fn write(game: &Game) -> Result<Link, String> {
    let start = game.start();
    let (board, tokens) = match (game.hex_size(), game.board().triangle_size()) {
        (_, None) => return Err("no site shows this board; only the triangle and Hex have links".to_owned()),
        _ if start.rules() != Rules::Standard => {
            return Err("a link can only hold the standard rules".to_owned());
        }
        _ if !start.looks_empty() => {
            return Err("a link cannot hold stones that were set up; SGF can".to_owned());
        }
        (Some(size), _) => (format!("hexworld.org/board/#{size}c1"), for_hex(game)),
        (None, Some(size)) => (format!("hexanna1.github.io/hex-study/y.html#{size}"), for_y(game)),
    };
    let moves = String::from_iter(tokens.into_iter().map(Token::spelling));
    Ok(Link { address: format!("https://{board},{moves}"), remark: remark(game) })
}

fn remark(game: &Game) -> Option<&'static str> {
    let has_variations =
        (0..=game.moves().len()).any(|number| !game.branches(game.node_of_move(number)).is_empty());
    (game.hex_size().is_some() && has_variations)
        .then_some("the link has only the main line, since hexworld has no variations")
}

/// The main line, since hexworld has no variations. Every stone keeps its colour and its name.
fn for_hex(game: &Game) -> Vec<Token<'_>> {
    let (moves, board) = (game.moves(), game.board());
    let stone = |cell| Token::Stone(board.name(cell));
    let mut tokens = Vec::from_iter(moves.iter().map(|mv| mv.cell().map_or(Token::SwapSides, stone)));
    // Black always begins on the site, so a white first stone comes about by a swap of pieces or by a pass.
    let white_begins = game.start().color_to_move() == Color::White;
    let swapped_stone = match moves[..] {
        [Move::Place(first), Move::Swap, ..] if white_begins => board.transposed(first),
        _ => None,
    };
    if let Some(cell) = swapped_stone {
        tokens[..2].copy_from_slice(&[stone(cell), Token::SwapPieces]);
    }
    if game.on_main_line() && !game.at_end() {
        tokens.insert(game.position().moves().len(), Token::View);
    }
    if white_begins && swapped_stone.is_none() {
        tokens.insert(0, Token::Pass);
    }
    let conceded = game.outcome().filter(|outcome| outcome.by != Ending::Connection);
    tokens.extend(conceded.map(|won| Token::Loses(won.color.other(), won.by)));
    tokens
}

/// Every line but the moves that were taken back at the end. The site's colours stay with the players, so
/// its swap is one of pieces.
fn for_y(game: &Game) -> Vec<Token<'_>> {
    enum Piece {
        Bracket(Token<'static>),
        /// A move with the rest of its line, and whether the alternatives to it are still to be written.
        Line(NodeId, bool),
    }
    let is_in_view = |node| node == game.view() && !game.at_end();
    let mut tokens = Vec::from_iter(is_in_view(NodeId::ROOT).then_some(Token::View));
    let mut pending = Vec::from_iter(game.next_in_line(NodeId::ROOT).map(|first| Piece::Line(first, true)));
    while let Some(piece) = pending.pop() {
        let (id, with_alternatives) = match piece {
            Piece::Bracket(bracket) => {
                tokens.push(bracket);
                continue;
            }
            Piece::Line(id, with_alternatives) => (id, with_alternatives),
        };
        let node = &game.tree()[id];
        let cell = node.mv.and_then(Move::cell);
        tokens.push(cell.map_or(Token::SwapPieces, |cell| Token::Stone(game.board().name(cell))));
        tokens.extend(is_in_view(id).then_some(Token::View));
        pending.extend(game.next_in_line(id).map(|next| Piece::Line(next, true)));
        let alternatives =
            node.parent.filter(|_| with_alternatives).map_or(&[][..], |fork| game.branches(fork));
        for &other in alternatives.iter().rev() {
            pending.extend([
                Piece::Bracket(Token::Close),
                Piece::Line(other, false),
                Piece::Bracket(Token::Open),
            ]);
        }
    }
    let conceded = game.outcome().filter(|outcome| outcome.by != Ending::Connection);
    let loser = |winner| if winner == Player::First { Color::White } else { Color::Black };
    tokens.extend(conceded.map(|won| Token::Loses(loser(won.player), won.by)));
    tokens
}
