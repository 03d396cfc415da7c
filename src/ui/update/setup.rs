//! Setting a position up.

use crate::ui::action::Action;
use crate::ui::model::{Mode, Model};
use crate::y_core::{Color, Position};

impl Model {
    pub(super) fn act_in_setup(&mut self, action: Action) {
        let position = self.position().clone();
        let (mut stones, mut to_move) = (position.stones().to_vec(), position.color_to_move());
        let stone = &mut stones[self.cursor.cell.index()];
        match action {
            Action::Accept => {
                *stone =
                    stone.map_or(Some(Color::Black), |color| (color == Color::Black).then_some(Color::White))
            }
            Action::Put(color) => *stone = color,
            Action::PassTurn => to_move = to_move.other(),
            Action::ClearBoard => stones.fill(None),
            Action::Back => return self.mode = Mode::Play,
            Action::SetUp if position.winner().is_some() => {
                return self.warn("This position is already won. Take a stone off first.");
            }
            Action::SetUp => {
                // The first seat has the colour to move, so the person with that colour takes it.
                let first = self.game().position().player_of(to_move);
                self.begin(self.record.next_game(position, first));
                // An empty board is not a game yet, and `--continue` must not find it.
                if stones.iter().any(Option::is_some) {
                    self.changed();
                }
                return;
            }
            other => return self.steer(other),
        }
        self.mode = Mode::Setup(Position::from_stones(
            position.board().clone(),
            position.pie_rule(),
            &stones,
            to_move,
        ));
    }
}
