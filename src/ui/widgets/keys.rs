//! Tables of keys. One table drives a screen's keys, its footer and its help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::board::BoardView;
use crate::drawing::theme::Theme;

/// The letters that [`arrows`] binds.
pub const CURSOR_LETTERS: [char; 4] = ['h', 'j', 'k', 'l'];

/// Some keys of a screen `S`, and the actions `A` that they ask for.
pub struct Binding<S, A: 'static> {
    keys: &'static [(KeyCode, A)],
    /// The keys as the player is told them.
    pub label: &'static str,
    /// The word in the footer, and when it stands there.
    footer: Option<(&'static str, Applies<S>)>,
    /// The line in the help.
    pub help: Option<(Topic, &'static str)>,
    /// What a click on the entry does.
    pub click: Option<A>,
    /// Whether the keys have no meaning while the binding is not in the footer.
    is_conditional: bool,
    /// For a letter that begins a cell's name: what Enter then does, and when that is worth saying.
    alone: Option<(&'static str, Applies<S>)>,
    /// The word on the command line that does what a click does.
    word: Option<&'static str>,
}

type Applies<S> = fn(&S) -> bool;

/// A binding as the help and the manual page list it.
#[derive(Clone, Copy, Debug)]
pub struct KeyHelp {
    pub label: &'static str,
    pub needs_enter: bool,
    pub topic: Topic,
    pub help: &'static str,
    pub can_be_clicked: bool,
}

/// How the help groups the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The few that a first game needs.
    First,
    Playing,
    Advice,
    Study,
    Games,
}

pub const fn bind<S, A: Copy>(label: &'static str, keys: &'static [(KeyCode, A)]) -> Binding<S, A> {
    let click = if let [(_, first), ..] = keys { Some(*first) } else { None };
    Binding { keys, label, footer: None, help: None, click, is_conditional: false, alone: None, word: None }
}

impl<S, A: Copy> Binding<S, A> {
    pub const fn help(self, topic: Topic, help: &'static str) -> Self {
        Self { help: Some((topic, help)), ..self }
    }

    /// Puts the binding in the footer, whenever it applies.
    pub const fn when(self, word: &'static str, applies: Applies<S>) -> Self {
        Self { footer: Some((word, applies)), ..self }
    }

    pub const fn always(self, word: &'static str) -> Self {
        self.when(word, |_| true)
    }

    /// Follows [`when`](Self::when): at other times the keys are stray characters.
    pub const fn only_then(self) -> Self {
        Self { is_conditional: true, ..self }
    }

    /// `phrase` follows "or Enter".
    pub const fn alone_when(self, phrase: &'static str, applies: Applies<S>) -> Self {
        Self { alone: Some((phrase, applies)), ..self }
    }

    pub const fn alone(self, phrase: &'static str) -> Self {
        self.alone_when(phrase, |_| true)
    }

    pub const fn word(self, word: &'static str) -> Self {
        Self { word: Some(word), ..self }
    }

    /// Whether its key begins the name of a cell, and so acts only when it is entered alone.
    pub fn needs_enter(&self, board: Option<&BoardView>) -> bool {
        let letter = self.label.parse::<char>().ok();
        board.zip(letter).is_some_and(|(board, letter)| board.begins_a_name(letter))
    }

    pub const fn on_click(self, click: Option<A>) -> Self {
        Self { click, ..self }
    }

    /// The word for the footer, if the binding stands there now.
    pub fn footer_word(&self, screen: &S) -> Option<&'static str> {
        self.footer.filter(|(_, applies)| applies(screen)).map(|(word, _)| word)
    }
}

/// The arrow keys and `h j k l`, each bound to an action that takes a direction.
macro_rules! arrows {
    ($action:path) => {{
        use crossterm::event::KeyCode::{Char, Down, Left, Right, Up};
        use $crate::ui::widgets::cursor::Direction;
        &[
            (Left, $action(Direction::Left)),
            (Right, $action(Direction::Right)),
            (Up, $action(Direction::Up)),
            (Down, $action(Direction::Down)),
            (Char('h'), $action(Direction::Left)),
            (Char('l'), $action(Direction::Right)),
            (Char('k'), $action(Direction::Up)),
            (Char('j'), $action(Direction::Down)),
        ]
    }};
}
pub(crate) use arrows;

/// What a key asks for in a table.
pub fn action<S, A: Copy>(table: &[Binding<S, A>], key: KeyEvent, screen: &S) -> Option<A> {
    let code = if key.code.as_char().is_some() { KeyCode::Char(letter(key)?) } else { key.code };
    let working =
        table.iter().filter(|binding| !binding.is_conditional || binding.footer_word(screen).is_some());
    let mut entries = working.flat_map(|binding| binding.keys);
    entries.find(|(bound, _)| *bound == code).map(|&(_, action)| action)
}

/// The first key that asks for an action.
pub fn key_for<S, A: Copy + PartialEq>(table: &[Binding<S, A>], action: A) -> Option<KeyCode> {
    table.iter().flat_map(|binding| binding.keys).find(|(_, bound)| *bound == action).map(|&(key, _)| key)
}

/// What Enter would do after this letter, if that is worth saying now.
pub fn meaning_alone<S, A>(table: &[Binding<S, A>], letter: char, screen: &S) -> Option<&'static str> {
    let bound = table.iter().filter(|binding| binding.keys.iter().any(|(key, _)| key.is_char(letter)));
    bound.filter_map(|binding| binding.alone).find(|(_, applies)| applies(screen)).map(|(phrase, _)| phrase)
}

pub fn words<S, A>(table: &[Binding<S, A>]) -> Vec<String> {
    table.iter().filter_map(|binding| binding.word).map(str::to_owned).collect()
}

/// What a word on the command line asks for.
pub fn with_word<S, A: Copy>(table: &[Binding<S, A>], typed: &str) -> Option<A> {
    table.iter().find(|binding| binding.word.is_some_and(|word| typed.eq_ignore_ascii_case(word)))?.click
}

/// A key's label, with the Enter that it may need.
pub fn spell(label: &str, needs_enter: bool, theme: Theme) -> String {
    match (needs_enter, theme) {
        (false, _) => label.to_owned(),
        (true, Theme::Ascii) => format!("{label}+enter"),
        (true, _) => format!("{label}⏎"),
    }
}

/// What a click on the entry with this label asks for, in its usual meaning.
pub fn labelled<S, A: Copy>(table: &[Binding<S, A>], label: &str) -> Option<A> {
    table.iter().filter(|binding| binding.label == label).min_by_key(|binding| binding.is_conditional)?.click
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

/// The typed character in lower case, so that Caps Lock changes nothing.
pub fn letter(key: KeyEvent) -> Option<char> {
    typed_char(key).map(|c| c.to_ascii_lowercase())
}

/// The letter that is pressed with Ctrl.
pub fn with_control(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers == KeyModifiers::CONTROL)
}
