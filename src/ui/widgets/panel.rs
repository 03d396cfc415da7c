//! The parts of the column beside a board. Each draws from a row down, and returns the row after it.

use ratatui::style::Style;

use super::board::BoardView;
use super::layout::Window;
use crate::drawing::canvas::{Canvas, width, wrap};
use crate::drawing::shape::Edge;
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::frontend::Notice;
use crate::frontend::chains::{NamedSide, Survey};
use crate::y_core::{Cell, Position, Rules};

pub type Paragraph = (String, Style);

fn styled(notice: &Notice, theme: Theme) -> Paragraph {
    (notice.text.clone(), if notice.is_warning { theme.alert() } else { PLAIN })
}

pub fn notice(canvas: &mut Canvas, y: i32, notice: &Notice, theme: Theme) -> i32 {
    let (text, style) = styled(notice, theme);
    canvas.paragraph(y, &text, style)
}

/// The blank rows between two parts. A low window has none to spare.
pub fn gap(canvas: &Canvas) -> i32 {
    i32::from(canvas.height() >= 20)
}

/// The board's name, and the rules.
pub fn heading(canvas: &mut Canvas, title: &str, position: &Position) -> i32 {
    canvas.line((0, 0), title, STRONG);
    let pie = match (position.pie_rule(), position.swapped()) {
        (false, _) => "no pie rule",
        (true, false) => "pie rule on",
        (true, true) => "pie rule: swapped",
    };
    match position.rules() {
        Rules::Standard => canvas.line((0, 1), pie, QUIET),
        rules if rules.allows_pie_rule() => {
            let x = canvas.text((0, 1), &rules.to_string(), STRONG);
            canvas.line((x, 1), &format!(", {}", if position.swapped() { "swapped" } else { pie }), QUIET)
        }
        rules => canvas.line((0, 1), &rules.to_string(), STRONG),
    };
    2
}

/// The cell under the cursor, and the sides that it reaches. An `opinion` replaces its description.
pub fn cell(
    canvas: &mut Canvas,
    y: i32,
    (position, cell): (&Position, Cell),
    opinion: Option<String>,
    theme: Theme,
) -> i32 {
    let (board, survey) = (position.board(), Survey::of(position));
    let chain = survey.chain_at(cell);
    let about = match &chain {
        Some(chain) if chain.stones.len() == 1 => "a lone stone".to_owned(),
        Some(chain) => format!("chain of {}", chain.stones.len()),
        None if board.is_pentagon(cell) => "empty pentagon".to_owned(),
        None => "empty".to_owned(),
    };
    let x = canvas.text((0, y), board.name(cell), theme.accent());
    let reached = chain.as_ref().map_or_else(|| survey.sides_of(cell), |chain| chain.sides.clone());
    canvas.line((x + 1, y), &opinion.unwrap_or(about), QUIET);
    let has_sides = chain.is_some() || !reached.is_empty();
    let end = if has_sides { sides(canvas, y + 1, "on", (&survey, &reached), theme) } else { y + 1 };
    // Two sides take a second row, and that is the gap, so nothing below jumps as the cursor moves.
    end.max(y + 2 + gap(canvas))
}

/// Writes `lead` and then the sides, each in its colour, wrapped.
pub fn sides(
    canvas: &mut Canvas,
    y: i32,
    lead: &str,
    (survey, sides): (&Survey, &[NamedSide]),
    theme: Theme,
) -> i32 {
    let lines = wrap(
        &format!("{lead} {}{}", survey.phrase(sides), if sides.is_empty() { " yet" } else { "" }),
        canvas.width(),
    );
    for (y, line) in (y..).zip(&lines) {
        let mut x = 0;
        for word in line.split(' ') {
            let style = match sides.iter().find(|side| side.name == word).map(|side| side.edge) {
                Some(Edge::Side(side)) => theme.side(side),
                _ => QUIET,
            };
            x = canvas.text((x, y), word, style) + 1;
        }
    }
    y + lines.len() as i32
}

/// A line across the panel, with the name of the part below it.
pub fn rule(canvas: &mut Canvas, y: i32, name: &str) -> i32 {
    canvas.text((0, y), &format!("{name} {}", "─".repeat(canvas.width().max(0) as usize)), QUIET);
    y + 1
}

/// What a panel has to say, the most urgent first.
pub struct Messages {
    paragraphs: Vec<Paragraph>,
    /// Whether they must be read now, even at the cost of the rest of the panel.
    is_urgent: bool,
}

impl Messages {
    /// Starts with the notice, and with a question that is too long for the footer.
    pub fn new(notice: Option<&Notice>, question: Option<&str>, window: Window) -> Self {
        let (theme, (columns, _)) = (window.theme, window.size);
        let long_question = question.filter(|question| width(question) > columns - 16);
        let mut paragraphs =
            Vec::from_iter(long_question.map(|question| (question.to_owned(), theme.alert())));
        paragraphs.extend(notice.map(|notice| styled(notice, theme)));
        Self { paragraphs, is_urgent: notice.is_some() || question.is_some() }
    }

    pub fn add(&mut self, text: impl Into<String>, style: Style) {
        self.paragraphs.push((text.into(), style));
    }

    /// Adds what a player has asked for, which is shown whole even if it covers the rest.
    pub fn insist_on(&mut self, text: String, style: Style) {
        if !text.is_empty() {
            self.add(text, style);
            self.is_urgent = true;
        }
    }

    pub fn explain_the_line(&mut self, board: &BoardView) {
        self.add(
            format!("Type a cell such as {}, or a command. Tab lists the commands.", board.cursor_name()),
            QUIET,
        );
    }

    pub fn mention_scrolling(&mut self, board: &BoardView) {
        if board.scrolls() {
            self.add("The board scrolls with the cursor.", QUIET);
        }
    }

    /// With a blank row after each.
    pub fn rows(&self, columns: i32) -> i32 {
        self.paragraphs.iter().map(|(text, _)| wrap(text, columns).len() as i32 + 1).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, mut y: i32) -> i32 {
        let lowest_start = canvas.height() + 1 - self.rows(canvas.width());
        if self.is_urgent && y > lowest_start {
            y = lowest_start.max(0);
            for row in y - 1..canvas.height() {
                canvas.blank_row(row);
            }
        }
        for (text, style) in &self.paragraphs {
            y = canvas.paragraph(y, text, *style) + 1;
        }
        y
    }
}
