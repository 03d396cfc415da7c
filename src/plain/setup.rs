//! Setting a position up by lines.

use super::conversation::{Conversation, Mode};
use super::{board_words, help, narration};
use crate::frontend::Control;
use crate::frontend::setup::SetupDraft;
use crate::table::Command;
use crate::text;
use crate::y_core::Color;

pub fn begin(talk: &mut Conversation) {
    talk.mode = Mode::SettingUp(Box::new(SetupDraft::new(talk.table().record())));
    talk.say(format!("You are setting a position up.\n{}", help::SETUP_WORDS));
}

/// `word` is the line's first, in lower case.
pub fn obey(talk: &mut Conversation, mut draft: Box<SetupDraft>, (word, rest): (&str, &str), line: &str) {
    let answer = match (word, rest) {
        ("play", "") => match draft.game() {
            Ok((record, source)) => return talk.send(Command::Begin(record, source)),
            Err(cause) => cause.to_owned(),
        },
        ("cancel", "") => {
            return talk.say(format!("The set-up is dropped.\n{}", narration::turn(&talk.words())));
        }
        ("quit", "") if draft.has_changed() => {
            "This set-up is not saved. Type play or cancel first.".to_owned()
        }
        ("quit", "") => return talk.services.control(Control::Quit),
        ("help" | "", "") => help::SETUP_WORDS.to_owned(),
        ("clear", "") => {
            draft.clear();
            "The board is empty.".to_owned()
        }
        ("turn", "") => {
            draft.pass_turn();
            format!("{} moves first.", draft.position().color_to_move())
        }
        ("black" | "white" | "empty", "") => format!("Name some cells after {word}."),
        ("black" | "white" | "empty", cells) => change(&mut draft, cells, Some(Color::parse(word))),
        _ => board_words::answer(word, rest, draft.position())
            .unwrap_or_else(|| change(&mut draft, line, None)),
    };
    talk.say(answer);
    talk.mode = Mode::SettingUp(draft);
}

/// Puts a stone or nothing on each cell, or else cycles it.
fn change(draft: &mut SetupDraft, typed: &str, content: Option<Option<Color>>) -> String {
    let cells = match draft.cells_in(typed) {
        Ok(cells) => cells,
        Err(cause) => return cause,
    };
    let mut changes = Vec::new();
    for cell in cells {
        match content {
            Some(stone) => draft.put(cell, stone),
            None => draft.cycle(cell),
        }
        let position = draft.position();
        changes.push(format!(
            "{} is {}",
            position.board().name(cell),
            position.stone(cell).map_or("empty", Color::key)
        ));
    }
    format!("Now {}.", text::listed(&changes, "and"))
}
