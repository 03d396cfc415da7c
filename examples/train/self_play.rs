//! Games of self-play. The root is searched by Gumbel sampling and sequential halving, which
//! improves on the policy even with a few dozen simulations.

use std::sync::Arc;

use anyhow::Result;
use game_of_y::internals::evaluation::softmax;
use game_of_y::internals::{Candidate, Evaluator, Focus, Limits, Network, Random, Search};
use game_of_y::y_core::{Board, Color, Move, Position};

/// Moves that are tried at the root.
const SAMPLED: usize = 12;
/// The logits between the best move tried and the worst.
const SHARPNESS: f32 = 7.0;
/// How much of a position's value target comes from later in the game.
const HINDSIGHT: f32 = 0.85;

pub struct Lesson {
    /// An index into [`boards`].
    pub board: usize,
    pub stones: Vec<Option<Color>>,
    pub mover: Color,
    /// For each empty cell, in order.
    pub policy: Vec<f32>,
    pub value: f32,
}

/// A board that is listed more often is played more often.
pub fn boards() -> Result<Vec<Board>> {
    let triangles = [6, 7, 8, 8, 9, 9, 9, 9, 9, 10, 10, 11, 11, 11, 11, 12, 13, 13, 13, 13, 15, 17, 19]
        .map(Board::triangle);
    let official = [5, 7, 7, 9, 9, 9].map(Board::official);
    let mudcrack = [7, 9].map(|size| Board::mudcrack(size, 1));
    Ok(triangles.into_iter().chain(official).chain(mudcrack).collect::<Result<_, _>>()?)
}

/// A few random stones, more often than not such that the game is still open.
fn opening(board: &Board, network: &Network, random: &mut Random) -> Result<Position> {
    let mut evaluator = Evaluator::new(board, random.bits());
    loop {
        let mut position = Position::new(board.clone(), false);
        for _ in 0..[1, 1, 1, 2, 3, 3, 4, 5, 7][random.below(9)] {
            let moves = position.legal_moves();
            position.play(moves[random.below(moves.len())])?;
        }
        evaluator.evaluate(network, &stones(&position), position.color_to_move());
        if random.fraction() < f64::from(4.0 * evaluator.value * (1.0 - evaluator.value)) + 0.02 {
            return Ok(position);
        }
    }
}

fn stones(position: &Position) -> Vec<Option<Color>> {
    position.board().cells().map(|cell| position.stone(cell)).collect()
}

pub fn game(
    board: &Board,
    index: usize,
    network: &Arc<Network>,
    simulations: u64,
    random: &mut Random,
) -> Result<Vec<Lesson>> {
    let mut position = opening(board, network, random)?;
    let mut search = Search::new(&position, network.clone(), random.bits());
    let mut lessons: Vec<Lesson> = Vec::new();
    // Most games stop once they are decided; the others teach how to finish.
    let plays_out = random.below(6) == 0;
    while position.winner().is_none() {
        search.move_to(&position);
        let (mv, policy, value) = think(&mut search, simulations, random);
        lessons.push(Lesson {
            board: index,
            stones: stones(&position),
            mover: position.color_to_move(),
            policy,
            value,
        });
        position.play(mv)?;
        let is_decided = lessons
            .last_chunk::<4>()
            .is_some_and(|last| last.iter().all(|it| (it.value - 0.5).abs() > 0.475));
        if is_decided && !plays_out {
            break;
        }
    }
    let mut later = None;
    for lesson in lessons.iter_mut().rev() {
        lesson.value += later.map_or(0.0, |later: f32| HINDSIGHT * (1.0 - later - lesson.value));
        later = Some(lesson.value);
    }
    Ok(lessons)
}

/// The move to play, the improved policy, and the value of the move.
fn think(search: &mut Search, simulations: u64, random: &mut Random) -> (Move, Vec<f32>, f32) {
    let limits = Limits::threads(1);
    search.run(&limits.at_most(1), Focus::Best);
    let in_order = |search: &Search| {
        let mut candidates = search.candidates();
        candidates.sort_by_key(|candidate| candidate.mv);
        candidates
    };
    let (mut candidates, first_value) = (in_order(search), search.value());
    let noise: Vec<f32> =
        candidates.iter().map(|_| -(-(random.fraction() + 1e-12).ln()).ln() as f32).collect();
    let mut logits: Vec<f32> = candidates.iter().map(|it| (it.prior + 1e-9).ln()).collect();
    let mut alive: Vec<usize> = (0..candidates.len()).collect();
    for keep in [SAMPLED, 5, 2, 1] {
        alive.sort_by(|&a, &b| (logits[b] + noise[b]).total_cmp(&(logits[a] + noise[a])));
        alive.truncate(keep);
        for &at in alive.iter().filter(|_| keep > 1) {
            search.run(
                &limits.at_most((simulations / 3 / keep as u64).max(1)),
                Focus::Only(&[candidates[at].mv]),
            );
        }
        candidates = in_order(search);
        logits = improved_logits(&candidates, first_value);
    }
    softmax(&mut logits);
    let chosen = candidates.iter().find(|it| it.proof == Some(true)).unwrap_or(&candidates[alive[0]]);
    (chosen.mv, logits, chosen.win_rate.unwrap_or(first_value))
}

fn improved_logits(candidates: &[Candidate], first_value: f32) -> Vec<f32> {
    let tried = candidates.iter().filter_map(|it| Some((it.prior + 1e-9, it.win_rate?)));
    let (mass, sum) = tried
        .clone()
        .fold((0.02, 0.02 * first_value), |(mass, sum), (prior, rate)| (mass + prior, sum + prior * rate));
    let (low, high) = tried.fold((1f32, 0f32), |(low, high), (_, rate)| (low.min(rate), high.max(rate)));
    let scale = SHARPNESS / (high - low).max(0.15);
    candidates.iter().map(|it| (it.prior + 1e-9).ln() + scale * it.win_rate.unwrap_or(sum / mass)).collect()
}
