use super::figure::{Figure, Frame};
use super::*;
use crate::drawing::notes::Notes;
use crate::drawing::samples::{self, crowded, empty_positions};
use crate::drawing::scene::Scene;
use crate::drawing::shape::Shape;
use crate::record::Record;
use crate::y_core::{Board, Color, Game, Move, Point, Position};

/// Numbers each patch of pixels that has a stone's colour, by flooding it.
fn patches(image: &raster::Image) -> Vec<Option<samples::Patch>> {
    let color_of = |&[red, _, blue, opacity]: &[u8; 4]| match (red, blue) {
        // Stones are grey, while wood is yellow even in the shade.
        _ if opacity < 255 || red.abs_diff(blue) > 22 => None,
        (..140, _) => Some(Color::Black),
        _ => Some(Color::White),
    };
    samples::patches(&Vec::from_iter(image.rows().flatten().map(color_of)), image.width, false)
}

/// Checks the pixels of some figures against the chains of a position.
fn assert_joined_as_in_the_game(position: &Position, figures: &[Figure]) {
    let whole = figures[0].frame();
    // The ring on the last stone would cut its middle off.
    let is_ring = |figure: &Figure| matches!(figure, Figure::Ring { .. });
    let image = raster::render(
        figures.iter().filter(|figure| !is_ring(figure)),
        Frame { left: 0, top: 0, width: whole.right(), height: whole.bottom() },
    );
    let patches = patches(&image);
    // Stones are drawn in the order of their cells. Their middles may be written on.
    let edge_of_stone = |figure: &Figure| match *figure {
        Figure::Stone { centre, radius, .. } => Some(centre + Point::new(0.0, 0.6 * radius)),
        _ => None,
    };
    let patch_at = |point: Point| patches[point.y as usize * image.width + point.x as usize].unwrap();
    let drawn: Vec<_> = figures.iter().filter_map(edge_of_stone).map(patch_at).collect();
    samples::assert_patches_are_chains(position, &drawn, "pixels");
}

#[test]
fn stones_are_joined_in_the_terminal_exactly_when_they_are_in_the_game() {
    for (empty, seed) in empty_positions().into_iter().zip(0..) {
        let position = crowded(empty, seed);
        let scene = Scene { cell_names: true, ..Scene::of(&position) };
        for room in [(58, 23), (100, 45)] {
            let picture = Picture::new(&scene.shape, CharSize::USUAL, room).unwrap();
            assert_joined_as_in_the_game(&position, &picture.figures(&scene));
        }
    }
}

#[test]
fn stones_are_joined_on_a_page_exactly_when_they_are_in_the_game() {
    for (empty, seed) in empty_positions().into_iter().zip(50..) {
        let position = crowded(empty.clone(), seed);
        let mut game = Game::new(empty);
        for &mv in position.moves() {
            game.play(mv).unwrap();
        }
        let record = Record::new(game);
        let page = Page::of(&record);
        let (_, figures) = page.figures(1.0);
        assert_joined_as_in_the_game(&position, &figures);
        // The SVG has one element for each of these figures, after its title and gradients.
        let svg = page.to_svg();
        assert_eq!(svg.split_once("</defs>\n").unwrap().1.lines().count(), figures.len() + 1);
    }
}

#[test]
fn every_cell_can_be_clicked_at_any_size() {
    let large = [Board::triangle(26), Board::official(25)].map(|board| Position::new(board.unwrap(), false));
    for position in empty_positions().into_iter().chain(large) {
        let shape = Shape::of(&position);
        for (room, (width, height)) in [((18, 13), (6, 13)), ((58, 23), (10, 20)), ((200, 59), (19, 37))] {
            let picture = Picture::new(&shape, CharSize::new(width, height).unwrap(), room).unwrap();
            for cell in shape.cells() {
                assert_eq!(picture.cell_at(picture.spot(cell)), Some(cell));
            }
            assert_eq!(picture.cell_at((picture.size().0 - 1, 0)), None);
        }
    }
}

#[test]
fn the_usual_boards_fill_a_small_window_and_name_every_cell() {
    for board in [Board::triangle(11), Board::triangle(19), Board::official(9)] {
        let position = Position::new(board.unwrap(), false);
        let scene = Scene { cell_names: true, ..Scene::of(&position) };
        let picture = Picture::new(&scene.shape, CharSize::USUAL, (58, 23)).unwrap();
        assert!(picture.size().0 <= 58 && picture.size().1 == 23, "{:?}", picture.size());
        let names =
            picture.figures(&scene).into_iter().filter(|figure| matches!(figure, Figure::Text { .. }));
        assert_eq!(names.count(), position.board().cell_count());
    }
}

#[test]
fn no_figure_paints_outside_its_frame() {
    let position = crowded(Position::new(Board::official(5).unwrap(), false), 1);
    let empty = position.board().cells().find(|&cell| position.stone(cell).is_none());
    let notes = samples::every_note(&position);
    let scene = Scene { cursor: empty, cell_names: true, move_numbers: true, notes, ..Scene::of(&position) };
    for figure in Picture::preview(&scene.shape, CharSize::USUAL, (40, 16)).figures(&scene) {
        let own = figure.frame();
        let wider =
            Frame { left: own.left - 4, top: own.top - 4, width: own.width + 8, height: own.height + 8 };
        let mut image = raster::render([&figure], wider);
        assert!(image.pixels.iter().any(|&byte| byte != 0), "{figure:?}");
        image.erase(Frame { left: 4, top: 4, ..own });
        assert!(image.pixels.iter().all(|&byte| byte == 0), "{figure:?}");
    }
}

#[test]
fn a_caption_stays_on_the_page_whatever_the_names() {
    for name in ["W".repeat(200), "本因坊".repeat(30), "Ada Lovelace ".repeat(15)] {
        let mut game = Game::new(Position::new(Board::triangle(3).unwrap(), false));
        game.play(Move::Place(game.board().cell("a1").unwrap())).unwrap();
        let mut record = Record::new(game);
        record.set_name(crate::y_core::Player::First, &name);
        let (size, figures) = Page::of(&record).figures(1.0);
        let mut written = String::new();
        for figure in &figures {
            if let Figure::Text { text, size: em, centre, .. } = figure {
                // In the common fonts none of these letters is wider than its em.
                let wide = text.chars().filter(|&letter| letter == 'W' || !letter.is_ascii()).count();
                assert!(wide as f64 * em <= size.x && figure.frame().left >= 0 && centre.y + em < size.y);
                written += text;
            }
        }
        assert!(written.replace(' ', "").contains(&name.replace(' ', "")));
    }
}

#[test]
fn each_note_changes_the_picture_in_its_own_way() {
    let position = samples::bridge();
    let picture = Picture::preview(&Shape::of(&position), CharSize::USUAL, (58, 23));
    let figures = |notes: Notes| picture.figures(&Scene { notes, cell_names: true, ..Scene::of(&position) });
    samples::assert_all_differ(samples::single_notes(&position).map(figures));
    // A tie is no chain.
    let ties = samples::every_note(&position).ties;
    assert_joined_as_in_the_game(&position, &figures(Notes { ties, ..Notes::default() }));
}
