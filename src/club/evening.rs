//! A club evening: who is there, and who plays next. It holds no result, since the kept games have those.

use serde::{Deserialize, Serialize};

use super::person;
use super::results::{KeptGame, Results};
use crate::date::Date;
use crate::y_core::{ByPlayer, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    AllPlayAll,
    WinnerStaysOn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    began: Date,
    #[serde(rename = "order")]
    pub format: Format,
    /// In the order in which they came. Those who have left stay here, since their games still count.
    members: Vec<Member>,
    /// The last game that was seated, as it was saved before its first move. It has the board, rules and clock.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub terms: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Member {
    name: String,
    present: bool,
}

/// One of the evening's games, between members who go by their places in the list.
struct Played {
    seats: ByPlayer<usize>,
    winner: Player,
}

impl Evening {
    /// The next pair is sought among all pairs, so there must be a limit.
    pub const MOST_MEMBERS: usize = 64;

    pub fn new(began: Date, format: Format) -> Self {
        Self { began, format, members: Vec::new(), terms: String::new() }
    }

    pub fn present(&self) -> impl Iterator<Item = &str> {
        self.members.iter().filter(|member| member.present).map(|member| &*member.name)
    }

    pub fn is_present(&self, name: &str) -> bool {
        self.place_of(name).is_some_and(|place| self.members[place].present)
    }

    pub fn members(&self) -> usize {
        self.members.len()
    }

    pub fn join(&mut self, name: &str) {
        match self.place_of(name) {
            Some(place) => self.members[place].present = true,
            None => self.members.push(Member { name: name.to_owned(), present: true }),
        }
    }

    pub fn leave(&mut self, name: &str) {
        if let Some(place) = self.place_of(name) {
            self.members[place].present = false;
        }
    }

    /// If the new name is a member's already, the two become one.
    pub fn rename(&mut self, old: &str, new: &str) {
        let Some(place) = self.place_of(old) else { return };
        match self.place_of(new).filter(|&other| other != place) {
            Some(other) => {
                self.members[other].present |= self.members[place].present;
                self.members.remove(place);
            }
            None => new.clone_into(&mut self.members[place].name),
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.members.iter().position(|member| person::is_same(&member.name, name))
    }

    /// Whether two members began this game during the evening.
    pub(super) fn includes(&self, game: &KeptGame) -> bool {
        self.seats_in(game).is_some()
    }

    fn seats_in(&self, game: &KeptGame) -> Option<ByPlayer<usize>> {
        let is_recent = game.kept >= self.began.instant()
            && game.started.instant() >= self.began.to_the_second().instant();
        let [first, second] = &game.summary.as_ref().filter(|_| is_recent)?.players;
        Some(ByPlayer { first: self.place_of(first)?, second: self.place_of(second)? })
    }

    /// A game that does not count has still been those two's turn.
    fn played(&self, results: &Results) -> Vec<Played> {
        let meetings = results.meetings().iter();
        meetings
            .filter_map(|it| {
                Some(Played { seats: self.seats_in(&results.games()[it.game])?, winner: it.winner })
            })
            .collect()
    }

    /// The first player's first. None when all have played all, or fewer than two are left.
    pub fn next_pair(&self, results: &Results) -> Option<[String; 2]> {
        let played = self.played(results);
        let seats = match self.format {
            Format::AllPlayAll => self.next_of_all(&played),
            Format::WinnerStaysOn => self.next_against_winner(&played),
        };
        Some(seats?.map(|place| self.members[place].name.clone()))
    }

    /// The latest of the evening's games, if these two have left it unfinished.
    pub fn game_to_finish<'a>(&self, results: &'a Results, pair: &[String; 2]) -> Option<&'a KeptGame> {
        let latest = results.games().iter().find(|game| self.includes(game))?;
        let summary = latest.summary.as_ref()?;
        (summary.winner().is_none() && pair.iter().all(|name| summary.has(name))).then_some(latest)
    }

    /// None where the games go on for as long as people like.
    pub fn games_left(&self, results: &Results) -> Option<usize> {
        (self.format == Format::AllPlayAll).then(|| self.pairs_to_come(&self.played(results)).len())
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(|&place| self.members[place].present)
    }

    fn pairs_to_come(&self, played: &[Played]) -> Vec<[usize; 2]> {
        let pairs = self.places().flat_map(|a| self.places().filter(move |&b| b > a).map(move |b| [a, b]));
        pairs.filter(|&[a, b]| !played.iter().any(|game| game.has(a) && game.has(b))).collect()
    }

    /// Nobody plays twice running if that can be helped, and then those with the fewest games come first.
    fn next_of_all(&self, played: &[Played]) -> Option<[usize; 2]> {
        let games = |place| played.iter().filter(|game| game.has(place)).count();
        let [a, b] = self.pairs_to_come(played).into_iter().min_by_key(|&[a, b]| {
            let have_just_played = played.last().is_some_and(|game| game.has(a) || game.has(b));
            let (waits_a, waits_b) = (last_game(played, a), last_game(played, b));
            (have_just_played, games(a) + games(b), waits_a.min(waits_b), waits_a.max(waits_b))
        })?;
        // Everybody moves first against every other one of the list, so in half of their games.
        Some(if (b - a) % 2 == 1 { [a, b] } else { [b, a] })
    }

    /// Whoever has waited longest comes next, and whoever is owed more first moves has the first.
    fn next_against_winner(&self, played: &[Played]) -> Option<[usize; 2]> {
        let winner = played.last().map(|game| game.seats[game.winner]);
        let mut queue = Vec::from_iter(self.places());
        queue.sort_by_key(|&place| (Some(place) != winner, last_game(played, place)));
        let (&stays, &comes) = (queue.first()?, queue.get(1)?);
        let mut seats = if played.is_empty() { [stays, comes] } else { [comes, stays] };
        let lead = |place, game: &Played| {
            i32::from(game.seats.first == place) - i32::from(game.seats.second == place)
        };
        seats.sort_by_key(|&place| played.iter().map(|game| lead(place, game)).sum::<i32>());
        Some(seats)
    }
}

impl Played {
    fn has(&self, place: usize) -> bool {
        self.seats.first == place || self.seats.second == place
    }
}

/// None comes before every game, as somebody who has not played has waited longest.
fn last_game(played: &[Played], place: usize) -> Option<usize> {
    played.iter().rposition(|game| game.has(place))
}
