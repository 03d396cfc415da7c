//! The new-game screen: a form, with a preview of its board.

mod form;
mod pairing;

use crossterm::event::KeyCode::{BackTab, Char, Enter, Esc, Left, Right, Tab};

use crate::club::person;
use crate::drawing::Scene;
use crate::drawing::canvas::shorten;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::frontend::FileRequest;
use crate::frontend::settings::{Choices, Setting};
use crate::record::Record;
use crate::table::Source;
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::ui::widgets::{board, panel};
use form::{Form, Row};

const FORM_COLUMNS: i32 = 32;
const VALUE_START: i32 = 13;
const VALUE_COLUMNS: i32 = 17;

pub struct NewGame {
    form: Form,
    selected: Row,
    /// The text of the selected row, if it has text.
    line: Option<LineEdit>,
    /// A known name that begins with the one being typed.
    completion: Option<String>,
    /// The first person at the board behind the form.
    learner: String,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Up and down choose a row; left and right change its value.
    Step(Direction),
    Select(Row),
    CompleteName,
    /// A click on one of a row's arrows.
    Adjust(Row, Direction),
    /// Enter: starts the game, or goes to learn if that row is selected.
    Accept,
    Start,
    Learn,
    Back,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<NewGame, Action>] = &[
    bind("", arrows!(Action::Step)),
    bind("tab", &[(Tab, Action::CompleteName)]).when("complete", |it: &NewGame| it.completion.is_some()).only_then(),
    bind("↑↓", &[(Tab, Action::Step(Direction::Down)), (BackTab, Action::Step(Direction::Up))]).always("choose"),
    bind("←→", &[(Char(' '), Action::Step(Direction::Right))]).always("change"),
    bind("enter", &[(Enter, Action::Accept)]).when("start", |it| !matches!(it.selected, Row::Learn | Row::Offer)),
    bind("enter", &[(Enter, Action::Accept)]).when("take it", |it| it.selected == Row::Offer),
    bind("enter", &[(Enter, Action::Accept)]).when("open", |it| it.selected == Row::Learn),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]),
];

impl NewGame {
    /// Offers the choices of the last new game, or else those of the game in play.
    pub fn new(in_play: &Record, shared: &mut Shared) -> Self {
        let spare_seed = shared.random.below(10_000) as u64;
        // In a club evening the form is for the pair that has been seated.
        let is_club_game = shared.club.evening().is_some() && person::both(in_play).is_some();
        let choices = shared
            .settings
            .new_game()
            .filter(|_| !is_club_game)
            .unwrap_or_else(|| Choices::like(in_play, spare_seed));
        // The level `auto` depends on it.
        shared.request(FileRequest::ReadProgress);
        shared.request(FileRequest::ReadResults);
        let learner = in_play.first_learner().to_owned();
        Self {
            form: Form::new(choices, in_play.game.board()),
            selected: Row::Board,
            line: None,
            completion: None,
            learner,
        }
    }

    fn select(&mut self, row: Row) {
        self.selected = row;
        self.line = self.form.text(row).map(LineEdit::offering);
    }

    fn start(&self, cx: &mut Context<Self>) {
        match self.form.record(&cx.progress) {
            Ok(record) => {
                cx.remember(Setting::NewGame(self.form.choices().clone()));
                cx.navigate(Navigation::Begin(Box::new(record), Source::New));
            }
            Err(cause) => cx.warn(text::sentence(cause)),
        }
    }

    fn draw_row(&self, row: Row, surface: &mut Surface<Action>, theme: Theme) {
        let is_selected = row == self.selected;
        let (style, arrows) = if is_selected { (STRONG, theme.accent()) } else { (PLAIN, QUIET) };
        surface.button((0, 0), (FORM_COLUMNS, 1), Action::Select(row));
        surface.text((0, 0), if is_selected { "►" } else { "" }, arrows);
        surface.text((2, 0), row.label(), style);
        if row == Row::Offer {
            let offer = shorten(&self.form.value(row), FORM_COLUMNS - VALUE_START);
            surface.link((VALUE_START, 0), &offer, theme.accent(), Action::Adjust(row, Direction::Right));
            return;
        }
        if !matches!(row, Row::Name(_)) {
            surface.link((VALUE_START - 2, 0), "◄ ", arrows, Action::Adjust(row, Direction::Left));
            let right = VALUE_START + VALUE_COLUMNS - 1;
            surface.link((right, 0), " ► ", arrows, Action::Adjust(row, Direction::Right));
        }
        if row == Row::Learn {
            surface.button((VALUE_START, 0), (VALUE_COLUMNS - 1, 1), Action::Learn);
        }
        let canvas = &mut surface.part((VALUE_START, 0), (VALUE_COLUMNS, 1));
        let (value, line) = (self.form.value(row), self.line.as_ref().filter(|_| is_selected));
        match line {
            Some(line) => line.draw_with_ghost(canvas, style, self.completion.as_deref()),
            None => _ = canvas.text((0, 0), &shorten(&value, VALUE_COLUMNS - 1), style),
        }
        if value.is_empty() {
            canvas.text((0, 0), row.placeholder(), QUIET);
            // The caret stands on the placeholder's first letter.
            canvas.text((0, 0), &row.placeholder()[..usize::from(line.is_some())], SELECTED);
        }
    }
}

