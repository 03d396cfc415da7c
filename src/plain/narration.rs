//! What has just happened at the table, in sentences.

use super::help;
use crate::club::person;
use crate::frontend::Words;
use crate::frontend::chains::Survey;
use crate::frontend::line::{STRICT, Verb};
use crate::table::{Command, Event, Question, Table, Wish};
use crate::text;
use crate::y_core::{Cell, Color, Move, Player, Position, Rules};

/// `Ada (Black)`.
pub fn who(table: &Table, position: &Position, player: Player) -> String {
    format!("{} ({})", table.record().name(player), position.color_of(player))
}

/// Says what the events of one command come to.
pub fn describe(events: &[Event], words: &Words) -> Vec<String> {
    let table = words.table;
    let mut said = Vec::new();
    for event in events {
        said.extend(match *event {
            Event::Began { .. } => Some(introduction(table)),
            Event::Moved { number, .. } => Some(a_move(table, number, "plays")),
            Event::Looked => Some(view(table)),
            Event::Renamed => Some(players(table)),
            Event::TimeIsShort(player) => {
                Some(format!("{} is short of time. {}", table.record().name(player), clocks(table)))
            }
            _ => None,
        });
        said.extend(words.notice(event).map(|notice| notice.text));
    }
    let moves_on = |event: &Event| {
        matches!(event, Event::Began { .. } | Event::Moved { .. } | Event::Ended | Event::Looked)
    };
    if events.iter().any(moves_on) {
        said.push(turn(words));
    }
    said
}

/// A command that shows on a screen without any event, and so must be put into words here.
pub enum Deed {
    /// Undo or redo, with the main line before it.
    History {
        moves: Vec<Move>,
        was_over: bool,
    },
    /// What to say, and whether the turn follows it.
    Other(&'static str, bool),
    Pause,
    Mark,
}

impl Deed {
    pub fn of(command: &Command, table: &Table) -> Option<Self> {
        Some(match command {
            Command::Undo | Command::Redo | Command::Confirm(Question::UndoResult)
                if table.game().on_main_line() =>
            {
                Self::History { moves: table.game().moves(), was_over: table.game().is_over() }
            }
            Command::Promote | Command::Confirm(Question::ReplaceResult) => {
                Self::Other("This variation is now the game.", true)
            }
            Command::Confirm(Question::Delete) => {
                Self::Other("The move is deleted, with those after it.", true)
            }
            Command::Comment(_) => Self::Other("The comment is kept.", false),
            Command::Mark(_) => Self::Mark,
            Command::Advise(Wish::PutAway) => Self::Other("This is the game as it stands.", true),
            Command::Look(_) => Self::Other("There is no move further that way.", false),
            Command::Pause => Self::Pause,
            Command::Play(_) if table.is_paused() && table.game().is_open() => {
                Self::Other("The move ends the pause.", false)
            }
            _ => return None,
        })
    }

