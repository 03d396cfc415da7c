//! The places to learn in.

use super::line::Verb;
use crate::learning::course::lessons;
use crate::learning::glossary;
use crate::learning::puzzles::Selection;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The list of lessons.
    Course,
    /// Counted from 0.
    Lesson(usize),
    Puzzles(Selection),
    /// Perhaps at the term with this title.
    Glossary(Option<&'static str>),
    Progress,
}

impl Section {
    pub const PUZZLES: Self = Self::Puzzles(Selection::ANY);
    /// Those that a menu offers.
    pub(crate) const ALL: [Self; 4] = [Self::Course, Self::PUZZLES, Self::Glossary(None), Self::Progress];

    /// Its name, and a line about it.
    pub(crate) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Course | Self::Lesson(_) => {
                ("The course", "Short lessons to play through, from the first stone on.")
            }
            Self::Puzzles(_) => ("Puzzles", "Find the one winning move. They follow your rating."),
            Self::Glossary(_) => ("Glossary", "Every term that the coach uses, with a picture."),
            Self::Progress => ("Progress", "Your lessons, your puzzle rating and your level."),
        }
    }

    /// None if the verb leads to no section. The error is a sentence for the player.
    pub(crate) fn parse(verb: Verb, rest: &str) -> Option<Result<Self, String>> {
        Some(match (verb, rest) {
            (Verb::Learn, "") => Ok(Self::Course),
            (Verb::Learn, number) => Self::lesson(number),
            (Verb::Puzzles, "") => Ok(Self::PUZZLES),
            (Verb::Puzzles, theme) => {
                theme.parse().map(|motif| Self::Puzzles(Selection::of(Some(motif)))).map_err(text::sentence)
            }
            (Verb::Glossary, "") => Ok(Self::Glossary(None)),
            (Verb::Glossary, typed) => glossary::look_up(typed).map(|term| Self::Glossary(Some(term.title))),
            (Verb::Progress, _) => Ok(Self::Progress),
            _ => return None,
        })
    }

    pub(crate) fn lesson(number: &str) -> Result<Self, String> {
        let count = lessons().len();
        let number = text::whole_number(number).filter(|number| (1..=count as u64).contains(number));
        number
            .map(|it| Self::Lesson(it as usize - 1))
            .ok_or_else(|| format!("The lessons are numbered 1 to {count}."))
    }
}
