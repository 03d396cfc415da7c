//! The course, the puzzles, the glossary and progress, by lines.

use super::conversation::{Conversation, Mode};
use super::{board_words, help, learning_words, narration};
use crate::engine::Report;
use crate::frontend::line::{self, Line, Verb};
use crate::frontend::speech::Speech;
use crate::frontend::tutor::{Change, Exercise, Manner, Request, Stage, Tutor};
use crate::frontend::{Control, FileRequest, Section};
use crate::learning::glossary;
use crate::table::{Command, Source};

const MANNER: Manner = Manner {
    place: "type a cell's name",
    swap: "type swap",
    hint: "type hint",
    next: "press Enter",
    skip: "type skip",
    practise: "type puzzles",
};

const REQUESTS: [(&str, Request); 6] = [
    ("next", Request::Next),
    ("previous", Request::Previous),
    ("skip", Request::Skip),
    ("hint", Request::Hint),
    ("undo", Request::TakeBack),
    ("again", Request::Again),
];

/// The glossary is only read out. The other sections begin once progress has been read.
pub fn enter(talk: &mut Conversation, section: Section) {
    match section {
        Section::Glossary(None) => talk.say(learning_words::terms(&Vec::from_iter(glossary::terms()))),
        Section::Glossary(Some(title)) => {
            talk.say(glossary::look_up(title).map_or_else(|it| it, learning_words::term))
        }
        _ => {
            talk.entering = Some(section);
            talk.services.request(FileRequest::ReadProgress);
        }
    }
}

pub fn on_progress(talk: &mut Conversation) {
    let name = talk.table().record().first_learner().to_owned();
    let history = talk.services.progress.of(&name);
    let mut tutor = match talk.entering.take() {
        Some(Section::Lesson(lesson)) => Tutor::for_lesson(lesson, &name, &MANNER),
        Some(Section::Puzzles(selection)) => Tutor::for_puzzles(selection, &name, &MANNER),
        Some(Section::Course) => {
            let offered = history.next_lesson(0).unwrap_or(0);
            talk.say(learning_words::course(history, offered));
            return talk.mode = Mode::ChoosingALesson(offered);
        }
        Some(Section::Progress) => return talk.say(learning_words::progress(&name, history)),
        Some(Section::Glossary(_)) | None => return,
    };
    // The game's own job must be put aside before the tutor has one.
    talk.send(Command::Attend(false));
    talk.say("Type help for the words that work here.");
    let change = tutor.set_sheet(&mut talk.services);
    go_on(talk, Box::new(tutor), change);
}

/// The line after the list of lessons. Returns whether it has chosen one, or tried to.
pub fn choose_lesson(talk: &mut Conversation, offered: usize, line: &str) -> bool {
    let is_a_number = line.chars().all(|c| c.is_ascii_digit());
    let asks_for_help = line == "?" || line.eq_ignore_ascii_case("help");
    let answer = match if line.is_empty() { Ok(Section::Lesson(offered)) } else { Section::lesson(line) } {
        Ok(section) => {
            enter(talk, section);
            return true;
        }
        Err(cause) if is_a_number => cause,
        Err(_) if asks_for_help => {
            "Type a lesson's number to start it, or game to go to your game.".to_owned()
        }
        Err(_) if line.eq_ignore_ascii_case("game") => {
            leave(talk);
            return true;
        }
        Err(_) => return false,
    };
    talk.say(answer);
    talk.mode = Mode::ChoosingALesson(offered);
    true
}

