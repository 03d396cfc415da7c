//! The two players' rows in the panel: names, colours, clocks and scores.

use std::time::Duration;

use ratatui::style::Style;

use super::panel::Paragraph;
use crate::drawing::canvas::{Canvas, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::record::Record;
use crate::y_core::{ByPlayer, Color, Player};

/// With less than this left, a clock is drawn as a warning.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub struct Seats<'a> {
    pub record: &'a Record,
    pub colors: ByPlayer<Color>,
    /// None once the game is over.
    pub to_move: Option<Player>,
    /// Whether the series score gives way to more pressing things.
    pub is_brief: bool,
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
        let name_columns = longest_name.min(canvas.width() - x - 7);
        canvas.text((x, y), &shorten(self.record.name(player), name_columns), style);
        canvas.text(((x + name_columns + 2).min(canvas.width() - 6), y), &color.to_string(), style);

        let mut next = x;
        for (detail, style) in self.details(player, style, theme) {
            if next + width(&detail) <= canvas.width() {
                next = canvas.text((next, y + 1), &detail, style) + 2;
            }
        }
        y + 1 + i32::from(next > x)
    }

    /// What stands on a second row, if there is anything.
    fn details(&self, player: Player, style: Style, theme: Theme) -> Vec<Paragraph> {
        let record = self.record;
        let mut details = Vec::new();
        // A clock that still runs must be seen, even while the players look back.
        let game = &record.game;
        let is_running = game.player_on_clock().is_some() && !record.paused;
        if let Some(time) = if is_running { game.time_left(player) } else { game.time_left_in_view(player) } {
            details.push((clock_face(time), if time <= SHORT_OF_TIME { theme.alert() } else { style }));
        }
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

/// Rounds up, so that 0:00 is only shown when the time is gone.
fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
