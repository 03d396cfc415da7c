//! Whose turn it is, or who has won: a slab in that player's colour, to be read from across the table.

use ratatui::style::Style;

use crate::drawing::canvas::{Canvas, shorten, width, wrap};
use crate::drawing::theme::{SELECTED, STRONG, Theme};
use crate::table::{self, Table};
use crate::ui::widgets::panel::Paragraph;
use crate::ui::widgets::seats::ClockFace;
use crate::y_core::{Color, Player};

const PAUSED: &str = "Paused";

/// The sentence, and the colour that it is about. A name is cut to so many columns.
fn status(table: &Table, columns: i32) -> (String, Color) {
    let (game, position) = (table.game(), table.position());
    let named = |player, rest: &str| shorten(table.record().name(player), columns) + rest;
    let mover = position.color_to_move();
    match (game.outcome(), position.winner()) {
        (Some(outcome), _) if game.at_end() => {
            (named(outcome.player, " wins") + outcome.by.phrase(), outcome.color)
        }
        (_, Some(color)) => (named(position.player_of(color), " would win"), color),
        _ if table.is_computer_thinking() => (named(position.player_to_move(), " is thinking"), mover),
        // In a position that is only looked at, the person at the keyboard may try a move for either side.
        _ if !game.at_end() => (format!("{mover} to move"), mover),
        _ => (named(position.player_to_move(), " to move"), mover),
    }
}

fn is_short_of_time(table: &Table) -> bool {
    let game = table.game();
    let is_short =
        |player| game.time_left(player).is_some_and(|left| table::is_short_of_time(left, game, player));
    game.player_on_clock().is_some_and(is_short)
}

/// Draws from a row down, and returns the row after it. Edges make the slab two rows higher.
pub fn draw(table: &Table, canvas: &mut Canvas, mut y: i32, has_edges: bool, theme: Theme) -> i32 {
    let columns = canvas.width();
    let (text, color) = status(table, (columns - width(" to move")).max(8));
    let lines = table.is_paused().then(|| PAUSED.to_owned()).into_iter().chain(wrap(&text, columns));
    let (slab, edge) = styles(table, color, theme);
    let draw_edge = |canvas: &mut Canvas, y: i32, half: &str| {
        if let Some(edge) = edge.filter(|_| has_edges) {
            canvas.text((0, y), &half.repeat(columns as usize), edge);
        }
        y + i32::from(has_edges)
    };
    y = draw_edge(canvas, y, "▀");
    for line in lines {
        canvas.text((0, y), &" ".repeat(columns as usize), slab);
        canvas.text(((columns - width(&line)) / 2, y), &line, slab);
        y += 1;
    }
    draw_edge(canvas, y, "▄")
}

/// The slab's style and its edges'. The edges are of wood, so that black and white show on any
/// background, and they turn red when time is short.
fn styles(table: &Table, color: Color, theme: Theme) -> (Style, Option<Style>) {
    let [own, other] = [color, color.other()].map(|color| theme.chip(color).1);
    let (Some(stone), Some(ink), Some(wood)) = (own.fg, other.fg, own.bg) else {
        return (SELECTED.bold(), None);
    };
    let edge = theme.alert().fg.filter(|_| is_short_of_time(table)).unwrap_or(wood);
    if table.is_paused() {
        return (theme.chip(Color::Black).1.bold(), Some(Style::new().fg(edge).bg(wood)));
    }
    (STRONG.fg(ink).bg(stone), Some(Style::new().fg(edge).bg(stone)))
}

/// The same with both clocks, for the footer while the panel is hidden.
pub fn in_brief(table: &Table, theme: Theme) -> Vec<Paragraph> {
    let (text, color) = status(table, 12);
    let text = if table.is_paused() { format!("{PAUSED}: {text}") } else { text };
    let clocks = Player::BOTH.into_iter().filter_map(|player| ClockFace::of(table.record(), player));
    let clocks = clocks.map(|face| (face.text.clone(), face.style(Style::new(), theme)));
    [theme.chip(color), (text, STRONG)].into_iter().chain(clocks).collect()
}
