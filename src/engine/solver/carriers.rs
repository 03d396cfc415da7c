//! What is known between each two ends of a virtual connection.

use super::set::Set;

const MOST_SURE: usize = 12;
const MOST_THREATS: usize = 24;

/// Carriers of which none contains another, since the larger would add nothing.
#[derive(Clone, Copy)]
pub(super) struct Carriers<const W: usize, const MOST: usize> {
    /// The cells that are in every carrier, where one stone would spoil them all.
    pub common: Set<W>,
    count: usize,
    sets: [Set<W>; MOST],
}

impl<const W: usize, const MOST: usize> Carriers<W, MOST> {
    const NONE: Self = Self { common: Set::FULL, count: 0, sets: [Set::EMPTY; MOST] };

    #[inline(always)]
    pub fn all(&self) -> &[Set<W>] {
        &self.sets[..self.count]
    }

    /// Whether a carrier does without a cell that all of these need.
    #[inline(always)]
    fn is_widened_by(&self, carrier: Set<W>) -> bool {
        !self.common.is_within(carrier)
    }

    #[inline(always)]
    fn drop_outdone_by(&mut self, carrier: Set<W>) {
        let mut kept = 0;
        for at in 0..self.count {
            self.sets[kept] = self.sets[at];
            kept += usize::from(!carrier.is_within(self.sets[at]));
        }
        self.count = kept;
    }

    /// False if there is no room.
    #[inline(always)]
    fn add(&mut self, carrier: Set<W>) -> bool {
        self.drop_outdone_by(carrier);
        let Some(free) = self.sets.get_mut(self.count) else { return false };
        (*free, self.count, self.common) = (carrier, self.count + 1, self.common & carrier);
        true
    }

    /// A small union of threats that makes a sure connection and stays clear of `avoided`. Those that
    /// share only `captured` cells are as good as apart.
    #[inline(always)]
    pub fn sure_union(&self, avoided: Set<W>, captured: Set<W>) -> Option<Set<W>> {
        let usable = |threat: &Set<W>| if threat.meets(avoided) { Set::FULL } else { *threat };
        if !self.all().iter().map(usable).fold(Set::FULL, |a, b| a & b).is_within(captured) {
            return None;
        }
        let (mut union, mut common) = (Set::EMPTY, Set::FULL);
        while !common.is_within(captured) {
            // The next threat is the one that takes few new cells, and leaves few that stop them all.
            let (mut best, mut least_price) = (Set::EMPTY, u32::MAX);
            for &threat in self.all() {
                let helps = !(common - captured).is_within(usable(&threat));
                let price = 2 * (threat - union).size() + (threat & common).size();
                if helps & (price < least_price) {
                    (best, least_price) = (threat, price);
                }
            }
            (union, common) = (union | best, common & best);
        }
        Some(if common.is_empty() { union } else { union | captured })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pair<const W: usize> {
    pub ends: (usize, usize),
    /// The size of the smallest sure carrier.
    smallest: u32,
    /// The cells that are in every threat that has not yet been joined with the others, if there is one.
    pub unjoined: Option<Set<W>>,
    /// These hold even if the opponent moves first.
    pub sure: Carriers<W, MOST_SURE>,
    /// These hold if their owner moves first.
    pub threats: Carriers<W, MOST_THREATS>,
}

impl<const W: usize> Pair<W> {
    fn new(ends: (usize, usize)) -> Self {
        Self { ends, smallest: u32::MAX, unjoined: None, sure: Carriers::NONE, threats: Carriers::NONE }
    }

    /// Two ends can have hundreds of carriers that differ little. Only one that is the smallest so far, or
    /// frees a cell, is likely to fit where the others do not.
    #[inline(always)]
    fn is_news(&self, carrier: Set<W>) -> bool {
        self.sure.is_widened_by(carrier) | (carrier.size() < self.smallest)
    }

    /// False if the carrier is not kept.
    #[inline(always)]
    pub fn add_sure(&mut self, carrier: Set<W>) -> bool {
        let is_kept = self.is_news(carrier) && self.sure.add(carrier);
        if is_kept {
            self.smallest = self.smallest.min(carrier.size());
            self.threats.drop_outdone_by(carrier);
        }
        is_kept
    }

    /// False if the carrier is not kept.
    #[inline(always)]
    pub fn add_threat(&mut self, carrier: Set<W>) -> bool {
        let threats = &self.threats;
        self.is_news(carrier)
            && (threats.is_widened_by(carrier)
                || (threats.count < MOST_THREATS
                    && !threats.all().iter().any(|known| known.is_within(carrier))))
            && self.threats.add(carrier)
    }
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
    #[inline(always)]
    pub fn between(&mut self, a: usize, b: usize) -> Option<&mut Pair<W>> {
        let place = &mut self.places[slot(a, b)];
        if *place == 0 && self.pairs.len() < self.most {
            self.pairs.push(Pair::new((a.min(b), a.max(b))));
            *place = self.pairs.len() as u16;
        }
        self.pairs.get_mut(usize::from(*place).wrapping_sub(1))
    }
}
