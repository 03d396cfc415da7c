//! The coach in sentences. A screen can keep advice up to date; here it is waited for, and said once.

use std::time::Duration;

use crate::engine::{Analysis, Task};
use crate::frontend::Words;
use crate::frontend::coach_words;
use crate::frontend::line::Verb;
use crate::frontend::speech::Speech;
use crate::table::{Table, Wish};
use crate::text::{self, percent};
use crate::y_core::Position;

/// Every move's odds get better for as long as the engine runs, so it is given this much.
const TIME_FOR_ODDS: Duration = Duration::from_secs(1);
const MOVES_WITH_ODDS: usize = 5;

#[derive(Default)]
pub(super) struct Adviser {
    /// The advice that stands, which is not repeated unless it is asked for again.
    said: Option<String>,
    spent_on_odds: Duration,
}

impl Adviser {
    pub fn expect_an_answer(&mut self) {
        *self = Self::default();
    }

    pub fn pass_time(&mut self, time: Duration, table: &Table) {
        if table.engine_task() == Some(Task::Analyse) {
            self.spent_on_odds += time;
        }
    }

    pub fn next_tick(&self, table: &Table) -> Option<Duration> {
        let left = TIME_FOR_ODDS.saturating_sub(self.spent_on_odds);
        (table.engine_task() == Some(Task::Analyse) && !left.is_zero()).then_some(left)
    }

    /// Whether the engine has more to say, be it advice or its own move.
    pub fn is_waiting(&self, table: &Table) -> bool {
        match table.engine_task() {
            Some(Task::Analyse) => {
                table.advice().in_view.analysis.is_none() || self.next_tick(table).is_some()
            }
            task => task.is_some(),
        }
    }

    /// The advice, if it has changed.
    pub fn news(&mut self, words: &Words) -> Option<String> {
        let now = advice(words);
        let before = std::mem::replace(&mut self.said, now.clone());
        now.filter(|_| before != self.said)
    }

    /// Odds and links would stay on from move to move, and be read out after each.
    pub fn to_turn_off(table: &Table) -> Option<Wish> {
        let advice = table.advice();
        advice.shows_odds.then_some(Wish::Odds).or(advice.shows_links.then_some(Wish::Links))
    }
}

fn advice(words: &Words) -> Option<String> {
    let (advice, position) = (words.table.advice(), words.table.position());
    let found = &advice.in_view;
    if let Some(line) = &found.preview {
        let offer = words.offer(Verb::Follow, "to play it as a variation");
        return Some(format!("The line is {}. {offer}", position.spell_line(line)));
    }
    match (&found.explanation, &found.analysis) {
        (Some(explanation), _) if advice.shows_links => {
            Some(coach_words::explanation_in_full(explanation, position))
        }
        (_, Some(analysis)) if advice.shows_odds => Some(odds(words, analysis, position)),
        _ if advice.shows_links || advice.shows_odds => Some("There is nothing to work out here.".to_owned()),
        _ => {
            let Speech(headline, rest) = coach_words::speech(words, None)?;
            let retry = words.offer(Verb::Retry, "to try again");
            let next = match advice.answer_in_view(words.table.game()) {
                Some(_) => Some(format!("{retry} {}", words.offer(Verb::Better, "to play the better move"))),
                None => advice
                    .fault_of_attempt(words.table.game())
                    .map(|_| format!("{retry} {}", words.offer(Verb::Better, "for the answer"))),
            };
            Some([headline, rest, next.unwrap_or_default()].join("\n").trim().to_owned())
        }
    }
}

fn odds(words: &Words, analysis: &Analysis, position: &Position) -> String {
    let headline = coach_words::of_odds(words.table, analysis).map(|speech| speech.0).unwrap_or_default();
    let is_flat = analysis.is_flat();
    let best = analysis.moves.iter().take(MOVES_WITH_ODDS);
    let rated: Vec<String> = best
        .map(|it| format!("{} {}", position.board().move_name(it.mv), percent(it.figure(is_flat))))
        .collect();
    let kind = if is_flat { "practical odds" } else { "win rates" };
    format!("{headline}\nThe first moves, with their {kind}, are {}.", text::listed(&rated, "and"))
}
