use chrono::{DateTime, TimeDelta, Utc};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::date::Date;
use crate::record::Record;
use crate::series::Handicap;
use crate::y_core::{Player, Random};

/// Kept games, a minute apart.
#[derive(Default)]
struct Folder(Vec<String>);

fn minute(number: usize) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(20_000) + TimeDelta::minutes(number as i64)
}

impl Folder {
    /// `rest` is the rest of a saved game.
    fn add(&mut self, players: [&str; 2], winner: &str, rest: &str) -> &mut Self {
        let time = minute(self.0.len()).to_rfc3339();
        self.add_undated(players, winner, &format!(r#", "started": "{time}", "ended": "{time}"{rest}"#))
    }

    fn add_undated(&mut self, players: [&str; 2], winner: &str, rest: &str) -> &mut Self {
        let seat = if winner == players[0] { "first" } else { "second" };
        let ending = format!(r#"{{"by": "resignation", "winner": "{seat}"}}"#);
        self.0.push(format!(
            r#"{{"board": {{"size": 7}}, "moves": "c3", "players": {players:?}, "ending": {ending}{rest}}}"#
        ));
        self
    }

    fn beats(&mut self, winner: &str, loser: &str, times: usize) -> &mut Self {
        (0..times).for_each(|_| _ = self.add([winner, loser], winner, ""));
        self
    }

    fn results(&self) -> Results {
        let keep = |(number, text): (usize, &String)| {
            let summary = Summary::of(&text.parse::<Record>().unwrap());
            KeptGame::new(number.to_string().into(), minute(number), Some(summary))
        };
        Results::new(self.0.iter().enumerate().map(keep).collect())
    }

    /// Each person's name, games, wins and rating.
    fn table(&self) -> Vec<(String, u32, u32, i32)> {
        let rows = Standings::new(&self.results(), &Period::AllTime).rows;
        rows.into_iter().map(|row| (row.name, row.games, row.wins, row.rating)).collect()
    }

    fn stones_of_ben(&self) -> usize {
        let Handicap { to, stones } = Pair::of(&self.results(), ["Ada", "Ben"]).handicap();
        assert!(stones == 0 || to == Player::Second);
        stones
    }
}

#[test]
fn only_an_unaided_game_between_two_named_people_counts() {
    let mut folder = Folder::default();
    for rest in [r#", "aided": true"#, r#", "studied": true"#, r#", "computer": {"player": "second"}"#] {
        folder.add(["Ada", "Ben"], "Ada", rest);
    }
    for other in ["Player 2", "player1", "Computer", " ADA"] {
        folder.add(["Ada", other], "Ada", "");
    }
    assert_eq!(folder.table(), []);
    assert_eq!(folder.add(["Ada", "Ben"], "Ada", r#", "strict": true"#).table().len(), 2);
}

#[test]
fn spellings_of_a_name_are_one_person_under_the_commonest() {
    let table = Folder::default()
        .beats("ann marie", "Ben", 1)
        .beats("Ann Marie", "Ben", 2)
        .beats("ANNMARIE", "Ben", 1)
        .table();
    assert_eq!((table.len(), &*table[0].0, table[0].2), (2, "Ann Marie", 4));
}

#[test]
fn an_earlier_releases_copies_of_a_game_count_once() {
    let mut folder = Folder::default();
    folder.add_undated(["Ada", "Ben"], "Ada", "").add_undated(["Ada", "Cy"], "Ada", "");
    // A comment gives such a game its start, but never an end.
    folder.add_undated(["ada", "Ben"], "ada", r#", "started": "2026-01-01""#);
    assert_eq!(folder.table()[0].1, 2);
    assert_eq!(folder.beats("Ada", "Ben", 2).table()[0].1, 4);
}

#[test]
fn ratings_follow_glicko_2_and_only_even_games_of_standard_y_move_them() {
    let mut folder = Folder::default();
    let others = [
        r#", "handicap": 1"#,
        r#", "rules": "misere""#,
        r#", "clock": "5+3,1+0""#,
        r#", "setup": {"black": ["a1"]}"#,
    ];
    others.into_iter().for_each(|rest| _ = folder.add(["Ada", "Ben"], "Ada", rest));
    assert_eq!(folder.table()[0], ("Ada".to_owned(), 4, 4, 1500));
    assert_eq!(Vec::from_iter(folder.beats("Ben", "Ada", 1).table().iter().map(|row| row.3)), [1662, 1338]);

    let is_unsure = |folder: &Folder| Standings::new(&folder.results(), &Period::AllTime).rows[0].is_unsure;
    assert!(is_unsure(&folder));
    (0..8).for_each(|_| _ = folder.beats("Ada", "Ben", 1).beats("Ben", "Ada", 1));
    assert!(!is_unsure(&folder));
}

#[test]
fn a_pairs_handicap_follows_their_own_games_whatever_comes_between() {
    let mut folder = Folder::default();
    assert_eq!(folder.beats("Ada", "Ben", 2).beats("Cy", "Ada", 3).stones_of_ben(), 0);
    assert_eq!(folder.beats("Ada", "Ben", 1).beats("Ben", "Cy", 2).stones_of_ben(), 2);
    let games =
        [("Ada", 2), ("Ada", 3), ("Ben", 3), ("Ben", 2), ("Ben", 2), ("Ben", 1), ("Ben", 1), ("Ben", 0)];
    for (winner, next) in games {
        let stones = format!(r#", "handicap": {}"#, folder.stones_of_ben());
        assert_eq!(folder.add(["Ben", "Ada"], winner, &stones).beats("Cy", "Ben", 1).stones_of_ben(), next);
    }
    assert_eq!(folder.beats("Ada", "Ben", 2).stones_of_ben(), 0);
}

fn evening_of(count: usize, format: Format) -> Evening {
    let mut evening = Evening::new(Date::Time(minute(0).fixed_offset()), format);
    (0..count).for_each(|number| evening.join(&format!("P{number}")));
    evening
}

/// Plays at most so many games, and returns their seats.
fn play(evening: &Evening, folder: &mut Folder, games: usize, random: &mut Random) -> Vec<[String; 2]> {
    let game = || {
        let pair = evening.next_pair(&folder.results())?;
        folder.add([&pair[0], &pair[1]], &pair[random.below(2)], "");
        Some(pair)
    };
    std::iter::from_fn(game).take(games).collect()
}

/// How many more games somebody has moved first in than second.
fn lead(games: &[[String; 2]], name: &str) -> i32 {
    games.iter().map(|[first, second]| i32::from(first == name) - i32::from(second == name)).sum()
}

#[test]
fn all_play_all_once_with_first_moves_shared_and_rests_between() {
    for count in 2..=9 {
        let (evening, mut folder) = (evening_of(count, Format::AllPlayAll), Folder::default());
        let games = play(&evening, &mut folder, 100, &mut Random::new(1));
        assert_eq!(games.len(), count * (count - 1) / 2);
        assert_eq!(
            Standings::new(&folder.results(), &Period::Evening(evening.clone())).pairs().count(),
            games.len()
        );
        assert!(evening.present().all(|name| lead(&games, name).abs() <= 1));
        let without_rest =
            games.windows(2).filter(|two| two[0].iter().any(|name| two[1].contains(name))).count();
        assert!(count < 5 || without_rest <= 1, "{games:?}");
    }
}

#[test]
fn a_game_from_before_the_evening_is_none_of_its_games() {
    let mut evening = Evening::new(Date::Time(minute(1).fixed_offset()), Format::AllPlayAll);
    ["Ada", "Ben"].into_iter().for_each(|name| evening.join(name));
    let mut folder = Folder::default();
    assert!(evening.next_pair(&folder.beats("Ada", "Ben", 1).results()).is_some());
    assert!(evening.next_pair(&folder.add(["Ada", "Ben"], "Ada", r#", "aided": true"#).results()).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 30, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_winner_stays_on_and_the_others_take_turns(count in 3..7usize, seed: u64) {
        let (evening, mut folder) = (evening_of(count, Format::WinnerStaysOn), Folder::default());
        let games = play(&evening, &mut folder, 20, &mut Random::new(seed));
        let results = folder.results();
        for (game, next) in results.games().iter().rev().zip(&games[1..]) {
            let summary = game.summary.as_ref().unwrap();
            prop_assert!(next.iter().any(|name| name == summary.name(summary.winner().unwrap())));
        }
        for name in evening.present() {
            prop_assert!(games.windows(count).all(|run| run.iter().flatten().any(|it| it == name)));
            prop_assert!(lead(&games, name).abs() <= 2, "{games:?}");
        }
    }

    #[test]
    fn whoever_comes_and_goes_only_those_present_are_seated_and_no_pair_twice(seed: u64) {
        let (mut evening, mut folder) = (evening_of(4, Format::AllPlayAll), Folder::default());
        let (mut random, mut met) = (Random::new(seed), std::collections::HashSet::new());
        for _ in 0..20 {
            let name = format!("P{}", random.below(7));
            if random.below(3) == 0 { evening.leave(&name) } else { evening.join(&name) }
            for mut pair in play(&evening, &mut folder, 1, &mut random) {
                pair.sort();
                prop_assert!(pair.iter().all(|name| evening.is_present(name)) && met.insert(pair));
            }
        }
    }
}
