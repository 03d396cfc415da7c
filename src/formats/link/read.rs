//! A link to a record.

use std::fmt::Display;

use percent_encoding::percent_decode_str;

use super::tokens::{self, Token};
use crate::input::{ReadError, ReadErrorKind as Kind, illegal_move};
use crate::record::Record;
use crate::text;
use crate::y_core::{BoardChoice, Color, Ending, Family, Game, IllegalMove, Move, NodeId, Player, Position};

/// How the address of each board begins, and its game.
const BOARDS: [(&str, Family); 4] = [
    ("hexworld.org/board", Family::Hex),
    ("trmph.com/hex/board", Family::Hex),
    ("hexanna1.github.io/hex-study/hex", Family::Hex),
    ("hexanna1.github.io/hex-study/y", Family::Triangle),
];

/// Mail and chat programs wrap a link in these.
fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "<>\"'".contains(c))
}

fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|it| it.1)
}

fn without_scheme(link: &str) -> Option<&str> {
    strip(link, "https://").or(strip(link, "http://"))
}

fn family_of(link: &str) -> Option<Family> {
    let address = without_scheme(link).unwrap_or(link);
    let address = strip(address, "www.").unwrap_or(address);
    BOARDS.iter().find(|(start, _)| strip(address, start).is_some()).map(|&(_, family)| family)
}

/// Any link counts, so that one to another site is refused for what it is.
pub fn is_link(text: &str) -> bool {
    let link = unwrapped(text);
    without_scheme(link).is_some() || family_of(link).is_some()
}

pub fn read(text: &str) -> Result<Record, ReadError> {
    let link = unwrapped(text);
    let family = family_of(link).ok_or_else(|| {
        let cause = "only links to the boards of hexworld, trmph and hex-study hold their moves, and nothing is \
            fetched; for another site, download the game as SGF";
        ReadError::new(Kind::Unsupported, cause)
    })?;
    if link.split_whitespace().skip(1).any(is_link) {
        return Err(ReadError::new(Kind::Unsupported, "there are several links; give one at a time"));
    }
    let (_, fragment) = link.split_once('#').unwrap_or_default();
    // A long link may have been broken over lines, or have ended a sentence.
    let fragment = percent_decode_str(fragment).decode_utf8_lossy().replace(char::is_whitespace, "");
    let fragment = fragment.trim_end_matches('.');
    let (header, moves) = fragment.split_once(',').unwrap_or((fragment, ""));
    let start = BoardChoice::new(family, Some(size(header)?), 0).start(true);
    let start = start.map_err(|cause| ReadError::new(Kind::InvalidBoard, cause))?;
    Reader::read(start, &tokens::split(moves)?)
}

/// `9`, or `9x9`. The letters after it only say how the site draws the board.
fn size(header: &str) -> Result<usize, ReadError> {
    let sides = header.split(|c: char| !c.is_ascii_digit() && c != 'x').next().unwrap_or_default();
    let (columns, rows) = sides.split_once('x').unwrap_or((sides, sides));
    let refuse = |cause: String| ReadError::new(Kind::InvalidBoard, cause);
    match (columns.parse::<usize>(), rows.parse::<usize>()) {
        (Ok(columns), Ok(rows)) if columns == rows => Ok(columns),
        (Ok(columns), Ok(rows)) => Err(refuse(format!("the board must be square, not {columns} by {rows}"))),
        _ if header.is_empty() => {
            Err(refuse("it holds no game: a size and the moves must follow a #".to_owned()))
        }
        _ => Err(refuse(format!("{} does not begin with the board's size", text::quoted(header)))),
    }
}

/// Where a line has come to.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    /// Whether the site's colours are the reverse of ours here. In Hex its board is then our mirror image.
    is_turned: bool,
    /// Whether a pass has left the site's turn with the other colour.
    has_passed: bool,
    /// Whether a stone has followed such a pass or a win, so that the rest of the line cannot be played.
    is_cut: bool,
}

struct Reader {
    record: Record,
    is_hex: bool,
}

