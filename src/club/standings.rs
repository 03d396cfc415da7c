//! The table: each person's games, wins and rating, and who beat whom.

use std::cmp::Reverse;

use chrono::NaiveDate;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::evening::Evening;
use super::pair::Pairs;
use super::results::{KeptGame, Meeting, Results};
use crate::series::Handicap;
use crate::y_core::ByPlayer;

/// A rating with a greater deviation is unsure. Between equals it takes about a dozen games to get here.
const SURE_DEVIATION: f64 = 110.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Period {
    AllTime,
    Since(NaiveDate),
    Evening(Evening),
}

impl Period {
    pub fn includes(&self, game: &KeptGame) -> bool {
        match self {
            Self::AllTime => true,
            Self::Since(day) => game.was_played_since(*day),
            Self::Evening(evening) => evening.includes(game),
        }
    }
}

/// One person's row.
#[derive(Clone, Debug)]
pub struct Standing {
    person: usize,
    pub name: String,
    pub games: u32,
    pub wins: u32,
    pub rating: i32,
    pub is_unsure: bool,
}

impl Standing {
    /// With a question mark while it is unsure.
    pub fn marked_rating(&self) -> String {
        format!("{}{}", self.rating, if self.is_unsure { "?" } else { "" })
    }
}

/// Games and wins are those of a period. Ratings and handicaps always follow from all games.
#[derive(Debug, Default)]
pub struct Standings {
    /// The best first: of all time by rating, and in a period by wins.
    pub rows: Vec<Standing>,
    /// The finished games between two people that do not count.
    pub uncounted: usize,
    in_period: Pairs,
    ever: Pairs,
}

impl Standings {
    pub fn new(results: &Results, period: &Period) -> Self {
        let row = |(person, (name, rating)): (usize, (&String, Glicko2Rating))| Standing {
            person,
            name: name.clone(),
            games: 0,
            wins: 0,
            rating: rating.rating.round() as i32,
            is_unsure: rating.deviation > SURE_DEVIATION,
        };
        let mut rows = Vec::from_iter(results.people().iter().zip(ratings(results)).enumerate().map(row));
        let is_in_period = |it: &&Meeting| period.includes(&results.games()[it.game]);
        let (meetings, others): (Vec<&Meeting>, Vec<_>) =
            results.meetings().iter().filter(is_in_period).partition(|it| it.counts);
        for meeting in &meetings {
            rows[meeting.people.first].games += 1;
            rows[meeting.people.second].games += 1;
            rows[meeting.people[meeting.winner]].wins += 1;
        }
        rows.retain(|row| row.games > 0);
        rows.sort_by_key(|row| (Reverse(row.wins), row.games, Reverse(row.rating)));
        if *period == Period::AllTime {
            rows.sort_by_key(|row| Reverse(row.rating));
        }
        Self {
            rows,
            uncounted: others.len(),
            in_period: Pairs::of(meetings.into_iter()),
            ever: Pairs::of(results.meetings().iter()),
        }
    }

    /// The wins of the people in two rows against each other.
    pub fn wins(&self, row: usize, other: usize) -> ByPlayer<u32> {
        self.in_period.get(self.rows[row].person, self.rows[other].person).wins
    }

    /// The row that should have stones against the other, and how many. None for an even game.
    pub fn handicap(&self, row: usize, other: usize) -> Option<(usize, usize)> {
        let Handicap { to, stones } =
            self.ever.get(self.rows[row].person, self.rows[other].person).handicap();
        (stones > 0).then_some((ByPlayer { first: row, second: other }[to], stones))
    }

    /// Each two rows whose people have met, the better first.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.rows.len();
        let all = (0..count).flat_map(move |row| (row + 1..count).map(move |other| (row, other)));
        all.filter(|&(row, other)| self.wins(row, other) != ByPlayer::all(0))
    }
}

/// By Glicko-2, with each even game of standard Y as a rating period of its own.
fn ratings(results: &Results) -> Vec<Glicko2Rating> {
    let mut ratings = vec![Glicko2Rating::new(); results.people().len()];
    for meeting in results.meetings().iter().filter(|it| it.counts && it.plain_with_stones == Some(0)) {
        let [winner, loser] = [meeting.winner, meeting.winner.other()].map(|player| meeting.people[player]);
        (ratings[winner], ratings[loser]) =
            glicko2(&ratings[winner], &ratings[loser], &Outcomes::WIN, &Glicko2Config::new());
    }
    ratings
}
