//! One thread's proof-number search.
//!
//! It goes down the moves that look cheapest to prove, examines the position that it finds there, and
//! brings the news back up. Every result carries the empty cells that the winner needs, so once a
//! move has failed, only cells inside the opponent's proof can still help.

use std::sync::atomic::Ordering::Relaxed;

use super::connections::{Connections, Effort};
use super::graph::empty_cells;
use super::guide::Guide;
use super::inferior::InferiorCells;
use super::node::{Branch, Cost, Node, Open};
use super::patterns::Pattern;
use super::set::Set;
use super::shared::Shared;
use super::state::{Proof, State};
use crate::y_core::{Color, Position};

const EFFORT: Effort = Effort { through_cell: 5, through_chain: 6, steps: 1_000_000 };
const CARRIER_BYTES: usize = 2 << 20;
/// A position that is met again is checked against the patterns if its turn is at least this long.
const RECALL: u32 = 2;
/// A pattern's mirror images are kept too if it has at most this many stones. Larger ones seldom recur.
const MOST_MIRRORED: u32 = 8;

/// What came of some work on a position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finding<const W: usize> {
    Proven(Proof<W>),
    Open(Cost),
}

pub(super) struct Prover<'a, const W: usize> {
    shared: &'a Shared<'a, W>,
    inferior: InferiorCells<'a, W>,
    connections: Connections<W>,
    guide: Guide,
    /// The work that this thread has done, in positions.
    pub work: u64,
}

impl<'a, const W: usize> Prover<'a, W> {
    pub fn new(shared: &'a Shared<'a, W>) -> Self {
        Self {
            shared,
            inferior: InferiorCells::new(&shared.start),
            connections: Connections::new(EFFORT, CARRIER_BYTES),
            guide: Guide::new(shared.position),
            work: 0,
        }
    }

    /// A generous estimate of the memory that one thread needs.
    pub fn most_bytes(position: &Position) -> usize {
        let (cells, empty) = (position.board().cell_count(), empty_cells(position).len());
        let network = 2048 * cells;
        let connections = 2 * CARRIER_BYTES + 2 * empty * empty;
        // The search recurses once for each empty cell, with a few copies of a node in each call.
        let stack = 16 * size_of::<Node<W>>() * empty;
        network + connections + stack
    }

    /// Works on a move for about `budget` positions. None if it was stopped.
    pub fn try_move(&mut self, state: &State<W>, branch: Branch, budget: u32) -> Option<Finding<W>> {
        let cell = branch.cell();
        if self.shared.limits.is_up() {
            return None;
        }
        let mut next = state.after(cell);
        let captured = self.inferior.fill_in(&mut next);
        let finding = match self.plain_result(next.mover) {
            Some(proof) => Finding::Proven(proof),
            None => {
                let threads = self.shared.threads_below(state, cell);
                threads.fetch_add(1, Relaxed);
                let finding = self.search(&next, budget, branch.cost.seems_lost());
                threads.fetch_sub(1, Relaxed);
                finding?
            }
        };
        Some(match finding {
            Finding::Proven(Proof { winner, needs }) => {
                Finding::Proven(Proof { winner, needs: needs | captured[winner] })
            }
            Finding::Open(cost) => Finding::Open(cost.for_opponent()),
        })
    }

    /// The result of the state in view, if it is over or the mover wins in one.
    fn plain_result(&self, mover: Color) -> Option<Proof<W>> {
        let graphs = &self.inferior.graphs;
        if let Some(winner) = Color::BOTH.into_iter().find(|&color| graphs[color].has_won()) {
            return Some(Proof { winner, needs: Set::EMPTY });
        }
        graphs[mover].winning_cells().first().map(|cell| Proof { winner: mover, needs: Set::of(cell) })
    }

