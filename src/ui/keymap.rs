//! One table drives the keys, the footer and the help.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::action::Action::{self, *};
use super::cursor::Direction;
use super::model::{Mode, Model};
use crate::y_core::Color;

pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    /// The keys as the player is told them.
    pub label: &'static str,
    /// The word in the footer, and when it stands there.
    pub(super) footer: Option<(&'static str, Applies)>,
    /// The line in the help.
    pub help: &'static str,
    /// What a click on the entry does.
    pub(super) click: Option<Action>,
}

type Applies = fn(&Model) -> bool;

const fn bind(label: &'static str, keys: &'static [(KeyCode, Action)], help: &'static str) -> Binding {
    Binding { keys, label, footer: None, help, click: if keys.is_empty() { None } else { Some(keys[0].1) } }
}

impl Binding {
    const fn when(self, word: &'static str, applies: Applies) -> Self {
        Self { footer: Some((word, applies)), ..self }
    }

    const fn always(self, word: &'static str) -> Self {
        self.when(word, |_| true)
    }

    const fn on_click(self, click: Option<Action>) -> Self {
        Self { click, ..self }
    }
}

const ARROWS: &[(KeyCode, Action)] = &[
    (Left, Move(Direction::Left)),
    (Right, Move(Direction::Right)),
    (Up, Move(Direction::Up)),
    (Down, Move(Direction::Down)),
    (Char('h'), Move(Direction::Left)),
    (Char('l'), Move(Direction::Right)),
    (Char('k'), Move(Direction::Up)),
    (Char('j'), Move(Direction::Down)),
];
const PAGES: &[(KeyCode, Action)] = &[(PageUp, Leap(Direction::Up)), (PageDown, Leap(Direction::Down))];
const ACCEPT: &[(KeyCode, Action)] = &[(Enter, Accept), (Char(' '), Accept)];
const BACK: Binding = bind("esc", &[(Esc, Back)], "back");
const QUIT: Binding = bind("q", &[(Char('q'), Quit)], "quit; the game is kept");

fn is_open(model: &Model) -> bool {
    model.game().at_end() && !model.game().is_over()
}

fn in_variation(model: &Model) -> bool {
    !model.game().on_main_line()
}

fn has_forks(model: &Model) -> bool {
    let game = model.game();
    !is_open(model) && game.tree().ancestors(game.view()).any(|node| !game.branches(node).is_empty())
}

/// In the footer's order, which is also the order of importance.
#[rustfmt::skip]
const PLAY: &[Binding] = &[
    bind("←↑↓→", ARROWS, "move; also h j k l").when("move", is_open).on_click(None),
    bind("enter", ACCEPT, "place; also space or click").when("place", is_open),
    bind("x", &[(Char('x'), Swap)], "swap, on the second move").when("swap", |m| is_open(m) && m.position().may_swap() && !m.is_computers_turn()),
    bind(":", &[(Char(':'), Prompt)], "type cells or a command").when("type a cell", is_open),
    bind("p", &[(Char('p'), Pause)], "pause the clock").when("pause", |m| m.running_clock().is_some()),
    bind("p", &[(Char('p'), Pause)], "").when("go on", |m| m.record.paused && m.game().player_on_clock().is_some()),
    bind("b", &[(Char('b'), BetterMove)], "the review's better move").when("better move", |m| m.better_move().is_some()),
    bind("a", &[(Char('a'), Rematch)], "rematch, after the end").when("rematch", |m| m.game().is_over() && m.game().at_end()),
    bind("v", &[(Char('v'), Review)], "review; next turning point").when("review", |m| m.game().is_over() && !in_variation(m)),
    bind("esc", &[(Esc, Back)], "back to the game").when("to the game", |m| !m.game().at_end()),
    bind(",", &[(Char(','), StepBack), (PageUp, StepBack)], "step back; also the wheel").when("back", |m| !is_open(m)),
    bind(".", &[(Char('.'), StepForward), (PageDown, StepForward)], "step forward").when("on", |m| !m.game().at_end()),
    bind("< >", &[(Char('<'), ToStart), (Home, ToStart), (Char('>'), ToEnd), (End, ToEnd)], "to the start, to the end"),
    bind("[ ]", &[(Char(']'), Variation { forward: true }), (Char('['), Variation { forward: false })], "switch variation").when("lines", has_forks),
    bind("g", &[(Char('g'), Promote)], "make a variation the game").when("promote", in_variation),
    bind("d", &[(Char('d'), Action::Delete)], "delete a variation").when("delete", in_variation),
    bind("u", &[(Char('u'), Undo)], "undo").when("undo", |m| m.game().at_end() && !m.position().moves().is_empty()),
    bind("r", &[(Char('r'), Redo)], "redo").when("redo", |m| is_open(m) && !m.game().branches(m.game().end()).is_empty()),
    bind("s", &[(Char('s'), Save)], "save to a file").when("save", |m| !m.position().moves().is_empty()),
    bind("n", &[(Char('n'), NewGame)], "new game").when("new", |m| m.game().is_over() || m.position().moves().is_empty()),
    bind("o", &[(Char('o'), Open)], "open a game").when("open", |m| is_open(m) && m.position().moves().is_empty()),
    bind("i", &[(Char('i'), Hint)], "hint").when("hint", is_open),
    bind("w", &[(Char('w'), Shading)], "shade cells by win rate").when("win rates", is_open),
    bind("c", &[(Char('c'), Comment)], "comment on a move").when("comment", |m| !is_open(m)),
    bind("m", &[(Char('m'), MoveNumbers)], "numbers on the stones").when("numbers", |m| !is_open(m)),
    bind("e", &[(Char('e'), SetUp)], "set a position up"),
    bind("t", &[(Char('t'), Theme)], "next theme"),
    bind(":resign", &[], "give up").on_click(Some(Resign)),
    bind(":players", &[], "rename: :players Ada,Ben").on_click(Some(Rename)),
    bind(":save", &[], "to a .json, .sgf or .svg").on_click(Some(Save)),
    bind(":open", &[], "a .json or .sgf file").on_click(Some(Open)),
    bind("?", &[(Char('?'), Help), (KeyCode::F(1), Help)], "this help").always("help"),
    QUIT.always("quit"),
];

