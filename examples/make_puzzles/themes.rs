//! A puzzle's themes, each found by a rule.

use game_of_y::internals::coach::Explanation;
use game_of_y::y_core::{Cell, Color, Move, Position, Side, Topology};

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut end = position.clone();
    for &mv in moves {
        let _legal = end.play(mv);
    }
    end
}

/// Whether the answer wins at once, or blocks a win in one. Nobody needs a puzzle for that.
pub fn is_forced(position: &Position, answer: Move) -> bool {
    let other = position.legal_moves().into_iter().find(|&other| other != answer);
    let wins = |moves: &[Move]| after(position, moves).winner().is_some();
    wins(&[answer]) || other.is_none_or(|other| wins(&[other, answer]))
}

/// How many separate chains of a colour a cell touches.
fn chains_around(position: &Position, cell: Cell, color: Color) -> usize {
    let stones =
        position.board().neighbors(cell).iter().filter(|&&other| position.stone(other) == Some(color));
    let mut chains: Vec<Vec<Cell>> = stones.map(|&stone| position.group(stone)).collect();
    chains.sort();
    chains.dedup();
    chains.len()
}

/// The attacker steps along the second row twice in a row, and is blocked on the first each time.
fn has_ladder(position: &Position, cells: &[Cell]) -> bool {
    let board = position.board();
    let touches = |a: Cell, b: Cell| board.neighbors(a).contains(&b);
    let is_blocked = |step: Cell, block: Cell, side| {
        !board.sides_of(step).contains(side) && board.sides_of(block).contains(side) && touches(step, block)
    };
    cells.windows(4).step_by(2).any(|run| {
        let along = |side| is_blocked(run[0], run[1], side) && is_blocked(run[2], run[3], side);
        touches(run[0], run[2]) && Side::ALL.into_iter().any(along)
    })
}

/// The solution's first move is a stone.
pub fn of(position: &Position, solution: &[Move]) -> Vec<&'static str> {
    let (board, mover) = (position.board(), position.color_to_move());
    let cells: Vec<Cell> = solution.iter().filter_map(|mv| mv.cell()).collect();
    let answer = cells[0];
    let mut earlier = position.clone();
    let intrusion = earlier.undo().and_then(Move::cell);
    let (had, now) = (Explanation::of(&earlier), Explanation::of(position));
    let has = Explanation::of(&after(position, &solution[..1]));

    let of_the_answer = || {
        has.connections.iter().filter(|link| link.color == mover && link.stones().any(|end| end == answer))
    };
    let simple_links = of_the_answer().filter(|link| link.needs.len() == 2).count();
    let answers_intrusion = had.connections.iter().any(|link| {
        link.color == mover
            && link.needs.len() == 2
            && link.needs.contains(&answer)
            && intrusion.is_some_and(|cell| link.needs.contains(&cell))
    });
    let is_pentagon = |cell: &Cell| board.sides_of(*cell).is_empty() && board.neighbors(*cell).len() == 5;
    let is_official = matches!(board.topology(), Topology::Official { .. });
    let is_threatened = now.must_play.as_ref();
    let rules = [
        ("intrusion", answers_intrusion),
        ("bridge", of_the_answer().any(|link| link.name == Some("bridge"))),
        ("edge template", of_the_answer().any(|link| link.name.is_some_and(|name| name != "bridge"))),
        ("double threat", simple_links >= 2),
        ("ladder", has_ladder(position, &cells)),
        ("cut", chains_around(position, answer, mover.other()) >= 2),
        ("must-play", is_threatened.is_some_and(|region| (2..=6).contains(&region.len()))),
        ("distant block", is_threatened.is_some() && chains_around(position, answer, mover.other()) == 0),
        ("pentagon", is_official && is_pentagon(&answer)),
    ];
    let themes: Vec<&str> = rules.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect();
    if themes.is_empty() { vec!["reading"] } else { themes }
}