    /// Works on the state in view. `seems_won` is what its parent guesses for its mover.
    fn search(&mut self, state: &State<W>, budget: u32, seems_won: bool) -> Option<Finding<W>> {
        let (table, end) = (&self.shared.table, self.work + u64::from(budget));
        let mut node = match table.get(state) {
            Some(Node::Open(open)) if budget >= RECALL => {
                let recalled = self.recall(state, open);
                table.update(state, recalled, 0, &|node| node.learn(&recalled))
            }
            Some(node) => node,
            None => {
                let node = self.examine(state, seems_won)?;
                table.update(state, node, 1, &|_| {})
            }
        };
        loop {
            let open = match node {
                Node::Proven(proof) => return Some(Finding::Proven(proof)),
                Node::Open(open) => open,
            };
            node = if open.candidates().is_empty() {
                let proof = self.proof_of_loss(state, &open);
                self.store(state, proof, None)
            } else if open.is_too_narrow() {
                self.widen(state, open)
            } else if self.work < end && open.needs_threats() {
                self.inferior.look_at(state);
                let found = Node::Open(self.find_threats(state, open));
                table.update(state, found, 0, &|node| node.learn(&found))
            } else if self.work < end || open.has_untried_forced_move() {
                self.deepen(state, open, end.saturating_sub(self.work).max(1) as u32)?
            } else {
                return Some(Finding::Open(Cost::of(open.branches())));
            };
        }
    }

    /// The first look at the state in view. The opponent's threats can wait while the mover seems to win.
    fn examine(&mut self, state: &State<W>, seems_won: bool) -> Option<Node<W>> {
        if !self.shared.count_position() {
            return None;
        }
        self.work += 1;
        let cells = &self.inferior;
        let inferior = cells.inferior_moves(state.mover).iter().map(|it| it.cell).collect();
        let mut open = match self.recall(state, Open::new(cells.empty(state), inferior)) {
            Node::Open(open) if !open.candidates().is_empty() => open,
            settled => return Some(settled),
        };
        if !seems_won {
            open = self.find_threats(state, open);
        }
        // Of moves that mirror each other, the first stands for them all.
        for symmetry in self.shared.symmetries_of(state) {
            let candidates = open.candidates();
            let has_earlier_image =
                |&cell: &usize| symmetry.image[cell] < cell && candidates.has(symmetry.image[cell]);
            open.inferior |= candidates.cells().filter(has_earlier_image).collect();
        }
        Some(Node::Open(open))
    }

    /// Narrows the moves of the state in view to those that spoil the opponent's connections.
    fn find_threats(&mut self, state: &State<W>, mut open: Open<W>) -> Open<W> {
        let (cells, opponent) = (&self.inferior, state.mover.other());
        let captured_by = |cell| cells.captured_by(opponent, cell);
        let must_play = self.connections.must_play(&cells.graphs[opponent], open.candidates(), captured_by);
        open.narrow(must_play.cells, must_play.needs);
        open.knows_threats = true;
        open
    }

    /// Applies the wins that were proven in other positions.
    fn recall(&self, state: &State<W>, mut open: Open<W>) -> Node<W> {
        let (patterns, mover, opponent) = (&self.shared.patterns, state.mover, state.mover.other());
        if let Some(win) = patterns.find(state, mover).first() {
            return Node::Proven(Proof { winner: mover, needs: win.needs });
        }
        let wins = patterns.find(state, opponent);
        if let Some(win) = wins.iter().find(|win| win.is_sure) {
            return Node::Proven(Proof { winner: opponent, needs: win.needs });
        }
        for win in wins {
            if !open.candidates().is_within(win.needs) {
                open.narrow(win.needs, win.needs);
            }
        }
        Node::Open(open)
    }

    /// Gives a position more moves to weigh.
    fn widen(&mut self, state: &State<W>, open: Open<W>) -> Node<W> {
        let moves = match open.candidates().first() {
            Some(only) if open.candidates().is_single() => vec![Branch::forced(only)],
            _ => self.guide.branches(state, open.candidates()),
        };
        self.change(state, open, 0, |open| open.widen(&moves))
    }

