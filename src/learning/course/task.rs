//! What a lesson is made of.

use crate::y_core::{Board, BoardChoice, Cell, Family, Move, Position, Setup};

pub struct Lesson {
    /// Its name in the file of progress, which must never change.
    pub id: &'static str,
    pub title: &'static str,
    pub teaching: &'static str,
    pub tasks: &'static [LessonTask],
}

/// When an exercise is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The player has joined all three sides.
    FinishedY,
    /// Simple links to all three sides are sure.
    PlainWin,
    /// The first move wins, however long the rest would take.
    FirstMove,
    /// The first stone is not worth swapping.
    FairOpening,
}

pub struct LessonTask {
    pub board: (Family, usize),
    pub start: Start,
    pub goal: Objective,
    /// Every right first move, the most instructive first.
    pub answers: &'static str,
    pub prompt: &'static str,
}

pub enum Start {
    /// Black's stones and White's, with Black to move. White's last is shown as just played.
    Stones(&'static str, &'static str),
    /// The first stone, if any, of a game under the pie rule.
    Opening(&'static str),
}

impl LessonTask {
    pub fn position(&self) -> Option<Position> {
        match self.start {
            Start::Stones(black, white) => {
                let (earlier, last) = white.rsplit_once(' ').unwrap_or(("", white));
                let position = diagram(self.board, black, earlier)?;
                let Some(cell) = position.board().cell(last) else { return Some(position) };
                let mut position = position.with_turn(position.color_to_move().other());
                position.advance(Move::Place(cell));
                Some(position)
            }
            Start::Opening(stone) => {
                let mut position = BoardChoice::new(self.board.0, Some(self.board.1), 0).start(true).ok()?;
                if let Some(cell) = position.board().cell(stone) {
                    position.advance(Move::Place(cell));
                }
                Some(position)
            }
        }
    }

    pub fn answers(&self, board: &Board) -> Vec<Move> {
        self.answers.split(' ').filter_map(|name| board.parse_move(name).ok()).collect()
    }
}

/// A position without the pie rule, with Black to move.
pub fn diagram((family, size): (Family, usize), black: &str, white: &str) -> Option<Position> {
    let (board, _) = BoardChoice::new(family, Some(size), 0).build().ok()?;
    let cells =
        |names: &str| names.split_whitespace().map(|name| board.cell(name)).collect::<Option<Vec<Cell>>>();
    let setup = Setup { black: cells(black)?, white: cells(white)?, ..Setup::default() };
    Position::with_setup(board, false, &setup).ok()
}
