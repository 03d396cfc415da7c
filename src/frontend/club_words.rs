//! The standings and the club evening, as sentences for players.

use crate::club::{Evening, Period, Results, Standings};
use crate::text;
use crate::y_core::ByPlayer;

pub const UNSURE: &str = "A rating with ? is still unsure.";

pub fn no_results(period: &Period) -> String {
    let when = if *period == Period::AllTime { "yet" } else { "in this period" };
    format!(
        "No game counts {when}. One does when two people who have given their names finish it without advice."
    )
}

/// In an evening such games still take their players' turns, so their absence must be explained.
pub fn uncounted(standings: &Standings, period: &Period) -> Option<String> {
    let games = text::count(standings.uncounted, "game");
    (standings.uncounted > 0 && matches!(period, Period::Evening(_)))
        .then(|| format!("{games} did not count, because of advice or a result that was taken back."))
}

pub fn format(evening: &Evening, results: &Results) -> String {
    match evening.games_left(results) {
        Some(games) => format!("All play all, with {} to go.", text::count(games, "game")),
        None => "The winner stays on.".to_owned(),
    }
}

pub fn present(evening: &Evening) -> String {
    match &Vec::from_iter(evening.present().map(text::shortened))[..] {
        [] => "Everybody has left.".to_owned(),
        [one] => format!("Only {one} is here."),
        names => format!("{} are here.", text::listed(names, "and")),
    }
}

/// Who plays next, or that nobody does.
pub fn next(pair: Option<&[String; 2]>) -> String {
    match pair.map(|names| names.each_ref().map(|name| text::shortened(name))) {
        Some([first, second]) => format!("Next: {first} against {second}."),
        None => "No game is left to play.".to_owned(),
    }
}

/// `Ada leads Ben 3 to 1.`
pub fn score(names: [&str; 2], wins: ByPlayer<u32>) -> String {
    let [first, second] = names.map(text::shortened);
    match (wins.first, wins.second) {
        (0, 0) => format!("{first} and {second} have no result yet."),
        (won, lost) if won > lost => format!("{first} leads {second} {won} to {lost}."),
        (lost, won) if won > lost => format!("{second} leads {first} {won} to {lost}."),
        (wins, _) => format!("{first} and {second} have won {wins} each."),
    }
}

/// The score of the people in two rows, and their handicap if they need one.
pub fn pair(standings: &Standings, row: usize, other: usize) -> String {
    let name = |row: usize| &*standings.rows[row].name;
    let handicap = standings.handicap(row, other).map(|(weaker, stones)| {
        format!(" For a fair game, give {} {}.", text::shortened(name(weaker)), text::count(stones, "stone"))
    });
    score([name(row), name(other)], standings.wins(row, other)) + &handicap.unwrap_or_default()
}

/// The evening goes to whoever has the most wins.
pub fn end(standings: &Standings) -> String {
    let wins = standings.rows.first().map_or(0, |row| row.wins);
    let best = Vec::from_iter(
        standings.rows.iter().filter(|row| row.wins == wins).map(|row| text::shortened(&row.name)),
    );
    let (names, wins) = (text::listed(&best, "and"), text::count(wins as usize, "win"));
    match best.len() {
        0 => "The evening is over.".to_owned(),
        1 => format!("The evening is over. {names} takes it, with {wins}."),
        _ => format!("The evening is over. {names} share it, with {wins} each."),
    }
}
