//! What is known between each two ends of a virtual connection.

use super::set::Set;

const MOST_SURE: usize = 12;
const MOST_THREATS: usize = 2 * MOST_SURE;
/// Carriers of this many cells or more count as equally large.
const LARGE: usize = 47;

/// Carriers of which none contains another, since the larger would add nothing.
#[derive(Clone, Copy)]
pub(super) struct Carriers<const W: usize, const MOST: usize> {
    count: usize,
    sets: [Set<W>; MOST],
}

impl<const W: usize, const MOST: usize> Carriers<W, MOST> {
    const NONE: Self = Self { count: 0, sets: [Set::EMPTY; MOST] };

    #[inline]
    pub fn all(&self) -> &[Set<W>] {
        &self.sets[..self.count]
    }

    #[inline]
    pub fn implies(&self, carrier: Set<W>) -> bool {
        self.all().iter().any(|known| known.is_within(carrier))
    }

    /// False if the carrier is no news, or there is no room.
    #[inline]
    pub fn add(&mut self, carrier: Set<W>, room: usize) -> bool {
        if self.implies(carrier) {
            return false;
        }
        // Drops the carriers that the new one outdoes.
        let mut kept = 0;
        for at in 0..self.count {
            self.sets[kept] = self.sets[at];
            kept += usize::from(!carrier.is_within(self.sets[at]));
        }
        if kept == room.min(MOST) {
            return false;
        }
        self.sets[kept] = carrier;
        self.count = kept + 1;
        true
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pair<const W: usize> {
    pub ends: (usize, usize),
    /// These hold even if the opponent moves first.
    pub sure: Carriers<W, MOST_SURE>,
    /// These hold if their owner moves first.
    pub threats: Carriers<W, MOST_THREATS>,
}

/// The pairs of ends that have anything between them, in a fixed amount of memory.
pub(super) struct Pairs<const W: usize> {
    pairs: Vec<Pair<W>>,
    most: usize,
    /// A triangular table of each pair's place in `pairs`, counted from 1.
    places: Vec<u16>,
}

fn slot(a: usize, b: usize) -> usize {
    let (low, high) = (a.min(b), a.max(b));
    high * (high + 1) / 2 + low
}

impl<const W: usize> Pairs<W> {
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Pair<W>>()).min(u16::MAX.into());
        Self { pairs: Vec::with_capacity(most), most, places: Vec::new() }
    }

    pub fn clear(&mut self, ends: usize) {
        for pair in &self.pairs {
            self.places[slot(pair.ends.0, pair.ends.1)] = 0;
        }
        self.pairs.clear();
        self.places.resize(slot(ends, 0).max(self.places.len()), 0);
    }

    pub fn all(&self) -> &[Pair<W>] {
        &self.pairs
    }

    /// None when memory has run out.
    #[inline]
    pub fn between(&mut self, a: usize, b: usize) -> Option<&mut Pair<W>> {
        let place = &mut self.places[slot(a, b)];
        if *place == 0 && self.pairs.len() < self.most {
            self.pairs.push(Pair {
                ends: (a.min(b), a.max(b)),
                sure: Carriers::NONE,
                threats: Carriers::NONE,
            });
            *place = self.pairs.len() as u16;
        }
        self.pairs.get_mut(usize::from(*place).wrapping_sub(1))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Connection<const W: usize> {
    pub ends: (usize, usize),
    pub carrier: Set<W>,
}

/// Sure connections that await the rules. The smallest go first, since they make larger ones needless.
#[derive(Default)]
pub(super) struct Queue<const W: usize> {
    by_size: Vec<Vec<Connection<W>>>,
    /// No carrier is smaller than this.
    smallest: usize,
}

impl<const W: usize> Queue<W> {
    pub fn clear(&mut self) {
        self.by_size.resize_with(LARGE + 1, Vec::new);
        for connections in &mut self.by_size {
            connections.clear();
        }
    }

    #[inline]
    pub fn push(&mut self, connection: Connection<W>) {
        let size = (connection.carrier.size() as usize).min(LARGE);
        self.by_size[size].push(connection);
        self.smallest = self.smallest.min(size);
    }

    pub fn pop_smallest(&mut self) -> Option<Connection<W>> {
        self.smallest += self.by_size[self.smallest..].iter().position(|list| !list.is_empty())?;
        self.by_size[self.smallest].pop()
    }
}
