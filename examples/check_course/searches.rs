//! The checks that a long search makes, where no proof is in reach.

use game_of_y::internals::coach::analyse;
use game_of_y::internals::course::Question;
use game_of_y::internals::{Focus, Limits};
use game_of_y::y_core::{Color, Move, Position};

use crate::proofs::names;

/// Every move gets a first look, and all but the hopeless ones a long one.
const FIRST_LOOK: u64 = 200;
const LONG_LOOK: u64 = 10_000;
const HOPELESS: f32 = 0.1;
/// The win rate that makes a colour the favourite.
const CLEAR_LEAD: f32 = 0.75;
/// How far under every answer a move's win rate must lie, for the move to be called wrong.
const MARGIN: f32 = 0.3;

/// For the player to move.
fn win_rate(position: &Position, simulations: u64) -> f32 {
    let analysis = analyse(position, Focus::Best, &Limits::threads(1).at_most(simulations), 1);
    analysis.moves.first().map_or(0.0, |best| best.win_rate)
}

fn win_rate_of(position: &Position, mv: Move) -> Option<f32> {
    let mut after = position.clone();
    after.play(mv).ok()?;
    let rough = 1.0 - win_rate(&after, FIRST_LOOK);
    Some(if rough < HOPELESS { rough } else { 1.0 - win_rate(&after, LONG_LOOK) })
}

pub fn check_favourite(position: &Position, color: Color) -> Result<(), String> {
    let of_mover = win_rate(position, LONG_LOOK);
    let rate = if position.color_to_move() == color { of_mover } else { 1.0 - of_mover };
    (rate >= CLEAR_LEAD).then_some(()).ok_or(format!("{color} has a win rate of only {rate:.2}"))
}

pub fn check_task(position: &Position, task: &Question) -> Result<(), String> {
    let rate = |mv| Some((mv, win_rate_of(position, mv)?));
    let mut rated = Vec::from_iter(position.legal_moves().into_iter().filter_map(rate));
    rated.sort_by(|a, b| b.1.total_cmp(&a.1));
    let answers = rated.iter().filter(|(mv, _)| task.answers.contains(mv));
    let worst_answer = answers.map(|&(_, rate)| rate).fold(1.0, f32::min);
    let is_listed = |mv: &Move| task.answers.contains(mv) || task.beside_the_point.contains(mv);
    if task.answers.contains(&rated[0].0)
        && rated.iter().all(|(mv, rate)| is_listed(mv) || *rate <= worst_answer - MARGIN)
    {
        return Ok(());
    }
    let best = rated.iter().take(8).map(|&(mv, rate)| format!("{} {rate:.2}", names(position, &[mv])));
    Err(format!("the margin is not wide: {}", Vec::from_iter(best).join(", ")))
}
