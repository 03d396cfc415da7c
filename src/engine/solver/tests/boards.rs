//! Small seeded positions on every kind of board.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::y_core::{Board, CellSpec, Color, Position, Random, Setup};

const KINDS: [&str; 5] = ["triangle", "official", "Mudcrack", "Hex", "board file"];

/// Runs `check` on so many unfinished positions of each kind. It returns how many cases it found to
/// check, and each kind must give enough of them.
pub fn on_every_board(count: usize, empty: Range<usize>, mut check: impl FnMut(&Position) -> usize) {
    let mut random = Random::new(count as u64);
    for kind in KINDS {
        let (mut positions, mut cases) = (0, 0);
        while positions < count {
            let empty = empty.start + random.below(empty.len());
            let position = filled(&start(kind, &mut random), empty, &mut random);
            if position.winner().is_none() {
                positions += 1;
                cases += check(&position);
            }
        }
        assert!(cases >= 10, "only {cases} cases on the {kind} boards");
    }
}

fn start(kind: &str, random: &mut Random) -> Position {
    let board = match kind {
        "triangle" => Board::triangle(4 + random.below(4)),
        "official" => Board::official(3 + 2 * random.below(2)),
        "Mudcrack" => Board::mudcrack(5 + random.below(2), random.bits()),
        "Hex" => return hex(3 + random.below(3)),
        _ => Ok(odd_board(8 + random.below(16), random)),
    };
    Position::new(board.unwrap(), false)
}

pub fn hex(size: usize) -> Position {
    let (board, setup) = Setup::hex(size).unwrap();
    Position::with_setup(board, false, &setup).unwrap()
}

/// Adds random stones until at most so many cells are empty.
fn filled(start: &Position, empty: usize, random: &mut Random) -> Position {
    let mut stones = start.stones().to_vec();
    let mut free: Vec<usize> = (0..stones.len()).filter(|&at| stones[at].is_none()).collect();
    random.shuffle(&mut free);
    for (turn, &at) in free.iter().enumerate().skip(empty) {
        stones[at] = Some(Color::BOTH[turn % 2]);
    }
    Position::from_stones(start.board().clone(), false, &stones, Color::BOTH[random.below(2)])
}

/// A board such as a file may hold, with cells of any degree and sides of any length. It grows from
/// one triangle, by a new cell in the middle of a random face or link.
fn odd_board(cells: usize, random: &mut Random) -> Board {
    let mut faces = vec![[0, 1, 2]];
    let mut sides = [vec![0, 1], vec![1, 2], vec![2, 0]];
    for new in 3..cells {
        let mut corners = faces[random.below(faces.len())];
        random.shuffle(&mut corners);
        let split = &corners[..if random.below(4) == 0 { 3 } else { 2 }];
        let (hit, kept): (Vec<_>, _) =
            faces.iter().partition(|face| split.iter().all(|it| face.contains(it)));
        faces = kept;
        for face in hit {
            let without = |&old: &usize| face.map(|corner| if corner == old { new } else { corner });
            faces.extend(split.iter().map(without));
        }
        for side in &mut sides {
            if let Some(at) = side.windows(2).position(|link| split.iter().all(|it| link.contains(it))) {
                side.insert(at + 1, new);
            }
        }
    }
    let name = |cell: usize| format!("c{cell}");
    let spec = |cell: usize| {
        let around: BTreeSet<usize> =
            faces.iter().filter(|face| face.contains(&cell)).flatten().copied().collect();
        let neighbors = around.into_iter().filter(|&other| other != cell).map(name).collect();
        CellSpec { name: name(cell), neighbors, point: None }
    };
    let specs: Vec<CellSpec> = (0..cells).map(spec).collect();
    Board::custom(&specs, &sides.map(|side| side.into_iter().map(name).collect())).unwrap()
}