impl Screen for NewGame {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(Direction::Up) => self.select(self.form.next_row(self.selected, false)),
            Action::Step(Direction::Down) => self.select(self.form.next_row(self.selected, true)),
            Action::Step(direction) => self.act(Action::Adjust(self.selected, direction), cx),
            Action::Select(row) => self.select(row),
            Action::Adjust(row, direction) => {
                self.form.adjust(row, direction == Direction::Right);
                self.select(if row == Row::Offer { Row::Handicap } else { row });
            }
            Action::CompleteName => {
                if let Some(name) = self.completion.take() {
                    self.form.set_text(self.selected, &name);
                    self.line = Some(LineEdit::new(&name));
                }
            }
            Action::Accept if self.selected == Row::Offer => {
                self.act(Action::Adjust(Row::Offer, Direction::Right), cx)
            }
            Action::Accept if self.selected == Row::Learn => self.act(Action::Learn, cx),
            Action::Accept | Action::Start => self.start(cx),
            Action::Learn => cx.navigate(Navigation::Enter(self.form.section, self.learner.clone())),
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn type_text(&mut self, typed: Typed, cx: &mut Context<Self>) -> bool {
        // Left and right move the caret only in a name. Elsewhere they step the value.
        let steps_the_value = matches!(typed, Typed::Key(key) if key.code == Left || key.code == Right)
            && !matches!(self.selected, Row::Name(_));
        let Some(line) = self.line.as_mut().filter(|_| !steps_the_value) else { return false };
        let is_taken = cx.edit(line, typed);
        self.form.set_text(self.selected, line.text());
        is_taken
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.form.follow(cx.club.results());
        let typed = self
            .line
            .as_ref()
            .filter(|_| matches!(self.selected, Row::Name(_)))
            .and_then(LineEdit::being_typed);
        let first = typed
            .and_then(|typed| cx.club.names_beginning(typed).first().copied().filter(|&name| name != typed));
        self.completion = first.map(str::to_owned);
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.act(Action::Step(direction), cx);
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (theme, size) = (frame.window.theme, surface.size());
        let preview = &mut surface.part((FORM_COLUMNS + 2, 0), size);
        match self.form.start() {
            Ok(position) => board::preview(preview, &Scene::of(position), frame.window),
            // With no room here, it is said when the game is started.
            Err(_) if preview.width() < VALUE_COLUMNS => {}
            Err(cause) => _ = preview.paragraph(2, &text::sentence(cause), theme.alert()),
        }

        let gap = panel::gap(surface);
        let surface = &mut surface.part((1, gap), (FORM_COLUMNS, size.1 - gap));
        surface.text((0, 0), "New game", STRONG);
        let mut y = 1 + gap;
        if let Some(record) = self.form.players_record() {
            surface.line((0, 1), record, theme.accent());
            y = 2;
        }
        // In a low window the first rows scroll away.
        let rows = self.form.rows();
        let selected = rows.iter().position(|&row| row == self.selected).unwrap_or_default() as i32;
        let hidden = (y + selected + 1 - surface.height()).max(0);
        for row in rows.into_iter().skip(hidden as usize) {
            self.draw_row(row, &mut surface.part((0, y), (FORM_COLUMNS, 1)), theme);
            y += 1;
        }
        surface.link((2, y + gap), " Start ", SELECTED, Action::Start);
        y += 1 + 2 * gap;
        match frame.notice {
            // In a low window it covers the last rows.
            Some(notice) => panel::Messages::new(Some(notice), None, frame.window).draw(surface, y),
            None => surface.paragraph(y, self.form.explanation(self.selected), QUIET),
        };
    }
}
