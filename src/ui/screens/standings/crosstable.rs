//! The table itself: a row for each person, and a column for each opponent.

use std::ops::Range;

use ratatui::style::Style;

use super::Action;
use crate::club::Standings;
use crate::drawing::canvas::{Canvas, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::ui::widgets::surface::Surface;

const FIGURES: [&str; 3] = ["Games", "Wins", "Rating"];
/// For the three figures, each with a space before it.
const FIGURE_COLUMNS: i32 = 18;
const LONGEST_NAME: i32 = 16;
const NARROWEST_CELL: i32 = 6;

pub struct Crosstable<'a> {
    pub standings: &'a Standings,
    /// The chosen row and column.
    pub pair: (usize, usize),
    pub theme: Theme,
}

/// The widths of the table's parts.
struct Columns {
    rank: i32,
    name: i32,
    cell: i32,
}

impl Columns {
    /// Names give way before the last opponent's column does.
    fn new(standings: &Standings, room: i32) -> Self {
        let digits = |number: usize| number.to_string().len() as i32;
        let rank = digits(standings.rows.len()) + 1;
        let most_wins = standings.rows.iter().map(|row| row.wins).max().unwrap_or_default();
        let cell = NARROWEST_CELL.max(2 * digits(most_wins as usize) + 2);
        let longest = standings.rows.iter().map(|row| width(&row.name)).fold(4, i32::max).min(LONGEST_NAME);
        Self { rank, name: longest.min(room - rank - FIGURE_COLUMNS - cell - 3), cell }
    }

    fn first_cell(&self) -> i32 {
        self.rank + self.name + FIGURE_COLUMNS + 1
    }
}

/// So many of all, with the chosen one as near to their middle as can be.
fn in_sight(count: usize, chosen: usize, room: i32) -> Range<usize> {
    let room = room.max(1) as usize;
    let first = chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

fn flush_right(canvas: &mut Canvas, (end, y): (i32, i32), text: &str, style: Style) {
    canvas.text((end - width(text), y), text, style);
}

impl Crosstable<'_> {
    /// The columns that would show all of it.
    pub fn width(standings: &Standings) -> i32 {
        let columns = Columns::new(standings, i32::MAX);
        columns.first_cell() + columns.cell * standings.rows.len() as i32 + 2
    }

    /// Returns the rows used.
    pub fn draw(&self, surface: &mut Surface<Action>) -> i32 {
        let (count, columns) = (self.standings.rows.len(), Columns::new(self.standings, surface.width()));
        let opponents =
            in_sight(count, self.pair.1, (surface.width() - columns.first_cell() - 2) / columns.cell);
        let scrolls = count as i32 >= surface.height();
        let rows = in_sight(count, self.pair.0, surface.height() - 1 - i32::from(scrolls));
        self.draw_heading(surface, &columns, &opponents);
        for (y, row) in (1..).zip(rows.clone()) {
            self.draw_person(surface, y, row, &columns);
            for (x, column) in (columns.first_cell()..).step_by(columns.cell as usize).zip(opponents.clone())
            {
                self.draw_score(&mut surface.part((x, y), (columns.cell, 1)), row, column);
            }
        }
        if scrolls {
            let place = format!("{} to {} of {count}", rows.start + 1, rows.end);
            surface.text((columns.rank, 1 + rows.len() as i32), &place, QUIET);
        }
        1 + rows.len() as i32 + i32::from(scrolls)
    }

    fn draw_heading(&self, canvas: &mut Canvas, columns: &Columns, opponents: &Range<usize>) {
        canvas.text((columns.rank + columns.name + 1, 0), &FIGURES.join(" "), QUIET);
        let mut end = columns.first_cell();
        for column in opponents.clone() {
            end += columns.cell;
            let name = shorten(&self.standings.rows[column].name, columns.cell - 1);
            flush_right(
                canvas,
                (end, 0),
                &name,
                if column == self.pair.1 { self.theme.accent().bold() } else { QUIET },
            );
        }
        if opponents.start > 0 {
            canvas.text((columns.first_cell(), 0), "◄", self.theme.accent());
        }
        if opponents.end < self.standings.rows.len() {
            canvas.text((end + 1, 0), "►", self.theme.accent());
        }
    }

    fn draw_person(&self, canvas: &mut Canvas, y: i32, row: usize, columns: &Columns) {
        let standing = &self.standings.rows[row];
        flush_right(canvas, (columns.rank - 1, y), &(row + 1).to_string(), QUIET);
        let style = if row == self.pair.0 { self.theme.accent().bold() } else { STRONG };
        canvas.text((columns.rank, y), &shorten(&standing.name, columns.name), style);
        let figures = [
            standing.games.to_string(),
            standing.wins.to_string(),
            format!("{:5}", standing.marked_rating()),
        ];
        let mut end = columns.rank + columns.name;
        for (heading, figure) in FIGURES.into_iter().zip(figures) {
            end += 1 + width(heading);
            flush_right(canvas, (end, y), &figure, PLAIN);
        }
    }

    fn draw_score(&self, cell: &mut Surface<Action>, row: usize, column: usize) {
        if row == column {
            return;
        }
        let (wins, size) = (self.standings.wins(row, column), cell.size());
        let (score, style) = match (wins.first, wins.second) {
            (0, 0) => ("·".to_owned(), QUIET),
            (won, lost) => (format!("{won}–{lost}"), if won > lost { STRONG } else { PLAIN }),
        };
        let style = if (row, column) == self.pair { SELECTED } else { style };
        cell.button((0, 0), size, Action::Pick(row, column));
        flush_right(cell, (size.0, 0), &format!("{score:^3}"), style);
    }
}
