//! The generators, and the check of board files.

use std::collections::{BTreeMap, BTreeSet};

use game_of_y::internals::{Random, read_board, write_board};
use game_of_y::y_core::{Board, Cell, CellSpec, Side};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::support::*;

fn names(board: &Board, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| board.name(cell).to_owned()).collect()
}

/// A board as plain data that can be tampered with.
#[derive(Clone, Debug, PartialEq)]
struct Sketch {
    links: BTreeMap<String, BTreeSet<String>>,
    sides: [Vec<String>; 3],
}

impl Sketch {
    fn of(board: &Board) -> Self {
        let links =
            |cell| (board.name(cell).to_owned(), names(board, board.neighbors(cell)).into_iter().collect());
        Self {
            links: board.cells().map(links).collect(),
            sides: Side::ALL.map(|side| names(board, board.side(side))),
        }
    }

    fn toggle(mut self, a: &str, b: &str) -> Self {
        for (from, to) in [(a, b), (b, a)] {
            let list = self.links.entry(from.to_owned()).or_default();
            if !list.remove(to) {
                list.insert(to.to_owned());
            }
        }
        self
    }

    fn build(&self) -> Result<Board, String> {
        let spec = |(name, links): (&String, &BTreeSet<String>)| CellSpec {
            name: name.clone(),
            neighbors: links.iter().cloned().collect(),
            point: None,
        };
        Board::custom(&self.links.iter().map(spec).collect::<Vec<_>>(), &self.sides)
            .map_err(|cause| cause.to_string())
    }
}

#[test]
fn the_triangle_has_the_usual_names() {
    let board = Board::triangle(5).unwrap();
    assert_eq!(
        names(&board, board.neighbors(board.cell("B2").unwrap())),
        ["a2", "a3", "b3", "c2", "c1", "b1"]
    );
    assert_eq!(names(&board, board.side(Side::Right)), ["a5", "b4", "c3", "d2", "e1"]);
    assert!((2..=26).all(|size| Board::triangle(size).unwrap().cell_count() == size * (size + 1) / 2));
    assert!(Board::triangle(1).is_err() && Board::triangle(27).is_err() && Board::official(8).is_err());
}

#[test]
fn the_official_board_matches_its_tables_name_for_name() {
    for size in [3, 5, 9, 13] {
        let file: Value =
            serde_json::from_slice(&std::fs::read(case(&format!("boards/official-{size}.json"))).unwrap())
                .unwrap();
        let entry = |cell: &Value| serde_json::from_value(json!([cell["name"], cell["neighbors"]])).unwrap();
        let links = file["cells"].as_array().unwrap().iter().map(entry).collect();
        let listed = Sketch { links, sides: serde_json::from_value(file["sides"].clone()).unwrap() };
        assert_eq!(Sketch::of(&Board::official(size).unwrap()), listed);
        assert_eq!(Sketch::of(&read_board(file.to_string().as_bytes()).unwrap().0), listed);
    }
    assert!((1..=12).all(|f| Board::official(2 * f + 1).unwrap().cell_count() == 5 * f * f + 3 * f + 1));
}

#[test]
fn mudcrack_boards_are_irregular_but_mostly_hexagonal() {
    for (size, seed) in (5..=19).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        let board = Board::mudcrack(size, seed).unwrap();
        let inner = board.cells().filter(|&cell| board.sides_of(cell).is_empty());
        let with = |count| inner.clone().filter(|&cell| board.neighbors(cell).len() == count).count();
        assert!(with(5) > 0 && with(7) > 0 && with(6) > with(5) + with(7), "{board}");
        assert_eq!(with(5) + with(6) + with(7), inner.clone().count());
        assert!(Side::ALL.iter().all(|&side| board.side(side).len() == size));
    }
    let boards: BTreeSet<_> =
        (0..50).map(|seed| Sketch::of(&Board::mudcrack(9, seed).unwrap()).links).collect();
    assert_eq!(boards.len(), 50);
}