/// `word` is the line's first, in lower case.
pub fn obey(talk: &mut Conversation, mut tutor: Box<Tutor>, (word, rest): (&str, &str), line: &str) {
    let Some(exercise) = tutor.exercise() else { return };
    let request = match (word, rest) {
        ("", _) if tutor.is_finished() => Ok(Request::Next),
        ("", _) if exercise.stage.is_wrong() => Ok(Request::TakeBack),
        ("" | "repeat", "") => return go_on(talk, tutor, Change::NewSheet),
        ("help" | "?", _) => Err(help::LEARNING_WORDS.to_owned()),
        ("quit", "") => return talk.leave_game(|talk| talk.services.control(Control::Quit)),
        ("game" | "back", "") => return leave(talk),
        ("study", "") => match tutor.game_to_study() {
            Some(record) => {
                return talk.leave_game(|it| it.send(Command::Begin(Box::new(record), Source::Prepared)));
            }
            None => Err("Only a solved puzzle can be opened as a game.".to_owned()),
        },
        ("glossary", "") => {
            let said = tutor.speech().map(Speech::in_one).unwrap_or_default();
            let terms = Some(glossary::terms_in(&said)).filter(|terms| !terms.is_empty());
            Err(learning_words::terms(&terms.unwrap_or_else(|| glossary::terms().iter().collect())))
        }
        ("theme" | "themes", "") => Err(learning_words::themes()),
        _ => match section_for(line, &tutor, exercise) {
            Some(Ok(section)) => {
                talk.mode = Mode::Learning(tutor);
                return enter(talk, section);
            }
            Some(Err(cause)) => Err(cause),
            None => request_for((word, rest), line, exercise),
        },
    };
    match request.and_then(|request| tutor.obey(request, &mut talk.services).map_err(|notice| notice.text)) {
        Ok(change) => go_on(talk, tutor, change),
        Err(answer) => {
            talk.say(answer);
            talk.mode = Mode::Learning(tutor);
        }
    }
}

/// In a lesson, the puzzles are its own.
fn section_for(line: &str, tutor: &Tutor, exercise: &Exercise) -> Option<Result<Section, String>> {
    match Line::parse(line, &exercise.position).ok()? {
        Line::Verb(Verb::Puzzles, "") if !tutor.is_setting_puzzles() => {
            Some(Ok(Section::Puzzles(tutor.selection())))
        }
        Line::Verb(verb, rest) => Section::parse(verb, rest),
        Line::Moves(_) | Line::Game(_) => None,
    }
}

/// In place of a request there may be something to say: the answer to a question about the board, or a refusal.
fn request_for((word, rest): (&str, &str), line: &str, exercise: &Exercise) -> Result<Request, String> {
    if let Some(answer) = board_words::answer(word, &rest.to_lowercase(), &exercise.position) {
        return Err(answer);
    }
    match REQUESTS.iter().find(|(name, _)| (*name, "") == (word, rest)) {
        Some(&(_, request)) => Ok(request),
        None => line::one_move(line, &exercise.position).map(Request::Play),
    }
}

pub fn on_report(talk: &mut Conversation, mut tutor: Box<Tutor>, report: Report) {
    tutor.on_report(report, &mut talk.services);
    go_on(talk, tutor, Change::SameSheet);
}

/// Says how things stand, unless the engine has yet to answer.
fn go_on(talk: &mut Conversation, tutor: Box<Tutor>, change: Change) {
    let Some(exercise) = tutor.exercise() else { return leave(talk) };
    if change == Change::NewSheet {
        // A task is always told whole, so that nobody has to piece it together.
        let earlier = talk.last_told.replace(exercise.position.clone());
        let earlier = earlier.filter(|_| matches!(exercise.stage, Stage::Showing));
        talk.say(learning_words::heading(exercise, earlier.as_ref()));
    }
    if !exercise.is_waiting() {
        talk.say(learning_words::state(&tutor, exercise));
    }
    if !matches!(exercise.stage, Stage::Showing) {
        talk.last_told = None;
    }
    talk.mode = Mode::Learning(tutor);
}

fn leave(talk: &mut Conversation) {
    talk.services.stop_job();
    talk.last_told = None;
    talk.say(format!("You are back at the game.\n{}", narration::turn(&talk.words())));
}
