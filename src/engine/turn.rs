//! Whose stone comes next, and under which rules.

use crate::y_core::{Color, Place, Position, Rules, Turns};

/// What the engine must know of a position besides its stones.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub rules: Rules,
    pub mover: Color,
    turns: Turns,
    /// The next move's.
    number: usize,
}

impl Turn {
    pub fn of(position: &Position) -> Self {
        let (rules, turns) = (position.rules(), position.turns());
        Self { rules, mover: position.color_to_move(), turns, number: position.moves().len() + 1 }
    }

    fn place(self) -> Place {
        self.turns.place_of(self.number)
    }

    /// How many stones the mover places before the opponent's next.
    pub fn stones_left(self) -> usize {
        self.place().stones_left()
    }

    pub fn after_stone(self) -> Self {
        Self { mover: self.mover.other_if(self.place().ends_turn()), number: self.number + 1, ..self }
    }

    /// The players have exchanged colours, so the same colour is still to move.
    pub fn after_swap(self) -> Self {
        Self { number: self.number + 1, ..self }
    }
}
