//! The playing screen's keys.

use crossterm::event::KeyCode::{Char, End, Enter, Esc, F, Home, PageDown, PageUp, Tab};

use super::action::Action::{self, *};
use super::state::Play;
use crate::frontend::line::Verb;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::keys::{self, Binding, KeyHelp, Topic, arrows, bind};

/// In the footer's order, which is also the order of importance.
#[rustfmt::skip]
pub const AT_THE_BOARD: &[Binding<Play, Action>] = &[
    bind("←↑↓→", arrows!(Step)).help(Topic::First, "move the cursor; or h j k l").when("move", is_open).on_click(None),
    bind("enter", &[(Enter, Place), (Char(' '), Place)]).help(Topic::First, "place a stone; or click").when("place", is_open),
    bind("x", &[(Char('x'), Do(Verb::Swap))]).help(Topic::First, "swap, on move 2").when("swap", may_swap)
        .alone_when("to swap", may_swap),
    bind("|", &[(Char('|'), Do(Verb::Panel))]).when("panel", |play| !play.board.has_panel()),
    bind(":", &[(Char(':'), OpenLine)]).help(Topic::Playing, "type cells or a command").when("type a cell", is_open),
    bind("p", &[(Char('p'), Do(Verb::Pause))]).help(Topic::Playing, "pause the clock").when("pause", clock_runs)
        .alone_when("to pause", clock_runs),
    bind("p", &[(Char('p'), Do(Verb::Pause))]).when("go on", is_paused)
        .alone_when("to go on", is_paused),
    // It comes before the key's usual meaning.
    bind("n", &[(Char('n'), NextPair)]).when("next", |play: &Play| play.up_next.is_some()).only_then()
        .alone_when("for what is next", |play| play.up_next.is_some()),
    bind("v", &[(Char('v'), Do(Verb::Review))]).when("lesson", is_reviewed),
    bind("tab", &[(Tab, Do(Verb::Retry))]).help(Topic::Advice, "try a review's mistake again").when("retry", |play| shows_mistake(play) && !shows_question(play)),
    bind("b", &[(Char('b'), Do(Verb::Better))]).when("answer", hides_answer).only_then()
        .alone_when("for the answer", hides_answer),
    bind("b", &[(Char('b'), Do(Verb::Better))]).help(Topic::Advice, "its answer; again: play it").when("better move", |play| shows_mistake(play) && !hides_answer(play))
        .alone_when("for the better move", shows_mistake),
    bind("z", &[(Char('z'), Do(Verb::Computer))]).help(Topic::Playing, "computer takes a seat, or not").when("play on", may_play_on)
        .alone("for the computer's seat"),
    bind("1 2 3", &[(Char('1'), Preview(0)), (Char('2'), Preview(1)), (Char('3'), Preview(2))]).help(Topic::Advice, "preview a best line").when("preview", has_lines).only_then(),
    bind("f", &[(Char('f'), Do(Verb::Follow))]).help(Topic::Advice, "play it as a variation").when("follow", has_lines)
        .alone_when("to follow the line", has_lines),
    bind("/", &[(Char('/'), Do(Verb::Glossary))]).when("glossary", |play| play.table.advice().is_wanted()),
    bind("a", &[(Char('a'), Do(Verb::Rematch))]).help(Topic::Playing, "rematch, after the end").when("rematch", |play| is_over(play) && at_end(play))
        .alone_when("for a rematch", is_over),
    bind("v", &[(Char('v'), Do(Verb::Review))]).help(Topic::Advice, "review; next lesson").when("review", |play| is_over(play) && !is_reviewed(play))
        .alone_when("for the review", is_over),
    bind("+", &[(Char('+'), Do(Verb::Keep))]).help(Topic::Advice, "keep the review as comments").when("keep", |play| is_reviewed(play) && at_end(play)),
    bind("esc", &[(Esc, Do(Verb::Game))]).help(Topic::Study, "back to the game").when("to the game", |play| !at_end(play)),
    bind(",", &[(Char(','), Do(Verb::Back)), (PageUp, Do(Verb::Back))]).help(Topic::Study, "step back; also the wheel").when("back", is_studying),
    bind(".", &[(Char('.'), Do(Verb::Forward)), (PageDown, Do(Verb::Forward))]).help(Topic::Study, "step forward").when("on", |play| !at_end(play)),
    bind("< >", &[(Char('<'), Do(Verb::Start)), (Home, Do(Verb::Start)), (Char('>'), Do(Verb::End)), (End, Do(Verb::End))]).help(Topic::Study, "to the start, to the end"),
    bind("[ ]", &[(Char(']'), Do(Verb::Next)), (Char('['), Do(Verb::Previous))]).help(Topic::Study, "switch variation").when("lines", has_forks),
    bind("g", &[(Char('g'), Do(Verb::Promote))]).help(Topic::Study, "make a variation the game").when("promote", in_variation)
        .alone_when("to promote", in_variation),
    bind("d", &[(Char('d'), Do(Verb::Delete))]).help(Topic::Study, "delete a variation from here").when("delete", in_variation)
        .alone_when("to delete", in_variation),
    bind("u", &[(Char('u'), Do(Verb::Undo))]).help(Topic::First, "undo").when("undo", |play| at_end(play) && has_moves(play) && !is_strict(play))
        .alone_when("to undo", has_moves),
    bind("r", &[(Char('r'), Do(Verb::Redo))]).help(Topic::Playing, "redo").when("redo", can_redo)
        .alone_when("to redo", can_redo),
    bind("s", &[(Char('s'), Do(Verb::Save))]).help(Topic::Games, "save to a file").when("save", has_moves)
        .alone("to save"),
    bind("n", &[(Char('n'), Do(Verb::New))]).help(Topic::Games, "new game").when("new", |play| (is_over(play) || !has_moves(play)) && play.up_next.is_none())
        .alone("for a new game"),
    bind("o", &[(Char('o'), Do(Verb::Open))]).help(Topic::Games, "open a game").when("open", |play| is_open(play) && !has_moves(play))
        .alone("to open a game"),
    bind("i", &[(Char('i'), Do(Verb::Hint))]).help(Topic::Advice, "hint").when("hint", may_be_advised)
        .alone_when("for a hint", |play| !play.table.game().shows_an_ending() && !is_strict(play)),
    bind("w", &[(Char('w'), Do(Verb::Odds))]).help(Topic::Advice, "shade cells by their odds").when("odds", may_be_advised)
        .alone("for the odds"),
    bind("y", &[(Char('y'), Do(Verb::Links))]).help(Topic::Advice, "show what is connected").when("links", |play| has_moves(play) && !is_strict(play) && play.table.position().is_standard_from_here())
        .alone("for the links"),
    bind("c", &[(Char('c'), Do(Verb::Comment))]).help(Topic::Study, "comment on a move").when("comment", is_studying)
        .alone("to comment"),
    bind("m", &[(Char('m'), Do(Verb::Numbers))]).help(Topic::Study, "numbers on the stones").when("numbers", is_studying)
        .alone("for move numbers"),
    bind("e", &[(Char('e'), Do(Verb::SetUp))]).help(Topic::Study, "set a position up")
        .alone("to set up"),
    bind("t", &[(Char('t'), Do(Verb::Theme))]).help(Topic::Games, "next theme")
        .alone("for the next theme"),
    bind("# |", &[(Char('#'), Do(Verb::Names))]).help(Topic::Games, "hide the names, the panel"),
    bind(":resign", &[]).help(Topic::Playing, "give up").on_click(Some(Do(Verb::Resign))),
    bind(":players", &[]).help(Topic::Games, "rename: :players Ada,Ben").on_click(Some(Do(Verb::Players))),
    bind(":club", &[]).help(Topic::Playing, "an evening: :club Ada,Ben,Cy").on_click(Some(Do(Verb::Club))),
    bind(":standings", &[]).help(Topic::Games, "who beat whom").on_click(Some(Do(Verb::Standings))),
    bind(":save", &[]).help(Topic::Games, "as .json, .sgf, .svg, .png").on_click(Some(Do(Verb::Save))),
    bind(":open", &[]).help(Topic::Games, "a .json or .sgf file").on_click(Some(Do(Verb::Open))),
    bind("?", &[(Char('?'), Do(Verb::Help)), (F(1), Do(Verb::Help))]).help(Topic::Playing, "this help").always("help"),
    bind("q", &[(Char('q'), Do(Verb::Quit))]).help(Topic::First, "quit; the game is kept").always("quit")
        .alone("to quit"),
];

