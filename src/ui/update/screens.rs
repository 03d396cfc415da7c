//! The actions of the help, the new-game form and the game list.

use std::path::PathBuf;

use super::prompt::typed_path;
use crate::text;
use crate::ui::action::Action;
use crate::ui::cursor::Direction::{Down, Left, Right, Up};
use crate::ui::game_list::page_length;
use crate::ui::lessons::LESSONS;
use crate::ui::message::Effect;
use crate::ui::model::{Deed, HelpPage, Mode, Model};
use crate::ui::view;

impl Model {
    pub(super) fn act_in_help(&mut self, action: Action) {
        let Mode::Help(HelpPage { page, scroll }) = self.mode else { return };
        let pages = LESSONS.len() + 1;
        let (page, scroll) = match action {
            Action::Move(Left) => ((page + pages - 1) % pages, 0),
            Action::Move(Right) => ((page + 1) % pages, 0),
            Action::Select(page) => (page, 0),
            Action::Move(direction) => (page, scroll + direction.step().1),
            Action::Leap(direction) => (page, scroll + direction.step().1 * self.window.1 / 2),
            Action::Back | Action::Help => return self.mode = Mode::Play,
            // A click on a key in the list does what the key does.
            key => {
                self.mode = Mode::Play;
                return self.act(key);
            }
        };
        self.mode = Mode::Help(HelpPage { page, scroll: scroll.clamp(0, view::help_overflow(self, page)) });
    }

    pub(super) fn act_in_form(&mut self, action: Action) {
        let Mode::NewGame(form) = &mut self.mode else { return };
        match action {
            Action::Move(Up) => form.select(form.selected + form.rows().len() - 1),
            Action::Move(Down) => form.select(form.selected + 1),
            Action::Move(direction) => form.adjust(direction == Right),
            Action::Select(row) => form.select(row),
            Action::Adjust(row, direction) => {
                form.select(row);
                form.adjust(direction == Right);
            }
            Action::Back => self.mode = Mode::Play,
            Action::Accept => match form.record() {
                Ok(record) => {
                    self.effects.push(Effect::Remember(form.choices.clone()));
                    self.choices = Some(form.choices.clone());
                    self.begin(record);
                }
                Err(cause) => self.warn(text::sentence(cause)),
            },
            _ => {}
        }
    }

    pub(super) fn act_in_list(&mut self, action: Action) {
        let Mode::Games(list) = &self.mode else { return };
        let selected = list.paths.get(list.selected).cloned();
        let page = page_length(self.window) as isize;
        match action {
            Action::Move(direction) => {
                self.select_game(|row| row.saturating_add_signed(direction.step().1 as isize))
            }
            Action::Leap(direction) => {
                self.select_game(|row| row.saturating_add_signed(direction.step().1 as isize * page))
            }
            Action::Select(row) if row == list.selected => self.effects.extend(selected.map(Effect::Resume)),
            Action::Select(row) => self.select_game(|_| row),
            Action::Accept if list.path.text().trim().is_empty() => {
                self.effects.extend(selected.map(Effect::Resume))
            }
            Action::Accept => self.effects.push(Effect::Open(typed_path(list.path.text()))),
            Action::Complete => self.effects.push(Effect::Complete(list.path.text().to_owned())),
            Action::Delete => {
                if let Some(path) = selected {
                    self.ask("Delete the selected game for good?".to_owned(), Deed::DeleteGame(path));
                }
            }
            Action::Back => self.mode = Mode::Play,
            _ => {}
        }
    }

    pub(super) fn show_games(&mut self, paths: Vec<PathBuf>) {
        if let Mode::Games(list) = &mut self.mode {
            list.paths = paths;
            list.summaries.clear();
        }
        self.select_game(|row| row);
    }

    /// Moves the selection, and asks for the rows that come into sight.
    pub(super) fn select_game(&mut self, pick: impl FnOnce(usize) -> usize) {
        let Mode::Games(list) = &mut self.mode else { return };
        list.select(pick(list.selected), self.window);
        let unread = list.in_sight(self.window).filter(|row| !list.summaries.contains_key(row));
        self.effects.extend(unread.map(|row| Effect::Summarise(row, list.paths[row].clone())));
    }
}
