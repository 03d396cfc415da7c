//! A typed line: cells, a word with what follows it, or a whole pasted game.

use super::marking;
use super::services::Services;
use crate::club::Pair;
use crate::formats::link;
use crate::input::{MoveList, move_list};
use crate::record::{self, Level, Record};
use crate::table::{Command, Step, Table, Wish};
use crate::text;
use crate::y_core::{Board, Color, Move, Player, Position};

/// Something that a player can ask for in a game, by its word or by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Swap,
    Undo,
    Redo,
    Resign,
    Pause,
    Rematch,
    Computer,
    Players,

    Back,
    Forward,
    Start,
    End,
    Game,
    Next,
    Previous,
    Promote,
    Delete,
    Comment,
    Label,
    Mark,
    Erase,
    Numbers,
    SetUp,

    Hint,
    Odds,
    Links,
    Preview,
    Follow,
    Review,
    Retry,
    Better,
    Keep,

    Learn,
    Puzzles,
    Glossary,
    Progress,

    Standings,
    Club,
    Join,
    Leave,
    Rename,

    Save,
    Open,
    Link,
    New,
    Theme,
    Names,
    Panel,
    Help,
    Quit,
}

/// Each verb's word, and what may follow it.
pub const WORDS: [(Verb, &str, &str); 50] = [
    (Verb::Swap, "swap", ""),
    (Verb::Undo, "undo", ""),
    (Verb::Redo, "redo", ""),
    (Verb::Resign, "resign", "NAME"),
    (Verb::Pause, "pause", ""),
    (Verb::Rematch, "rematch", ""),
    (Verb::Computer, "computer", "SEAT LEVEL"),
    (Verb::Players, "players", "A,B"),
    (Verb::Back, "back", ""),
    (Verb::Forward, "forward", ""),
    (Verb::Start, "start", ""),
    (Verb::End, "end", ""),
    (Verb::Game, "game", ""),
    (Verb::Next, "next", ""),
    (Verb::Previous, "previous", ""),
    (Verb::Promote, "promote", ""),
    (Verb::Delete, "delete", ""),
    (Verb::Comment, "comment", "TEXT"),
    (Verb::Label, "label", "CELL TEXT"),
    (Verb::Mark, "mark", "CELL SYMBOL"),
    (Verb::Erase, "erase", "CELL"),
    (Verb::Numbers, "numbers", ""),
    (Verb::SetUp, "setup", ""),
    (Verb::Hint, "hint", ""),
    (Verb::Odds, "odds", ""),
    (Verb::Links, "links", ""),
    (Verb::Preview, "preview", "N"),
    (Verb::Follow, "follow", ""),
    (Verb::Review, "review", ""),
    (Verb::Retry, "retry", ""),
    (Verb::Better, "better", ""),
    (Verb::Keep, "keep", ""),
    (Verb::Learn, "learn", "N"),
    (Verb::Puzzles, "puzzles", "THEME"),
    (Verb::Glossary, "glossary", "TERM"),
    (Verb::Progress, "progress", ""),
    (Verb::Standings, "standings", "today"),
    (Verb::Club, "club", "A,B,C"),
    (Verb::Join, "join", "NAME"),
    (Verb::Leave, "leave", "NAME"),
    (Verb::Rename, "rename", "OLD,NEW"),
    (Verb::Save, "save", "PATH"),
    (Verb::Open, "open", "PATH"),
    (Verb::Link, "link", ""),
    (Verb::New, "new", ""),
    (Verb::Theme, "theme", ""),
    (Verb::Names, "names", ""),
    (Verb::Panel, "panel", ""),
    (Verb::Help, "help", ""),
    (Verb::Quit, "quit", ""),
];

pub const STRICT: &str =
    "This game is strict. Until it ends there is no advice, undo, set-up, variation or change of seats.";

/// As in vi.
const SHORT_WORDS: [(Verb, &str, &str); 2] = [(Verb::Save, "w", "PATH"), (Verb::Quit, "q", "")];

