//! The column beside the board: the players, the turn, the cursor, the moves and any message.

use std::time::Duration;

use ratatui::style::Style;

use super::{advice, move_list};
use crate::text;
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, shorten, width, wrap};
use crate::ui::line_edit::LineEdit;
use crate::ui::model::{Mode, Model, Prompt, Purpose};
use crate::ui::theme::{PLAIN, QUIET, STRONG};
use crate::y_core::{Color, Player, Side};

/// The move list keeps this many rows from a long comment.
const LEAST_LIST: i32 = 5;

pub(super) fn draw(model: &Model, canvas: &mut Canvas) {
    if let Mode::Prompt(Prompt { purpose: Purpose::Comment, edit }) = &model.mode {
        canvas.text((0, 0), &format!("Comment on move {}", model.position().moves().len()), STRONG);
        return comment_in_editing(edit, &mut canvas.below(1));
    }
    let messages = messages(model);
    let needed: i32 = messages.iter().map(|(text, _)| wrap(text, canvas.width()).len() as i32 + 1).sum();
    let gap = i32::from(canvas.height() >= 20);
    let mut y = heading(model, canvas) + gap;
    for player in Player::BOTH {
        y = seat(model, player, canvas, y);
    }
    y = turn(model, canvas, y + gap);
    y = match model.advice.review.as_ref().filter(|_| model.game().on_main_line()) {
        Some(review) => y + advice::graph(model, review, &mut canvas.below(y)),
        None => cursor(model, canvas, y) + gap,
    };
    let room = canvas.height() - y - needed;
    let is_setting_up = matches!(model.screen(), Mode::Setup(_));
    let remark = if is_setting_up { "" } else { model.game().comment() };
    if !is_setting_up {
        let wanted = comment_lines(remark, canvas).len() as i32;
        let rows = (room - wanted - wanted.min(1)).max(LEAST_LIST.min(room - 2));
        y += move_list::draw(model, &mut canvas.part((0, y), (canvas.width(), rows)));
    }
    if room < -1 && (model.notice.is_some() || matches!(model.mode, Mode::Confirm { .. })) {
        // What must be read now takes the place of the rest.
        y = (canvas.height() - needed + 1).max(0);
        (y - 1..canvas.height()).for_each(|row| canvas.blank_row(row));
    }
    for (text, style) in messages {
        y = canvas.paragraph(y, &text, style) + 1;
    }
    let rest = &mut canvas.below(y);
    let lines = comment_lines(remark, rest);
    comment(&lines, rest);
    if lines.len() as i32 > rest.height() {
        let last = rest.height() - 1;
        rest.blank_row(last);
        rest.link((0, rest.height() - 1), "… c shows more", model.theme.accent(), Action::Comment);
    }
}

/// Wraps little more than can show, so that a huge comment does not slow every frame.
fn comment_lines(text: &str, canvas: &Canvas) -> Vec<String> {
    let most = (canvas.width() * (canvas.height() + 2)) as usize;
    wrap(&text.chars().take(most).collect::<String>(), canvas.width())
}

fn comment(lines: &[String], canvas: &mut Canvas) {
    for (y, line) in (0..canvas.height()).zip(lines) {
        canvas.text((0, y), line, PLAIN.italic());
    }
}

/// Scrolls with the caret, so that a long comment can be read whole.
fn comment_in_editing(edit: &LineEdit, canvas: &mut Canvas) {
    let rows = canvas.height().max(1) as usize;
    let caret_row = wrap(edit.split_at_caret().0, canvas.width()).len().saturating_sub(1);
    let lines = wrap(edit.text(), canvas.width());
    let first = caret_row.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
    comment(&lines[first..], canvas);
}

fn heading(model: &Model, canvas: &mut Canvas) -> i32 {
    let position = model.position();
    canvas.line((0, 0), &model.game().title(), STRONG);
    let pie = match (position.pie_rule(), position.swapped()) {
        (false, _) => "no pie rule",
        (true, false) => "pie rule on",
        (true, true) => "pie rule: swapped",
    };
    canvas.line((0, 1), pie, QUIET);
    2
}

fn seat(model: &Model, player: Player, canvas: &mut Canvas, y: i32) -> i32 {
    let (position, record) = (model.position(), &model.record);
    let is_over = position.winner().is_some() || (model.game().at_end() && model.game().is_over());
    let is_active = !is_over && position.player_to_move() == player;
    if is_active {
        canvas.text((0, y), "►", model.theme.accent());
    }
    let color = position.color_of(player);
    let (chip, chip_style) = model.theme.chip(color);
    let x = canvas.text((1, y), &chip, chip_style) + 1;
    let style = if is_active { STRONG } else { PLAIN };
    let longest = Player::BOTH.iter().map(|&either| width(record.name(either))).fold(8, i32::max);
    let name_columns = longest.min(canvas.width() - x - 7);
    canvas.text((x, y), &shorten(record.name(player), name_columns), style);
    let start = (x + name_columns + 2).min(canvas.width() - 6);
    canvas.text((start, y), &color.to_string(), style);

    let time = model.game().time_left(player);
    let in_series = record.series != [0; 2] || model.game().is_over();
    let is_short = time.is_some_and(|time| time <= Duration::from_secs(10));
    let level =
        record.computer.filter(|computer| computer.player == player).map(|computer| computer.level.number());
    let details = [
        time.map(|time| (clock_face(time), if is_short { model.theme.alert() } else { style })),
        in_series.then(|| (format!("won {}", record.score(player)), QUIET)),
        level.map(|level| (format!("level {level}"), QUIET)),
    ];
    let mut next = x;
    for (detail, style) in details.into_iter().flatten() {
        if next + width(&detail) <= canvas.width() {
            next = canvas.text((next, y + 1), &detail, style) + 2;
        }
    }
    y + 1 + i32::from(next > x)
}

