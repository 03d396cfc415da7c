//! The playing screen's keys.

use crossterm::event::KeyCode::{Char, End, Enter, Esc, F, Home, PageDown, PageUp, Tab};

use super::action::Action::{self, *};
use super::state::Play;
use crate::ui::widgets::keys::{Binding, KeyHelp, Topic, arrows, bind};

/// In the footer's order, which is also the order of importance.
#[rustfmt::skip]
pub const AT_THE_BOARD: &[Binding<Play, Action>] = &[
    bind("←↑↓→", arrows!(Step)).help(Topic::First, "move the cursor; or h j k l").when("move", Play::is_open).on_click(None),
    bind("enter", &[(Enter, Accept), (Char(' '), Accept)]).help(Topic::First, "place a stone; or click").when("place", Play::is_open),
    bind("x", &[(Char('x'), Swap)]).help(Topic::First, "swap, on move 2").when("swap", may_swap),
    bind(":", &[(Char(':'), Prompt)]).help(Topic::Playing, "type cells or a command").when("type a cell", Play::is_open),
    bind("p", &[(Char('p'), Pause)]).help(Topic::Playing, "pause the clock").when("pause", clock_runs),
    bind("p", &[(Char('p'), Pause)]).when("go on", is_paused),
    bind("v", &[(Char('v'), Review)]).when("lesson", is_reviewed),
    bind("tab", &[(Tab, Retry)]).help(Topic::Advice, "try a review's mistake again").when("retry", shows_mistake),
    bind("b", &[(Char('b'), BetterMove)]).help(Topic::Advice, "show its better move").when("better move", shows_mistake),
    bind("z", &[(Char('z'), HandOver)]).help(Topic::Playing, "computer takes a seat, or not").when("play on", may_play_on),
    bind("1 2 3", &[(Char('1'), Preview(0)), (Char('2'), Preview(1)), (Char('3'), Preview(2))]).help(Topic::Advice, "preview a best line").when("preview", has_lines),
    bind("f", &[(Char('f'), FollowLine)]).help(Topic::Advice, "play it as a variation").when("follow", has_lines),
    bind("a", &[(Char('a'), Rematch)]).help(Topic::Playing, "rematch, after the end").when("rematch", |play| is_over(play) && at_end(play)),
    bind("v", &[(Char('v'), Review)]).help(Topic::Advice, "review; next lesson").when("review", |play| is_over(play) && !is_reviewed(play)),
    bind("+", &[(Char('+'), KeepReview)]).help(Topic::Advice, "keep the review as comments").when("keep", |play| is_reviewed(play) && at_end(play)),
    bind("esc", &[(Esc, Back)]).help(Topic::Study, "back to the game").when("to the game", |play| !at_end(play)),
    bind(",", &[(Char(','), StepBack), (PageUp, StepBack)]).help(Topic::Study, "step back; also the wheel").when("back", is_studying),
    bind(".", &[(Char('.'), StepForward), (PageDown, StepForward)]).help(Topic::Study, "step forward").when("on", |play| !at_end(play)),
    bind("< >", &[(Char('<'), ToStart), (Home, ToStart), (Char('>'), ToEnd), (End, ToEnd)]).help(Topic::Study, "to the start, to the end"),
    bind("[ ]", &[(Char(']'), Variation { forward: true }), (Char('['), Variation { forward: false })]).help(Topic::Study, "switch variation").when("lines", has_forks),
    bind("g", &[(Char('g'), Promote)]).help(Topic::Study, "make a variation the game").when("promote", in_variation),
    bind("d", &[(Char('d'), Delete)]).help(Topic::Study, "delete a variation from here").when("delete", in_variation),
    bind("u", &[(Char('u'), Undo)]).help(Topic::First, "undo").when("undo", |play| at_end(play) && has_moves(play)),
    bind("r", &[(Char('r'), Redo)]).help(Topic::Playing, "redo").when("redo", can_redo),
    bind("s", &[(Char('s'), Save)]).help(Topic::Games, "save to a file").when("save", has_moves),
    bind("n", &[(Char('n'), NewGame)]).help(Topic::Games, "new game").when("new", |play| is_over(play) || !has_moves(play)),
    bind("o", &[(Char('o'), Open)]).help(Topic::Games, "open a game").when("open", |play| play.is_open() && !has_moves(play)),
    bind("i", &[(Char('i'), Hint)]).help(Topic::Advice, "hint").when("hint", Play::is_open),
    bind("w", &[(Char('w'), Shading)]).help(Topic::Advice, "shade cells by their odds").when("odds", Play::is_open),
    bind("y", &[(Char('y'), Connections)]).help(Topic::Advice, "show what is connected").when("links", |play| has_moves(play) && play.position().is_standard_from_here()),
    bind("c", &[(Char('c'), Comment)]).help(Topic::Study, "comment on a move").when("comment", is_studying),
    bind("m", &[(Char('m'), MoveNumbers)]).help(Topic::Study, "numbers on the stones").when("numbers", is_studying),
    bind("e", &[(Char('e'), SetUp)]).help(Topic::Study, "set a position up"),
    bind("t", &[(Char('t'), Theme)]).help(Topic::Games, "next theme"),
    bind(":resign", &[]).help(Topic::Playing, "give up").on_click(Some(Resign)),
    bind(":players", &[]).help(Topic::Games, "rename: :players Ada,Ben").on_click(Some(Rename)),
    bind(":save", &[]).help(Topic::Games, "as .json, .sgf, .svg, .png").on_click(Some(Save)),
    bind(":open", &[]).help(Topic::Games, "a .json or .sgf file").on_click(Some(Open)),
    bind("?", &[(Char('?'), Help), (F(1), Help)]).help(Topic::Playing, "this help").always("help"),
    bind("q", &[(Char('q'), Quit)]).help(Topic::First, "quit; the game is kept").always("quit"),
];

