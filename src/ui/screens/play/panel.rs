//! The column beside the board: the players, the turn, the cursor, the moves and any message.

use super::action::Action;
use super::coach::words::{self, Words};
use super::coach::{graph, lines};
use super::first_letter::FirstLetter;
use super::prompt::Purpose;
use super::state::Play;
use super::{chains, move_list};
use crate::drawing::canvas::{Canvas, shorten, width, wrap};
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::text;
use crate::ui::screen::Frame;
use crate::ui::widgets::line_edit::LineEdit;
use crate::ui::widgets::panel::{self, Messages, Paragraph};
use crate::ui::widgets::seats::Seats;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{ByPlayer, Color, Player, Rules};

/// The move list keeps this many rows from a long comment.
const LEAST_LIST: i32 = 5;

pub fn draw(play: &Play, surface: &mut Surface<Action>, frame: &Frame) {
    let (game, position, theme) = (play.game(), play.position(), frame.window.theme);
    let ((columns, rows), gap) = (surface.size(), panel::gap(surface));
    if let Some(prompt) = play.prompt.as_ref().filter(|prompt| prompt.purpose == Purpose::Comment) {
        let mut y = surface.paragraph(0, &format!("Comment on move {}", position.moves().len()), STRONG);
        if let Some(notice) = frame.notice {
            y = notice.draw(surface, y, theme);
        }
        return draw_comment_in_editing(&prompt.line, &mut surface.below(y));
    }

    // In a low window the coach needs the rows more than the board's name and the score do.
    let is_crowded = play.advice.is_wanted() && rows < 30;
    let seats = Seats {
        is_brief: is_crowded,
        record: &play.record,
        colors: ByPlayer::from_fn(|player| position.color_of(player)),
        to_move: (!play.shows_an_ending()).then(|| position.player_to_move()),
    };
    let mut y = if is_crowded { 0 } else { panel::heading(surface, &game.board_title(), position) + gap };
    y = seats.draw(surface, y, theme) + gap;
    let (status, style) = status(play, columns, theme);
    y = surface.paragraph(y, &status, style);
    if let Some(stone) = position.stone_phrase().filter(|_| !play.shows_an_ending()) {
        y = surface.paragraph(y, &stone, theme.accent());
    }
    if let Some(review) = play.advice.review_in_view(game) {
        y += graph::draw(play, review, &mut surface.below(y), theme);
    } else if play.shows_an_ending() {
        y = surface.paragraph(y, &how_it_ended(play), PLAIN) + gap;
    } else {
        let cell = play.board.cursor();
        let opinion = words::opinion_of_cell(play, cell);
        y = panel::cell(surface, y, (position, cell), opinion, theme) + gap;
    }
    for list in [lines::best_lines, lines::alternatives] {
        let used = list(play, &mut surface.below(y), theme);
        y += used + gap.min(used);
    }
    if is_roomy(surface) && game.hex_size().is_none() {
        y = panel::rule(surface, y, "Best chains");
        y = chains::draw(surface, y, position, theme) + gap;
    }
    if is_roomy(surface) && !game.line_in_view().is_empty() {
        y = panel::rule(surface, y, "Moves");
    }

    // The move list gets the rows that the messages and the comment leave.
    let messages = messages(play, frame);
    let comment = wrap_start(game.comment(), (columns, rows));
    let room = rows - y - messages.rows(columns);
    let comment_rows = if comment.is_empty() { 0 } else { comment.len() as i32 + 1 };
    let list_rows = (room - comment_rows).max(LEAST_LIST.min(room - 2));
    y += move_list::draw(play, &mut surface.part((0, y), (columns, list_rows)), theme);
    y = messages.draw(surface, y);

    draw_comment(&comment, &mut surface.below(y));
    if y < rows && y + comment.len() as i32 > rows {
        surface.blank_row(rows - 1);
        surface.link((0, rows - 1), "… c shows more", theme.accent(), Action::Comment);
    }
}

/// A large window has room to show how near each colour has come.
fn is_roomy(canvas: &Canvas) -> bool {
    canvas.width() >= 25 && canvas.height() >= 32
}

/// What follows "wins".
fn how_it_ended(play: &Play) -> String {
    let (game, position) = (play.game(), play.position());
    let moves = text::count(position.moves().len(), "move");
    let sides = if game.hex_size().is_some() { "both borders" } else { "all three sides" };
    match (position.joined(), position.rules()) {
        (None, _) => format!("after {moves}"),
        (Some(color), Rules::Misere) => format!("{color} joined {sides}, and so lost, after {moves}."),
        (Some(color), _) => format!("{color} joined {sides} in {moves}."),
    }
}

/// Wraps little more than can show, so that a huge comment does not slow every frame.
fn wrap_start(text: &str, (columns, rows): (i32, i32)) -> Vec<String> {
    wrap(&text.chars().take((columns * (rows + 2)) as usize).collect::<String>(), columns)
}

