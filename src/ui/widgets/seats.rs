//! The two players' rows in the panel: names, colours, clocks and scores.

use std::time::Duration;

use ratatui::style::Style;

use super::big_digits::Scale;
use super::panel::Paragraph;
use crate::drawing::canvas::{Canvas, Spot, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::record::Record;
use crate::table::is_short_of_time;
use crate::text;
use crate::y_core::{ByPlayer, Color, Player};

pub struct Seats<'a> {
    pub record: &'a Record,
    pub colors: ByPlayer<Color>,
    /// None once the game is over.
    pub to_move: Option<Player>,
    /// Whether the series score gives way to more pressing things.
    pub is_brief: bool,
    /// The most rows that each clock may take. With enough, its digits are large.
    pub clock_rows: i32,
}

impl Seats<'_> {
    /// Draws from a row down, and returns the row after them.
    pub fn draw(&self, canvas: &mut Canvas, mut y: i32, theme: Theme) -> i32 {
        for player in Player::BOTH {
            y = self.draw_seat(player, canvas, y, theme);
        }
        y
    }

    fn draw_seat(&self, player: Player, canvas: &mut Canvas, y: i32, theme: Theme) -> i32 {
        let (color, is_to_move) = (self.colors[player], self.to_move == Some(player));
        let style = if is_to_move { STRONG } else { PLAIN };
        if is_to_move {
            canvas.text((0, y), "►", theme.accent());
        }
        let (chip, chip_style) = theme.chip(color);
        let x = canvas.text((1, y), &chip, chip_style) + 1;
        let longest_name =
            Player::BOTH.iter().map(|&either| width(self.record.name(either))).fold(8, i32::max);
        // In a narrow panel the stone alone says the colour.
        let color_columns = if canvas.width() >= 20 { 6 } else { 0 };
        let name_columns = longest_name.min(canvas.width() - x - color_columns);
        canvas.text((x, y), &shorten(self.record.name(player), name_columns), style);
        canvas.text(
            ((x + name_columns + 2).min(canvas.width() + 1 - color_columns), y),
            &color.to_string(),
            style,
        );

        let (mut y, mut details) = (y + 1, self.details(player));
        if let Some(face) = ClockFace::of(self.record, player) {
            match self.scale(canvas.width(), theme) {
                Some(scale) => {
                    let ink = if face.is_short {
                        theme.alert()
                    } else if is_to_move {
                        STRONG
                    } else {
                        QUIET
                    };
                    scale.draw(canvas, (0, y + 1), &face.text, ink);
                    details.splice(..0, face.warning(theme));
                    draw_details(canvas, (x, y), details);
                    return y + scale.rows() + 2;
                }
                None => {
                    let clock = (face.text.clone(), face.style(style, theme));
                    details.splice(..0, [clock].into_iter().chain(face.warning(theme)));
                }
            }
        }
        y += draw_details(canvas, (x, y), details);
        y
    }

    /// One size serves both clocks, and does not change as they run down.
    fn scale(&self, columns: i32, theme: Theme) -> Option<Scale> {
        let (game, controls) = (&self.record.game, self.record.game.time_controls()?);
        let most = |player| controls[player].base().max(game.time_left(player).unwrap_or_default());
        let longest = digits(most(Player::First).max(most(Player::Second)));
        Scale::fitting(&longest, (columns, self.clock_rows - 1), theme)
    }

    /// The score and the level, where there are any.
    fn details(&self, player: Player) -> Vec<Paragraph> {
        let record = self.record;
        let mut details = Vec::new();
        if !self.is_brief && (record.series.has_begun() || record.game.is_over()) {
            details.push((format!("won {}", record.score(player)), QUIET));
        }
        if let Some(computer) = record.computer.filter(|computer| computer.player == player) {
            details.push((
                format!("{} {}", if computer.is_auto { "auto" } else { "level" }, computer.level),
                QUIET,
            ));
        }
        details
    }
}

/// As many as fit on one row. Returns the rows used.
fn draw_details(canvas: &mut Canvas, (x, y): Spot, details: Vec<Paragraph>) -> i32 {
    let mut next = x;
    for (detail, style) in details {
        if next + width(&detail) <= canvas.width() {
            next = canvas.text((next, y), &detail, style) + 2;
        }
    }
    i32::from(next > x)
}

pub struct ClockFace {
    pub text: String,
    is_short: bool,
    is_running: bool,
}

impl ClockFace {
    /// A clock that still runs must be seen, even while the players look back.
    pub fn of(record: &Record, player: Player) -> Option<Self> {
        let game = &record.game;
        let on_clock = game.player_on_clock().filter(|_| !record.paused);
        let left = if on_clock.is_some() { game.time_left(player) } else { game.time_left_in_view(player) }?;
        Some(Self {
            text: digits(left),
            is_short: is_short_of_time(left, game, player),
            is_running: on_clock == Some(player),
        })
    }

    pub fn style(&self, usual: Style, theme: Theme) -> Style {
        if self.is_short { theme.alert().reversed() } else { usual }
    }

    /// Short time is said in a word too, for a theme without colour.
    fn warning(&self, theme: Theme) -> Option<Paragraph> {
        (self.is_short && self.is_running).then(|| ("HURRY".to_owned(), theme.alert()))
    }
}

fn digits(time: Duration) -> String {
    let seconds = text::seconds_shown(time);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
