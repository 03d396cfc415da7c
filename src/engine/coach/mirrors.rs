//! Mirror images. Moves that mirror each other share one figure, and so do whole games.

use crate::engine::answers::RatedMove;
use crate::engine::solver;
use crate::y_core::{Board, Cell, Move, Position};

/// A reflection or a turn: for each cell, the one that it is carried to.
#[derive(Clone)]
pub(super) struct Mirror(Vec<Cell>);

impl Mirror {
    pub fn mv(&self, mv: Move) -> Move {
        mv.cell().map_or(mv, |cell| Move::Place(self.0[cell.index()]))
    }

    pub fn rated(&self, rated: &RatedMove) -> RatedMove {
        let line = rated.line.iter().map(|&mv| self.mv(mv)).collect();
        RatedMove { mv: self.mv(rated.mv), line, ..rated.clone() }
    }

    pub fn position(&self, position: &Position) -> Position {
        position.mirrored(&self.0)
    }

    pub fn inverse(&self) -> Self {
        let mut sources = self.0.clone();
        for (at, image) in self.0.iter().enumerate() {
            sources[image.index()] = Cell::new(at);
        }
        Self(sources)
    }
}

/// Those that leave a game as it is. The first changes nothing.
pub(super) struct Mirrors(Vec<Mirror>);

impl Mirrors {
    pub fn of(position: &Position) -> Self {
        let identity = position.board().cells().collect();
        Self([identity].into_iter().chain(solver::mirrors(position)).map(Mirror).collect())
    }

    pub fn of_board(board: &Board) -> Self {
        Self::of(&Position::new(board.clone(), false))
    }

    /// The one that carries a move to another, if they mirror each other.
    pub fn between(&self, from: Move, to: Move) -> Option<&Mirror> {
        self.0.iter().find(|mirror| mirror.mv(from) == to)
    }

    /// The one move that stands for all of a move's images.
    pub fn representative(&self, mv: Move) -> Move {
        self.0.iter().map(|mirror| mirror.mv(mv)).min().unwrap_or(mv)
    }

    /// Of a board's mirrors, the one that turns a position and a move in it to their standard form, which
    /// all of their images share.
    pub fn to_standard_form(&self, position: &Position, mv: Option<Move>) -> &Mirror {
        let form = |mirror: &&Mirror| {
            let stones = mirror.inverse().0.into_iter().map(|cell| position.stone(cell).map(|it| it as u8));
            (Vec::from_iter(stones), mv.map(|mv| mirror.mv(mv)))
        };
        self.0.iter().min_by_key(form).unwrap_or(&self.0[0])
    }

    /// Gives moves that mirror each other the rating of the best known among them, and puts them together.
    pub fn share_ratings(&self, moves: Vec<RatedMove>) -> Vec<RatedMove> {
        if self.0.len() == 1 {
            return moves;
        }
        let mut shared = Vec::new();
        for rated in &moves {
            let images =
                Vec::from_iter(moves.iter().filter_map(|it| Some((it, self.between(rated.mv, it.mv)?))));
            let proven = images.iter().find(|(image, _)| image.wins.is_some());
            if proven.or(images.first()).is_some_and(|(source, _)| source.mv == rated.mv) {
                let copy = |(image, mirror): &(&RatedMove, &Mirror)| RatedMove {
                    visits: image.visits,
                    ..mirror.rated(rated)
                };
                shared.extend(images.iter().map(copy));
            }
        }
        shared
    }
}
