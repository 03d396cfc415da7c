//! What the search for virtual connections has yet to do.

use super::set::Set;

/// Carriers of this many cells or more count as equally large.
const LARGE: usize = 47;

#[derive(Clone, Copy)]
pub(super) enum Step<const W: usize> {
    /// Join a new sure connection, with this carrier, to the others at each of its ends.
    Extend((usize, usize), Set<W>),
    /// Join the threats between two ends.
    JoinThreats((usize, usize)),
}

/// Steps with the smallest carriers go first, since they make larger ones needless.
#[derive(Default)]
pub(super) struct Agenda<const W: usize> {
    by_size: Vec<Vec<Step<W>>>,
    /// No carrier is smaller than this.
    smallest: usize,
}

impl<const W: usize> Agenda<W> {
    pub fn clear(&mut self) {
        self.by_size.resize_with(LARGE + 1, Vec::new);
        for steps in &mut self.by_size {
            steps.clear();
        }
    }

    #[inline(always)]
    pub fn push(&mut self, step: Step<W>, carrier: Set<W>) {
        let size = (carrier.size() as usize).min(LARGE);
        self.by_size[size].push(step);
        self.smallest = self.smallest.min(size);
    }

    #[inline(always)]
    pub fn pop_smallest(&mut self) -> Option<Step<W>> {
        self.smallest += self.by_size[self.smallest..].iter().position(|list| !list.is_empty())?;
        self.by_size[self.smallest].pop()
    }
}