pub const AT_THE_PROMPT: &[Binding<Play, Action>] = &[
    bind("", &[(Tab, Complete)]),
    bind("enter", &[(Enter, Accept)]).always("ok"),
    bind("esc", &[(Esc, Back)]).always("cancel"),
];

/// Each key of the playing screen, with what it does.
pub fn key_help() -> Vec<KeyHelp> {
    let describe = |binding: &Binding<Play, Action>| {
        let (topic, help) = binding.help?;
        // A click in the help must not place a stone on a board that is out of sight.
        let can_be_clicked = !matches!(binding.click, None | Some(Accept | Help));
        Some(KeyHelp { label: binding.label, topic, help, can_be_clicked })
    };
    AT_THE_BOARD.iter().filter_map(describe).collect()
}

fn at_end(play: &Play) -> bool {
    play.game().at_end()
}

fn is_over(play: &Play) -> bool {
    play.game().is_over()
}

fn is_studying(play: &Play) -> bool {
    !play.is_open()
}

fn in_variation(play: &Play) -> bool {
    !play.game().on_main_line()
}

fn has_moves(play: &Play) -> bool {
    !play.position().moves().is_empty()
}

fn has_forks(play: &Play) -> bool {
    let game = play.game();
    is_studying(play) && game.tree().ancestors(game.view()).any(|node| !game.branches(node).is_empty())
}

fn can_redo(play: &Play) -> bool {
    play.is_open() && !play.game().branches(play.game().end()).is_empty()
}

fn may_swap(play: &Play) -> bool {
    play.is_open() && play.position().may_swap() && !play.is_computers_turn()
}

fn clock_runs(play: &Play) -> bool {
    play.running_clock().is_some()
}

fn is_paused(play: &Play) -> bool {
    play.record.paused && play.game().player_on_clock().is_some()
}

fn shows_mistake(play: &Play) -> bool {
    play.mistake_in_view().is_some() || play.advice.retry.is_some()
}

fn may_play_on(play: &Play) -> bool {
    play.advice.in_view.attempt.is_some() && !play.shows_an_ending()
}

fn has_lines(play: &Play) -> bool {
    play.advice.best_moves().is_some()
}

fn is_reviewed(play: &Play) -> bool {
    play.advice.review.is_some()
}