pub const AT_THE_PROMPT: &[Binding<Play, Action>] = &[
    bind("", &[(Tab, Complete)]),
    bind("enter", &[(Enter, Accept)]).always("ok"),
    bind("esc", &[(Esc, Cancel)]).always("cancel"),
];

/// Each key of the playing screen, with what it does.
pub fn key_help() -> Vec<KeyHelp> {
    key_help_at(None)
}

/// The same on a board, where some letters need Enter.
pub fn key_help_at(board: Option<&BoardView>) -> Vec<KeyHelp> {
    let describe = |binding: &Binding<Play, Action>| {
        let (topic, help) = binding.help?;
        // A click in the help must not place a stone on a board that is out of sight.
        let can_be_clicked = !matches!(binding.click, None | Some(Place | Do(Verb::Help)));
        let needs_enter = binding.needs_enter(board);
        Some(KeyHelp { label: binding.label, needs_enter, topic, help, can_be_clicked })
    };
    AT_THE_BOARD.iter().filter_map(describe).collect()
}

pub fn letter_of(verb: Verb) -> Option<char> {
    keys::key_for(AT_THE_BOARD, Do(verb))?.as_char()
}

/// How to ask for something on this board, for a sentence.
pub fn how(verb: Verb, board: &BoardView) -> String {
    match keys::key_for(AT_THE_BOARD, Do(verb)) {
        Some(Char(key)) if board.begins_a_name(key) => format!("press {key} and Enter"),
        Some(key) => format!("press {key}"),
        None => format!("type :{}", verb.word()),
    }
}