    /// None if the command was not carried out, or its events speak for it.
    pub fn describe(self, events: &[Event], words: &Words) -> Option<String> {
        if events.iter().any(|event| matches!(event, Event::Refused(_) | Event::Asks(_) | Event::Looked)) {
            return None;
        }
        let (deed, then_turn) = match self {
            Self::History { moves, was_over } => (change_of_history(&moves, was_over, words.table), true),
            Self::Other(deed, then_turn) => (deed.to_owned(), then_turn),
            Self::Pause if words.table.is_paused() => {
                (format!("Paused. {}", words.offer(Verb::Pause, "to go on")), false)
            }
            Self::Mark => {
                (words.table.game().markup_in_words().unwrap_or("No cell is marked.".to_owned()), false)
            }
            Self::Pause => ("The clock runs again.".to_owned(), true),
        };
        let is_turn_told = events.iter().any(|event| matches!(event, Event::Ended));
        Some(if then_turn && !is_turn_told { format!("{deed}\n{}", turn(words)) } else { deed })
    }
}

fn change_of_history(before: &[Move], was_over: bool, table: &Table) -> String {
    let (now, board) = (table.game().moves(), table.game().board());
    let named =
        |moves: &[Move]| text::listed(&Vec::from_iter(moves.iter().map(|&mv| board.move_name(mv))), "and");
    match (before.get(now.len()..), now.get(before.len()..)) {
        (Some(undone @ [_, ..]), _) => format!("Undo takes back {}.", named(undone)),
        (_, Some(redone @ [_, ..])) => format!("Redo plays {} again.", named(redone)),
        _ if was_over => "Undo takes back the result.".to_owned(),
        _ => "Redo brings back the result.".to_owned(),
    }
}

fn introduction(table: &Table) -> String {
    let (game, position) = (table.game(), table.position());
    let pie = if position.pie_rule() { "with the pie rule" } else { "without the pie rule" };
    let mut lines =
        vec![format!("This is a game {pie}. The board is {}.", game.board_title()), players(table)];
    if position.rules() != Rules::Standard {
        lines.insert(1, format!("The rules are {}.", position.rules()));
        lines.splice(2..2, help::turns(position.rules()));
    }
    lines.extend(game.time_controls().map(|_| clocks(table)));
    lines.extend(table.record().is_strict_now().then(|| STRICT.to_owned()));
    if !game.at_end() || !position.moves().is_empty() {
        lines.push(view(table));
    }
    lines.join("\n")
}

pub fn players(table: &Table) -> String {
    let record = table.record();
    let seat = |player| {
        let level = record
            .computer
            .filter(|seat| seat.player == player)
            .map(|seat| format!(", at level {}", seat.level));
        format!(
            "{} has {}{}",
            record.name(player),
            table.position().color_of(player),
            level.unwrap_or_default()
        )
    };
    let [first, second] =
        Player::BOTH.map(|player| format!("{} {}", record.name(player), record.score(player)));
    let score = record.series.has_begun().then(|| format!(" The score is {first}, {second}."));
    format!("{}, and {}.{}", seat(Player::First), seat(Player::Second), score.unwrap_or_default())
}

/// The move with this number in the line in view. `verb` is `plays` or `played`.
pub fn a_move(table: &Table, number: usize, verb: &str) -> String {
    let (before, after) = (table.position().after_first(number - 1), table.position().after_first(number));
    let mv = after.moves()[number - 1];
    let told =
        format!("{} {verb} {}.", who(table, &before, before.player_to_move()), before.board().move_name(mv));
    match mv {
        Move::Swap => {
            let [black, white] = Color::BOTH.map(|color| table.record().name(after.player_of(color)));
            format!("{told} {black} is now Black, and {white} is White.")
        }
        Move::Place(cell) => told + &new_reach(&before, &after, cell).unwrap_or_default(),
    }
}

/// A sighted player sees at once when a chain has come to another side.
fn new_reach(before: &Position, after: &Position, cell: Cell) -> Option<String> {
    let (was, is) = (Survey::of(before), Survey::of(after));
    let chain = is.chain_at(cell).filter(|_| after.joined().is_none())?;
    let parts = chain.stones.iter().filter_map(|&stone| was.chain_at(stone));
    let had = parts.map(|part| part.sides.len()).max().unwrap_or(0);
    let subject = if chain.stones.len() == 1 { "It is on" } else { "Its chain now reaches" };
    (chain.sides.len() > had).then(|| format!(" {subject} {}.", is.phrase(&chain.sides)))
}

/// Which position is in view, with its move, its comment and its marks.
pub fn view(table: &Table) -> String {
    let (game, number) = (table.game(), table.position().moves().len());
    let place =
        if game.on_main_line() { format!("of {}", game.moves().len()) } else { "of a variation".to_owned() };
    let mut lines = vec![match number {
        0 => "This is the start, before the first move.".to_owned(),
        _ => format!("Move {number} {place}: {}", a_move(table, number, "played")),
    }];
    if !game.comment().is_empty() {
        lines.push(format!("The comment is: {}", game.comment()));
    }
    lines.extend(game.markup_in_words());
    let choices = table.advice().alternatives(game);
    let names = Vec::from_iter(choices.iter().map(|&(_, mv, _)| game.board().move_name(mv)));
    if !names.is_empty() {
        lines.push(format!("Lines go on from here with {}.", text::listed(&names, "and")));
    }
    lines.join("\n")
}

/// Whose turn it is, or who has won.
pub fn turn(words: &Words) -> String {
    let (table, game, position) = (words.table, words.table.game(), words.table.position());
    if let Some(outcome) = game.outcome().filter(|_| game.at_end()) {
        let name = table.record().name(outcome.player);
        let is_uncounted = person::both(table.record()).is_some() && !person::would_count(table.record());
        let remark = if is_uncounted { " This game does not count in the standings." } else { "" };
        return format!("{name} wins: {}{remark}", words.how_it_ended());
    }
    if let Some(color) = position.winner() {
        return format!("{} would win.", who(table, position, position.player_of(color)));
    }
    let mover = who(table, position, position.player_to_move());
    let stone = position.stone_phrase().map(|stone| format!(", with {stone}")).unwrap_or_default();
    let mut told =
        format!("{mover} is {}{stone}.", if table.is_computer_thinking() { "thinking" } else { "to move" });
    if table.is_paused() {
        told += " The clock is paused.";
    }
    if !game.on_main_line() {
        told += &format!(" This is a variation. {}", words.offer(Verb::Game, "to leave it"));
    } else if game.is_open() && position.may_swap() && !table.is_computers_turn() {
        told += &format!(" {}", words.offer(Verb::Swap, "to take that stone as your own, or play a cell"));
    } else if position.moves().is_empty() && position.rules() == Rules::Misere {
        told += " Whoever joins the sides loses.";
    }
    told
}

pub fn clocks(table: &Table) -> String {
    let left = |player| {
        Some(format!("{} has {}", table.record().name(player), spoken(table.game().time_left(player)?)))
    };
    let pause = if table.is_paused() { " The clock is paused." } else { "" };
    match Player::BOTH.map(left) {
        [Some(first), Some(second)] => format!("{first}, and {second}.{pause}"),
        _ => "This game has no clock.".to_owned(),
    }
}

/// A screen reader would say `9:05` as a time of day.
fn spoken(time: std::time::Duration) -> String {
    let seconds = text::seconds_shown(time) as usize;
    match (seconds / 60, seconds % 60) {
        (0, seconds) => text::count(seconds, "second"),
        (minutes, 0) => text::count(minutes, "minute"),
        (minutes, seconds) => {
            format!("{} {}", text::count(minutes, "minute"), text::count(seconds, "second"))
        }
    }
}