fn draw_comment(lines: &[String], canvas: &mut Canvas) {
    for (y, line) in (0..canvas.height()).zip(lines) {
        canvas.text((0, y), line, PLAIN.italic());
    }
}

/// Scrolls with the caret, so that a long comment can be read whole.
fn draw_comment_in_editing(line: &LineEdit, canvas: &mut Canvas) {
    let rows = canvas.height().max(1) as usize;
    let caret_row = wrap(line.split_at_caret().0, canvas.width()).len().saturating_sub(1);
    let lines = wrap(line.text(), canvas.width());
    let first = caret_row.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
    draw_comment(&lines[first..], canvas);
}

/// Whose turn it is, or who has won.
fn status(play: &Play, columns: i32, theme: Theme) -> Paragraph {
    let (game, position) = (play.game(), play.position());
    let named = |player, rest: &str| shorten(play.record.name(player), columns - width(rest)) + rest;
    let is_thinking = play.is_computers_turn() && !(play.is_open() && play.record.paused);
    match (game.outcome(), position.winner()) {
        (Some(outcome), _) if game.at_end() => {
            (named(outcome.player, " wins") + outcome.by.phrase(), theme.accent().bold())
        }
        (_, Some(color)) => (named(position.player_of(color), " would win"), STRONG),
        _ if is_thinking => (named(position.player_to_move(), " is thinking"), STRONG),
        // In a position that is only looked at, the person at the keyboard may try a move for either side.
        _ if !game.at_end() => (format!("{} to move", position.color_to_move()), STRONG),
        _ => (named(position.player_to_move(), " to move"), STRONG),
    }
}

fn messages(play: &Play, frame: &Frame) -> Messages {
    let theme = frame.window.theme;
    let mut messages = Messages::new(frame.notice, frame.question, frame.window);
    if let Some(cause) = play.keeping.failure() {
        messages.add(format!("Not kept: {cause}. Try :save PATH."), theme.alert());
    }
    let is_typing = play.first_letter.as_ref().is_some_and(FirstLetter::is_waiting);
    if let Some(Words(headline, rest)) = words::words(play).filter(|_| !is_typing && play.prompt.is_none()) {
        messages.insist_on(headline, theme.accent());
        messages.insist_on(rest, PLAIN);
    } else if let Some((text, style)) = guidance(play, frame) {
        messages.add(text, style);
    }
    if !play.advice.is_wanted() {
        messages.mention_scrolling(&play.board);
    }
    messages
}

/// What a player needs to know at this point of the game.
fn guidance(play: &Play, frame: &Frame) -> Option<Paragraph> {
    let (game, position) = (play.game(), play.position());
    let name = |player| shorten(play.record.name(player), 20);
    let lit = |text: String| Some((text, frame.window.theme.accent()));
    let quiet = |text: &str| Some((text.to_owned(), QUIET));
    let moves = position.moves().len();
    if play.prompt.as_ref().is_some_and(|prompt| prompt.purpose == Purpose::Command) {
        let cell = game.board().name(play.board.cursor());
        quiet(&format!(
            "Type cells such as {cell}, or swap, resign, players A,B, computer second, save PATH, open PATH."
        ))
    } else if let Some(first) = play.first_letter.as_ref().filter(|first| first.is_waiting()) {
        quiet(&format!("{}… A number now names a cell.", first.letter))
    } else if !game.on_main_line() {
        lit(format!("A variation, at move {moves}; g makes it the game."))
    } else if !game.at_end() {
        lit(format!("Looking back at move {moves} of {}.", game.tree()[game.end()].depth))
    } else if play.record.paused && game.player_on_clock().is_some() {
        lit("Paused. Press p to go on.".to_owned())
    } else if game.is_over() || play.is_computers_turn() {
        None
    } else if position.may_swap() {
        let (second, color) = (name(Player::Second), position.color_to_move().to_string().to_lowercase());
        lit(format!("{second}: press x to swap, taking that stone as your own. Or place a {color} stone."))
    } else if position.swapped() && moves == 2 {
        let [black, white] = Color::BOTH.map(|color| name(position.player_of(color)));
        lit(text::sentence(format_args!("swapped: {black} is now Black, and {white} is White")))
    } else if position.is_placing_handicap() && frame.question.is_none() {
        let stones = text::count(position.rules().handicap(), "stone");
        quiet(&format!("{} begins with {stones}, placed anywhere.", name(Player::First)))
    } else if position.next_place().turn <= 2 && position.rules() == Rules::Master {
        quiet("After the first stone, each turn is two stones.")
    } else if moves == 0 && position.rules() == Rules::Misere {
        quiet("Do not connect: whoever joins the sides loses.")
    } else if moves == 0 && game.hex_size().is_some() {
        quiet("Join the two borders of your colour with one chain of your stones.")
    } else if moves == 0 && frame.notice.is_none() && !play.record.series.has_begun() {
        quiet("Join all three sides with one chain of your stones.\n\nNew to Y? Press ?")
    } else {
        None
    }
}
