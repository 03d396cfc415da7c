//! The board's picture in text: laid out once for a size, then painted for each frame and asked about clicks.
//!
//! A [`Plan`] says where everything stands, and the [`Ground`] is the empty board. Themes with colour put
//! round `stones` on its `tiles`, and those without write `letters` on its `net`.

mod captions;
mod ground;
mod layers;
mod letters;
mod net;
mod plan;
mod quadrants;
mod stones;
mod strokes;
#[cfg(test)]
mod tests;
mod tiles;
mod tones;
mod writing;

use super::canvas::{Canvas, Spot};
use super::scene::Scene;
use super::shape::Shape;
use super::theme::Theme;
use crate::y_core::Cell;
use ground::Ground;
use plan::{Pieces, Plan};

#[derive(Clone, Debug)]
pub struct Picture {
    plan: Plan,
    ground: Ground,
    theme: Theme,
}

impl Picture {
    /// The largest true picture that fits the room, or else the smallest true one, to be scrolled.
    pub fn new(shape: &Shape, theme: Theme, room: Spot) -> Self {
        let plan = Plan::fitting(shape, room, pieces(theme))
            .unwrap_or_else(|| Plan::scrolled(shape, room, pieces(theme)));
        Self { ground: Ground::new(shape, &plan, theme), plan, theme }
    }

    /// A picture that fits the room even if detail is lost.
    pub fn preview(shape: &Shape, theme: Theme, room: Spot) -> Self {
        let plan = Plan::fitting(shape, room, pieces(theme)).unwrap_or_else(|| Plan::squeezed(shape, room));
        Self { ground: Ground::new(shape, &plan, theme), plan, theme }
    }

    pub fn size(&self) -> Spot {
        self.plan.size
    }

    /// The character at the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        self.plan.spot(cell)
    }

    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        self.ground.tile_at(spot)
    }

    /// Paints with the picture's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene, has_true_color: bool) {
        match self.theme.palette(has_true_color) {
            Some(palette) => stones::paint(canvas, origin, &self.plan, &self.ground, scene, palette),
            None => letters::paint(canvas, origin, &self.plan, &self.ground, scene, self.theme),
        }
    }
}

fn pieces(theme: Theme) -> Pieces {
    if theme.has_color() { Pieces::Stones } else { Pieces::Letters }
}