impl Reader {
    fn read(start: Position, tokens: &[Token]) -> Result<Record, ReadError> {
        let is_hex = start.hex_size().is_some();
        let (start, tokens, is_turned) = match tokens {
            [Token::Pass, rest @ ..] => (start.with_turn(Color::White), rest, false),
            // Our swap leaves the stone alone, so it is played as the site's swap leaves it.
            _ if is_hex && main_line(tokens).nth(1) == Some(Token::SwapPieces) => {
                (start.with_pieces_swapped(true), tokens, true)
            }
            _ => (start, tokens, false),
        };
        let mut reader = Self { record: Record::new(Game::new(start)), is_hex };
        reader.walk(tokens, Place { node: NodeId::ROOT, is_turned, has_passed: false, is_cut: false })?;
        Ok(reader.record)
    }

    fn walk(&mut self, tokens: &[Token], start: Place) -> Result<(), ReadError> {
        let unmatched = || ReadError::new(Kind::Syntax, "its brackets do not match; it may be cut short");
        // The places before and after the last move, and the same for each line that a bracket has left.
        let (mut before, mut here, mut outer) = (start, start, Vec::new());
        let (mut view, mut loss) = (None, None);
        for &token in tokens {
            match token {
                Token::Open => {
                    outer.push((before, here));
                    here = before;
                }
                Token::Close => (before, here) = outer.pop().ok_or_else(unmatched)?,
                Token::View => view = Some(here.node),
                Token::Loses(color, by) if outer.is_empty() => loss = Some((self.player_of(color, here), by)),
                Token::Loses(..) => {}
                _ => (before, here) = (here, self.play(token, here)?),
            }
        }
        if !outer.is_empty() {
            return Err(unmatched());
        }
        self.record.game.end_at(here.node);
        // The sites allow a resignation after the winning move. The win on the board stands.
        if let Some((loser, by)) = loss
            && self.record.game.concede(loser, by).is_ok()
            && by == Ending::Time
        {
            self.record.guesses.push("the forfeit is taken for a loss on time".to_owned());
        }
        self.record.game.go_to(view.unwrap_or(here.node));
        Ok(())
    }

    fn player_of(&mut self, color: Color, place: Place) -> Player {
        self.record.game.go_to(place.node);
        self.record.game.position().player_of(color.other_if(place.is_turned))
    }

    fn play(&mut self, token: Token, from: Place) -> Result<Place, ReadError> {
        let game = &mut self.record.game;
        let number = game.tree()[from.node].depth + 1;
        let mv = match token {
            _ if from.is_cut => return Ok(from),
            Token::Pass => return Ok(Place { has_passed: !from.has_passed, ..from }),
            _ if from.has_passed => return Ok(self.cut(from, format_args!("the pass at move {number}"))),
            Token::Stone(name) => {
                let refuse =
                    |cause| ReadError::new(Kind::UnknownCell, format_args!("move {number}: {cause}"));
                let cell = game.start().parse_visible_cell(name).map_err(refuse)?;
                let image = game.board().transposed(cell).filter(|_| self.is_hex && from.is_turned);
                Move::Place(image.unwrap_or(cell))
            }
            _ => Move::Swap,
        };
        match game.append(from.node, mv) {
            Ok(node) => Ok(Place { node, is_turned: from.is_turned != (token == Token::SwapPieces), ..from }),
            // The sites' boards take stones after a win.
            Err(IllegalMove::GameOver) => Ok(self.cut(from, format_args!("the win at move {}", number - 1))),
            Err(cause) => Err(illegal_move(number, token.spelling(), cause)),
        }
    }

    /// Ends a line at `place`. Only the first such line gets a remark.
    fn cut(&mut self, place: Place, after: impl Display) -> Place {
        if self.record.omitted.is_empty() {
            self.record.omitted.push(format!("the moves after {after}"));
        }
        Place { is_cut: true, ..place }
    }
}

/// The moves outside all brackets.
fn main_line<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = Token<'a>> {
    let mut depth = 0;
    tokens.iter().copied().filter(move |token| {
        depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
        depth == 0 && !matches!(token, Token::Close | Token::View)
    })
}
