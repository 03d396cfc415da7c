//! Brute force, and positions to try it on.

use std::collections::HashMap;

use crate::engine::coach::connections::touches;
use crate::engine::coach::{Connection, analyse};
use crate::engine::{Analysis, Focus, Limits, RatedMove};
use crate::y_core::{Board, Cell, Color, Move, Position, Random, Setup};

/// Whether `color` reaches a goal by force, when both sides play only on `cells`.
pub fn forces(position: &Position, color: Color, cells: &[Cell], goal: &dyn Fn(&Position) -> bool) -> bool {
    type Known = HashMap<Vec<Option<Color>>, bool>;
    fn search(
        now: &Position,
        color: Color,
        cells: &[Cell],
        goal: &dyn Fn(&Position) -> bool,
        known: &mut Known,
    ) -> bool {
        let open: Vec<Cell> = cells.iter().copied().filter(|&cell| now.stone(cell).is_none()).collect();
        if goal(now) || open.is_empty() {
            return goal(now);
        } else if let Some(&answer) = known.get(now.stones()) {
            return answer;
        }
        // A move is enough if it suits its player. Play goes on past a Y, since a link may need it.
        let is_own_turn = now.color_to_move() == color;
        let mut answer = !is_own_turn;
        for cell in open {
            let mut stones = now.stones().to_vec();
            stones[cell.index()] = Some(now.color_to_move());
            let next =
                Position::from_stones(now.board().clone(), false, &stones, now.color_to_move().other());
            if search(&next, color, cells, goal, known) == is_own_turn {
                answer = is_own_turn;
                break;
            }
        }
        known.insert(now.stones().to_vec(), answer);
        answer
    }
    search(position, color, cells, goal, &mut Known::new())
}

pub fn after(position: &Position, color: Color, cell: Cell) -> Position {
    let mut next = position.with_turn(color);
    next.play(Move::Place(cell)).unwrap();
    next
}

pub fn empty_cells(position: &Position) -> Vec<Cell> {
    position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect()
}

pub fn wins_after(position: &Position, cell: Cell) -> bool {
    let mover = position.color_to_move();
    forces(&after(position, mover, cell), mover, &empty_cells(position), &|end| end.winner() == Some(mover))
}

pub fn holds(position: &Position, link: &Connection) -> bool {
    let is_made = |end: &Position| touches(end, link.from, link.to);
    position.stone(link.from) == Some(link.color)
        && forces(&position.with_turn(link.color.other()), link.color, &link.needs, &is_made)
}

/// Unfinished positions from random play, with few enough empty cells for brute force.
pub fn endgames(count: usize) -> Vec<Position> {
    let mut random = Random::new(1);
    let mut play = |turn: usize| {
        let (board, setup) = match turn % 4 {
            0 => (Board::triangle(5).unwrap(), Setup::default()),
            1 => (Board::official(5).unwrap(), Setup::default()),
            2 => (Board::mudcrack(5, turn as u64).unwrap(), Setup::default()),
            _ => Setup::hex(4).unwrap(),
        };
        let mut position = Position::with_setup(board, false, &setup).unwrap();
        while position.legal_moves().len() > 8 {
            let moves = position.legal_moves();
            position.advance(moves[random.below(moves.len())]);
        }
        position
    };
    (0..).map(&mut play).filter(|position| position.winner().is_none()).take(count).collect()
}

pub fn analysis(position: &Position, simulations: u64) -> Analysis {
    analyse(position, Focus::Every, &Limits::threads(1).at_most(simulations), 1)
}

pub fn rated(position: &Position, line: &str) -> RatedMove {
    let line: Vec<Move> = line.split(' ').map(|name| position.board().parse_move(name).unwrap()).collect();
    RatedMove { mv: line[0], win_rate: 0.5, practical: 0.5, visits: 1, wins: None, line }
}
