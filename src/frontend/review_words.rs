//! What the coach says in a review: its summary, a lesson's question, the verdict on a try, and the answer.

use super::line::Verb;
use super::speech::{Speech, name, only};
use super::words::Words;
use crate::engine::coach::Review;
use crate::table::Table;
use crate::text;
use crate::y_core::Player;

pub(super) fn speech(words: &Words) -> Option<Speech> {
    let (table, advice, game) = (words.table, words.table.advice(), words.table.game());
    let review = advice.review.as_ref()?;
    let in_view = table.position().moves().len();
    match advice.retry {
        Some(retry) if retry.is_attempt_in_view(game) => of_attempt(table, review),
        Some(retry) if retry.from != game.view() => None,
        Some(retry) if retry.shows_answer => answer(table, review, retry.number),
        Some(retry) => question(words, review, retry.number),
        None if !game.on_main_line() => None,
        None if advice.mistake_in_view(game).is_some() => answer(table, review, in_view),
        None if game.at_end() => Some(summary(words, review)),
        None => Some(Speech(String::new(), review.opening().filter(|_| (1..=2).contains(&in_view))?)),
    }
}

fn summary(words: &Words, review: &Review) -> Speech {
    let headline = match (review.moves_left(), review.lessons_of(words.table.record()).len()) {
        (0, 0) => "No mistake to learn from.".to_owned(),
        (0, count) => words.offer(Verb::Review, &format!("for {}", text::count(count, "lesson"))),
        (left, _) => format!("Reviewing: {left} to go."),
    };
    let tallies =
        Player::BOTH.map(|player| format!("{}: {}.", name(words.table, player), review.tally(player)));
    Speech(headline, tallies.into_iter().chain(review.opening()).collect::<Vec<_>>().join("\n"))
}

fn question(words: &Words, review: &Review, number: usize) -> Option<Speech> {
    let (table, mistake) = (words.table, review.mistake(number)?);
    let lessons = review.lessons_of(table.record());
    let lesson = lessons.iter().position(|&lesson| lesson == number);
    let lesson = lesson.map(|at| format!("Lesson {} of {}: ", at + 1, lessons.len())).unwrap_or_default();
    let (position, played) = (table.position(), table.game().board().move_name(mistake.why.played));
    let swap = if position.may_swap() {
        format!(" You may also {} to swap.", words.how(Verb::Swap))
    } else {
        String::new()
    };
    let player = name(table, position.player_to_move());
    Some(Speech(
        format!("{lesson}{player} played {played} here, {}.", mistake.loss.grade.with_article()),
        format!(
            "Find a better move than {played} for {}.{swap} {}",
            position.color_to_move(),
            words.offer(Verb::Better, "for the answer")
        ),
    ))
}

fn answer(table: &Table, review: &Review, number: usize) -> Option<Speech> {
    let (mistake, before) = (review.mistake(number)?, review.end.after_first(number - 1));
    let (played, grade) = (before.board().move_name(mistake.why.played), mistake.loss.grade.with_article());
    let headline = match mistake.why.reason.idea() {
        Some(_) => format!("{played} was {grade}: {}.", review.judgement(number)?.figures(&before)?),
        // The reason is those figures.
        None => format!("{played} was {grade}."),
    };
    Some(Speech(headline, review.why(number, table.record())?))
}

fn of_attempt(table: &Table, review: &Review) -> Option<Speech> {
    let (advice, game) = (table.advice(), table.game());
    let Some(attempt) = &advice.in_view.attempt else { return only("Checking that move…") };
    let before = review.end.after_first(attempt.judgement.number - 1);
    let tried = game.board().move_name(attempt.judgement.played.mv);
    Some(match advice.fault_of_attempt(game) {
        Some(_) => Speech(format!("{tried} does not work."), attempt.judgement.blame(&before)?),
        None if attempt.is_still_lost && !before.opens_under_pie_rule() => Speech(
            format!("{tried} is a good try, though best play still beats it."),
            attempt.merit.as_praise(&before),
        ),
        None => Speech(format!("{tried} works."), attempt.merit.as_praise(&before)),
    })
}
