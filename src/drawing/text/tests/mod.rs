//! The picture's promises, checked from the finished characters alone.

mod in_color;
mod in_letters;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::drawing::notes::Notes;
use crate::drawing::samples::{self, crowded, empty_positions};
use crate::y_core::{Board, Color, Move, Position, Setup};

/// The board's room in windows of 40×14, 80×24, 60×60, 100×30, 120×40 and 200×60.
const ROOMS: [Spot; 6] = [(23, 13), (58, 23), (60, 42), (73, 29), (93, 39), (166, 59)];
const USUAL_ROOM: Spot = ROOMS[1];

fn painted(picture: &Picture, scene: &Scene) -> Buffer {
    let (columns, rows) = picture.size();
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns as u16, rows as u16));
    picture.paint(&mut Canvas::new(&mut buffer, &mut Vec::new()), (0, 0), scene, true);
    buffer
}

fn lines(buffer: &Buffer) -> Vec<String> {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(|character| character.symbol()).collect()).collect()
}

fn empty(board: Result<Board, impl std::fmt::Debug>) -> Position {
    Position::new(board.unwrap(), false)
}

/// The same stones, set up and not played, so that none has the last move's dot.
fn without_moves(position: &Position) -> Position {
    Position::from_stones(position.board().clone(), false, position.stones(), Color::Black)
}

#[test]
fn at_80_by_24_every_empty_cell_of_the_usual_boards_shows_its_name_in_color() {
    for start in [Board::triangle(11), Board::official(9)].map(empty) {
        for theme in [Theme::Tiles, Theme::Lines] {
            let picture = Picture::new(&Shape::of(&start), theme, USUAL_ROOM);
            assert!(picture.size().0 <= USUAL_ROOM.0 && picture.size().1 <= USUAL_ROOM.1);
            for position in [start.clone(), crowded(start.clone(), 1)] {
                let screen = lines(&painted(&picture, &Scene { cell_names: true, ..Scene::of(&position) }));
                let words: Vec<&str> =
                    screen.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric())).collect();
                for cell in position.board().cells().filter(|&cell| position.stone(cell).is_none()) {
                    let name = position.board().name(cell);
                    assert!(words.contains(&name), "{name} in {theme:?}:\n{}", screen.join("\n"));
                }
            }
        }
    }
}

#[test]
fn letters_are_evenly_spaced_and_go_on_from_their_slanted_lines() {
    for (size, theme) in
        (12..=26).map(|size| (size, Theme::Tiles)).chain([(15, Theme::Ascii), (26, Theme::Mono)])
    {
        let position = empty(Board::triangle(size));
        let picture = Picture::new(&Shape::of(&position), theme, USUAL_ROOM);
        let screen = lines(&painted(&picture, &Scene { cell_names: true, ..Scene::of(&position) }));
        let foot = screen.iter().find(|line| line.contains('k')).unwrap();
        let x = |letter: char, row: u8| {
            picture.plan.exact(position.board().cell(&format!("{letter}{row}")).unwrap()).x
        };
        let slant = x('a', 2) - x('a', 1);
        let offset =
            |letter: char| foot.chars().position(|c| c == letter).unwrap() as f64 + 0.5 - x(letter, 1);
        assert!(('a'..='z').take(size).all(|letter| offset(letter) == offset('a')), "{size}");
        assert!((offset('a') + slant).abs() <= 0.5, "{size}");
    }
}

#[test]
fn every_cell_can_be_clicked_at_any_size() {
    let large = [Board::triangle(26), Board::official(25), Board::mudcrack(19, 1)].map(empty);
    for position in empty_positions().into_iter().chain(large) {
        let shape = Shape::of(&position);
        for (theme, room) in
            [Theme::Tiles, Theme::Ascii].into_iter().cycle().zip([ROOMS[0], ROOMS[1], ROOMS[5]])
        {
            let picture = Picture::new(&shape, theme, room);
            assert!(shape.cells().all(|cell| picture.cell_at(picture.spot(cell)) == Some(cell)));
            assert_eq!(picture.cell_at((picture.size().0 - 1, 0)), None);
        }
    }
}

#[test]
fn boards_use_their_room() {
    for position in
        [Board::triangle(9), Board::triangle(11), Board::official(9), Board::mudcrack(9, 1)].map(empty)
    {
        for room in &ROOMS[1..] {
            let picture = Picture::new(&Shape::of(&position), Theme::Tiles, *room);
            let (columns, rows) = picture.size();
            assert!(columns <= room.0 && rows <= room.1, "{} at {room:?}", position.board());
            assert!(
                10 * columns >= 9 * room.0 || 10 * rows >= 9 * room.1,
                "{} at {room:?}",
                position.board()
            );
        }
    }
}

#[test]
fn the_default_board_is_whole_in_the_smallest_window() {
    let shape = Shape::of(&empty(Board::triangle(11)));
    for theme in Theme::ALL {
        let picture = Picture::new(&shape, theme, ROOMS[0]);
        assert_eq!(picture.size(), ROOMS[0]);
        // The cursor's brackets need a column on each side.
        assert!(shape.cells().all(|cell| (1..ROOMS[0].0 - 1).contains(&picture.spot(cell).0)));
    }
}

