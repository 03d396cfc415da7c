//! Monte Carlo tree search, with the swap as a move like any other and proofs backed up the tree.

mod tree;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Limits;
use super::evaluation::network::Network;
use crate::y_core::{Move, Position, Random};
use tree::{ROOT, Tree};
use worker::{Worker, lock};

/// Which of the root's moves get the effort.
#[derive(Clone, Copy, Debug)]
pub enum Focus<'a> {
    /// Whatever finds the best move soonest.
    Best,
    /// The same, but every move gets enough for a win rate.
    Every,
    /// The best of these.
    Only(&'a [Move]),
}

impl Focus<'_> {
    fn choose(self, tree: &Tree) -> Option<usize> {
        let root = &tree.0[ROOT];
        match self {
            Self::Best => tree.select(ROOT, |_| root.proof.is_none()),
            Self::Only(moves) => tree.select(ROOT, |child| moves.contains(&child.mv)),
            Self::Every => {
                // A quarter of the effort is shared out equally.
                let share = 1 + root.visits / (4 * root.children().len().max(1) as u32);
                let is_neglected = |&child: &usize| {
                    let child = &tree.0[child];
                    child.proof.is_none() && child.visits.saturating_add(child.busy.into()) < share
                };
                root.children().find(is_neglected).or_else(|| tree.select(ROOT, |_| true))
            }
        }
    }
}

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
        let tree = Mutex::new(Tree::new());
        Self { position: position.clone(), tree, network, workers: Vec::new(), random: Random::new(seed) }
    }

    /// Turns to another position, keeping what is known of it if it follows from this one.
    pub fn move_to(&mut self, position: &Position) {
        if position.board() != self.position.board() {
            self.workers.clear();
        }
        let later = position.moves().get(self.position.moves().len()..).unwrap_or_default();
        let mut earlier = position.clone();
        later.iter().for_each(|_| _ = earlier.undo());
        let kept = (earlier == self.position).then(|| lock(&self.tree).after(later)).flatten();
        self.tree = Mutex::new(kept.unwrap_or_else(Tree::new));
        self.position = position.clone();
    }

    /// Searches until a limit is reached or nothing is left to find out, and returns the number of
    /// simulations. With one thread and no deadline, a seed repeats the search exactly.
    pub fn run(&mut self, limits: &Limits, focus: Focus) -> u64 {
        while self.workers.len() < limits.threads.max(1) {
            self.workers.push(Worker::new(self.position.board(), self.random.bits()));
        }
        let Self { position, tree, network, workers, .. } = self;
        let Some((first, others)) = workers[..limits.threads.max(1)].split_first_mut() else { return 0 };
        // Whatever the limits are, the root gets its moves, so that there is one to choose.
        let is_new = !lock(tree).0[ROOT].complete;
        let done = AtomicU64::new((is_new && first.simulate(tree, position, network, focus)).into());
        let work = |worker: &mut Worker| {
            while done.load(Ordering::Relaxed) < limits.simulations
                && !limits.is_up()
                && worker.simulate(tree, position, network, focus)
            {
                done.fetch_add(1, Ordering::Relaxed);
            }
        };
        thread::scope(|scope| {
            // A thread that cannot be started only makes the search slower.
            others
                .iter_mut()
                .for_each(|worker| _ = thread::Builder::new().spawn_scoped(scope, || work(worker)));
            work(first);
        });
        done.into_inner()
    }

    /// Every legal move, best first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let tree = lock(&self.tree);
        let children = tree.0[tree.0[ROOT].children()].iter();
        let mut candidates: Vec<Candidate> = children
            .map(|node| Candidate {
                mv: node.mv,
                win_rate: node.win_rate(),
                visits: node.visits,
                prior: node.prior,
                proof: node.proof,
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

    /// The chance of the player to move, averaged over all that has been searched.
    pub fn value(&self) -> f32 {
        1.0 - lock(&self.tree).0[ROOT].win_rate().unwrap_or(0.5)
    }

    /// Takes over a result that was proven elsewhere.
    pub fn learn(&mut self, mv: Move, wins: bool) {
        let mut tree = lock(&self.tree);
        let children = tree.0[ROOT].children();
        tree.0[children].iter_mut().filter(|child| child.mv == mv).for_each(|child| child.proof = Some(wins));
    }

    /// Whether the tree has reached its memory cap.
    pub fn is_full(&self) -> bool {
        lock(&self.tree).is_full()
    }
}
