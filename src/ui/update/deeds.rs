//! Questions, and what a yes does.

use crate::record::Record;
use crate::ui::action::Action;
use crate::ui::game_list::GameList;
use crate::ui::message::Effect;
use crate::ui::model::{Deed, Mode, Model};
use crate::ui::new_game::{Choices, Form};
use crate::y_core::{Game, Player, Position};

impl Model {
    pub(super) fn ask(&mut self, question: String, deed: Deed) {
        let over = match std::mem::take(&mut self.mode) {
            Mode::Confirm { over, .. } => over,
            mode => Box::new(mode),
        };
        self.mode = Mode::Confirm { question, deed, over };
    }

    pub(super) fn answer(&mut self, action: Action) {
        if matches!(action, Action::Accept | Action::Back)
            && let Mode::Confirm { deed, over, .. } = std::mem::take(&mut self.mode)
        {
            self.mode = *over;
            if action == Action::Accept {
                self.carry_out(deed);
            }
        }
    }

    /// Leaving a game needs no question, unless it could not be kept.
    pub(super) fn leave_game(&mut self, deed: Deed) {
        self.effects.push(Effect::KeepClock);
        let is_setting_up = self.position().stones() != self.game().position().stones();
        if self.at_risk.is_none() && !is_setting_up {
            return self.carry_out(deed);
        }
        let verb = if matches!(deed, Deed::Quit) { "Quit" } else { "Leave it" };
        let what = if is_setting_up { "set-up" } else { "game" };
        self.ask(format!("This {what} is not saved. {verb} anyway?"), deed);
    }

    pub(super) fn carry_out(&mut self, deed: Deed) {
        match deed {
            Deed::Quit => self.effects.push(Effect::Quit),
            Deed::NewGame => {
                let spare_seed = self.random.below(10_000) as u64;
                let choices = self.choices.clone().unwrap_or_else(|| Choices::like(&self.record, spare_seed));
                self.mode = Mode::NewGame(Box::new(Form::new(choices, self.game().board())));
            }
            Deed::ListGames => {
                self.mode = Mode::Games(GameList::default());
                self.effects.push(Effect::List);
            }
            Deed::Open(path) => self.effects.push(Effect::Open(path)),
            Deed::Rematch => self.begin(self.record.next_game(self.game().start().clone(), Player::Second)),
            Deed::SetUp => {
                let now = self.position();
                self.mode = Mode::Setup(Position::from_stones(
                    now.board().clone(),
                    now.pie_rule(),
                    now.stones(),
                    now.color_to_move(),
                ));
            }
            Deed::Replace(path) => self.effects.push(Effect::Save { path, replace: true }),
            Deed::Resign(player) => {
                self.alter(|game| game.resign(player).is_ok(), "The game is already over.")
            }
            Deed::Promote => self.alter(Game::promote_variation, "There is no variation to promote."),
            Deed::DeleteVariation => self.alter(Game::delete_variation, "There is no variation to delete."),
            Deed::DeleteGame(path) => self.effects.extend([Effect::Delete(path), Effect::List]),
        }
    }

    pub(super) fn begin(&mut self, record: Record) {
        self.replace_game(record);
        self.effects.push(Effect::Detach);
    }
}