impl Verb {
    pub fn word(self) -> &'static str {
        WORDS.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    /// The table's command for this verb and what follows it. None if the verb is a front end's own business.
    pub fn command(self, rest: &str, table: &Table, services: &Services) -> Result<Option<Command>, String> {
        Ok(Some(match self {
            Self::Swap => Command::play(Move::Swap),
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Resign if rest.is_empty() => Command::Resign(None),
            Self::Resign => Command::Resign(Some(named_player(rest, table)?)),
            Self::Pause => Command::Pause,
            Self::Rematch => Command::Rematch {
                auto_level: services.progress.of(table.record().first_learner()).auto_level(),
                history: Pair::series_for(services.club.results(), table.record()),
            },
            Self::Computer => seating(rest)?,
            Self::Players if !rest.is_empty() => {
                Command::Rename(record::split_names(rest).map_err(text::sentence)?)
            }

            Self::Back => Command::Look(Step::Back),
            Self::Forward => Command::Look(Step::Forward),
            Self::Start => Command::Look(Step::Start),
            Self::End => Command::Look(Step::End),
            Self::Game if table.game().at_end() || table.advice().in_view.preview.is_some() => {
                Command::Advise(Wish::PutAway)
            }
            Self::Game => Command::Look(Step::Game),
            Self::Next => Command::Look(Step::Variation { forward: true }),
            Self::Previous => Command::Look(Step::Variation { forward: false }),
            Self::Promote => Command::Promote,
            Self::Delete => Command::Delete,
            Self::SetUp if table.record().is_strict_now() => return Err(STRICT.to_owned()),
            Self::Comment if !rest.is_empty() => Command::Comment(rest.to_owned()),
            Self::Label => Command::Mark(marking::label(rest, table.game())?),
            Self::Mark => Command::Mark(marking::mark(rest, table.game())?),
            Self::Erase => Command::Mark(marking::erase(rest, table.game())?),

            Self::Hint => Command::Advise(Wish::Hint),
            Self::Odds => Command::Advise(Wish::Odds),
            Self::Links => Command::Advise(Wish::Links),
            Self::Preview => Command::Advise(Wish::Preview(rank(rest)?)),
            Self::Follow => Command::Advise(Wish::Follow),
            Self::Review => Command::Advise(Wish::Review),
            Self::Retry => Command::Advise(Wish::Retry),
            Self::Better => Command::Advise(Wish::BetterMove),
            Self::Keep => Command::Advise(Wish::KeepReview),
            _ => return Ok(None),
        }))
    }
}

#[derive(Debug)]
pub enum Line<'a> {
    Moves(MoveList),
    /// With what follows the word.
    Verb(Verb, &'a str),
    Game(Box<Record>),
}

impl<'a> Line<'a> {
    /// The error is a sentence for the player.
    pub fn parse(line: &'a str, position: &Position) -> Result<Self, String> {
        let line = line.trim().trim_start_matches(':').trim_start();
        let unreadable = |cause| text::sentence(format_args!("that game cannot be read: {cause}"));
        let whole_game =
            |text: &str| text.parse().map(|record| Self::Game(Box::new(record))).map_err(unreadable);
        if is_a_whole_game(line) {
            return whole_game(line);
        }
        match verb_of(line, position.board()) {
            Some((Verb::Open, _, rest)) if link::is_link(rest) => whole_game(rest),
            // Such a game begins with the other colour, so it cannot go on from this one's start.
            None if position.moves().is_empty() && move_list::swaps_pieces(position, line) => {
                let game = move_list::game(position.clone(), line).map_err(unreadable)?;
                Ok(Self::Game(Box::new(Record::new(game))))
            }
            // A swap may begin a list of moves.
            Some((Verb::Swap, ..)) | None => moves(line, position).map(Self::Moves),
            Some((verb, "", rest)) if !rest.is_empty() => {
                Err(format!("Type {} with nothing after it.", verb.word()))
            }
            Some((verb, _, rest)) => Ok(Self::Verb(verb, rest)),
        }
    }
}

/// The verb that a line begins with, what may follow it, and what does.
fn verb_of<'a>(line: &'a str, board: &Board) -> Option<(Verb, &'static str, &'a str)> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (verb, _, may_follow) =
        WORDS.iter().chain(&SHORT_WORDS).find(|entry| word.eq_ignore_ascii_case(entry.1))?;
    // A board file may name a cell `w` or `help`, and then the cell is meant.
    board.cell(word).is_none().then_some((*verb, *may_follow, rest.trim_start()))
}

