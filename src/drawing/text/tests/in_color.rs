//! The tiles and the round stones of the themes with colour.

use std::collections::BTreeSet;

use ratatui::style::Color as Ink;

use super::*;
use crate::drawing::palette::Palette;
use crate::drawing::samples::Patch;
use crate::drawing::text::ground::Surface;
use crate::drawing::text::quadrants::{Pixel, block, disc, pixels_of, share_a_character};

const PALETTE: Palette = Palette::TRUE_WOOD;

/// The colour of each quarter of each character, in rows.
struct Pixels {
    inks: Vec<Ink>,
    width: usize,
}

impl Pixels {
    fn of(picture: &Picture, scene: &Scene) -> Self {
        let buffer = painted(picture, scene);
        let mut pixels = Self {
            inks: vec![Ink::Reset; 4 * buffer.content.len()],
            width: 2 * usize::from(buffer.area.width),
        };
        for (spot, character) in buffer.area.positions().zip(&buffer.content) {
            let mut shapes = (0..16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0));
            let shape = shapes.find(|&shape| character.symbol().starts_with(block(shape)));
            // A bead on bare wood touches nothing, so it counts as one pixel.
            let is_lone_bead = character.symbol() == "●" && PALETTE.tones.contains(&character.bg);
            let inked = shape.unwrap_or([false, false, false, is_lone_bead]);
            for (pixel, is_inked) in pixels_of((spot.x.into(), spot.y.into())).into_iter().zip(inked) {
                let index = pixels.index(pixel);
                pixels.inks[index] = if is_inked { character.fg } else { character.bg };
            }
        }
        pixels
    }

    fn index(&self, (x, y): Pixel) -> usize {
        y as usize * self.width + x as usize
    }

    fn at(&self, pixel: Pixel) -> Ink {
        self.inks[self.index(pixel)]
    }

    fn patches(&self, through_corners: bool) -> Vec<Option<Patch>> {
        let owner = |ink: &Ink| {
            let is_own =
                |&color: &Color| [PALETTE.inks(color).stone, PALETTE.inks(color).faint].contains(ink);
            Color::BOTH.into_iter().find(is_own)
        };
        samples::patches(&self.inks.iter().map(owner).collect::<Vec<_>>(), self.width, through_corners)
    }
}

fn middle_pixel(picture: &Picture, cell: Cell) -> Pixel {
    let centre = picture.plan.centre(cell);
    ((2.0 * centre.x) as i32, centre.y as i32)
}

/// Many empty boards, each laid out for every room.
fn for_each_picture(mut check: impl FnMut(&Position, &Picture, &str)) {
    let more = [5, 9, 13, 15, 19].map(Board::triangle).into_iter().chain([5, 7, 13].map(Board::official));
    for start in empty_positions().into_iter().chain(more.map(empty)) {
        for room in ROOMS {
            let picture = Picture::new(&Shape::of(&start), Theme::Tiles, room);
            check(&start, &picture, &format!("{} at {room:?}", start.board()));
        }
    }
}

#[test]
fn round_stones_are_joined_exactly_when_they_are_in_the_game() {
    for_each_picture(|start, picture, case| {
        for position in (0..4).map(|seed| without_moves(&crowded(start.clone(), seed))) {
            let pixels = Pixels::of(picture, &Scene { cell_names: true, ..Scene::of(&position) });
            // Joined stones must meet edge to edge, and others not even at a corner.
            for patches in [false, true].map(|through_corners| pixels.patches(through_corners)) {
                let patch = |cell| patches[pixels.index(middle_pixel(picture, cell))].unwrap();
                let drawn: Vec<_> = samples::stones(&position).into_iter().map(patch).collect();
                samples::assert_patches_are_chains(&position, &drawn, case);
            }
        }
    });
}

#[test]
fn stones_are_whole_and_those_without_bars_are_all_of_one_size() {
    for_each_picture(|start, picture, case| {
        let mut sizes = BTreeSet::new();
        for seed in (0..3).filter(|_| !picture.plan.is_beads()) {
            let position = without_moves(&crowded(start.clone(), seed));
            let scene = Scene { cell_names: true, ..Scene::of(&position) };
            let pixels = Pixels::of(picture, &scene);
            let patches = pixels.patches(true);
            for cell in samples::stones(&position) {
                let ink = PALETTE.inks(position.stone(cell).unwrap()).stone;
                let mut body = disc(picture.plan.centre(cell), picture.plan.radius());
                assert!(body.all(|pixel| pixels.at(pixel) == ink), "{case}");
                if scene.shape.neighbors(cell).all(|next| position.stone(next) != position.stone(cell)) {
                    let own = patches[pixels.index(middle_pixel(picture, cell))];
                    sizes.insert(patches.iter().filter(|&&patch| patch == own).count());
                }
            }
        }
        assert!(sizes.len() <= 1, "{case}: {sizes:?}");
    });
}