/// Rounds up, so that 0:00 is only shown when the time is gone.
fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn turn(model: &Model, canvas: &mut Canvas, y: i32) -> i32 {
    let (game, position) = (model.game(), model.position());
    let columns = canvas.width();
    let named = |player, rest: &str| shorten(model.record.name(player), columns - width(rest)) + rest;
    let lit = model.theme.accent().bold();
    let (line, style) = match (game.outcome(), position.winner()) {
        _ if matches!(model.screen(), Mode::Setup(_)) => {
            (format!("Set-up: {} moves", position.color_to_move()), lit)
        }
        (Some(outcome), _) if game.at_end() => (named(outcome.player, " wins") + outcome.by.phrase(), lit),
        (_, Some(color)) => (named(position.player_of(color), " would win"), STRONG),
        _ if model.is_computers_turn() && game.at_end() && !model.record.paused => {
            (named(position.player_to_move(), " is thinking"), STRONG)
        }
        _ => (named(position.player_to_move(), " to move"), STRONG),
    };
    canvas.paragraph(y, &line, style)
}

fn cursor(model: &Model, canvas: &mut Canvas, y: i32) -> i32 {
    let (position, cell) = (model.position(), model.cursor.cell);
    let board = position.board();
    let x = canvas.text((0, y), board.name(cell), model.theme.accent());
    let opinion = model.advice.ratings.iter().find(|it| it.mv.cell() == Some(cell)).and_then(advice::opinion);
    let (about, sides) = match position.stone(cell) {
        Some(_) => (format!("chain of {}", position.group(cell).len()), position.sides_reached(cell)),
        None if board.is_pentagon(cell) => ("empty pentagon".to_owned(), board.sides_of(cell)),
        None => ("empty".to_owned(), board.sides_of(cell)),
    };
    canvas.line((x + 1, y), &opinion.unwrap_or(about), QUIET);
    if !sides.is_empty() {
        let mut x = canvas.text((0, y + 1), "at", QUIET);
        for side in Side::ALL.into_iter().rev().filter(|&side| sides.contains(side)) {
            x = canvas.text((x + 1, y + 1), &side.to_string(), model.theme.side(side));
        }
    } else if position.stone(cell).is_some() {
        canvas.text((0, y + 1), "at no side yet", QUIET);
    }
    y + 2
}

/// The most urgent first.
fn messages(model: &Model) -> Vec<(String, Style)> {
    let alert = model.theme.alert();
    let mut messages = Vec::new();
    if let Mode::Confirm { question, .. } = &model.mode
        && width(question) > model.window.0 - 16
    {
        messages.push((question.clone(), alert));
    }
    messages.extend(
        model
            .notice
            .iter()
            .map(|notice| (notice.text.clone(), if notice.is_warning { alert } else { PLAIN })),
    );
    messages.extend(model.at_risk.iter().map(|cause| (format!("Not kept: {cause}. Try :save PATH."), alert)));
    messages
        .extend(advice::words(model).map(|words| (words, model.theme.accent())).or_else(|| guidance(model)));
    if model.hidden() != (0, 0) {
        messages.push(("The board scrolls with the cursor.".to_owned(), QUIET));
    }
    messages
}

/// What a player needs to know at this point of the game.
fn guidance(model: &Model) -> Option<(String, Style)> {
    let (game, position) = (model.game(), model.position());
    let name = |player| shorten(model.record.name(player), 20);
    let accent = model.theme.accent();
    let moves = position.moves().len();
    let text = match &model.mode {
        Mode::Setup(_) => {
            return Some((
                "Place stones of either colour, then press e to play from here.".to_owned(),
                QUIET,
            ));
        }
        Mode::Prompt(prompt) if prompt.purpose == Purpose::Command => {
            let cell = position.board().name(model.cursor.cell);
            return Some((
                format!("Type cells such as {cell}, or swap, resign, players A,B, save PATH, open PATH."),
                QUIET,
            ));
        }
        _ if !game.on_main_line() => format!("A variation, at move {moves}."),
        _ if !game.at_end() => format!("Looking back at move {moves} of {}.", game.tree()[game.end()].depth),
        _ if game.is_over() => return None,
        _ if model.record.paused && game.player_on_clock().is_some() => {
            "Paused. Press p to go on.".to_owned()
        }
        _ if model.is_computers_turn() => return None,
        _ if position.may_swap() => {
            let (second, color) = (name(Player::Second), position.color_to_move().to_string().to_lowercase());
            format!("{second}: press x to swap, taking that stone as your own. Or place a {color} stone.")
        }
        _ if position.swapped() && moves == 2 => {
            let [black, white] = Color::BOTH.map(|color| name(position.player_of(color)));
            text::sentence(format_args!("swapped: {black} is now Black, and {white} is White"))
        }
        _ if moves == 0 && game.hex_size().is_some() => {
            return Some((
                "Black joins the bottom to the black stones; White joins the left side to the white ones."
                    .to_owned(),
                QUIET,
            ));
        }
        _ if moves == 0 && model.notice.is_none() && model.record.series == [0; 2] => {
            return Some((
                "Join all three sides with one chain of your stones.\n\nNew to Y? Press ?".to_owned(),
                QUIET,
            ));
        }
        _ => return None,
    };
    Some((text, accent))
}
