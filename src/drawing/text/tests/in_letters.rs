//! The net and the letters of the themes without colour.

use ratatui::style::Modifier;

use super::*;
use crate::drawing::text::quadrants::{character_middle, squared_distance};
use crate::y_core::Point;

const THEMES: [Theme; 2] = [Theme::Mono, Theme::Ascii];

/// Letters and their lines are all that is bold.
#[test]
fn letters_are_joined_exactly_when_they_are_in_the_game() {
    for (start, seed) in empty_positions().into_iter().zip(0..) {
        let position = without_moves(&crowded(start, seed));
        let scene = Scene { cell_names: true, ..Scene::of(&position) };
        for (theme, room) in THEMES.into_iter().flat_map(|theme| ROOMS.map(|room| (theme, room))) {
            let picture = Picture::new(&scene.shape, theme, room);
            let buffer = painted(&picture, &scene);
            let middle = |cell: Cell| character_middle(picture.spot(cell));
            let is_line = |spot: &ratatui::layout::Position| {
                buffer[*spot].modifier.contains(Modifier::BOLD)
                    && !["X", "O"].contains(&buffer[*spot].symbol())
            };
            let strokes = buffer.area.positions().filter(is_line);
            let strokes: Vec<Point> =
                strokes.map(|spot| character_middle((spot.x.into(), spot.y.into()))).collect();
            let (case, mut joined) = (format!("{} in {theme:?} at {room:?}", position.board()), Vec::new());
            for (a, b) in scene.shape.links() {
                if position.stone(a).is_some() && position.stone(a) == position.stone(b) {
                    let (midway, apart) = ((middle(a) + middle(b)) * 0.5, middle(a) - middle(b));
                    // No character lies between letters that stand this close.
                    let touch =
                        apart.x.abs() <= if apart.y == 0.0 { 1.0 } else { 2.0 } && apart.y.abs() <= 2.0;
                    // A steep line has only one character in each row.
                    let is_midway =
                        |at: &Point| (at.x - midway.x).abs() <= 2.0 && (at.y - midway.y).abs() <= 1.0;
                    assert!(
                        touch || strokes.iter().any(is_midway),
                        "{case}: {midway:?}\n{}",
                        lines(&buffer).join("\n")
                    );
                    joined.push((middle(a), middle(b)));
                }
            }
            let is_on_link = |&at: &Point| joined.iter().any(|&(a, b)| squared_distance(at, a, b) < 2.2);
            // ASCII doubles a steep stroke to its right.
            let is_double = |&at: &Point| theme == Theme::Ascii && is_on_link(&(at - Point::new(1.0, 0.0)));
            assert!(strokes.iter().all(|at| is_on_link(at) || is_double(at)), "{case}");
        }
    }
}

#[test]
fn every_cell_has_a_dot_and_every_link_a_stroke() {
    for position in [Board::triangle(11), Board::official(9), Board::mudcrack(9, 0)].map(empty) {
        let scene = Scene { cell_names: true, ..Scene::of(&position) };
        for (theme, dot) in THEMES.into_iter().zip(["•", "."]) {
            let picture = Picture::new(&scene.shape, theme, USUAL_ROOM);
            let buffer = painted(&picture, &scene);
            let symbol = |(x, y): Spot| buffer[(x as u16, y as u16)].symbol();
            assert!(scene.shape.cells().all(|cell| symbol(picture.spot(cell)) == dot));
            for (a, b) in scene.shape.links() {
                let ((ax, ay), (bx, by)) = (picture.spot(a), picture.spot(b));
                let midway =
                    [0, 1].map(|up| [-1, 0, 1].map(|aside| ((ax + bx) / 2 + aside, (ay + by + up) / 2)));
                let has_stroke =
                    midway.as_flattened().iter().any(|&spot| ![" ", dot].contains(&symbol(spot)));
                assert!(
                    has_stroke,
                    "{:?} in {theme:?}:\n{}",
                    [a, b].map(|cell| picture.spot(cell)),
                    lines(&buffer).join("\n")
                );
            }
        }
    }
}

#[test]
fn a_chain_has_other_strokes_than_the_net_and_only_the_cursors_neighbours_have_names() {
    let mut position = empty(Board::triangle(11));
    for name in ["c3", "h1", "d3", "j1", "c4"] {
        position.play(position.board().parse_move(name).unwrap()).unwrap();
    }
    let scene = Scene { cursor: position.board().cell("c7"), cell_names: true, ..Scene::of(&position) };
    let strokes = [["• ─ •", "╱ ╲", "XXX━XXX", "▞ ▚"], [". - .", "/ \\", "XXX=XXX", "//\\\\"]];
    for (theme, strokes) in THEMES.into_iter().zip(strokes) {
        let screen = lines(&painted(&Picture::new(&scene.shape, theme, USUAL_ROOM), &scene)).join("\n");
        assert!(strokes.iter().all(|stroke| screen.contains(stroke)), "{screen}");
        let names = scene.shape.cells().map(|cell| position.board().name(cell));
        let shown: Vec<&str> = names.filter(|name| screen.contains(name)).collect();
        assert_eq!(shown, ["b7", "b8", "c6", "c8", "d6", "d7"]);
    }
}