#[test]
fn a_seed_always_gives_the_same_board() {
    insta::assert_snapshot!(write_board(&Board::mudcrack(5, 7).unwrap()));
}

#[test]
fn a_faulty_board_is_refused_with_the_cell_or_link_at_fault() {
    let good = Sketch::of(&Board::triangle(5).unwrap());
    let edited = |edit: fn(&mut Sketch)| {
        let mut sketch = good.clone();
        edit(&mut sketch);
        sketch
    };
    for (sketch, parts) in [
        (good.clone().toggle("b2", "c2"), &["lacks a triangle", "b2"][..]),
        (good.clone().toggle("a1", "c3"), &["a1 to c3"]),
        (good.clone().toggle("b3", "c1"), &["links cross"]),
        (good.clone().toggle("a2", "a3"), &["a2 and a3 follow each other"]),
        (good.clone().toggle("x1", "x2"), &["x1 is not joined"]),
        (edited(|sketch| _ = sketch.links.get_mut("b2").unwrap().remove("c2")), &["b2 does not list c2"]),
        (edited(|sketch| _ = sketch.links.get_mut("b2").unwrap().insert("b2".into())), &["b2 lists itself"]),
        (edited(|sketch| drop(sketch.links.remove("b3"))), &["\"b3\", which is not a cell"]),
        (edited(|sketch| drop(sketch.sides[0].pop())), &["ends at d2"]),
        (edited(|sketch| sketch.sides[1].truncate(1)), &["side 2"]),
    ] {
        assert_has(&sketch.build().unwrap_err(), parts);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_board_file_is_read_in_any_order_and_keeps_its_picture(board in any_board(), seed: u64) {
        let mut random = Random::new(seed);
        let mut file: Value = serde_json::from_str(&write_board(&board)).unwrap();
        for cell in file["cells"].as_array_mut().unwrap() {
            random.shuffle(cell["neighbors"].as_array_mut().unwrap());
        }
        file["sides"][random.below(3)].as_array_mut().unwrap().reverse();
        ["cells", "sides"].iter().for_each(|key| random.shuffle(file[key].as_array_mut().unwrap()));
        prop_assert_eq!(write_board(&read_board(file.to_string().as_bytes()).unwrap().0), write_board(&board));
    }

    /// Splitting faces and flipping links reaches discs of every shape, nested triangles included.
    #[test]
    fn any_disc_is_accepted_and_nothing_one_link_away_from_it(seed: u64) {
        let mut random = Random::new(seed);
        let mut board = Board::triangle(2 + random.below(4)).unwrap();
        for step in 0..25 {
            let cell = board.cells().nth(random.below(board.cell_count())).unwrap();
            let (hub, ring) = (board.name(cell), names(&board, board.neighbors(cell)));
            let (at, sketch) = (random.below(ring.len() - 1), Sketch::of(&board));
            let next = match &ring[at..] {
                [a, b, c, ..] if step % 2 == 1 && !sketch.links[a].contains(c) => sketch.toggle(hub, b).toggle(a, c),
                _ => [hub, &ring[at], &ring[at + 1]].iter().fold(sketch, |sketch, old| sketch.toggle(old, &format!("n{step}"))),
            };
            board = next.build().unwrap();
        }
        assert_one_winner_when_full(&board, seed);
        let all = names(&board, &Vec::from_iter(board.cells()));
        let mut tamper = |sketch: Sketch| sketch.toggle(&all[random.below(all.len() - 1)], &all[all.len() - 1]);
        prop_assert!(tamper(Sketch::of(&board)).build().is_err());
        if let Ok(other) = { let once = tamper(Sketch::of(&board)); tamper(once) }.build() {
            assert_one_winner_when_full(&other, seed);
        }
        Driver::new(game_on(board, "")).keys("\n").shows(&["Player 2 to move"]);
    }
}