#[test]
fn at_no_pitch_do_two_stones_of_a_triangle_share_a_character() {
    let shape = Shape::of(&empty(Board::triangle(4)));
    for room in (10..100).flat_map(|columns| (6..46).map(move |rows| (columns, rows))) {
        let Some(plan) = Plan::fitting(&shape, room, Pieces::Stones) else { continue };
        let share = |(a, b)| share_a_character(plan.centre(a), plan.centre(b), plan.radius());
        assert!(!shape.links().any(share), "{room:?}");
    }
}

#[test]
fn every_empty_cell_shows_its_tile() {
    for_each_picture(|start, picture, case| {
        for position in [start.clone(), crowded(start.clone(), 1)] {
            let scene = Scene { cell_names: true, ..Scene::of(&position) };
            let pixels = Pixels::of(picture, &scene);
            for cell in scene.shape.cells().filter(|&cell| position.stone(cell).is_none()) {
                let tone = PALETTE.tones[picture.ground.tones[cell.index()]];
                let shows_tone = pixels_of(picture.spot(cell)).iter().any(|&pixel| pixels.at(pixel) == tone);
                assert!(shows_tone, "{} on {case}", position.board().name(cell));
            }
        }
    });
}

#[test]
fn the_tiles_of_neighbours_meet_and_on_a_lattice_no_others_do() {
    for_each_picture(|start, picture, case| {
        let (surface, mut meeting) = (&picture.ground.surface, BTreeSet::new());
        for (x, y) in surface.spots().flat_map(pixels_of) {
            for next in [(x + 1, y), (x, y + 1)] {
                if let [Some(Surface::Tile(a)), Some(Surface::Tile(b))] =
                    [(x, y), next].map(|at| surface.pixel(at))
                    && a != b
                {
                    meeting.insert((a.min(b), a.max(b)));
                }
            }
        }
        let links: BTreeSet<(Cell, Cell)> = Shape::of(start).links().collect();
        let (missing, extra) = (links.difference(&meeting).count(), meeting.difference(&links).count());
        // A bent board's smallest tiles are single characters, and have no shape to speak of.
        assert!(missing == 0 || picture.plan.is_beads() && !picture.plan.is_lattice, "{case}");
        assert!(extra == 0 || !picture.plan.is_lattice, "{case}");
    });
}

#[test]
fn each_palette_tells_its_four_tones_apart() {
    for palette in [Palette::TRUE_WOOD, Palette::WOOD, Palette::SIXTEEN] {
        let tone = |at: usize| (palette.tones[at], palette.grains.map(|grains| grains[at]));
        samples::assert_all_differ((0..palette.tones.len()).map(tone));
    }
}

#[test]
fn the_winning_chain_keeps_its_color() {
    let mut position = empty(Board::triangle(11));
    for name in (1..=11).flat_map(|row| [format!("a{row}"), format!("b{row}")]).take(21) {
        position.play(position.board().parse_move(&name).unwrap()).unwrap();
    }
    for room in ROOMS {
        let picture = Picture::new(&Shape::of(&position), Theme::Tiles, room);
        let pixels = Pixels::of(&picture, &Scene::of(&position));
        let mut body = disc(picture.plan.centre(position.board().cell("a5").unwrap()), picture.plan.radius());
        assert!(body.all(|pixel| pixels.at(pixel) == PALETTE.inks(Color::Black).stone), "{room:?}");
        assert!(pixels.inks.contains(&PALETTE.winning), "{room:?}");
    }
}

#[test]
fn a_label_on_the_last_bead_leaves_its_color() {
    let mut position = empty(Board::triangle(19));
    let picture = Picture::new(&Shape::of(&position), Theme::Tiles, USUAL_ROOM);
    let cells = ["c3", "e5"].map(|name| position.board().parse_move(name).unwrap().cell().unwrap());
    for cell in cells {
        let color = position.color_to_move();
        position.advance(Move::Place(cell));
        let scene = Scene { notes: Notes::labelling(Some((cell, "A"))), ..Scene::of(&position) };
        let (buffer, (x, y)) = (painted(&picture, &scene), picture.spot(cell));
        let label = &buffer[(x as u16, y as u16)];
        assert_eq!((label.symbol(), label.bg), ("A", PALETTE.inks(color).stone));
    }
}
