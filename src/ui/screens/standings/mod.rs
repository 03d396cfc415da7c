//! The standings: games, wins, ratings and a crosstable, for the evening, today or all time.

mod crosstable;

use crossterm::event::KeyCode::{BackTab, Char, Enter, Esc, Tab};

use super::games::Games;
use crate::club::{Period, Standings};
use crate::drawing::canvas::wrap;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG};
use crate::frontend::{Reply, club_words};
use crate::text;
use crate::ui::host::open;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crosstable::Crosstable;

pub struct StandingsScreen {
    periods: Vec<Period>,
    shown: usize,
    standings: Standings,
    /// The rows of the two people of the chosen pair.
    pair: (usize, usize),
    /// What is said of the evening, while that is shown.
    headline: Option<String>,
    damage: Option<String>,
    had_focus: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// A click: chooses a pair, or shows their games if it is chosen.
    Pick(usize, usize),
    Games,
    NextPeriod,
    PreviousPeriod,
    Period(usize),
    Back,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<StandingsScreen, Action>] = &[
    bind("tab", &[(Tab, Action::NextPeriod), (BackTab, Action::PreviousPeriod)]).always("period"),
    bind("enter", &[(Enter, Action::Games)]).when("their games", StandingsScreen::has_pairs),
    bind("←↑↓→", arrows!(Action::Step)).when("choose a pair", StandingsScreen::has_pairs).on_click(None),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl StandingsScreen {
    /// The results must have been read.
    pub fn new(period: Period, shared: &Shared) -> Self {
        let under_way = || shared.club.evening().cloned().map(Period::Evening);
        let evening = matches!(period, Period::Evening(_)).then(|| period.clone()).or_else(under_way);
        let periods =
            Vec::from_iter(evening.into_iter().chain([Period::Since(shared.now.day()), Period::AllTime]));
        let shown = periods.iter().position(|it| *it == period).unwrap_or_default();
        let standings = Standings::default();
        let mut screen =
            Self { periods, shown, standings, pair: (0, 1), headline: None, damage: None, had_focus: true };
        screen.work_out(shared);
        screen
    }

    fn work_out(&mut self, shared: &Shared) {
        let (results, period) = (shared.club.results(), &self.periods[self.shown]);
        self.standings = Standings::new(results, period);
        self.damage = results.remark_on_damage().map(text::sentence);
        self.headline = match (period, shared.club.evening()) {
            (Period::Evening(_), Some(evening)) => {
                let next = club_words::next(shared.club.next_pair());
                Some([club_words::format(evening, results), next, club_words::present(evening)].join(" "))
            }
            (Period::Evening(_), None) => Some(club_words::end(&self.standings)),
            _ => None,
        };
        if self.pair.0.max(self.pair.1) >= self.standings.rows.len() {
            self.pair = (0, 1);
        }
    }

    fn has_pairs(&self) -> bool {
        !self.standings.rows.is_empty()
    }

    /// Nobody plays themselves, so the diagonal is stepped over.
    fn step(&mut self, direction: Direction) {
        let ((across, down), count) = (direction.step(), self.standings.rows.len());
        let moved = |at: usize, by: i32| at.checked_add_signed(by as isize).filter(|&at| at < count);
        let after = |steps| Some((moved(self.pair.0, steps * down)?, moved(self.pair.1, steps * across)?));
        // At a corner there is nothing beyond the diagonal, but the same pair stands across it.
        let across_it = after(1).map(|_| (self.pair.1, self.pair.0));
        self.pair =
            (1..=2).filter_map(after).find(|(row, column)| row != column).or(across_it).unwrap_or(self.pair);
    }

    fn draw_periods(&self, surface: &mut Surface<Action>) {
        let mut x = surface.text((0, 0), "Standings", STRONG) + 1;
        for (index, period) in self.periods.iter().enumerate() {
            let label = match period {
                Period::Evening(_) => " Evening ",
                Period::Since(_) => " Today ",
                Period::AllTime => " All time ",
            };
            x = surface.link(
                (x, 0),
                label,
                if index == self.shown { SELECTED } else { QUIET },
                Action::Period(index),
            );
        }
    }
}

impl Screen for StandingsScreen {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let count = self.periods.len();
        match action {
            Action::Step(direction) => self.step(direction),
            Action::Pick(row, column) if (row, column) == self.pair => self.act(Action::Games, cx),
            Action::Pick(row, column) => self.pair = (row, column),
            Action::Games if self.has_pairs() => {
                let names = [self.pair.0, self.pair.1].map(|row| self.standings.rows[row].name.clone());
                cx.navigate(open(Games::of_pair(names, self.periods[self.shown].clone(), cx)));
            }
            Action::Games => {}
            Action::NextPeriod => self.act(Action::Period((self.shown + 1) % count), cx),
            Action::PreviousPeriod => self.act(Action::Period((self.shown + count - 1) % count), cx),
            Action::Period(index) => {
                self.shown = index;
                self.work_out(cx);
            }
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn point(&mut self, pointer: Pointer, _cx: &mut Context<Self>) {
        pointer.vertical_wheel().into_iter().for_each(|direction| self.step(direction));
    }

    fn on_reply(&mut self, _reply: Reply, cx: &mut Context<Self>) {
        self.work_out(cx);
    }

    /// A game may have been deleted from the pair's list.
    fn refresh(&mut self, has_focus: bool, cx: &mut Context<Self>) {
        if !std::mem::replace(&mut self.had_focus, has_focus) && has_focus {
            self.work_out(cx);
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (theme, (all_columns, all_rows)) = (frame.window.theme, surface.size());
        let columns = Crosstable::width(&self.standings).max(78).min(all_columns - 2);
        let gap = i32::from(all_rows >= 20);
        let surface = &mut surface.part(((all_columns - columns) / 2, gap), (columns, all_rows - gap));
        self.draw_periods(surface);
        let mut y = 1 + gap;
        if let Some(headline) = &self.headline {
            y = surface.paragraph(y, headline, theme.accent()).min(y + all_rows / 4) + gap;
        }

        let has_unsure = self.standings.rows.iter().any(|row| row.is_unsure);
        let about = match self.has_pairs() {
            true => club_words::pair(&self.standings, self.pair.0, self.pair.1),
            false => club_words::no_results(&self.periods[self.shown]),
        };
        let notes = [
            Some((about, PLAIN)),
            club_words::uncounted(&self.standings, &self.periods[self.shown]).map(|note| (note, QUIET)),
            self.damage.clone().map(|remark| (remark, theme.alert())),
            has_unsure.then(|| (club_words::UNSURE.to_owned(), QUIET)),
        ];
        // A low window needs its rows for the table.
        let notes =
            Vec::from_iter(notes.into_iter().flatten().filter(|(_, style)| gap > 0 || *style != QUIET));
        let note_rows: i32 = notes.iter().map(|(note, _)| wrap(note, columns).len() as i32).sum();
        (y..surface.height()).for_each(|row| surface.blank_row(row));
        if self.has_pairs() {
            let room = (columns, (surface.height() - y - note_rows - gap).max(3));
            let table = Crosstable { standings: &self.standings, pair: self.pair, theme };
            y += table.draw(&mut surface.part((0, y), room)) + gap;
        }
        for (note, style) in notes {
            y = surface.paragraph(y, &note, style);
        }
    }
}
