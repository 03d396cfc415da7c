//! What each line does.

use super::conversation::{Conversation, Mode};
use super::{board_words, help, learning, narration, setup};
use crate::formats::{diagram, link};
use crate::frontend::club::Errand;
use crate::frontend::line::{Line, Verb};
use crate::frontend::path::typed_path;
use crate::frontend::{Control, FileRequest, Section, Words};
use crate::record::Record;
use crate::table::{Command, Source, Table};
use crate::text;

pub fn obey(talk: &mut Conversation, line: &str) {
    // A script from Notepad may begin with a byte-order mark.
    let line = line.trim_start_matches('\u{feff}').trim().trim_start_matches(':');
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim_start());
    match (std::mem::replace(&mut talk.mode, Mode::Playing), &*line.to_lowercase()) {
        (Mode::Asking(on_yes), "y" | "yes") => on_yes(talk),
        (Mode::Asking(_), "n" | "no" | "") => {
            talk.say(format!("Nothing has changed.\n{}", narration::turn(&talk.words())))
        }
        (Mode::Asking(_), _) => {
            talk.say("That is taken for a no.");
            obey(talk, line);
        }
        (Mode::SettingUp(draft), _) => setup::obey(talk, draft, (&word, rest), line),
        (Mode::Learning(tutor), _) => learning::obey(talk, tutor, (&word, rest), line),
        (Mode::ChoosingALesson(offered), _) => {
            if !learning::choose_lesson(talk, offered, line) {
                obey(talk, line);
            }
        }
        (Mode::Playing, _) => match answer(&word, rest, &talk.words()) {
            Some(answer) => talk.say(answer),
            None => obey_game_line(talk, line),
        },
    }
}

/// The questions that only this front end has, since a screen shows their answers.
fn answer(word: &str, rest: &str, words: &Words) -> Option<String> {
    let (table, position) = (words.table, words.table.position());
    Some(match (word, &*rest.to_lowercase()) {
        // A board file may name a cell with any word, and then the cell is meant.
        _ if position.board().cell(word).is_some() => return None,
        ("turn" | "", "") => narration::turn(words),
        ("last", "") if position.moves().is_empty() => "No move has been played.".to_owned(),
        ("last", "") => narration::a_move(table, position.moves().len(), "played"),
        ("moves", "") => moves(table),
        ("board", "") => diagram::draw_marked(position, table.game().markup()),
        ("clock", "") => narration::clocks(table),
        ("help", "more") => help::MORE_WORDS.to_owned(),
        ("?", "") | ("help", _) => help::first_words(table),
        _ => board_words::answer(word, rest, position)?,
    })
}

fn moves(table: &Table) -> String {
    let position = table.position();
    let numbered = (1..)
        .zip(position.moves())
        .map(|(number, &mv)| format!("{number}. {}", position.board().move_name(mv)));
    match &numbered.collect::<Vec<String>>()[..] {
        [] => "No move has been played.".to_owned(),
        [only] => format!("The only move is {only}."),
        moves => format!("The moves are {}.", text::listed(moves, "and")),
    }
}

fn obey_game_line(talk: &mut Conversation, line: &str) {
    match Line::parse(line, talk.table().position()) {
        Ok(Line::Moves(list)) => talk.send(Command::Play(list)),
        Ok(Line::Game(record)) => talk.leave_game(|talk| talk.send(Command::Begin(record, Source::Prepared))),
        Ok(Line::Verb(verb, rest)) => match verb.command(rest, talk.table(), &talk.services) {
            Ok(Some(command)) if command.leaves(talk.table().game()) => {
                talk.leave_game(|talk| talk.send(command))
            }
            Ok(Some(command)) => talk.send(command),
            Ok(None) => obey_by_lines(talk, verb, rest),
            Err(cause) => talk.say(cause),
        },
        Err(cause) => talk.say(cause),
    }
}

/// The verbs that are no business of the table's.
fn obey_by_lines(talk: &mut Conversation, verb: Verb, rest: &str) {
    let table = talk.table();
    match verb {
        Verb::Players => talk.say(narration::players(table)),
        Verb::Comment if table.game().comment().is_empty() => talk.say("This move has no comment."),
        Verb::Comment => talk.say(format!("The comment is: {}", table.game().comment())),
        Verb::Numbers => talk.say(moves(table)),
        Verb::Link => match link::write(table.game()) {
            Ok(link) => {
                if let Some(remark) = link.remark {
                    talk.say(text::sentence(remark));
                }
                talk.say(link.address);
            }
            Err(cause) => talk.say(text::sentence(cause)),
        },
        Verb::Help => talk.say(help::first_words(table)),
        Verb::Save => {
            let record = table.record().clone();
            talk.services.save(&record, (!rest.is_empty()).then(|| typed_path(rest)), false);
        }
        Verb::Open if rest.is_empty() => talk.services.with_results(Errand::List),
        Verb::Open => {
            let listed =
                rest.parse::<usize>().ok().and_then(|number| talk.listed.get(number.checked_sub(1)?));
            let request =
                listed.cloned().map_or_else(|| FileRequest::Open(typed_path(rest)), FileRequest::Resume);
            talk.leave_game(|talk| talk.services.request(request));
        }
        Verb::New => talk.leave_game(|talk| {
            let record = Record::like(talk.table().record());
            talk.send(Command::Begin(Box::new(record), Source::New));
        }),
        Verb::SetUp => talk.leave_game(setup::begin),
        Verb::Quit => talk.leave_game(|talk| talk.services.control(Control::Quit)),
        _ => match (Section::parse(verb, rest), Errand::parse(verb, rest)) {
            (Some(Ok(section)), _) => learning::enter(talk, section),
            (_, Some(Ok(errand))) => talk.services.with_results(errand),
            (Some(Err(cause)), _) | (_, Some(Err(cause))) => talk.say(cause),
            (None, None) => talk.say("That word changes the picture, and there is none here."),
        },
    }
}
