//! The column beside the board: the players, the turn, the cursor, the moves and any message.

use super::action::Action;
use super::events::with_words;
use super::state::{Play, Purpose};
use super::{chains, choices, move_list, review_graph, turn};
use crate::club;
use crate::drawing::canvas::{Canvas, shorten, wrap};
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::frontend::Words;
use crate::frontend::coach_words;
use crate::frontend::line::Verb;
use crate::frontend::speech::Speech;
use crate::table::Table;
use crate::text;
use crate::ui::screen::Frame;
use crate::ui::widgets::keys;
use crate::ui::widgets::line_edit::LineEdit;
use crate::ui::widgets::panel::{self, Messages, Paragraph};
use crate::ui::widgets::seats::Seats;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{ByPlayer, Color, Player, Rules};

/// The move list keeps this many rows from a long comment.
const LEAST_LIST: i32 = 5;

pub fn draw(play: &Play, surface: &mut Surface<Action>, frame: &Frame) {
    let table = &play.table;
    let (game, position, theme) = (table.game(), table.position(), frame.window.theme);
    let ((columns, rows), gap) = (surface.size(), panel::gap(surface));
    if let Some(prompt) = play.prompt.as_ref().filter(|prompt| prompt.purpose == Purpose::Comment) {
        let mut y = surface.paragraph(0, &format!("Comment on move {}", position.moves().len()), STRONG);
        if let Some(notice) = frame.notice {
            y = panel::notice(surface, y, notice, theme);
        }
        return draw_comment_in_editing(&prompt.line, &mut surface.below(y));
    }

    // In a low window the coach needs the rows more than the board's name and the score do.
    let is_crowded = table.advice().is_wanted() && rows < 30;
    let seats = Seats {
        is_brief: is_crowded,
        clock_rows: clock_rows(rows, table),
        record: table.record(),
        colors: ByPlayer::from_fn(|player| position.color_of(player)),
        to_move: (!game.shows_an_ending()).then(|| position.player_to_move()),
    };
    let has_heading = !is_crowded && gap > 0;
    let mut y = if has_heading { panel::heading(surface, &game.board_title(), position) + gap } else { 0 };
    if let Some(mark) = club::mark_of(table.record()).filter(|_| has_heading) {
        let cost = if mark == "strict" { "" } else { ": not counted" };
        surface.line((0, y - 1), &format!("{mark}{cost}"), theme.accent());
    }
    y = seats.draw(surface, y, theme);
    let air = i32::from(rows >= 28);
    y = turn::draw(table, surface, y + air, has_heading, theme) + air;
    if let Some(stone) = position.stone_phrase().filter(|_| !game.shows_an_ending()) {
        y = surface.paragraph(y, &stone, theme.accent());
    }
    if let Some(review) = table.advice().review_in_view(game) {
        y += review_graph::draw(table, review, &mut surface.below(y), theme);
    } else if game.shows_an_ending() {
        y = surface.paragraph(y, &with_words(play, |words| words.how_it_ended()), PLAIN) + gap;
    } else {
        let cell = play.board.cursor();
        let opinion = coach_words::opinion_of_cell(table, cell);
        y = panel::cell(surface, y, (position, cell), opinion, theme);
    }
    for list in [choices::best_lines, choices::alternatives] {
        let used = list(table, &mut surface.below(y), theme);
        y += used + gap.min(used);
    }
    // A large window has room to show how near each colour has come.
    let is_roomy = columns >= 25 && rows - y >= 20;
    if is_roomy {
        y = panel::rule(surface, y, "Best chains");
        y = chains::draw(surface, y, position, theme) + gap;
    }
    if is_roomy && !game.line_in_view().is_empty() {
        y = panel::rule(surface, y, "Moves");
    }

    // The move list gets the rows that the messages and the comment leave.
    let messages = with_words(play, |words| messages(words, play, frame));
    let comment = wrap_start(game.comment(), (columns, rows));
    let room = rows - y - messages.rows(columns);
    let comment_rows = if comment.is_empty() { 0 } else { comment.len() as i32 + 1 };
    let list_rows = (room - comment_rows).max(LEAST_LIST.min(room - 2));
    y += move_list::draw(table, &mut surface.part((0, y), (columns, list_rows)), theme);
    y = messages.draw(surface, y);

    draw_comment(&comment, &mut surface.below(y));
    if y < rows && y + comment.len() as i32 > rows {
        surface.blank_row(rows - 1);
        surface.link(
            (0, rows - 1),
            &format!("… {} shows more", keys::spell("c", play.board.begins_a_name('c'), theme)),
            theme.accent(),
            Action::Do(Verb::Comment),
        );
    }
}

/// What is left for each clock, once the rest of the panel has what it needs. The coach needs more.
fn clock_rows(rows: i32, table: &Table) -> i32 {
    let others = if table.advice().is_wanted() { 32 } else { 20 };
    (rows - others) / 2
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

fn messages(words: &Words, play: &Play, frame: &Frame) -> Messages {
    let (board, theme) = (&play.board, frame.window.theme);
    let mut messages = Messages::new(frame.notice, frame.question, frame.window);
    if let Some(failure) = words.autosave_failure() {
        messages.add(failure, theme.alert());
    }
    if frame.is_typing_a_command {
        messages.explain_the_line(board);
    } else if let Some(Speech(headline, rest)) = coach_words::speech(words, Some(board.cursor())) {
        messages.insist_on(headline, theme.accent());
        messages.insist_on(rest, PLAIN);
    } else if let Some(next) =
        play.up_next.as_ref().filter(|_| words.table.game().at_end() && frame.question.is_none())
    {
        let (next, purpose) = next.words();
        messages.insist_on(format!("{next} {}", words.offer(Verb::New, purpose)), theme.accent());
    } else if let Some((text, style)) = guidance(words, frame) {
        messages.add(text, style);
    } else if let Some(score) = &play.score {
        messages.add(format!("{score} See :standings"), QUIET);
    }
    if !words.table.advice().is_wanted() {
        messages.mention_scrolling(board);
    }
    messages
}

/// What a player needs to know at this point of the game.
fn guidance(words: &Words, frame: &Frame) -> Option<Paragraph> {
    let table = words.table;
    let (game, position) = (table.game(), table.position());
    let name = |player| shorten(table.record().name(player), 20);
    let lit = |text: String| Some((text, frame.window.theme.accent()));
    let quiet = |text: &str| Some((text.to_owned(), QUIET));
    let moves = position.moves().len();
    if !game.on_main_line() {
        lit(format!("A variation, at move {moves}. {}", words.offer(Verb::Promote, "to make it the game")))
    } else if !game.at_end() {
        lit(format!("Looking back at move {moves} of {}.", game.tree()[game.end()].depth))
    } else if table.is_paused() {
        lit(words.offer(Verb::Pause, "to go on"))
    } else if game.is_over() || table.is_computers_turn() {
        None
    } else if position.may_swap() {
        let (second, color) = (name(Player::Second), position.color_to_move().to_string().to_lowercase());
        let how = words.how(Verb::Swap);
        lit(format!("{second}: {how} to swap, taking that stone as your own. Or place a {color} stone."))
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
    } else if moves == 0 && frame.notice.is_none() && !table.record().series.has_begun() {
        quiet("Join all three sides with one chain of your stones.\n\nNew to Y? Press ?")
    } else {
        None
    }
}