fn is_open(play: &Play) -> bool {
    play.table.game().is_open()
}

fn is_strict(play: &Play) -> bool {
    play.record().is_strict_now()
}

fn may_be_advised(play: &Play) -> bool {
    is_open(play) && !is_strict(play)
}

fn at_end(play: &Play) -> bool {
    play.table.game().at_end()
}

fn is_over(play: &Play) -> bool {
    play.table.game().is_over()
}

fn is_studying(play: &Play) -> bool {
    !is_open(play)
}

fn in_variation(play: &Play) -> bool {
    !play.table.game().on_main_line()
}

fn has_moves(play: &Play) -> bool {
    !play.table.position().moves().is_empty()
}

fn has_forks(play: &Play) -> bool {
    let game = play.table.game();
    is_studying(play) && game.tree().ancestors(game.view()).any(|node| !game.branches(node).is_empty())
}

fn can_redo(play: &Play) -> bool {
    is_open(play) && play.table.game().can_redo()
}

fn may_swap(play: &Play) -> bool {
    is_open(play) && play.table.position().may_swap() && !play.table.is_computers_turn()
}

fn clock_runs(play: &Play) -> bool {
    play.table.running_clock().is_some()
}

fn is_paused(play: &Play) -> bool {
    play.table.is_paused()
}

fn shows_mistake(play: &Play) -> bool {
    play.table.advice().mistake_in_view(play.table.game()).is_some() || play.table.advice().retry.is_some()
}

fn shows_question(play: &Play) -> bool {
    play.table.advice().question_in_view(play.table.game()).is_some()
}

fn hides_answer(play: &Play) -> bool {
    play.table.advice().retry.is_some() && play.table.advice().answer_in_view(play.table.game()).is_none()
}

fn may_play_on(play: &Play) -> bool {
    let advice = play.table.advice();
    advice.retry.is_some() && advice.in_view.attempt.is_some() && !play.table.game().shows_an_ending()
}

fn has_lines(play: &Play) -> bool {
    play.table.advice().best_moves().is_some()
}

fn is_reviewed(play: &Play) -> bool {
    play.table.advice().review.is_some()
}
