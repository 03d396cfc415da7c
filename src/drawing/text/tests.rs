//! The picture's promises, checked from the finished characters alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::quadrants::{block, character_middle, squared_distance};
use super::*;
use crate::drawing::notes::Notes;
use crate::drawing::samples::{self, crowded, empty_positions};
use crate::y_core::{Board, Color, Move, Point, Position, Setup};

/// The board's room in windows of 40×14, 80×24, 60×60, 100×30, 120×40 and 200×60.
const ROOMS: [Spot; 6] = [(18, 13), (58, 23), (60, 42), (73, 29), (93, 39), (166, 59)];
const USUAL_ROOM: Spot = ROOMS[1];

fn painted(picture: &Picture, scene: &Scene, theme: Theme) -> Buffer {
    let (columns, rows) = picture.size();
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns as u16, rows as u16));
    picture.paint(&mut Canvas::new(&mut buffer, &mut Vec::new()), (0, 0), scene, theme);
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

fn assert_round_stones_are_joined_as_in_the_game(picture: &Picture, position: &Position, room: Spot) {
    let palette = Theme::Tiles.palette().unwrap();
    let buffer = painted(picture, &Scene { cell_names: true, ..Scene::of(position) }, Theme::Tiles);
    let width = 2 * usize::from(buffer.area.width);
    let mut colors = vec![None; 4 * buffer.content.len()];
    let index = |(x, y): quadrants::Pixel| y as usize * width + x as usize;
    for (spot, character) in buffer.area.positions().zip(&buffer.content) {
        let mut shapes = (0..16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0));
        let shape = shapes.find(|&shape| character.symbol().starts_with(block(shape)));
        let inked = shape.unwrap_or([character.symbol() == "●" && character.bg == palette.wood; 4]);
        for (pixel, is_inked) in quadrants::pixels_of((spot.x.into(), spot.y.into())).into_iter().zip(inked) {
            let ink = if is_inked { character.fg } else { character.bg };
            let is_own =
                |&color: &Color| ink == palette.inks(color).stone || ink == palette.inks(color).faint;
            colors[index(pixel)] = Color::BOTH.into_iter().find(is_own);
        }
    }
    // Joined stones must meet edge to edge, and others not even at a corner.
    for through_corners in [false, true] {
        let patches = samples::patches(&colors, width, through_corners);
        let patch = |cell: Cell| {
            let centre = picture.plan.centre(cell);
            patches[index(((2.0 * centre.x) as i32, centre.y as i32))].unwrap()
        };
        let drawn: Vec<_> = samples::stones(position).into_iter().map(patch).collect();
        samples::assert_patches_are_chains(position, &drawn, &format!("{room:?} {through_corners}"));
    }
}

#[test]
fn round_stones_are_joined_exactly_when_they_are_in_the_game() {
    let more = [5, 9, 13, 15, 19].map(Board::triangle).into_iter().chain([5, 7, 13].map(Board::official));
    for start in empty_positions().into_iter().chain(more.map(empty)) {
        for room in ROOMS {
            let picture = Picture::new(&Shape::of(&start), Theme::Tiles, room);
            for seed in 0..4 {
                let position = without_moves(&crowded(start.clone(), seed));
                assert_round_stones_are_joined_as_in_the_game(&picture, &position, room);
            }
        }
    }
}

/// Letters and their lines are all that is bold.
#[test]
fn letters_are_joined_exactly_when_they_are_in_the_game() {
    for (start, seed) in empty_positions().into_iter().zip(0..) {
        let position = without_moves(&crowded(start, seed));
        let scene = Scene { cell_names: true, ..Scene::of(&position) };
        for (theme, room) in
            [Theme::Mono, Theme::Ascii].into_iter().flat_map(|theme| ROOMS.map(|room| (theme, room)))
        {
            let picture = Picture::new(&scene.shape, theme, room);
            let buffer = painted(&picture, &scene, theme);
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
                    assert!(touch || strokes.iter().any(is_midway), "{case}: {midway:?}");
                    joined.push((middle(a), middle(b)));
                }
            }
            let is_on_link = |&at: &Point| joined.iter().any(|&(a, b)| squared_distance(at, a, b) < 2.2);
            assert!(strokes.iter().all(is_on_link), "{case}");
        }
    }
}

#[test]
fn at_80_by_24_every_empty_cell_of_the_usual_boards_shows_its_name() {
    for start in [Board::triangle(11), Board::official(9)].map(empty) {
        for theme in Theme::ALL {
            let picture = Picture::new(&Shape::of(&start), theme, USUAL_ROOM);
            assert!(picture.size().0 <= USUAL_ROOM.0 && picture.size().1 <= USUAL_ROOM.1);
            for position in [start.clone(), crowded(start.clone(), 1)] {
                let screen =
                    lines(&painted(&picture, &Scene { cell_names: true, ..Scene::of(&position) }, theme));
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
        let screen = lines(&painted(&picture, &Scene { cell_names: true, ..Scene::of(&position) }, theme));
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
fn boards_use_their_room_and_large_ones_have_outlines() {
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
            assert!(room.0 < 93 || !picture.ground.lines.is_empty(), "{} at {room:?}", position.board());
        }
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
            painted(&picture, &Scene::of(&position), Theme::Tiles);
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
                    let (buffer, (x, y)) = (painted(&picture, &scene, theme), picture.spot(cell));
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
            painted(&picture, &Scene { cursor, ghost, cell_names: true, ..Scene::of(&position) }, theme)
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
        let paint =
            |notes| painted(&picture, &Scene { notes, cell_names: true, ..Scene::of(&position) }, theme);
        samples::assert_all_differ(samples::single_notes(&position).map(paint));
    }
}

#[test]
fn hex_is_a_rhombus_between_black_and_white_borders() {
    let (board, setup) = Setup::hex(5).unwrap();
    let position = Position::with_setup(board, false, &setup).unwrap();
    let scene = Scene { cell_names: true, ..Scene::of(&position) };
    let screen = lines(&painted(&Picture::new(&scene.shape, Theme::Ascii, (40, 14)), &scene, Theme::Ascii));
    let rows: Vec<String> =
        screen.iter().map(|line| line.replace(' ', "")).filter(|line| !line.is_empty()).collect();
    assert!(rows[0].contains("xxxxx") && rows[rows.len() - 1].contains("xxxxx"), "{screen:#?}");
    assert!(rows.contains(&"oa3b3c3d3e3o".to_owned()), "{screen:#?}");
    assert!(!screen.concat().contains(['X', 'O']), "the frame is hidden");
}
