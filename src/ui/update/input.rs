//! Routes keys, pastes, the mouse and resizes.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};

use crate::ui::action::Action;
use crate::ui::cursor::{Cursor, Direction};
use crate::ui::keymap;
use crate::ui::layout;
use crate::ui::line_edit::LineEdit;
use crate::ui::model::{Mode, Model};
use crate::ui::new_game::Row;
use crate::ui::view;

impl Model {
    pub(super) fn receive(&mut self, event: Event) {
        match event {
            Event::Resize(columns, rows) if self.window != (columns.into(), rows.into()) => {
                self.window = (columns.into(), rows.into());
                self.redraw_picture();
                self.select_game(|row| row);
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            _ if layout::is_too_small(self.window) => {}
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(text.trim_matches(['\r', '\n'])),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        if self.type_with(|edit| edit.insert(text)).is_none() {
            self.tell("Pasted text is not taken as keys. Press : first to paste moves.");
        }
    }

    fn press(&mut self, key: KeyEvent) {
        self.notice = None;
        if let Some(action) = keymap::control_action(key) {
            return self.act(action);
        }
        let action = keymap::action(&self.mode, key);
        if layout::is_too_small(self.window) {
            // Nothing may be played blind.
            return action
                .into_iter()
                .filter(|&action| action == Action::Quit)
                .for_each(|action| self.act(action));
        }
        if self.is_for_typing(key) && self.type_with(|edit| edit.press(key)) == Some(true) {
            return;
        }
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// A few editing keys have another job on some screens.
    fn is_for_typing(&self, key: KeyEvent) -> bool {
        match (&self.mode, key.code) {
            (Mode::NewGame(form), KeyCode::Left | KeyCode::Right) => matches!(form.row(), Row::Name(_)),
            (Mode::Games(list), KeyCode::Delete) => !list.path.text().is_empty(),
            _ => true,
        }
    }

    /// Works on the text being typed, if there is any.
    fn type_with<T>(&mut self, work: impl FnOnce(&mut LineEdit) -> T) -> Option<T> {
        match &mut self.mode {
            Mode::Prompt(prompt) => Some(work(&mut prompt.edit)),
            Mode::Games(list) => Some(work(&mut list.path)),
            Mode::NewGame(form) => {
                let result = form.edit.as_mut().map(work);
                form.typed();
                result
            }
            _ => None,
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let spot = (mouse.column.into(), mouse.row.into());
        let at_board = matches!(self.mode, Mode::Play | Mode::Setup(_));
        let hovered =
            self.cell_under(spot).filter(|_| at_board).map(|cell| Cursor::at(self.game().board(), cell));
        let wheel = match mouse.kind {
            // The picture holds still under the pointer.
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                return self.cursor = hovered.unwrap_or(self.cursor);
            }
            MouseEventKind::Down(MouseButton::Left) => {
                let button = view::button_at(self, spot);
                self.notice = None;
                if let Some(action) = button {
                    self.act(action);
                } else if let Some(cursor) = hovered {
                    self.cursor = cursor;
                    self.act(Action::Accept);
                }
                return;
            }
            MouseEventKind::ScrollUp => Direction::Up,
            MouseEventKind::ScrollDown => Direction::Down,
            MouseEventKind::ScrollLeft => Direction::Left,
            MouseEventKind::ScrollRight => Direction::Right,
            _ => return,
        };
        let (across, down) = wheel.step();
        if at_board && self.layout().within_board(spot).is_some() {
            self.scroll_to((self.scroll.0 + 4 * across, self.scroll.1 + 2 * down));
        } else if down != 0 && matches!(self.mode, Mode::Play) {
            self.act(if down < 0 { Action::StepBack } else { Action::StepForward });
        } else if down != 0 && !at_board {
            self.act(Action::Move(wheel));
        }
    }
}