/// The end of a line, if it is a path.
pub fn path_in<'a>(line: &'a str, board: &Board) -> Option<&'a str> {
    let (verb, _, rest) = verb_of(line.trim_start().trim_start_matches(':'), board)?;
    matches!(verb, Verb::Save | Verb::Open).then_some(rest)
}

/// The end of a line, if it is a person's name.
pub fn name_in<'a>(line: &'a str, board: &Board) -> Option<&'a str> {
    let (verb, _, rest) = verb_of(line.trim_start().trim_start_matches(':'), board)?;
    let takes_names =
        matches!(verb, Verb::Players | Verb::Resign | Verb::Club | Verb::Join | Verb::Leave | Verb::Rename);
    rest.rsplit(',').next().map(str::trim_start).filter(|_| takes_names && line.trim_start().contains(' '))
}

/// A list of moves may stand in brackets too, but has no semicolon after the first.
fn is_a_whole_game(line: &str) -> bool {
    line.starts_with('{')
        || link::is_link(line)
        || line.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// At least one move, or a resignation. The error is a sentence for the player.
pub fn moves(line: &str, position: &Position) -> Result<MoveList, String> {
    let board = position.board();
    // `c 2` is a cell, and not a list of two.
    if let Ok(mv) = board.parse_move(line) {
        return Ok(MoveList { moves: vec![mv], resigns: false });
    }
    let is_mistyped_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let words = || line.split([' ', ',']).filter(|word| !word.is_empty());
    let begins_with_a_word =
        words().take(1).any(|word| is_mistyped_word(word) && board.parse_move(word).is_err());
    let is_a_list = !begins_with_a_word && words().any(|word| board.parse_move(word).is_ok());
    match MoveList::parse(board, line, position.moves().len()) {
        Ok(list) if list.resigns || !list.moves.is_empty() => Ok(list),
        Err(cause) if is_a_list => Err(text::sentence(cause)),
        _ => Err(meaningless(line)),
    }
}

/// For a lesson or a puzzle. The error is a sentence for the player.
pub fn one_move(line: &str, position: &Position) -> Result<Move, String> {
    let list = moves(line, position)?;
    match list.moves[..] {
        [mv] if !list.resigns => Ok(mv),
        _ => Err("Type one cell at a time.".to_owned()),
    }
}

fn meaningless(line: &str) -> String {
    let (quoted, is_one_word) = (text::quoted(line), !line.contains(' '));
    let what = if is_one_word && line.ends_with(|c: char| c.is_ascii_digit()) {
        format!("There is no cell {quoted} on this board.")
    } else {
        format!("{quoted} is not a cell or a command.")
    };
    if line.is_ascii() { what } else { what + " Is the keyboard set to another layout?" }
}

/// By name, or else by colour or seat.
fn named_player(name: &str, table: &Table) -> Result<Player, String> {
    let (record, end) = (table.record(), table.game().final_position());
    // If both have the name, it is the one whose turn it is.
    let mut players = [end.player_to_move(), end.player_to_move().other()].into_iter();
    let by_name = players.find(|&player| record.name(player).to_lowercase() == name.to_lowercase());
    let by_color = || Color::parse(name).map(|color| end.player_of(color));
    by_name.or_else(by_color).or_else(|| Player::parse(name)).ok_or_else(|| {
        let [first, second] = Player::BOTH.map(|player| text::shortened(record.name(player)));
        format!("Nobody here is called {}. The players are {first} and {second}.", text::quoted(name))
    })
}

/// `first`, `second` or `off`, and perhaps a level. With neither, the player to move is handed over.
fn seating(words: &str) -> Result<Command, String> {
    let (seat, level) = words.split_once(' ').unwrap_or((words, ""));
    let level = (!level.is_empty()).then(|| level.parse::<Level>()).transpose().map_err(text::sentence)?;
    match Player::parse(seat) {
        Some(player) => Ok(Command::SeatComputer(player, level)),
        None if seat.is_empty() => Ok(Command::HandOver),
        None if seat.eq_ignore_ascii_case("off") => Ok(Command::UnseatComputer),
        None => {
            Err("Say computer first, second or off, and a level if you like: computer second 2.".to_owned())
        }
    }
}

/// Of the best lines, from 0.
fn rank(written: &str) -> Result<usize, String> {
    match written {
        "" | "1" => Ok(0),
        "2" => Ok(1),
        "3" => Ok(2),
        _ => Err("Say preview 1, 2 or 3.".to_owned()),
    }
}
