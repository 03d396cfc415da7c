//! The board's picture in text: laid out once for a size, then painted for each frame and asked about clicks.
//!
//! A [`Plan`] says where everything stands, and the [`Ground`] is the empty board. Themes with colour put
//! round `stones` on it, and those without write `letters`.

mod captions;
mod ground;
mod layers;
mod letters;
mod plan;
mod quadrants;
mod stones;
mod strokes;
#[cfg(test)]
mod tests;

use super::canvas::{Canvas, Spot};
use super::scene::Scene;
use super::shape::Shape;
use super::theme::Theme;
use crate::y_core::Cell;
use ground::Ground;
use plan::{Plan, Rows};

#[derive(Clone, Debug)]
pub struct Picture {
    plan: Plan,
    ground: Ground,
}

impl Picture {
    /// The largest true picture that fits the room, or else the smallest true one, to be scrolled.
    pub fn new(shape: &Shape, theme: Theme, room: Spot) -> Self {
        let rows = rows(theme);
        let plan = Plan::fitting(shape, room, rows).unwrap_or_else(|| Plan::scrolled(shape, room));
        Self { ground: Ground::new(shape, &plan, theme), plan }
    }

    /// A picture that fits the room even if detail is lost.
    pub fn preview(shape: &Shape, theme: Theme, room: Spot) -> Self {
        let plan = Plan::fitting(shape, room, rows(theme)).unwrap_or_else(|| Plan::squeezed(shape, room));
        Self { ground: Ground::new(shape, &plan, theme), plan }
    }

    pub fn size(&self) -> Spot {
        self.plan.size
    }

    /// The character at the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        self.plan.spot(cell)
    }

    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        self.ground.is_wood(spot).then(|| self.plan.nearest(spot)).flatten()
    }

    /// Paints with the picture's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene, theme: Theme) {
        match theme.palette() {
            Some(palette) => stones::paint(canvas, origin, &self.plan, &self.ground, scene, palette),
            None => letters::paint(canvas, origin, &self.plan, &self.ground, scene, theme),
        }
    }
}

/// A round stone can stand between two rows, and a letter cannot.
fn rows(theme: Theme) -> Rows {
    if theme.palette().is_some() { Rows::Halves } else { Rows::Whole }
}
