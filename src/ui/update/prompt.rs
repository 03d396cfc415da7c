//! The line at the foot of the screen: commands, file names and comments.

use std::path::PathBuf;

use crate::text;
use crate::ui::action::Action;
use crate::ui::line_edit::LineEdit;
use crate::ui::message::Effect;
use crate::ui::model::{Deed, Mode, Model, Prompt, Purpose};
use crate::y_core::{Move, split_moves};

/// A path as it was typed or dropped on the terminal, without its quotes.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    ['"', '\'']
        .iter()
        .find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(typed)
        .into()
}

fn split_command(line: &str) -> (String, &str) {
    let line = line.trim_start().trim_start_matches(':');
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim_start())
}

impl Prompt {
    /// The end of the line, if it is a path.
    fn path(&self) -> Option<&str> {
        let (command, rest) = split_command(self.edit.text());
        match self.purpose {
            Purpose::SaveAs => Some(self.edit.text()),
            Purpose::Command if command == "save" || command == "open" => Some(rest),
            _ => None,
        }
    }
}

impl Model {
    pub(super) fn open_prompt(&mut self, purpose: Purpose, edit: LineEdit) {
        self.mode = Mode::Prompt(Prompt { purpose, edit });
    }

    pub(super) fn act_in_prompt(&mut self, action: Action) {
        let Mode::Prompt(prompt) = &self.mode else { return };
        let (purpose, line) = (prompt.purpose, prompt.edit.text().to_owned());
        match action {
            Action::Complete => {
                self.effects.extend(prompt.path().map(|path| Effect::Complete(path.to_owned())))
            }
            Action::Back => self.mode = Mode::Play,
            Action::Accept => {
                self.mode = Mode::Play;
                match purpose {
                    Purpose::Command => self.run_command(&line),
                    Purpose::SaveAs if line.trim().is_empty() => self.warn("Not saved: the name is empty."),
                    Purpose::SaveAs => {
                        self.effects.push(Effect::Save { path: typed_path(&line), replace: false })
                    }
                    Purpose::Comment => {
                        self.record.game.set_comment(line.trim());
                        self.changed();
                    }
                }
            }
            _ => {}
        }
    }

    fn run_command(&mut self, line: &str) {
        let (command, rest) = split_command(line);
        match (&*command, rest.trim()) {
            ("", "") => {}
            _ if self.game().board().cell(&command).is_some() => self.play_typed(line),
            ("resign", "") => self.offer_resignation(),
            ("players", names) => match self.record.set_names(names) {
                // A game is kept from its first move.
                Ok(()) if self.game().line_in_view().is_empty() => {}
                Ok(()) => self.changed(),
                Err(cause) => self.warn(text::sentence(cause)),
            },
            ("save" | "w", "") => self.save(),
            ("save" | "w", path) => {
                self.effects.push(Effect::Save { path: typed_path(path), replace: false })
            }
            ("open", "") => self.act(Action::Open),
            ("open", path) => self.leave_game(Deed::Open(typed_path(path))),
            ("quit" | "q", "") => self.act(Action::Quit),
            ("help", "") => self.act(Action::Help),
            _ => self.play_typed(line),
        }
    }

    fn play_typed(&mut self, line: &str) {
        let board = self.game().board();
        let moves = split_moves(line.trim_start().trim_start_matches(':')).map(|name| board.parse_move(name));
        match moves.collect::<Result<Vec<Move>, _>>() {
            Ok(moves) => self.play(&moves),
            Err(cause) if line.contains(|c: char| c.is_ascii_digit()) => self.warn(text::sentence(cause)),
            Err(cause) => {
                self.warn(text::sentence(cause) + " The commands are swap, resign, players, save and open.")
            }
        }
    }

    pub(super) fn complete_path(&mut self, path: &str, candidates: &[String]) {
        match &mut self.mode {
            Mode::Games(list) => list.path = LineEdit::new(path),
            Mode::Prompt(prompt) => {
                let line = prompt.edit.text();
                let command = &line[..line.len() - prompt.path().map_or(0, str::len)];
                let space = if command.is_empty() || command.ends_with(' ') { "" } else { " " };
                prompt.edit = LineEdit::new(&format!("{command}{space}{path}"));
            }
            _ => {}
        }
        match candidates {
            [] => self.tell("No file starts like that."),
            [_] => {}
            several => self.tell(several.join(" ")),
        }
    }
}
