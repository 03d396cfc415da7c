//! Gives each cell a tone of wood that none of its neighbours has.

use std::collections::BTreeSet;

use crate::drawing::palette::TONES;
use crate::y_core::{Board, Cell, Random};

/// How often the tones round one cell may be stirred. Two or three times are nearly always enough.
const MOST_STIRS: usize = 200;

/// By a cell's index. There are three tones where the board allows it, and otherwise four.
pub(super) fn tones(board: &Board) -> Vec<usize> {
    let tones = three_tones(board).unwrap_or_else(|| four_tones(board));
    tones.into_iter().map(Option::unwrap_or_default).collect()
}

/// Two corners of a face leave one tone for the third, so the first link decides the whole board.
fn three_tones(board: &Board) -> Option<Vec<Option<usize>>> {
    let mut tones = vec![None; board.cell_count()];
    let (first, second) = board.links().next()?;
    (tones[first.index()], tones[second.index()]) = (Some(0), Some(1));
    let mut frontier = vec![first];
    while let Some(cell) = frontier.pop() {
        let (own, ring) = (tones[cell.index()]?, board.neighbors(cell));
        // The other two tones take turns round a cell.
        let (start, tone) =
            ring.iter().enumerate().find_map(|(at, next)| Some((at, tones[next.index()]?)))?;
        let other = (0..3).find(|&other| other != own && other != tone)?;
        for (at, &next) in ring.iter().enumerate() {
            if tones[next.index()].is_none() {
                tones[next.index()] = Some(if at % 2 == start % 2 { tone } else { other });
                frontier.push(next);
            }
        }
    }
    board.links().all(|(a, b)| tones[a.index()] != tones[b.index()]).then_some(tones)
}

/// Each cell takes the first tone that is free. If none is, tones are swapped nearby until one is.
/// A cell that stayed stuck would get none, which is better than a board that never appears.
fn four_tones(board: &Board) -> Vec<Option<usize>> {
    let (mut tones, mut random) = (vec![None; board.cell_count()], Random::new(1));
    for cell in easiest_last(board) {
        let ring = board.neighbors(cell);
        for _ in 0..MOST_STIRS {
            let is_free = |&tone: &usize| ring.iter().all(|next| tones[next.index()] != Some(tone));
            tones[cell.index()] = (0..TONES).find(is_free);
            if tones[cell.index()].is_some() {
                break;
            }
            let toned: Vec<Cell> =
                ring.iter().copied().filter(|next| tones[next.index()].is_some()).collect();
            swap_chain(board, &mut tones, toned[random.below(toned.len())], 1 + random.below(TONES - 1));
        }
    }
    tones
}

/// An order in which each cell comes after at most five of its neighbours.
fn easiest_last(board: &Board) -> Vec<Cell> {
    let mut degrees: Vec<usize> = board.cells().map(|cell| board.neighbors(cell).len()).collect();
    let mut left: BTreeSet<(usize, Cell)> = degrees.iter().copied().zip(board.cells()).collect();
    let mut order = Vec::new();
    while let Some((_, cell)) = left.pop_first() {
        order.push(cell);
        for &next in board.neighbors(cell) {
            if left.remove(&(degrees[next.index()], next)) {
                degrees[next.index()] -= 1;
                left.insert((degrees[next.index()], next));
            }
        }
    }
    order.reverse();
    order
}

/// Exchanges a cell's tone with the one `step` further on, in all the cells of those two tones that hang
/// together with it. This is a Kempe chain, and swapping it never makes two neighbours alike.
fn swap_chain(board: &Board, tones: &mut [Option<usize>], start: Cell, step: usize) {
    let one = tones[start.index()];
    let other = one.map(|tone| (tone + step) % TONES);
    let (mut is_swapped, mut frontier) = (vec![false; tones.len()], vec![start]);
    while let Some(cell) = frontier.pop() {
        let tone = &mut tones[cell.index()];
        if (*tone == one || *tone == other) && !std::mem::replace(&mut is_swapped[cell.index()], true) {
            *tone = if *tone == one { other } else { one };
            frontier.extend(board.neighbors(cell));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::y_core::CellSpec;

    /// A board of the most cells allowed, made by splitting links at random. Some of its cells have very
    /// many neighbours.
    fn tangled(seed: u64) -> Board {
        let (mut random, mut faces) = (Random::new(seed), vec![[0, 1, 2]]);
        let mut rings: Vec<BTreeSet<usize>> = vec![[1, 2].into(), [0, 2].into(), [0, 1].into()];
        for new in 3..Board::MAX_CELLS {
            let [a, b, c] = faces.swap_remove(random.below(faces.len()));
            let mut corners = vec![a, b, c];
            if let Some(beyond) = faces.iter().position(|face| face.contains(&a) && face.contains(&b)) {
                corners.insert(1, faces.swap_remove(beyond).iter().sum::<usize>() - a - b);
                rings[a].remove(&b);
                rings[b].remove(&a);
            }
            for (at, &corner) in corners.iter().enumerate() {
                faces.push([corner, corners[(at + 1) % corners.len()], new]);
                rings[corner].insert(new);
            }
            rings.push(corners.into_iter().collect());
        }
        let name = |cell: &usize| format!("c{cell}");
        let spec = |(cell, ring): (usize, &BTreeSet<usize>)| CellSpec {
            name: name(&cell),
            neighbors: ring.iter().map(name).collect(),
            point: None,
        };
        let cells: Vec<CellSpec> = rings.iter().enumerate().map(spec).collect();
        Board::custom(&cells, &[[0, 1], [1, 2], [2, 0]].map(|side| side.iter().map(name).collect())).unwrap()
    }

    #[test]
    fn neighbours_never_share_a_tone() {
        let official = (3..=25).step_by(2).map(|size| Board::official(size).unwrap());
        let mudcrack = (0..60).map(|seed| Board::mudcrack(5 + seed as usize % 15, seed).unwrap());
        for board in official.chain(mudcrack).chain((0..3).map(tangled)) {
            let tones = tones(&board);
            assert!(board.links().all(|(a, b)| tones[a.index()] != tones[b.index()]), "{board}");
        }
    }

    #[test]
    fn a_triangle_has_three_tones() {
        for board in (2..=26).map(|size| Board::triangle(size).unwrap()) {
            let tones = tones(&board);
            assert!(board.links().all(|(a, b)| tones[a.index()] != tones[b.index()]), "{board}");
            assert_eq!(tones.iter().max(), Some(&2));
        }
    }
}