    /// Gives the most promising move one turn.
    fn deepen(&mut self, state: &State<W>, open: Open<W>, budget: u32) -> Option<Node<W>> {
        let branch = self.shared.choose(state, open.branches())?;
        let (cell, before) = (branch.cell(), self.work);
        let finding = self.try_move(state, branch, branch.turn().min(budget))?;
        let work = (self.work - before) as u32;
        Some(match finding {
            Finding::Open(cost) => {
                self.change(state, open, work, |open| open.note_progress(cell, cost, work))
            }
            Finding::Proven(proof) if proof.winner == state.mover => {
                self.change(state, open, work, |_| {});
                self.store(state, proof, Some(cell))
            }
            Finding::Proven(Proof { needs, .. }) => {
                let node = self.change(state, open, work, |open| open.narrow(needs, needs));
                self.loss_despite(state, cell, needs).map_or(node, |proof| self.store(state, proof, None))
            }
        })
    }

    /// A move on `cell` has failed to a proof with these `needs`. If it was only an intrusion, whose answer
    /// put things back as they were, that proof holds without either stone, and no other move need be tried.
    pub fn loss_despite(&mut self, state: &State<W>, cell: usize, needs: Set<W>) -> Option<Proof<W>> {
        let winner = state.mover.other();
        let mut alone = state.with(state.mover, self.inferior.empty(state) - needs - Set::of(cell));
        let captured = self.inferior.fill_in(&mut alone)[winner];
        if !captured.has(cell) {
            return None;
        }
        let win = self.shared.patterns.find(&alone, winner).into_iter().find(|win| win.is_sure)?;
        Some(Proof { winner, needs: win.needs | captured })
    }

    /// When only inferior moves are left, the opponent also needs the cells that make them so.
    fn proof_of_loss(&mut self, state: &State<W>, open: &Open<W>) -> Proof<W> {
        let mut needs = open.needs;
        if !open.must_play.is_empty() {
            self.inferior.look_at(state);
            for inferior in self.inferior.inferior_moves(state.mover) {
                if open.must_play.has(inferior.cell) {
                    needs |= Set::of(inferior.cell) | Set::of(inferior.because_of);
                }
            }
            for symmetry in self.shared.symmetries_of(state) {
                needs |= symmetry.apply(needs);
            }
        }
        Proof { winner: state.mover.other(), needs }
    }

    /// Stores a proof that holds in a state, or after the `winning_move` there.
    fn store(
        &mut self,
        state: &State<W>,
        Proof { winner, needs }: Proof<W>,
        winning_move: Option<usize>,
    ) -> Node<W> {
        let (won, played) =
            (winning_move.map_or(*state, |cell| state.after(cell)), Set::from_iter(winning_move));
        // Some cells turn out not to matter once the loser has all the others.
        let mut alone = won.with(winner.other(), self.inferior.empty(&won) - needs);
        let captured = self.inferior.fill_in(&mut alone);
        let needs = self.inferior.empty(&alone) | captured[winner];
        let stones = self.inferior.live_stones(winner, won.stones[winner], needs);
        let pattern = Pattern { stones, area: stones | needs };
        self.shared.patterns.add(winner, pattern, stones - played);
        if stones.size() <= MOST_MIRRORED {
            for symmetry in &self.shared.symmetries {
                let image = Pattern { stones: symmetry.apply(stones), area: symmetry.apply(pattern.area) };
                self.shared.patterns.add(winner, image, symmetry.apply(stones - played));
            }
        }
        let proven = Node::Proven(Proof { winner, needs: needs | played });
        self.shared.table.update(state, proven, 0, &|node| *node = proven)
    }

    /// Changes an open node in the table, unless another thread has proven it meanwhile.
    fn change(&self, state: &State<W>, open: Open<W>, work: u32, change: impl Fn(&mut Open<W>)) -> Node<W> {
        self.shared.table.update(state, Node::Open(open), work, &|node| {
            if let Node::Open(open) = node {
                change(open);
            }
        })
    }
}
