//! What each wish for advice does, and what comes of the engine's reports.

use super::advice::{Advice, Findings, Retry};
use super::command::{Step, Wish};
use super::document::Document;
use super::event::{Event, Refusal, Response};
use crate::engine::Report;
use crate::engine::coach::{Judgement, Review};
use crate::record::Record;
use crate::y_core::{ByPlayer, Game, Move, NodeId, Rules};

pub(super) fn grant(wish: Wish, advice: &mut Advice, document: &mut Document) -> Response {
    match wish {
        Wish::Hint if document.game().shows_an_ending() => return Err(Refusal::NoHintAtTheEnd),
        Wish::Hint => (advice.in_view.wants_hint, advice.shows_links) = (true, false),
        Wish::Odds => show_only(advice, !advice.shows_odds, false),
        Wish::Links => show_only(advice, false, !advice.shows_links),
        Wish::Preview(rank) => {
            let line = best_line(advice, rank)?;
            let is_shown = advice.in_view.preview.as_ref().is_some_and(|shown| shown.first() == line.first());
            advice.in_view.preview = (!is_shown).then_some(line);
        }
        Wish::PutAway if advice.in_view.preview.is_some() => advice.in_view.preview = None,
        Wish::PutAway => *advice = Advice::default(),
        Wish::Follow => return follow_line(advice, document),
        Wish::Review => return review(advice, document),
        Wish::Retry => return retry(advice, document),
        Wish::BetterMove => return better_move(advice, document),
        Wish::KeepReview => return keep_review(advice, document),
    }
    Ok(Vec::new())
}

/// The board has room for one kind of advice at a time.
fn show_only(advice: &mut Advice, odds: bool, links: bool) {
    (advice.shows_odds, advice.shows_links) = (odds, links);
    advice.in_view = Findings { attempt: advice.in_view.attempt.take(), ..Findings::default() };
}

fn best_line(advice: &Advice, rank: usize) -> Result<Vec<Move>, Refusal> {
    let rated = advice.best_moves().and_then(|analysis| analysis.moves.get(rank));
    Ok(rated.ok_or(Refusal::NoLinesYet)?.line.clone())
}

fn follow_line(advice: &Advice, document: &mut Document) -> Response {
    let line = advice.in_view.preview.clone().map_or_else(|| best_line(advice, 0), Ok)?;
    let game = &mut document.edit().game;
    add_line(game, game.view(), &line);
    Ok(vec![Event::Looked])
}

/// Adds a variation, and looks at its end.
fn add_line(game: &mut Game, from: NodeId, line: &[Move]) {
    let mut node = from;
    for &mv in line {
        let Ok(next) = game.append(node, mv) else { return };
        node = next;
    }
}

fn review(advice: &mut Advice, document: &mut Document) -> Response {
    let game = document.game();
    if game.moves().is_empty() {
        return Err(Refusal::NothingToReview);
    }
    let Some(review) = &advice.review else {
        *advice = Advice::default();
        advice.review = Some(Review::new(game.final_position()));
        // Its turning points become puzzles, at the rating that the player has.
        return Ok([document.look(Step::Game)?, vec![Event::WantsProgress]].concat());
    };
    let now = advice.retry.map_or(game.position().moves().len(), |retry| retry.number);
    let lessons = review.lessons_of(document.record());
    let next = lessons.iter().find(|&&number| number > now).or(lessons.first());
    let next = next.ok_or(Refusal::NoLessons { is_review_done: review.moves_left() == 0 })?;
    go_back_to(*next, false, advice, document)
}

/// Shows the position before a mistake, with the question or with its answer.
fn go_back_to(number: usize, shows_answer: bool, advice: &mut Advice, document: &mut Document) -> Response {
    let from = document.game().node_of_move(number - 1);
    advice.retry = Some(Retry { number, from, shows_answer });
    document.look(Step::To(from))
}

/// The number of the mistake that is in view, or that is being tried again.
fn mistake_at_hand(advice: &Advice, game: &Game) -> Result<usize, Refusal> {
    let in_view = advice.mistake_in_view(game).map(|_| game.position().moves().len());
    advice.retry.map(|retry| retry.number).or(in_view).ok_or(Refusal::NoMistakeHere)
}

/// The cursor stays on the mistake, so no event says that the view has moved.
fn retry(advice: &mut Advice, document: &mut Document) -> Response {
    let number = mistake_at_hand(advice, document.game())?;
    go_back_to(number, false, advice, document).map(|_| Vec::new())
}

/// Gives the answer. Where that is on show already, plays it, as a variation that replaces nothing.
fn better_move(advice: &mut Advice, document: &mut Document) -> Response {
    let number = mistake_at_hand(advice, document.game())?;
    let Some(better) = advice.answer_in_view(document.game()).map(|mistake| mistake.better.mv) else {
        return go_back_to(number, true, advice, document);
    };
    // It is judged like a player's own try.
    go_back_to(number, true, advice, document)?;
    let game = &mut document.edit().game;
    add_line(game, game.view(), &[better]);
    Ok(vec![Event::Looked])
}

/// Writes the review into the game: a comment on each mistake, and its better line as a variation.
fn keep_review(advice: &Advice, document: &mut Document) -> Response {
    let review = advice.finished_review().ok_or(Refusal::NoFinishedReview)?;
    let mut kept = 0;
    for (number, mistake) in review.mistakes() {
        let (node, view) = (document.game().node_of_move(number), document.game().view());
        if !Review::has_commented(&document.game().tree()[node].comment) {
            let game = &mut document.edit().game;
            game.add_comment(node, &review.comment(number).unwrap_or_default());
            add_line(game, game.node_of_move(number - 1), &mistake.better.line);
            game.go_to(view);
            kept += 1;
        }
    }
    Ok(vec![Event::ReviewKept(kept)])
}

pub(super) fn take_report(report: Report, advice: &mut Advice, record: &Record) -> Vec<Event> {
    let was_reviewed = advice.finished_review().is_some();
    let hinted = match &report {
        Report::Hint(hint) => hint.analysis.moves.first().map(|rated| Event::HintFound(rated.mv)),
        _ => None,
    };
    advice.take_in(report);
    match advice.finished_review() {
        // Puzzles and lessons are of the standard game.
        Some(review) if !was_reviewed && review.end.rules() == Rules::Standard => {
            let turning_points =
                review.judgements().filter_map(|judgement| turning_point(review, judgement, record));
            let missed = ByPlayer::from_fn(|player| review.ideas_missed_by(player));
            turning_points.chain([Event::Reviewed(missed)]).collect()
        }
        _ => Vec::from_iter(hinted),
    }
}

/// A person's move that turned a proven win into a proven loss.
fn turning_point(review: &Review, judgement: &Judgement, record: &Record) -> Option<Event> {
    let better = &judgement.mistake.as_ref()?.better;
    let position = review.end.after_first(judgement.number - 1);
    let is_proven = judgement.played.wins == Some(false) && better.wins == Some(true);
    // Under the pie rule one of the second player's choices always wins, which is no puzzle.
    (is_proven && !record.is_computer(position.player_to_move()) && !position.may_swap())
        .then(|| Event::TurningPoint { position: Box::new(position), winning_move: better.mv })
}
