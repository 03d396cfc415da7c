//! What a game adds to its players' progress.

use super::state::Play;
use crate::learning::progress::Event;
use crate::learning::puzzles::Puzzle;
use crate::record::Record;
use crate::ui::shared::Shared;
use crate::y_core::Rules;

/// Records a game against the computer, once, when it ends. Levels measure the standard game alone.
pub fn count_result(play: &mut Play, shared: &mut Shared) {
    let Some(computer) = play.record.computer.filter(|_| play.counts && play.game().is_over()) else {
        return;
    };
    play.counts = false;
    if play.game().start().rules() != Rules::Standard {
        return;
    }
    let person = computer.player.other();
    let won = play.game().outcome().is_some_and(|outcome| outcome.player == person);
    let event = Event::Game { tenths: computer.level.tenths(), auto: computer.is_auto, won };
    shared.record(play.record.learner(person), event);
}

/// Gives a new game the level that suits the person now, if its level is `auto`.
pub fn follow_results(record: &mut Record, shared: &Shared) {
    let level = shared.progress.of(record.first_learner()).auto_level();
    if let Some(computer) = record.computer.as_mut().filter(|computer| computer.is_auto) {
        computer.level = level;
    }
}

/// Makes a puzzle of each move of a finished review that turned a proven win into a proven loss.
/// Puzzles are of the standard game.
pub fn collect_turning_points(play: &Play, shared: &mut Shared) {
    let Some(review) = play.advice.review.as_ref().filter(|review| review.end.rules() == Rules::Standard)
    else {
        return;
    };
    for judgement in review.judgements().filter(|it| it.played.wins == Some(false)) {
        let (position, player) =
            (review.end.after_first(judgement.number - 1), review.end.player_of_move(judgement.number));
        let better =
            judgement.mistake.as_ref().map(|it| &it.better).filter(|better| better.wins == Some(true));
        // Under the pie rule one of the second player's choices always wins, which is no puzzle.
        let Some(better) = better.filter(|_| !play.record.is_computer(player) && !position.may_swap()) else {
            continue;
        };
        let (name, solution) =
            (play.record.learner(player), vec![position.board().move_name(better.mv).to_owned()]);
        if let Some(puzzle) = Puzzle::own(&position, solution, shared.progress.of(name).rating()) {
            shared.record(name, Event::TurningPoint { puzzle });
        }
    }
}
