//! What is said of the store's replies.

use std::path::PathBuf;

use super::conversation::Conversation;
use super::{club, learning};
use crate::frontend::errands::{follow_renaming, report_of_renaming};
use crate::frontend::{Reply, SaveResult, Words};
use crate::table::Command;

pub fn take(talk: &mut Conversation, reply: Reply) {
    talk.services.take_in(&reply);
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
        Reply::Results(_) => club::on_results(talk),
        Reply::Renamed { renaming, games, failures } => {
            talk.say(report_of_renaming(&renaming, games, &failures).text);
            let command = follow_renaming(renaming, &mut talk.services);
            talk.send(command);
        }
        Reply::Progress(result) => {
            result.err().into_iter().for_each(|cause| talk.say(Words::progress_failure(&cause)));
            learning::on_progress(talk);
        }
        Reply::Warning(cause) => talk.say(cause),
        Reply::UnfinishedGame | Reply::Previewed(..) | Reply::Completed(..) | Reply::Evening(_) => {}
    }
}

fn save(talk: &mut Conversation, path: PathBuf, replace: bool) {
    let record = talk.table().record().clone();
    talk.services.save(&record, Some(path), replace);
}
