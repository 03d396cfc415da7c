//! The playing screen's actions.

use crate::record;
use crate::text;
use crate::ui::action::Action;
use crate::ui::line_edit::LineEdit;
use crate::ui::message::Effect;
use crate::ui::model::{Deed, HelpPage, Mode, Model, Purpose};
use crate::y_core::{Game, IllegalMove, Move, NodeId, Player};

impl Model {
    pub(super) fn act_in_play(&mut self, action: Action) {
        match action {
            Action::Accept => self.play(&[Move::Place(self.cursor.cell)]),
            Action::Swap => self.play(&[Move::Swap]),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint | Action::Shading | Action::Review | Action::BetterMove => self.ask_engine(action),
            Action::Resign => self.offer_resignation(),
            Action::Pause => self.pause(),
            Action::Prompt => self.open_prompt(Purpose::Command, LineEdit::default()),
            Action::Rename => {
                let [first, second] = Player::BOTH.map(|player| self.record.name(player));
                self.open_prompt(Purpose::Command, LineEdit::new(&format!("players {first},{second}")));
            }
            Action::Comment => self.open_prompt(Purpose::Comment, LineEdit::new(self.game().comment())),
            Action::Save => self.save(),
            Action::Open => self.leave_game(Deed::ListGames),
            Action::NewGame => self.leave_game(Deed::NewGame),
            Action::SetUp => self.leave_game(Deed::SetUp),
            Action::Rematch if self.game().is_over() => self.leave_game(Deed::Rematch),
            Action::Rematch => self.tell("A rematch follows a finished game. Press n for a new game."),
            Action::Help => self.mode = Mode::Help(HelpPage::default()),
            Action::MoveNumbers => self.move_numbers = !self.move_numbers,
            Action::Theme => {
                self.theme = self.theme.next();
                self.redraw_picture();
                self.tell(format!("Theme: {}", self.theme.name()));
            }
            Action::StepBack => self.look(Game::step_back),
            Action::StepForward => self.look(Game::step_forward),
            Action::ToStart => self.look(|game| game.go_to(NodeId::ROOT)),
            Action::ToEnd => self.look(|game| while game.step_forward() {}),
            Action::Back if self.game().at_end() => self.advice.forget(),
            Action::Back => self.look(|game| game.go_to(game.end())),
            Action::GoTo(node) => self.look(|game| game.go_to(node)),
            Action::Variation { forward } => {
                if !self.record.game.switch_variation(forward) {
                    self.tell("There is no variation here. Step back and play a move to start one.");
                }
                self.follow_last_move();
            }
            Action::Promote | Action::Delete if self.game().on_main_line() => {
                self.tell("This is the main line, not a variation.")
            }
            Action::Promote if self.game().is_conceded() => {
                self.ask("This takes the game's ending back. Go on?".to_owned(), Deed::Promote)
            }
            Action::Promote => self.carry_out(Deed::Promote),
            Action::Delete => self.ask("Delete this variation?".to_owned(), Deed::DeleteVariation),
            other => self.steer(other),
        }
    }

    /// Moves the cursor or the picture.
    pub(super) fn steer(&mut self, action: Action) {
        if let Action::Move(direction) = action {
            self.cursor = self.cursor.moved(self.game().board(), direction);
            self.scroll_to_cursor();
        } else if let Action::Leap(direction) = action {
            let ((across, down), shown) = (direction.step(), self.layout().board_size);
            self.scroll_to((self.scroll.0 + across * shown.0 / 2, self.scroll.1 + down * shown.1 / 2));
        }
    }

    /// Plays all of a person's moves, or none.
    pub(super) fn play(&mut self, moves: &[Move]) {
        if self.is_computers_turn() {
            return self.warn("It is the computer's turn.");
        } else if moves.len() > 1 && self.record.computer.is_some() && !self.game().is_over() {
            return self.warn("Against the computer, type one move at a time.");
        }
        let mut trial = self.position().clone();
        for (at, &mv) in moves.iter().enumerate() {
            let judged = if at == 0 { self.game().check(mv) } else { Ok(()) };
            if let Err(cause) = judged.and_then(|()| trial.play(mv)) {
                let name = trial.board().move_name(mv);
                return self.warn(match cause {
                    _ if moves.len() > 1 => {
                        text::sentence(record::refusal(trial.moves().len() + 1, name, cause))
                    }
                    IllegalMove::Occupied => format!("{name} is occupied."),
                    IllegalMove::GameOver => {
                        "The game is over. Press a for a rematch, or u to take it back.".to_owned()
                    }
                    _ => text::sentence(cause),
                });
            }
        }
        moves.iter().for_each(|&mv| self.make_move(mv));
    }

    /// The one path by which a move reaches the game.
    pub(super) fn make_move(&mut self, mv: Move) {
        if self.record.game.play(mv).is_ok() {
            self.record.paused = false;
            self.follow_last_move();
            self.changed();
        }
    }

    fn follow_last_move(&mut self) {
        let last = self.position().moves().last().and_then(|mv| mv.cell());
        if let Some(cell) = last.filter(|&cell| cell != self.cursor.cell) {
            self.point_at(cell);
        }
    }

    pub(super) fn look<T>(&mut self, step: impl FnOnce(&mut Game) -> T) {
        let before = self.game().view();
        step(&mut self.record.game);
        if self.game().view() != before {
            self.follow_last_move();
        }
    }

    pub(super) fn alter(&mut self, change: impl FnOnce(&mut Game) -> bool, otherwise: &str) {
        if change(&mut self.record.game) { self.changed() } else { self.tell(otherwise) }
    }

    fn undo(&mut self) {
        // In a variation, the stone to take back is the one in sight, not the game's last.
        if !self.game().on_main_line() {
            return self.look(Game::step_back);
        }
        if !self.game().at_end() {
            return self.tell("Undo works at the end of the game. Press Esc to go there, or play from here.");
        }
        let computer = self.record.computer.map(|computer| computer.player);
        let to_the_persons_turn = |game: &mut Game| {
            let conceded = game.is_conceded();
            let computer_moved = !conceded && computer == Some(game.player_at_end().other());
            let steps = 1 + usize::from(computer_moved);
            (conceded || game.moves().len() >= steps) && (0..steps).all(|_| game.undo())
        };
        self.alter(to_the_persons_turn, "There is nothing to undo.");
    }

    fn redo(&mut self) {
        if !self.game().on_main_line() {
            return self.look(Game::step_forward);
        }
        self.alter(Game::redo, "There is nothing to redo.");
        if self.is_computers_turn() && self.record.game.redo() {
            self.changed();
        }
    }

    pub(super) fn offer_resignation(&mut self) {
        if self.game().is_over() {
            return self.warn(text::sentence(IllegalMove::GameOver));
        }
        let player =
            self.record.computer.map_or(self.game().player_at_end(), |computer| computer.player.other());
        self.ask(format!("{}, do you resign?", self.record.name(player)), Deed::Resign(player));
    }

    fn pause(&mut self) {
        if self.game().player_on_clock().is_none() {
            return self.tell("No clock is running.");
        }
        self.record.paused = !self.record.paused;
        self.changed();
    }

    pub(super) fn save(&mut self) {
        self.effects.push(
            self.file.clone().map_or(Effect::SuggestName, |path| Effect::Save { path, replace: false }),
        );
    }
}
