//! Shares the wood out among the cells, so that two tiles meet where their cells are neighbours.

use super::plan::Plan;
use super::quadrants::{Pixel, capsule, disc, middle, rectangle, thread};
use crate::drawing::geometry::between;
use crate::drawing::shape::{Border, Shape};
use crate::y_core::{Cell, Point};

/// Calls `claim` for each pixel of wood, with the cell that it belongs to. A later claim beats an earlier one.
pub(super) fn share_out(shape: &Shape, plan: &Plan, borders: &[Border], mut claim: impl FnMut(Pixel, Cell)) {
    // The outermost cells count from their exact places, so that the rim stays smooth.
    let mut corners: Vec<Point> = shape.board().cells().map(|cell| plan.centre(cell)).collect();
    for &cell in borders.iter().flat_map(|border| &border.cells) {
        corners[cell.index()] = plan.exact(cell);
    }
    for border in borders {
        share_margin(plan, border, &mut claim);
    }
    for face in shape.board().faces().filter(|face| face.iter().all(|&cell| shape.shows(cell))) {
        share_face(face, face.map(|cell| corners[cell.index()]), plan.is_lattice, &mut claim);
    }
    // Rounding may have pushed a stone beyond the margin.
    for &cell in borders.iter().flat_map(|border| &border.cells) {
        disc(plan.centre(cell), plan.radius()).for_each(|pixel| claim(pixel, cell));
    }
}

/// Pixels that belong to a cell wherever they are wood, and that settle what faces are too coarse for.
pub(super) fn touch_up(shape: &Shape, plan: &Plan, mut claim: impl FnMut(Pixel, Cell)) {
    for &cell in &plan.cells {
        plan.core(cell).for_each(|pixel| claim(pixel, cell));
    }
    // Neighbours must meet along their link, even a long one that squeezes between two other cells.
    for (a, b) in shape.links().filter(|_| !plan.is_lattice) {
        let (from, to) = (plan.centre(a), plan.centre(b));
        for pixel in thread(between(from, to, 0.25), between(from, to, 0.75)) {
            claim(pixel, if is_past_midway(pixel, from, to) { b } else { a });
        }
    }
}

fn is_past_midway(pixel: Pixel, from: Point, to: Point) -> bool {
    (middle(pixel) - between(from, to, 0.5)).dot(to - from) > 0.0
}

/// The wood reaches a little beyond the outermost cells.
fn share_margin(plan: &Plan, border: &Border, claim: &mut impl FnMut(Pixel, Cell)) {
    let places: Vec<Point> = border.cells.iter().map(|&cell| plan.exact(cell)).collect();
    for (at, pair) in places.windows(2).enumerate() {
        for pixel in capsule(pair[0], pair[1], plan.reach) {
            claim(pixel, border.cells[at + usize::from(is_past_midway(pixel, pair[0], pair[1]))]);
        }
    }
}

/// A pixel goes to the nearest corner of its face, which gives tiles with straight edges. A lattice may be
/// stretched, so there it goes to the corner of most weight, which stretches the hexagons with it.
fn share_face(face: [Cell; 3], corners: [Point; 3], is_lattice: bool, claim: &mut impl FnMut(Pixel, Cell)) {
    /// No corner reaches right up to the link across from it, where it would meet a stranger.
    const LEAST_WEIGHT: f64 = 0.2;
    let per_area = (corners[1] - corners[0]).cross(corners[2] - corners[0]).recip();
    let (low, high) = Point::bounds(corners);
    for pixel in rectangle(low, high) {
        let here = middle(pixel);
        let (a, b, c) = (corners[0] - here, corners[1] - here, corners[2] - here);
        // A corner's weight is 1 on the corner itself, 0 on the link across from it, and less beyond.
        let weights = [b.cross(c) * per_area, c.cross(a) * per_area, a.cross(b) * per_area];
        if weights[0].min(weights[1]).min(weights[2]) > -1e-6 {
            let distance = |weight: f64, step: Point| match weight {
                ..LEAST_WEIGHT => f64::MAX,
                _ if is_lattice => -weight,
                _ => step.dot(step),
            };
            let (to_a, to_b, to_c) =
                (distance(weights[0], a), distance(weights[1], b), distance(weights[2], c));
            claim(pixel, face[if to_a <= to_b.min(to_c) { 0 } else { 1 + usize::from(to_c < to_b) }]);
        }
    }
}
