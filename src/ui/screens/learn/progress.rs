//! How far a player has come: lessons, what they miss most, and the puzzle rating and the level with their graphs.

use crossterm::event::KeyCode::{Char, Esc};

use crate::club::{Period, Standings, person};
use crate::drawing::canvas::Canvas;
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::frontend::progress_words::{self, weaknesses};
use crate::frontend::{Reply, Section};
use crate::learning::progress::History;
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::chart;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::surface::Surface;

const WIDEST: i32 = 100;
const HIGHEST_GRAPH: i32 = 10;
/// The columns for the figures beside a graph.
const AXIS: i32 = 5;

pub struct ProgressScreen {
    name: String,
    history: History,
    standings: Standings,
    /// Everybody who has any progress or result, and the player.
    names: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// The lesson on the missed idea with this rank, from 0.
    Study(usize),
    Back,
    Quit,
}

const KEYS: &[Binding<ProgressScreen, Action>] = &[
    bind(
        "1 2 3",
        &[(Char('1'), Action::Study(0)), (Char('2'), Action::Study(1)), (Char('3'), Action::Study(2))],
    )
    .when("lesson", |screen| !weaknesses(&screen.history).is_empty()),
    bind("←→", arrows!(Action::Step)).when("other players", |screen| screen.names.len() > 1),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl ProgressScreen {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            history: History::default(),
            standings: Standings::default(),
            names: vec![name.to_owned()],
        }
    }

    /// Draws from the top, and returns the rows used.
    fn draw_weaknesses(&self, surface: &mut Surface<Action>, theme: Theme) -> i32 {
        let weaknesses = weaknesses(&self.history);
        heading(surface, 0, "Ideas", &progress_words::ideas(&self.history), theme);
        for (y, (rank, &(idea, count, lesson))) in (1..).zip(weaknesses.iter().enumerate()) {
            surface.button((0, y), (surface.width(), 1), Action::Study(rank));
            surface.text((7, y), &(rank + 1).to_string(), theme.accent());
            let x = surface.text((9, y), idea.maxim(), PLAIN);
            surface.line((x, y), &format!(": {}; lesson {}", text::count(count, "time"), lesson + 1), QUIET);
        }
        1 + weaknesses.len() as i32
    }

    /// The player's results against people in all, and against each.
    fn people(&self) -> Option<(String, String)> {
        let rows = &self.standings.rows;
        let row = rows.iter().position(|row| person::is_same(&row.name, &self.name))?;
        let against = |other: usize| {
            let wins = self.standings.wins(row, other);
            (wins.first + wins.second > 0)
                .then(|| format!("{}–{} against {}", wins.first, wins.second, rows[other].name))
        };
        let (own, games) = (&rows[row], text::count(rows[row].games as usize, "game"));
        let doubt = if own.is_unsure { ", still unsure" } else { "" };
        let in_all = format!("won {} of {games}; rating {}{doubt}", own.wins, own.rating);
        Some((in_all, Vec::from_iter((0..rows.len()).filter_map(against)).join(", ")))
    }
}

impl Screen for ProgressScreen {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => {
                let at = self.names.iter().position(|name| *name == self.name).unwrap_or(0);
                let step = if matches!(direction, Direction::Right | Direction::Down) {
                    1
                } else {
                    self.names.len() - 1
                };
                self.name = self.names[(at + step) % self.names.len()].clone();
            }
            Action::Study(rank) => {
                if let Some(&(.., lesson)) = weaknesses(&self.history).get(rank) {
                    cx.navigate(Navigation::Enter(Section::Lesson(lesson), self.name.clone()));
                }
            }
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        if let Reply::Results(results) = reply {
            self.standings = Standings::new(&results, &Period::AllTime);
            let known = Vec::from_iter(cx.progress.names().chain([&*self.name]).map(person::key));
            let people = self.standings.rows.iter().map(|row| row.name.clone());
            self.names.extend(people.filter(|name| !known.contains(&person::key(name))));
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.names.extend(cx.progress.names().map(str::to_owned));
        self.names.sort();
        self.names.dedup();
        self.history = cx.progress.of(&self.name).clone();
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (theme, (all_columns, rows)) = (frame.window.theme, surface.size());
        let columns = (all_columns - 2).min(WIDEST);
        let canvas = &mut surface.part(((all_columns - columns) / 2, 0), (columns, rows));
        canvas.line((0, 0), &format!("Progress: {}", text::printable(&self.name)), STRONG);
        if let Some(notice) = frame.notice {
            canvas.line((0, 1), &notice.text, theme.alert());
        }
        let mut top = 2;
        if let Some((in_all, against_each)) = self.people() {
            heading(canvas, top, "People", &in_all, theme);
            let most_rows = if rows >= 20 { 2 } else { 1 };
            top += canvas
                .part((9, top + 1), (columns - 9, most_rows))
                .paragraph(0, &against_each, QUIET)
                .min(most_rows)
                + 2;
        }
        heading(canvas, top, "Lessons", &progress_words::lessons_done(&self.history), theme);
        top += self.draw_weaknesses(&mut canvas.below(top + 1), theme);

        // Each graph has its heading, and a blank row above that.
        let graph_rows = ((rows - top - 1) / 2 - 2).clamp(0, HIGHEST_GRAPH);
        let levels = self.history.levels().iter().map(|level| level.tenths() as f32 / 10.0).collect();
        let parts = [
            ("Puzzles", progress_words::puzzles(&self.history), self.history.ratings(), 100.0),
            ("Level", progress_words::level(&self.history), levels, 1.0),
        ];
        for (y, (name, summary, values, step)) in (top + 2..).step_by(graph_rows as usize + 2).zip(parts) {
            heading(canvas, y, name, &summary, theme);
            graph(&mut canvas.part((0, y + 1), (columns, graph_rows)), &values, step, theme);
        }
    }
}

fn heading(canvas: &mut Canvas, y: i32, name: &str, summary: &str, theme: Theme) {
    canvas.text((0, y), name, theme.accent());
    canvas.line((9, y), summary, PLAIN);
}

/// The axis runs between multiples of `step`.
fn graph(canvas: &mut Canvas, values: &[f32], step: f32, theme: Theme) {
    if values.len() < 2 {
        return;
    }
    let low = (values.iter().copied().fold(f32::MAX, f32::min) / step - 0.1).floor() * step;
    let high = (values.iter().copied().fold(f32::MIN, f32::max) / step).ceil() * step;
    canvas.text((0, 0), &format!("{high:4}"), QUIET);
    canvas.text((0, canvas.height() - 1), &format!("{low:4}"), QUIET);
    let shares: Vec<Option<f32>> = values.iter().map(|value| Some((value - low) / (high - low))).collect();
    let size = ((canvas.width() - AXIS).min(3 * values.len() as i32), canvas.height());
    chart::draw(&mut canvas.part((AXIS, 0), size), &shares, theme, |_| theme.accent());
}
