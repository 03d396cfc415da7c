//! The line picture: stones on points, joined by links.

mod links;
mod paint;

use std::collections::HashSet;

use super::fitting_scale;
use crate::drawing::canvas::Spot;
use crate::y_core::{Board, Cell, Point};

/// A scrolled net gives up on parting its points at this many columns.
const WIDEST: f64 = 1000.0;

#[derive(Clone, Debug)]
pub struct Net {
    pub size: Spot,
    pub spots: Vec<Spot>,
    /// How far from a point a click still finds it, in columns.
    reach: f64,
    /// Whether there is room between the rows to draw links.
    roomy: bool,
    edge_labels: bool,
}

impl Net {
    pub fn new(board: &Board, room: Spot, may_overflow: bool) -> Self {
        let triangle = board.triangle_size().map(|size| Self::triangle(board, size as i32, room));
        let fits = |net: &Self| net.size.0 <= room.0 && net.size.1 <= room.1;
        triangle
            .filter(|net| may_overflow || fits(net))
            .unwrap_or_else(|| Self::bent(board, room, may_overflow))
    }

    fn triangle(board: &Board, size: i32, room: Spot) -> Self {
        const LEFT_MARGIN: i32 = 3;
        let extent = |(across, down): Spot| (LEFT_MARGIN + (size - 1) * across + 2, (size - 1) * down + 2);
        let pitches = (1..=room.0 / 2).rev().map(|half| (2 * half, ((half * 866 + 500) / 1000).max(1)));
        let mut pitches = pitches.filter(|&pitch| extent(pitch).0 <= room.0 && extent(pitch).1 <= room.1);
        let (across, down) = pitches.next().unwrap_or((2, 1));
        let spot = |(_, (letter, row)): (Cell, (usize, usize))| {
            (LEFT_MARGIN + letter as i32 * across + row as i32 * across / 2, (size - 1 - row as i32) * down)
        };
        let spots = board.grid().map(spot).collect();
        Self {
            size: extent((across, down)),
            spots,
            reach: 0.6 * f64::from(across),
            roomy: down > 1,
            edge_labels: true,
        }
    }

    fn bent(board: &Board, room: Spot, may_overflow: bool) -> Self {
        let (low, high) = Point::bounds(board.points().iter().copied());
        let extent = high - low;
        let mut scale =
            fitting_scale(board, extent, Point::new((room.0 - 3).into(), (2 * room.1 - 2).into()));
        loop {
            let spot = |point: &Point| {
                (
                    1 + ((point.x - low.x) * scale.x).round() as i32,
                    ((high.y - point.y) * scale.y / 2.0).round() as i32,
                )
            };
            let spots: Vec<Spot> = board.points().iter().map(spot).collect();
            // The cursor's brackets need a free column on each side of a point.
            let taken: HashSet<Spot> = spots.iter().flat_map(|&(x, y)| [(x, y), (x + 1, y)]).collect();
            if !may_overflow || taken.len() == 2 * spots.len() || extent.x.max(extent.y) * scale.x > WIDEST {
                let size =
                    spots.iter().fold((0, 0), |size, spot| (size.0.max(spot.0 + 2), size.1.max(spot.1 + 1)));
                let spacing = board.mean_spacing() * scale.x;
                return Self { size, spots, reach: 0.7 * spacing, roomy: spacing >= 3.0, edge_labels: false };
            }
            scale = scale * 1.15;
        }
    }

    pub fn cell_at(&self, (x, y): Spot) -> Option<Cell> {
        let distance = |spot: &Spot| f64::from(spot.0 - x).hypot(2.0 * f64::from(spot.1 - y));
        let (index, spot) =
            self.spots.iter().enumerate().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        (distance(spot) <= self.reach).then(|| Cell::new(index))
    }
}
