//! Which names are one person, and which games are between two people.

use crate::record::{self, Record};
use crate::y_core::Player;

/// What all spellings of a name have in common: letter case and spaces make no difference.
pub fn key(name: &str) -> String {
    name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

pub fn is_same(name: &str, other: &str) -> bool {
    key(name) == key(other)
}

/// False for what the program calls a seat that nobody has named.
pub fn is_a_name(name: &str) -> bool {
    !name.trim().is_empty() && !record::STAND_IN_NAMES.iter().any(|stand_in| is_same(name, stand_in))
}

/// The name of the person in a seat, if there is one.
pub fn in_seat(record: &Record, player: Player) -> Option<&str> {
    Some(record.name(player)).filter(|name| is_a_name(name) && !record.is_computer(player))
}

/// The players' names, if they are two named people.
pub fn both(record: &Record) -> Option<[&str; 2]> {
    let names = [in_seat(record, Player::First)?, in_seat(record, Player::Second)?];
    (!is_same(names[0], names[1])).then_some(names)
}

/// Whether a game counts, or will when it is finished.
pub fn would_count(record: &Record) -> bool {
    both(record).is_some() && !record.is_aided && !record.is_studied
}

/// The seats that this person has.
pub fn seats_of(record: &Record, name: &str) -> Vec<Player> {
    let is_theirs = |&player: &Player| in_seat(record, player).is_some_and(|it| is_same(it, name));
    Player::BOTH.into_iter().filter(is_theirs).collect()
}

pub fn has_counted(record: &Record) -> bool {
    would_count(record) && record.game.is_over()
}

/// Whether these names would put somebody else in a named person's seat.
pub fn would_unseat(record: &Record, names: &[String; 2]) -> bool {
    let is_another = |(player, name): (Player, &String)| {
        in_seat(record, player).is_some_and(|seated| !is_same(seated, name))
    };
    Player::BOTH.into_iter().zip(names).any(is_another)
}
