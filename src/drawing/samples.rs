//! Positions, notes and checks for the tests of every kind of picture.

use super::notes::{Mark, Notes, Target, Tie};
use super::shape::Shape;
use crate::y_core::random::Random;
use crate::y_core::{Board, Cell, Color, Move, Position, Setup, Side};

/// An unbroken area of one stone's colour, known by its first pixel.
pub type Patch = (Color, usize);

pub fn empty_positions() -> Vec<Position> {
    let boards = [Board::triangle(2), Board::triangle(11), Board::official(3), Board::official(9)];
    let boards = boards.into_iter().chain((0..4).map(|seed| Board::mudcrack(5 + 2 * seed as usize, seed)));
    let hex = [2, 7].map(|size| {
        let (board, setup) = Setup::hex(size).unwrap();
        Position::with_setup(board, false, &setup).unwrap()
    });
    boards.map(|board| Position::new(board.unwrap(), false)).chain(hex).collect()
}

/// Random moves on two thirds of the cells, stopping short of a win.
pub fn crowded(mut position: Position, seed: u64) -> Position {
    let mut random = Random::new(seed);
    let mut cells: Vec<_> = position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect();
    for _ in 0..cells.len() * 2 / 3 {
        let mut next = position.clone();
        next.advance(Move::Place(cells.swap_remove(random.below(cells.len()))));
        if next.winner().is_none() {
            position = next;
        }
    }
    position
}

/// Black's two stones form a bridge.
pub fn bridge() -> Position {
    let mut position = Position::new(Board::triangle(11).unwrap(), false);
    for name in ["c5", "h2", "d3"] {
        position.play(position.board().parse_move(name).unwrap()).unwrap();
    }
    position
}

/// A note of each kind. The ties start at the first stone, and the first of them ends at the third.
pub fn every_note(position: &Position) -> Notes {
    let empty: Vec<Cell> = position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect();
    let stone = |number: usize| position.moves()[number - 1].cell().unwrap();
    let tie = |to| Tie { from: stone(1), to, color: Color::Black };
    Notes {
        marks: empty.iter().copied().zip([Mark::Region, Mark::Needed(0), Mark::Best, Mark::Wrong]).collect(),
        labels: vec![(empty[4], "A".to_owned())],
        symbols: Vec::new(),
        ghosts: vec![(empty[5], Color::Black), (empty[6], Color::White)],
        ties: vec![
            tie(Target::Cell(stone(3))),
            tie(Target::Side(Side::Left)),
            tie(Target::Side(Side::Right)),
        ],
    }
}

/// No notes, and then each kind alone. All but the ties are on one empty cell, or on the first stone.
pub fn single_notes(position: &Position) -> impl Iterator<Item = Notes> {
    let (empty, stone) = (position.board().cell("e2").unwrap(), position.moves()[0].cell().unwrap());
    let mut all = vec![Notes::default(), Notes::labelling([(empty, "A")]), Notes::labelling([(stone, "A")])];
    all.extend(Mark::ALL.map(|mark| marking(empty, mark)));
    all.extend([Mark::Region, Mark::Wrong].map(|mark| marking(stone, mark)));
    all.extend(Color::BOTH.map(|color| Notes { ghosts: vec![(empty, color)], ..Notes::default() }));
    all.extend(
        every_note(position).ties.into_iter().map(|tie| Notes { ties: vec![tie], ..Notes::default() }),
    );
    all.into_iter()
}

#[track_caller]
pub fn assert_all_differ<T: PartialEq>(pictures: impl Iterator<Item = T>) {
    let pictures: Vec<T> = pictures.collect();
    for (at, picture) in pictures.iter().enumerate() {
        assert_eq!(pictures.iter().position(|other| other == picture), Some(at));
    }
}

/// Floods rows of pixels to find their patches, through the pixels' edges and perhaps their corners.
pub fn patches(colors: &[Option<Color>], width: usize, through_corners: bool) -> Vec<Option<Patch>> {
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let steps = &steps[..if through_corners { 8 } else { 4 }];
    let mut patches = vec![None; colors.len()];
    let mut frontier = Vec::new();
    for (start, color) in colors.iter().enumerate().filter_map(|(at, color)| Some((at, (*color)?))) {
        frontier.push(start);
        while let Some(at) = frontier.pop() {
            if colors.get(at) == Some(&Some(color)) && patches[at].is_none() {
                patches[at] = Some((color, start));
                let beside = |&(across, down): &(isize, isize)| {
                    let x = (at % width).checked_add_signed(across).filter(|&x| x < width)?;
                    Some((at / width).checked_add_signed(down)? * width + x)
                };
                frontier.extend(steps.iter().filter_map(beside));
            }
        }
    }
    patches
}

/// The stones that are drawn, in the order of their cells.
pub fn stones(position: &Position) -> Vec<Cell> {
    Shape::of(position).cells().filter(|&cell| position.stone(cell).is_some()).collect()
}

/// Checks that two of the [`stones`] lie in one patch exactly when they are in one chain.
pub fn assert_patches_are_chains(position: &Position, drawn: &[Patch], case: &str) {
    let (shape, cells) = (Shape::of(position), stones(position));
    assert_eq!(drawn.len(), cells.len());
    for (&cell, patch) in cells.iter().zip(drawn) {
        assert_eq!(Some(patch.0), position.stone(cell), "{case}");
        // A chain of Hex may run through the hidden frame, so chains are followed as they are shown.
        let (mut chain, mut frontier) = (vec![false; position.board().cell_count()], vec![cell]);
        while let Some(next) = frontier.pop() {
            if position.stone(next) == position.stone(cell)
                && !std::mem::replace(&mut chain[next.index()], true)
            {
                frontier.extend(shape.neighbors(next));
            }
        }
        for (&other, other_patch) in cells.iter().zip(drawn) {
            let names = [cell, other].map(|cell| position.board().name(cell));
            assert_eq!(
                patch == other_patch,
                chain[other.index()],
                "{names:?} on {}, {case}",
                position.board()
            );
        }
    }
}

fn marking(cell: Cell, mark: Mark) -> Notes {
    Notes { marks: vec![(cell, mark)], ..Notes::default() }
}
