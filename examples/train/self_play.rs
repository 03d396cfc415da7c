//! Games of self-play. The root is searched by Gumbel sampling and sequential halving, which
//! improves on the policy even with a few dozen simulations.

use std::sync::Arc;

use anyhow::Result;
use game_of_y::internals::evaluation::softmax;
use game_of_y::internals::{Candidate, Evaluator, Focus, Limits, Network, Random, Search};
use game_of_y::y_core::{Move, Position};

use crate::games::{BoardName, Family, Game, Starts, Turn, stones};

/// The moves that are still tried in each round at the root.
const ROUNDS: [usize; 3] = [8, 4, 2];
/// The logits between the best move tried and the worst.
const SHARPNESS: f32 = 7.0;
/// A position gets a third of the simulations if a move has this prior, or a player this chance.
const OBVIOUS_MOVE: f32 = 0.85;
const OBVIOUS_WIN: f32 = 0.98;
/// A game is decided when so many values in a row are this near to 0 or 1, in thousandths.
const DECIDED: (usize, u16) = (3, 30);
/// Mudcrack boards with higher seeds are never trained on, so they can test the network.
const MUDCRACK_SEEDS: usize = 20;

/// For each size of each family, how many games in a hundred are played on it.
const BOARDS: [(Family, &[(usize, usize)]); 4] = [
    (Family::Hex, &[(7, 1), (11, 19)]),
    (Family::Triangle, &[(10, 1), (11, 11), (13, 31), (15, 1), (19, 1)]),
    (Family::Official, &[(7, 3), (9, 28)]),
    (Family::Mudcrack, &[(9, 4)]),
];

fn pick_board(random: &mut Random) -> BoardName {
    let mut all = Vec::new();
    for (kind, sizes) in BOARDS {
        for &(size, games) in sizes {
            all.extend(std::iter::repeat_n((kind, size), games));
        }
    }
    let (kind, size) = all[random.below(all.len())];
    let seed = if kind == Family::Mudcrack { 1 + random.below(MUDCRACK_SEEDS) as u64 } else { 0 };
    BoardName { kind, size, seed }
}

/// A few random stones, more often than not such that the game is still open.
fn opening(start: &Position, network: &Network, random: &mut Random) -> Result<Position> {
    let mut evaluator = Evaluator::new(start.board(), random.bits());
    loop {
        let mut position = start.clone();
        for _ in 0..[1, 1, 1, 1, 1, 2, 3, 3, 5, 7][random.below(10)] {
            let moves = position.legal_moves();
            position.play(moves[random.below(moves.len())])?;
        }
        evaluator.evaluate(network, &stones(&position), position.color_to_move());
        let openness = f64::from(4.0 * evaluator.value * (1.0 - evaluator.value));
        if position.winner().is_none() && random.fraction() < openness * openness + 0.02 {
            return Ok(position);
        }
    }
}

fn index(mv: Move) -> u16 {
    mv.cell().map_or(u16::MAX, |cell| cell.index() as u16)
}

fn is_decided(turns: &[Turn]) -> bool {
    let (in_a_row, margin) = DECIDED;
    let is_sure = |turn: &&Turn| turn.value.min(1000 - turn.value) < margin;
    turns.iter().rev().take_while(is_sure).count() >= in_a_row
}

pub fn game(
    starts: &mut Starts,
    network: &Arc<Network>,
    simulations: u64,
    random: &mut Random,
) -> Result<Game> {
    let board = pick_board(random);
    let mut position = opening(starts.of(board)?, network, random)?;
    let mut game =
        Game { board, opening: position.moves().iter().copied().map(index).collect(), turns: vec![] };
    let mut search = Search::new(&position, network.clone(), random.bits());
    // Most games stop once they are decided; the others teach how to finish.
    let plays_out = random.below(10) == 0;
    while position.winner().is_none() && (plays_out || !is_decided(&game.turns)) {
        search.move_to(&position);
        let (mv, turn) = think(&mut search, simulations, random);
        game.turns.push(turn);
        position.play(mv)?;
    }
    Ok(game)
}

fn candidates_by_cell(search: &Search) -> Vec<Candidate> {
    let mut candidates = search.candidates();
    candidates.sort_unstable_by_key(|candidate| candidate.mv);
    candidates
}

fn think(search: &mut Search, simulations: u64, random: &mut Random) -> (Move, Turn) {
    let limits = Limits::threads(1);
    search.run(&limits.at_most(1), Focus::Best);
    let (mut candidates, first_value) = (candidates_by_cell(search), search.value());
    let is_obvious = candidates.iter().any(|candidate| candidate.prior > OBVIOUS_MOVE)
        || first_value.max(1.0 - first_value) > OBVIOUS_WIN;
    let per_round = simulations / ROUNDS.len() as u64 / if is_obvious { 3 } else { 1 };

    let mut noise = vec![0.0; candidates.len()];
    noise.fill_with(|| -(-(random.fraction() + 1e-12).ln()).ln() as f32);
    let mut alive: Vec<usize> = (0..candidates.len()).collect();
    let mut keep_best = |logits: &[f32], count: usize| {
        alive.sort_unstable_by(|&a, &b| (logits[b] + noise[b]).total_cmp(&(logits[a] + noise[a])));
        alive.truncate(count);
        alive.clone()
    };
    let mut logits: Vec<f32> = candidates.iter().map(prior_logit).collect();
    for count in ROUNDS {
        for at in keep_best(&logits, count) {
            search.run(&limits.at_most((per_round / count as u64).max(1)), Focus::Only(&[candidates[at].mv]));
        }
        candidates = candidates_by_cell(search);
        logits = improved_logits(&candidates, first_value);
    }
    let winning = candidates.iter().find(|candidate| candidate.proof == Some(true));
    let chosen = winning.unwrap_or(&candidates[keep_best(&logits, 1)[0]]);

    softmax(&mut logits, 1.0);
    let mut policy = Vec::new();
    for (candidate, share) in candidates.iter().zip(logits) {
        // Rounding at random keeps the small shares right on average.
        let thousandths = (1000.0 * share + random.fraction() as f32) as u16;
        if thousandths > 0 {
            policy.push((index(candidate.mv), thousandths));
        }
    }
    let value = (1000.0 * chosen.win_rate.unwrap_or(first_value)).round() as u16;
    (chosen.mv, Turn { cell: index(chosen.mv), value, policy })
}

fn prior_logit(candidate: &Candidate) -> f32 {
    (candidate.prior + 1e-9).ln()
}

/// The prior, moved towards the moves that did well. An untried move counts as the mean of the tried.
fn improved_logits(candidates: &[Candidate], first_value: f32) -> Vec<f32> {
    let (mut mass, mut sum, mut low, mut high) = (0.02, 0.02 * first_value, 1f32, 0f32);
    for candidate in candidates {
        if let Some(rate) = candidate.win_rate {
            (mass, sum) = (mass + candidate.prior, sum + candidate.prior * rate);
            (low, high) = (low.min(rate), high.max(rate));
        }
    }
    let scale = SHARPNESS / (high - low).max(0.15);
    candidates.iter().map(|it| prior_logit(it) + scale * it.win_rate.unwrap_or(sum / mass)).collect()
}