#[rustfmt::skip]
const SETUP: &[Binding] = &[
    bind("", ARROWS, ""),
    bind("enter", ACCEPT, "").always("cycle"),
    bind("b", &[(Char('b'), Put(Some(Color::Black)))], "").always("black"),
    bind("w", &[(Char('w'), Put(Some(Color::White)))], "").always("white"),
    bind("x", &[(Char('x'), Put(None)), (Delete, Put(None)), (KeyCode::Backspace, Put(None))], "").always("empty"),
    bind("tab", &[(Tab, PassTurn)], "").always("turn"),
    bind("c", &[(Char('c'), ClearBoard)], "").always("clear"),
    bind("e", &[(Char('e'), SetUp)], "").always("play"),
    BACK.always("cancel"),
    QUIT,
];

#[rustfmt::skip]
const HELP: &[Binding] = &[
    bind("", ARROWS, ""),
    bind("", PAGES, ""),
    bind("→", &[(Tab, Move(Direction::Right)), (Enter, Move(Direction::Right)), (Char(' '), Move(Direction::Right))], "").always("next page"),
    bind("←", &[(BackTab, Move(Direction::Left))], "").always("previous page"),
    bind("esc", &[(Esc, Back), (Char('?'), Back)], "").always("back to the game"),
    QUIT,
];

#[rustfmt::skip]
const NEW_GAME: &[Binding] = &[
    bind("", ARROWS, ""),
    bind("↑↓", &[(Tab, Move(Direction::Down)), (BackTab, Move(Direction::Up))], "").always("choose"),
    bind("←→", &[(Char(' '), Move(Direction::Right))], "").always("change"),
    bind("enter", &[(Enter, Accept)], "").always("start"),
    BACK.always("back"),
    QUIT,
];

#[rustfmt::skip]
const GAMES: &[Binding] = &[
    bind("↑↓", ARROWS, "").always("choose").on_click(None),
    bind("", PAGES, ""),
    bind("enter", &[(Enter, Accept)], "").always("open"),
    bind("del", &[(Delete, Action::Delete)], "").always("delete"),
    bind("tab", &[(Tab, Complete)], "").always("complete the path"),
    BACK.always("back"),
];

const PROMPT: &[Binding] = &[
    bind("", &[(Tab, Complete)], ""),
    bind("enter", &[(Enter, Accept)], "").always("ok"),
    BACK.always("cancel"),
];

const CONFIRM: &[Binding] = &[
    bind("y", &[(Char('y'), Accept)], "").always("yes"),
    bind("n", &[(Char('n'), Back), (Esc, Back)], "").always("no"),
];

pub fn bindings(mode: &Mode) -> &'static [Binding] {
    match mode {
        Mode::Play => PLAY,
        Mode::Setup(_) => SETUP,
        Mode::Help(_) => HELP,
        Mode::NewGame(_) => NEW_GAME,
        Mode::Games(_) => GAMES,
        Mode::Prompt(_) => PROMPT,
        Mode::Confirm { .. } => CONFIRM,
    }
}

/// The character that a key types. Ctrl or Alt with a letter is not that letter.
pub fn typed_char(key: KeyEvent) -> Option<char> {
    let held = key.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr, which types symbols on many keyboards, as Ctrl with Alt.
    let is_altgr = |c: char| {
        cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT && !c.is_ascii_alphanumeric()
    };
    key.code.as_char().filter(|&c| held.is_empty() || is_altgr(c))
}

/// The keys that work in every mode.
pub fn control_action(key: KeyEvent) -> Option<Action> {
    let letter = key.code.as_char().filter(|_| key.modifiers == KeyModifiers::CONTROL)?;
    [('c', Quit), ('z', Suspend), ('l', Repaint)]
        .into_iter()
        .find(|entry| entry.0 == letter)
        .map(|entry| entry.1)
}

pub fn action(mode: &Mode, key: KeyEvent) -> Option<Action> {
    // Caps Lock changes nothing.
    let code =
        if key.code.as_char().is_some() { Char(typed_char(key)?.to_ascii_lowercase()) } else { key.code };
    bindings(mode).iter().flat_map(|binding| binding.keys).find(|entry| entry.0 == code).map(|entry| entry.1)
}

/// Each key of the playing screen, with what it does.
pub fn key_help() -> impl Iterator<Item = &'static Binding> {
    PLAY.iter().filter(|binding| !binding.help.is_empty())
}
