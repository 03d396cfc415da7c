//! The line at the foot of the playing screen: a command, a file name or a comment.

use crate::ui::widgets::line_edit::LineEdit;

#[derive(Clone, Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    pub line: LineEdit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Command,
    SaveAs,
    Comment,
}

/// A command line, by its first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Resign,
    Players(&'a str),
    Computer(&'a str),
    /// With a path, which may be empty.
    Save(&'a str),
    Open(&'a str),
    Quit,
    Help,
    /// A whole game in SGF or JSON, which was pasted.
    Game(&'a str),
    /// Anything else is taken for moves.
    Moves(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim_start().trim_start_matches(':');
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (&*word.to_lowercase(), rest.trim_start()) {
            ("resign", "") => Self::Resign,
            ("players", names) => Self::Players(names),
            ("computer", words) => Self::Computer(words),
            ("save" | "w", path) => Self::Save(path),
            ("open", path) => Self::Open(path),
            ("quit" | "q", "") => Self::Quit,
            ("help", "") => Self::Help,
            _ if is_a_whole_game(line) => Self::Game(line),
            _ => Self::Moves(line),
        }
    }
}

/// A list of moves may stand in brackets too, but has no semicolon after the first.
fn is_a_whole_game(line: &str) -> bool {
    line.starts_with('{') || line.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

impl Prompt {
    pub fn new(purpose: Purpose, line: LineEdit) -> Self {
        Self { purpose, line }
    }

    /// A command line that starts with some text.
    pub fn command(start: &str) -> Self {
        Self::new(Purpose::Command, LineEdit::new(start))
    }

    pub fn label(&self) -> &'static str {
        match self.purpose {
            Purpose::Command => ":",
            Purpose::SaveAs => "Save as: ",
            Purpose::Comment => "Comment: ",
        }
    }

    /// The end of the line, if it is a path.
    pub fn path(&self) -> Option<&str> {
        match (self.purpose, Command::parse(self.line.text())) {
            (Purpose::SaveAs, _) => Some(self.line.text()),
            (Purpose::Command, Command::Save(path) | Command::Open(path)) => Some(path),
            _ => None,
        }
    }

    pub fn replace_path(&mut self, path: &str) {
        let line = self.line.text();
        let command = &line[..line.len() - self.path().map_or(0, str::len)];
        let space = if command.is_empty() || command.ends_with(' ') { "" } else { " " };
        self.line = LineEdit::new(&format!("{command}{space}{path}"));
    }
}
