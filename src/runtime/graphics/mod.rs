//! Smooth pictures in the terminal: finding out whether it has them, and sending what has changed.

mod answer;
mod kitty;
mod layer;
mod palette;
mod probe;
mod sixel;
mod unanswered;

pub(super) use answer::Answer;
pub(super) use layer::{Layer, ground};
pub(super) use probe::Probe;
pub use probe::{Graphics, Protocol};
pub(super) use unanswered::Unanswered;

/// What the terminal is showing, in its protocol.
pub(super) enum Painter {
    Kitty(kitty::Painter),
    Sixel(sixel::Painter),
}

impl Painter {
    pub fn new(protocol: Protocol) -> Self {
        match protocol {
            Protocol::Kitty => Self::Kitty(kitty::Painter::default()),
            Protocol::Sixel { registers, background } => {
                Self::Sixel(sixel::Painter::new(palette::Palette::new(registers, background)))
            }
        }
    }

    /// Adds to `out` whatever makes the terminal show these layers and no others.
    pub fn paint(&mut self, layers: &[Layer], out: &mut String) {
        match self {
            Self::Kitty(painter) => painter.paint(layers, out),
            Self::Sixel(painter) => painter.paint(layers, out),
        }
    }
}
