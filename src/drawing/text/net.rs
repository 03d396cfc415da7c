//! The lines of a board without colour: a faint one for every link, and a heavy one between joined stones.

use super::plan::Plan;
use super::quadrants::character_middle;
use super::strokes::{HEAVY, HEAVY_ASCII, Strokes, THIN, THIN_ASCII};
use crate::drawing::geometry::unit;
use crate::drawing::scene::Scene;
use crate::drawing::theme::Theme;
use crate::y_core::{Cell, Point};

/// Dotted lines stop this far short of a cell, so that what stands on it is seen first.
const CLEARING: f64 = 1.5;

/// A letter cannot stand between rows, so a line runs between the middles of two characters.
fn ends(plan: &Plan, cells: [Cell; 2]) -> [Point; 2] {
    cells.map(|cell| character_middle(plan.spot(cell)))
}

/// Every link with an empty cell at an end, so that a line between two stones always joins them. Where
/// a lattice has no row between its cells, there is no room for any.
pub(super) fn plain_links(scene: &Scene, plan: &Plan, theme: Theme) -> Strokes {
    let mut strokes = Strokes::default();
    if plan.is_lattice && plan.is_beads() {
        return strokes;
    }
    let is_empty = |cell| scene.position.stone(cell).is_none();
    for (a, b) in scene.shape.links().filter(|&(a, b)| is_empty(a) || is_empty(b)) {
        let [from, to] = ends(plan, [a, b]);
        match theme {
            Theme::Ascii => strokes.thin(from, to, THIN_ASCII),
            _ if plan.is_lattice => strokes.thin(from, to, THIN),
            // Only braille can follow a link at any slant.
            _ => {
                let gap = unit(to - from) * if plan.is_beads() { CLEARING / 2.0 } else { CLEARING };
                strokes.dotted(from + gap, to - gap);
            }
        }
    }
    strokes
}

/// These differ from plain links in shape, since some terminals show neither bold nor dim.
pub(super) fn chain_links(scene: &Scene, plan: &Plan, theme: Theme) -> Strokes {
    let mut strokes = Strokes::default();
    for link in scene.links() {
        let [from, to] = ends(plan, [link.from, link.to]);
        strokes.heavy(from, to, if theme == Theme::Ascii { HEAVY_ASCII } else { HEAVY });
    }
    strokes
}