#[test]
fn names_can_be_hidden_even_under_the_cursor() {
    let position = empty(Board::official(9));
    let scene = Scene { cursor: position.board().cell("d5"), ..Scene::of(&position) };
    for theme in Theme::ALL {
        let screen = lines(&painted(&Picture::new(&scene.shape, theme, USUAL_ROOM), &scene)).join("\n");
        assert!(!screen.contains(|c: char| c.is_ascii_digit()), "{screen}");
    }
}

#[test]
fn mudcrack_boards_are_whole_at_80_by_24() {
    for seed in 0..40 {
        let picture = Picture::new(&Shape::of(&empty(Board::mudcrack(9, seed))), Theme::Tiles, USUAL_ROOM);
        assert!(picture.size().0 <= USUAL_ROOM.0 && picture.size().1 <= USUAL_ROOM.1, "{seed}");
    }
}

#[test]
fn a_preview_fits_any_room() {
    for position in empty_positions() {
        for room in [(16, 1), (16, 6), (30, 11)] {
            let picture = Picture::preview(&Shape::of(&position), Theme::Tiles, room);
            painted(&picture, &Scene::of(&position));
            assert!(picture.size().0 <= room.0 && picture.size().1 <= room.1.max(4), "{}", position.board());
        }
    }
}

#[test]
fn the_last_move_shows_even_under_the_cursor_and_with_numbers() {
    for start in [Board::triangle(11), Board::triangle(19), Board::official(9)].map(empty) {
        let position = crowded(start.clone(), 2);
        // The same stones, with the last two of one colour played in the other order.
        let mut moves: Vec<Move> = position.moves().to_vec();
        let last = moves.len() - 1;
        moves.swap(last, last - 2);
        let mut other = start.clone();
        moves.into_iter().for_each(|mv| other.advance(mv));
        let cell = position.moves()[last].cell().unwrap();
        for theme in Theme::ALL {
            let picture = Picture::new(&Shape::of(&start), theme, USUAL_ROOM);
            for (cursor, label) in [(None, None), (Some(cell), None), (Some(cell), Some((cell, "7")))] {
                let around_cell = |position: &Position| {
                    let scene = Scene { cursor, notes: Notes::labelling(label), ..Scene::of(position) };
                    let (buffer, (x, y)) = (painted(&picture, &scene), picture.spot(cell));
                    [x - 1, x, x + 1].map(|x| buffer[(x as u16, y as u16)].clone())
                };
                assert_ne!(around_cell(&position), around_cell(&other), "{theme:?} {cursor:?}");
            }
        }
    }
}

#[test]
fn the_cursor_is_a_ghost_of_the_movers_colour_and_lights_its_neighbours() {
    let position = empty(Board::official(9));
    let cell = position.board().cell("d5").unwrap();
    for theme in Theme::ALL {
        let picture = Picture::new(&Shape::of(&position), theme, USUAL_ROOM);
        let paint = |cursor, ghost| {
            painted(&picture, &Scene { cursor, ghost, cell_names: true, ..Scene::of(&position) })
        };
        let [plain, black, white] =
            [paint(None, None), paint(Some(cell), Some(Color::Black)), paint(Some(cell), Some(Color::White))];
        let at = |cell: Cell| (picture.spot(cell).0 as u16, picture.spot(cell).1 as u16);
        assert_ne!(black[at(cell)], white[at(cell)]);
        for other in position.board().cells().filter(|&other| other != cell) {
            assert_eq!(
                plain[at(other)] != black[at(other)],
                position.board().neighbors(cell).contains(&other)
            );
        }
    }
}

#[test]
fn each_note_changes_the_picture_in_its_own_way() {
    let position = samples::bridge();
    for (theme, room) in Theme::ALL.into_iter().flat_map(|theme| [(theme, USUAL_ROOM), (theme, ROOMS[4])]) {
        let picture = Picture::new(&Shape::of(&position), theme, room);
        let paint = |notes| painted(&picture, &Scene { notes, cell_names: true, ..Scene::of(&position) });
        samples::assert_all_differ(samples::single_notes(&position).map(paint));
    }
}

#[test]
fn hex_is_a_rhombus_between_black_and_white_borders() {
    let (board, setup) = Setup::hex(5).unwrap();
    let position = Position::with_setup(board, false, &setup).unwrap();
    let scene = Scene { cell_names: true, ..Scene::of(&position) };
    let screen = lines(&painted(&Picture::new(&scene.shape, Theme::Ascii, (40, 16)), &scene));
    let rows: Vec<String> =
        screen.iter().map(|line| line.replace(' ', "")).filter(|line| !line.is_empty()).collect();
    assert!(rows[1].contains("xxxxx") && rows[rows.len() - 2].contains("xxxxx"), "{screen:#?}");
    assert!(rows.contains(&"3o.-.-.-.-.o3".to_owned()), "{screen:#?}");
    assert!(!screen.concat().contains(['X', 'O']), "the frame is hidden");
}
