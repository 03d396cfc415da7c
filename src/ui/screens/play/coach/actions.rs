//! What the coach's keys do.

use crate::engine::coach::Review;
use crate::ui::message::FileRequest;
use crate::ui::screens::play::advice::{Findings, Retry};
use crate::ui::screens::play::moves::{follow_last_move, look};
use crate::ui::screens::play::state::Play;
use crate::ui::shared::Shared;
use crate::y_core::{Game, Move, NodeId};

const NO_MISTAKE_HERE: &str =
    "No mistake is marked here. After a game, v reviews it and goes to its lessons.";
const NO_LINES_YET: &str = "There is no line to show yet. Press i for a hint, or w for every move's odds.";

pub fn ask_for_hint(play: &mut Play, shared: &mut Shared) {
    if play.shows_an_ending() {
        shared.tell("The game is over. Press v to review it.");
    } else if play.is_computers_turn() {
        shared.tell("It is the computer's turn.");
    } else {
        (play.advice.in_view.wants_hint, play.advice.shows_connections) = (true, false);
    }
}

pub fn toggle_shading(play: &mut Play) {
    let is_shading = !play.advice.is_shading;
    clear_the_board(play);
    play.advice.is_shading = is_shading;
}

pub fn toggle_connections(play: &mut Play) {
    let shows_connections = !play.advice.shows_connections;
    clear_the_board(play);
    play.advice.shows_connections = shows_connections;
}

/// The board and the panel have room for one kind of advice at a time.
fn clear_the_board(play: &mut Play) {
    let advice = &mut play.advice;
    (advice.is_shading, advice.shows_connections) = (false, false);
    advice.in_view = Findings { attempt: advice.in_view.attempt.take(), ..Findings::default() };
}

/// Shows one of the best lines as ghost stones, or hides it again.
pub fn preview(play: &mut Play, rank: usize, shared: &mut Shared) {
    let Some(line) = line_of(play, rank) else { return shared.tell(NO_LINES_YET) };
    let shown = &mut play.advice.in_view.preview;
    let is_shown = shown.as_ref().is_some_and(|shown| shown.first() == line.first());
    *shown = (!is_shown).then_some(line);
}

fn line_of(play: &Play, rank: usize) -> Option<Vec<Move>> {
    Some(play.advice.best_moves()?.moves.get(rank)?.line.clone())
}

/// Plays the previewed line, or else the best, as a variation.
pub fn follow_line(play: &mut Play, shared: &mut Shared) {
    let Some(line) = play.advice.in_view.preview.clone().or_else(|| line_of(play, 0)) else {
        return shared.tell(NO_LINES_YET);
    };
    let game = &mut play.record.game;
    add_line(game, game.view(), &line);
    play.keeping.note_change();
    follow_last_move(play);
}

/// Adds a variation, and looks at its end.
fn add_line(game: &mut Game, from: NodeId, line: &[Move]) {
    let mut node = from;
    for &mv in line {
        let Ok(next) = game.append(node, mv) else { return };
        node = next;
    }
}

/// Starts a review, or goes to its next lesson.
pub fn review(play: &mut Play, shared: &mut Shared) {
    let game = &play.record.game;
    if !game.is_over() {
        return shared
            .tell("A review is for a finished game. For now, i gives a hint and w shades the cells.");
    }
    let Some(review) = &play.advice.review else {
        // Its turning points become puzzles, at the rating that the player has.
        shared.request(FileRequest::ReadProgress);
        play.advice.review = Some(Review::new(game.final_position()));
        return look(play, |game| game.go_to(game.end()));
    };
    let now = play.advice.retry.map_or(game.position().moves().len(), |retry| retry.number);
    let lessons = play.lessons();
    match lessons.iter().find(|&&number| number > now).or(lessons.first()) {
        Some(&number) => {
            look(play, |game| game.go_to(game.node_of_move(number)));
            play.advice.is_on_lesson = true;
        }
        None if review.moves_left() == 0 => shared.tell("The review found no mistake to learn from."),
        None => shared.tell("The review has found no mistake so far."),
    }
}

/// The number of the mistake that is in view, or that is being tried again.
fn mistake_at_hand(play: &Play) -> Option<usize> {
    play.advice
        .retry
        .map(|retry| retry.number)
        .or(play.mistake_in_view().map(|_| play.position().moves().len()))
}

pub fn retry(play: &mut Play, shared: &mut Shared) {
    let Some(number) = mistake_at_hand(play) else { return shared.tell(NO_MISTAKE_HERE) };
    let from = play.game().node_of_move(number - 1);
    play.record.game.go_to(from);
    play.advice.retry = Some(Retry { number, from });
}

/// The game is over, so the better move becomes a variation and replaces nothing.
pub fn show_better_move(play: &mut Play, shared: &mut Shared) {
    let better = |number| Some((number, play.advice.review.as_ref()?.mistake(number)?.better.mv));
    let Some((number, mv)) = mistake_at_hand(play).and_then(better) else {
        return shared.tell(NO_MISTAKE_HERE);
    };
    let from = play.game().node_of_move(number - 1);
    add_line(&mut play.record.game, from, &[mv]);
    // Judged like a player's own try, it gets its reason.
    play.advice.retry = Some(Retry { number, from });
    play.keeping.note_change();
    follow_last_move(play);
}

/// Writes the review into the game: a comment on each mistake, and its better line as a variation.
pub fn keep_review(play: &mut Play, shared: &mut Shared) {
    let Some(review) = play.advice.review.as_ref().filter(|review| review.moves_left() == 0) else {
        return shared.tell("Only a finished review can be kept. After a game, v starts one.");
    };
    let (game, mut kept) = (&mut play.record.game, 0);
    let view = game.view();
    for (number, mistake) in review.mistakes() {
        let (node, better) = (game.node_of_move(number), game.board().move_name(mistake.better.mv));
        let grade = crate::text::sentence(mistake.grade.name());
        let comment = format!("{grade} {} Better: {better}.", review.why(number).unwrap_or_default());
        // A second review may word it otherwise, and must not comment twice.
        if !game.tree()[node].comment.contains(" Better: ") {
            game.add_comment(node, &comment);
            add_line(game, game.node_of_move(number - 1), &mistake.better.line);
            kept += 1;
        }
    }
    game.go_to(view);
    play.keeping.note_change();
    shared.tell(format!(
        "Kept {} in the game, each with its better line.",
        crate::text::count(kept, "comment")
    ));
}
