//! What is known about a position, and how the search chooses where to work next.

use super::set::Set;
use super::state::Proof;

/// The most moves that a position weighs at once. The others wait until these have failed.
pub(super) const WIDTH: usize = 8;
/// A move's turn, as a share of the work that it has had.
const TURN_GROWTH: f32 = 0.3;
/// A mover who seems to win, and has not after so many positions, looks at the opponent's threats after all.
const MOST_WORK_UNWARNED: u32 = 50;
/// Keeps sums and products finite.
const MOST_COST: f32 = 1e25;

/// Proof numbers: guesses at the work that it would take to prove a win, and a loss, for the mover.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub win: f32,
    pub loss: f32,
}

impl Cost {
    /// One move is enough to win, but a loss takes them all.
    pub fn of(branches: &[Branch]) -> Self {
        let win = branches.iter().map(Branch::price).fold(MOST_COST, f32::min);
        Self { win, loss: branches.iter().map(|branch| branch.cost.loss).sum::<f32>().min(MOST_COST) }
    }

    pub fn seems_lost(self) -> bool {
        self.loss < self.win
    }

    pub fn for_opponent(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

/// A move that is not yet settled.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Branch {
    pub cell: u16,
    pub cost: Cost,
    /// At least 1, and larger the less the network likes the move.
    pub doubt: f32,
    /// The positions searched below it.
    pub work: u32,
}

impl Branch {
    /// The only move. It needs no guess, since it is tried at once.
    pub fn forced(cell: usize) -> Self {
        Self { cell: cell as u16, doubt: 1.0, ..Self::default() }
    }

    pub fn cell(&self) -> usize {
        self.cell.into()
    }

    /// The move for which this is least is searched next.
    pub fn price(&self) -> f32 {
        self.cost.win * self.doubt
    }

    /// How many positions to search before choosing again. Growing turns keep the search from
    /// hopping between moves that look alike.
    pub fn turn(&self) -> u32 {
        1 + (self.work as f32 * TURN_GROWTH) as u32
    }
}

/// A position whose result is not yet known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Open<const W: usize> {
    /// The moves that spoil every win of the opponent's that has been found.
    pub must_play: Set<W>,
    /// The cells that those wins need.
    pub needs: Set<W>,
    /// Moves that need not be tried.
    pub inferior: Set<W>,
    /// Whether the opponent's connections have been looked for.
    pub knows_threats: bool,
    branches: [Branch; WIDTH],
    count: u8,
}

impl<const W: usize> Open<W> {
    pub fn new(empty: Set<W>, inferior: Set<W>) -> Self {
        Self {
            must_play: empty,
            needs: Set::EMPTY,
            inferior,
            knows_threats: false,
            branches: Default::default(),
            count: 0,
        }
    }

    pub fn candidates(&self) -> Set<W> {
        self.must_play - self.inferior
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches[..self.count.into()]
    }

    /// Takes the first moves that are new and still candidates, while there is room.
    pub fn widen(&mut self, moves: &[Branch]) {
        for branch in moves {
            let is_new = self.branches().iter().all(|known| known.cell != branch.cell);
            if is_new && self.candidates().has(branch.cell()) && self.branches().len() < WIDTH {
                self.branches[usize::from(self.count)] = *branch;
                self.count += 1;
            }
        }
    }

    pub fn is_too_narrow(&self) -> bool {
        u32::from(self.count) < self.candidates().size().min(2)
    }

    /// The opponent's connections take most of the time, and a mover who wins has no use for them.
    pub fn needs_threats(&self) -> bool {
        let is_slow = || self.branches().iter().any(|branch| branch.work > MOST_WORK_UNWARNED);
        !self.knows_threats && (Cost::of(self.branches()).seems_lost() || is_slow())
    }

    pub fn has_untried_forced_move(&self) -> bool {
        matches!(self.branches(), [only] if only.work == 0)
    }

    pub fn note_progress(&mut self, cell: usize, cost: Cost, work: u32) {
        if let Some(branch) = self.branches[..self.count.into()].iter_mut().find(|it| it.cell() == cell) {
            (branch.cost, branch.work) = (cost, branch.work.saturating_add(work));
        }
    }

    /// The opponent has wins that need these cells, and that only moves in `must_play` spoil.
    pub fn narrow(&mut self, must_play: Set<W>, needs: Set<W>) {
        if self.must_play.is_within(must_play) {
            return;
        }
        self.must_play &= must_play;
        self.needs |= needs;
        let before = *self;
        self.count = 0;
        self.widen(before.branches());
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Node<const W: usize> {
    Open(Open<W>),
    Proven(Proof<W>),
}

impl<const W: usize> Node<W> {
    /// Takes over what another node of the same position has proven.
    pub fn learn(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Proven(_), _) => {}
            (_, Self::Proven(_)) => *self = *other,
            (Self::Open(open), Self::Open(other)) => {
                open.narrow(other.must_play, other.needs);
                open.knows_threats |= other.knows_threats;
            }
        }
    }
}
