//! Monte Carlo tree search, with the swap as a move like any other and proofs backed up the tree.

mod choice;
mod focus;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Limits;
use super::evaluation::network::Network;
use crate::y_core::{Move, Position, Random};
pub(super) use choice::put_surest_first;
pub use focus::Focus;
use state::State;
use tree::{Edge, ROOT, Tree};
use worker::{SOFTENING, Worker, lock, raise};

/// What a search thinks of one move, for the player who would make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub mv: Move,
    /// None until the move has been tried.
    pub win_rate: Option<f32>,
    pub visits: u32,
    /// The network's first opinion.
    pub prior: f32,
    /// Whether the move wins, if that is certain.
    pub proof: Option<bool>,
}

pub struct Search {
    position: Position,
    tree: Mutex<Tree>,
    network: Arc<Network>,
    workers: Vec<Worker>,
    random: Random,
}

impl Search {
    /// The position must not be finished.
    pub fn new(position: &Position, network: Arc<Network>, seed: u64) -> Self {
        let tree = Mutex::new(Tree::new(State::of(position).key()));
        Self { position: position.clone(), tree, network, workers: Vec::new(), random: Random::new(seed) }
    }

    /// Turns to another position, keeping what is known of it if it follows from this one.
    pub fn move_to(&mut self, position: &Position) {
        let key = State::of(position).key();
        let kept = if position.board() == self.position.board() {
            lock(&self.tree).onwards_from(key)
        } else {
            self.workers.clear();
            Tree::new(key)
        };
        self.tree = Mutex::new(kept);
        self.position = position.clone();
    }

    /// Searches until a limit is reached or nothing is left to find out, and returns the number of
    /// simulations. With one thread and no deadline, a seed repeats the search exactly.
    pub fn run(&mut self, limits: &Limits, focus: Focus) -> u64 {
        while self.workers.len() < limits.threads.max(1) {
            self.workers.push(Worker::new(&self.position, self.random.bits()));
        }
        let Self { position, tree, network, workers, .. } = self;
        let Some((first, others)) = workers[..limits.threads.max(1)].split_first_mut() else { return 0 };
        // Whatever the limits are, the root gets its moves, so that there is one to choose.
        let is_new = !lock(tree).nodes[ROOT].complete;
        let root = &State::of(position);
        let done = AtomicU64::new((is_new && first.simulate(tree, root, network, focus)).into());
        let work = |worker: &mut Worker| {
            while done.load(Ordering::Relaxed) < limits.simulations
                && !limits.is_up()
                && worker.simulate(tree, root, network, focus)
            {
                done.fetch_add(1, Ordering::Relaxed);
            }
        };
        thread::scope(|scope| {
            // A thread that cannot be started only makes the search slower.
            for worker in others {
                let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(first);
        });
        done.into_inner()
    }

    /// Every legal move: proven wins, then the open moves by their visits, then proven losses.
    pub fn candidates(&self) -> Vec<Candidate> {
        let tree = lock(&self.tree);
        let mut priors: Vec<f32> = tree.edges(ROOT).iter().map(|edge| edge.prior).collect();
        raise(&mut priors, SOFTENING.recip());
        let mut candidates: Vec<Candidate> = tree
            .edges(ROOT)
            .iter()
            .zip(priors)
            .map(|(edge, prior)| Candidate {
                mv: edge.mv,
                win_rate: edge.win_rate(),
                visits: edge.visits,
                prior,
                proof: edge.proof,
            })
            .collect();
        // Among proven wins the one that took the least search is the shortest.
        let rank = |it: &Candidate| match it.proof {
            Some(true) => (2, -i64::from(it.visits), 0.0),
            proof => (i32::from(proof.is_none()), it.visits.into(), it.win_rate.unwrap_or(0.0)),
        };
        candidates.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).unwrap_or(std::cmp::Ordering::Equal));
        candidates
    }

    /// The best play that has been found from a move on, beginning with itself.
    pub fn line(&self, first: Move) -> Vec<Move> {
        const LONGEST: usize = 10;
        let (tree, mut line) = (lock(&self.tree), vec![first]);
        let mut edge = tree.edges(ROOT).iter().find(|edge| edge.mv == first);
        while let Some(node) = edge.and_then(|edge| edge.child()).filter(|_| line.len() < LONGEST) {
            // A win comes first and a loss last. With no visits at all, the network's favourite is first.
            let rank = |edge: &&Edge| (edge.proof == Some(true), edge.proof.is_none(), edge.visits);
            edge = tree.edges(node).iter().rev().max_by_key(rank);
            line.extend(edge.map(|edge| edge.mv));
        }
        line
    }

    /// The chance of the player to move, averaged over all that has been searched.
    pub fn value(&self) -> f32 {
        lock(&self.tree).nodes[ROOT].value
    }

    /// Takes over a result that was proven elsewhere.
    pub fn learn(&mut self, mv: Move, wins: bool) {
        let mut tree = lock(&self.tree);
        if let Some(edge) = tree.edges_mut(ROOT).iter_mut().find(|edge| edge.mv == mv) {
            edge.proof = Some(wins);
        }
        tree.refresh(ROOT);
    }

    /// Whether the tree has reached its memory cap.
    pub fn is_full(&self) -> bool {
        lock(&self.tree).is_full()
    }
}
