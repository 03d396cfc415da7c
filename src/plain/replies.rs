//! What is said of the store's replies.

use std::path::{Path, PathBuf};

use super::conversation::Conversation;
use crate::frontend::{FileRequest, Reply, SaveResult, Summary, Words};
use crate::table::Command;
use crate::y_core::Player;

/// A longer list would take minutes to hear.
const GAMES_LISTED: usize = 10;

pub fn take(talk: &mut Conversation, reply: Reply) {
    match reply {
        Reply::Autosaved(result) => {
            let is_news = result.is_ok() != talk.table().autosave_failure().is_none();
            talk.send(Command::Written(result));
            if is_news {
                talk.say(talk.words().autosave_failure().unwrap_or("The game is kept now.".to_owned()));
            }
        }
        Reply::Opened(record, source) => talk.send(Command::Begin(record, source)),
        Reply::Suggested(name) => {
            talk.ask(&format!("Save as {name}?"), |talk| save(talk, name.into(), false))
        }
        Reply::Saved(path, result) => {
            let text = Words::saved(&path, &result);
            match result {
                SaveResult::Ask(_) => return talk.ask(&text, |talk| save(talk, path, true)),
                SaveResult::Saved(_) => talk.send(Command::Written(Ok(()))),
                SaveResult::Exported(_) => {}
            }
            talk.say(text);
        }
        Reply::Listed(paths) => list(talk, paths),
        Reply::Summarised(path, summary) => talk.say(listed_game(&talk.listed, &path, &summary)),
        Reply::Progress(Ok(progress)) => talk.services.progress = progress,
        Reply::Progress(Err(cause)) => talk.say(Words::progress_failure(&cause)),
        Reply::Warning(cause) => talk.say(cause),
        Reply::UnfinishedGame | Reply::Catalogued(_) | Reply::Completed(..) => {}
    }
}

fn save(talk: &mut Conversation, path: PathBuf, replace: bool) {
    let record = talk.table().record().clone();
    talk.services.save(&record, Some(path), replace);
}

fn list(talk: &mut Conversation, mut paths: Vec<PathBuf>) {
    paths.truncate(GAMES_LISTED);
    talk.say(if paths.is_empty() {
        "No game has been kept yet."
    } else {
        "These are your latest games. Type open and a number to open one."
    });
    for path in &paths {
        talk.services.request(FileRequest::Summarise(path.clone()));
    }
    talk.listed = paths;
}

fn listed_game(listed: &[PathBuf], path: &Path, Summary { date, record }: &Summary) -> String {
    let number = listed.iter().position(|listed| listed == path).unwrap_or_default() + 1;
    let Ok(record) = record else { return format!("Game {number}, of {date}, is a damaged file.") };
    let [first, second] = Player::BOTH.map(|player| record.name(player));
    format!(
        "Game {number}, of {date}, is {first} against {second} on {}: {}.",
        record.game.title(),
        Words::state_of(record)
    )
}
