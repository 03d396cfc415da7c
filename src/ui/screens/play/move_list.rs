//! The moves of the line in view: a column for each player, or in Master Y a row for each turn.

use std::ops::Range;

use super::action::Action;
use crate::drawing::canvas::shorten;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::table::Table;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{ByPlayer, Game, NodeId, Player};

/// One row of the list: a move of the first player, and the answer.
type Row = ByPlayer<Option<NodeId>>;

/// In a row for a turn: a stone with its marks.
const STONE_COLUMNS: i32 = 7;

/// Returns the rows used, with a blank one after them.
pub fn draw(table: &Table, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let line = table.game().line_in_view();
    let digits = line.len().to_string().len().max(2);
    let list = List { table, theme, digits };
    let has_long_turns = table.position().rules().later_turn() > 1;
    let used =
        if has_long_turns { list.draw_turns(&line, surface) } else { list.draw_columns(&line, surface) };
    if used == 0 { 0 } else { used + 1 }
}

struct List<'a> {
    table: &'a Table,
    theme: Theme,
    /// Of a move's number.
    digits: usize,
}

impl List<'_> {
    fn draw_columns(&self, line: &[NodeId], surface: &mut Surface<Action>) -> i32 {
        let game = self.table.game();
        let rows = rows(game, line);
        let current = rows.iter().position(|row| row.into_array().contains(&Some(game.view())));
        let shown = &rows[in_sight(rows.len(), current, surface.height() - 1)];
        if shown.is_empty() {
            return 0;
        }
        let column = (surface.width() / 2).min(12);
        let names = ByPlayer::from_fn(|player| shorten(self.table.record().name(player), column - 1));
        for (player, x) in Player::BOTH.into_iter().zip([0, column]) {
            // Two names may be cut to the same letters, as "Player 1" and "Player 2" are in a narrow panel.
            surface.text(
                (x, 0),
                if names.first == names.second { player.key() } else { &names[player] },
                QUIET,
            );
            for (y, node) in (1..).zip(shown).filter_map(|(y, row)| Some((y, row[player]?))) {
                let cell = &mut surface.part((x, y), (column, 1));
                let x = self.draw_number(node, cell);
                self.draw_move(node, x, cell);
            }
        }
        shown.len() as i32 + 1
    }

    fn draw_turns(&self, line: &[NodeId], surface: &mut Surface<Action>) -> i32 {
        let game = self.table.game();
        let place = |node: NodeId| game.start().turns().place_of(game.tree()[node].depth);
        let turns: Vec<&[NodeId]> = line.chunk_by(|&a, &b| place(a).turn == place(b).turn).collect();
        let current = turns.iter().position(|turn| turn.contains(&game.view()));
        let shown = &turns[in_sight(turns.len(), current, surface.height())];
        for (y, turn) in (0..).zip(shown) {
            let row = &mut surface.part((0, y), (surface.width(), 1));
            let x = self.draw_number(turn[0], row);
            let color = game.tree()[turn[0]].mover.map(|mover| mover.color).unwrap_or_default();
            let (chip, style) = self.theme.chip(color);
            let x = row.text((x, 0), &chip, style) + 1;
            for (x, &node) in (x..).step_by(STONE_COLUMNS as usize).zip(*turn) {
                self.draw_move(node, 0, &mut row.part((x, 0), (STONE_COLUMNS, 1)));
            }
        }
        shown.len() as i32
    }

    /// Returns the column after it.
    fn draw_number(&self, node: NodeId, row: &mut Surface<Action>) -> i32 {
        row.text((0, 0), &format!("{:1$}", self.table.game().tree()[node].depth, self.digits), QUIET) + 1
    }

    /// From a column on. A click anywhere on the surface goes to the move.
    fn draw_move(&self, node: NodeId, x: i32, cell: &mut Surface<Action>) {
        let game = self.table.game();
        let name = game.tree()[node].mv.map_or("", |mv| game.board().move_name(mv));
        let style = match node == game.view() {
            true if game.at_end() => STRONG,
            true => SELECTED,
            false => PLAIN,
        };
        cell.button((0, 0), cell.size(), Action::GoTo(node));
        let name = shorten(name, cell.width() - x - 1);
        let x = cell.text((x, 0), &name, style);
        let review = self.table.advice().review_in_view(game);
        let mistake = review.and_then(|review| review.mistake(game.tree()[node].depth));
        let marks: String =
            mistake.map_or("", |it| it.loss.grade.sign()).chars().chain(marks(game, node)).collect();
        cell.text((x, 0), &marks, self.theme.accent());
    }
}

/// As many of the rows as there is room for, around the current one.
fn in_sight(rows: usize, current: Option<usize>, room: i32) -> Range<usize> {
    let shown = rows.min(room.max(0) as usize);
    let first = current.unwrap_or(0).saturating_sub(shown / 2).min(rows - shown);
    first..first + shown
}

/// Each move stands in its player's column, and a row reads in the order of play.
fn rows(game: &Game, line: &[NodeId]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &node in line {
        let player = game.tree()[node].mover.map_or(Player::First, |mover| mover.player);
        match rows.last_mut() {
            Some(row) if player == Player::Second && row.second.is_none() => row.second = Some(node),
            _ => rows.push(Row::from_fn(|column| (column == player).then_some(node))),
        }
    }
    rows
}

/// `+` where another move was tried, and `*` where there is a comment or a mark.
fn marks(game: &Game, node: NodeId) -> impl Iterator<Item = char> {
    let tree = game.tree();
    let has_sibling = tree[node].parent.is_some_and(|parent| tree[parent].children.len() > 1);
    let marks = [(has_sibling, '+'), (!tree[node].comment.is_empty() || !tree[node].markup.is_empty(), '*')];
    marks.into_iter().filter_map(|(shown, mark)| shown.then_some(mark))
}
