//! The list of kept games, in sentences.

use super::conversation::Conversation;
use crate::club::KeptGame;

/// A longer list would take minutes to hear.
const GAMES_LISTED: usize = 10;

/// The results must have been read.
pub fn list(talk: &mut Conversation) {
    let results = talk.services.club.results().clone();
    let games = &results.games()[..results.games().len().min(GAMES_LISTED)];
    talk.say(if games.is_empty() {
        "No game has been kept yet."
    } else {
        "These are your latest games. Type open and a number to open one."
    });
    (1..).zip(games).for_each(|(number, game)| talk.say(describe(number, game)));
    talk.listed = games.iter().map(|game| game.file.clone()).collect();
}

fn describe(number: usize, game: &KeptGame) -> String {
    let date = game.started.in_brief();
    let Some(summary) = &game.summary else { return format!("Game {number}, of {date}, is a damaged file.") };
    let ([first, second], state) = (&summary.players, summary.state(str::to_owned));
    let mark = summary.mark.as_ref().map(|mark| format!(" It is marked as {mark}.")).unwrap_or_default();
    format!("Game {number}, of {date}, is {first} against {second} on {}: {state}.{mark}", summary.title)
}
