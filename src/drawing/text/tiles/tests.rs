//! The tile rule, checked from the finished pixels alone.

use std::collections::BTreeSet;

use super::*;
use crate::ui::board_room;
use crate::y_core::Side;

fn assert_tile_rule(board: &Board, window: Spot) -> Tiles {
    let tiles =
        Tiles::new(board, board_room(window)).unwrap_or_else(|| panic!("{board} has no tiles at {window:?}"));
    let (mut links, mut shores) = (BTreeSet::new(), BTreeSet::new());
    for spot in tiles.grid.spots() {
        let Some(cell) = tiles.grid.get(spot).cell() else { continue };
        for pixel in tiles.grid.beside(spot) {
            match pixel {
                Pixel::Tile(other) if cell < other => _ = links.insert((cell, other)),
                Pixel::Band(side) => _ = shores.insert((cell, side as usize)),
                _ => {}
            }
        }
    }
    let on_sides =
        Side::ALL.iter().flat_map(|&side| board.side(side).iter().map(move |&cell| (cell, side as usize)));
    assert_eq!(links, board.links().collect(), "{board} at {window:?}");
    assert_eq!(shores, on_sides.collect(), "{board} at {window:?}");
    assert!(board.cells().all(|cell| tiles.cell_at(tiles.spot(cell)) == Some(cell)), "{board} at {window:?}");
    assert!(board.links().all(|(a, b)| tiles.shades[a.index()] != tiles.shades[b.index()]), "{board}");
    tiles
}

fn assert_whole(board: &Board, window: Spot) -> Spot {
    let (size, room) = (assert_tile_rule(board, window).size(), board_room(window));
    assert!(size.0 <= room.0 && size.1 <= room.1, "{board} scrolls at {window:?}");
    size
}

#[test]
fn the_default_boards_are_whole_and_true_in_every_window_from_80_by_24() {
    for board in [Board::triangle(11).unwrap(), Board::official(9).unwrap()] {
        for columns in (80..220).step_by(7) {
            for rows in (24..66).step_by(3) {
                assert_whole(&board, (columns, rows));
            }
        }
        let (small, large) = (assert_whole(&board, (80, 24)), assert_whole(&board, (200, 60)));
        assert!(small.1 >= 22 && large.0 > 2 * small.0 && large.1 > 2 * small.1);
    }
}

#[test]
fn every_size_is_true_even_where_it_scrolls() {
    let triangles = (2..=26).map(Board::triangle);
    let others =
        (3..=25).step_by(2).map(Board::official).chain((5..=19).map(|size| Board::mudcrack(size, 1)));
    for board in triangles.chain(others).map(Result::unwrap) {
        for window in [(40, 14), (61, 37), (80, 24), (120, 40), (211, 31)] {
            assert_tile_rule(&board, window);
        }
    }
}

#[test]
fn mudcrack_boards_are_whole_at_80_by_24() {
    for seed in 0..300 {
        assert_whole(&Board::mudcrack(9, seed).unwrap(), (80, 24));
    }
}

#[test]
fn the_official_board_uses_four_shades_about_equally() {
    let shades = shades::pick(&Board::official(9).unwrap());
    let counts = [0, 1, 2, 3, 4].map(|shade| shades.iter().filter(|&&other| other == shade).count());
    assert!(counts[..4].iter().all(|&count| count >= 18) && counts[4] == 0, "{counts:?}");
}
