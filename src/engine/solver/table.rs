//! Positions that are already proven. Whole positions are stored, not hashes, so a hit is exact.

use std::sync::{Mutex, PoisonError};

use super::prover::{Proof, State};

const SHARDS: usize = 64;

type Slot<const W: usize> = Option<(State<W>, Proof<W>)>;

pub(super) struct Table<const W: usize> {
    shards: Vec<Mutex<Shard<W>>>,
    most_slots: usize,
}

struct Shard<const W: usize> {
    slots: Vec<Slot<W>>,
    stores: usize,
}

impl<const W: usize> Table<W> {
    /// The table starts small and grows up to `bytes`; then new positions replace old ones.
    pub fn new(bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::new(Shard { slots: vec![None; 16], stores: 0 })).collect();
        Self { shards, most_slots: bytes / SHARDS / size_of::<Slot<W>>() }
    }

    fn hash(state: &State<W>) -> usize {
        let words = state.stones.iter().flat_map(|set| set.0);
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        (mix(words.fold(state.mover as u64, mix), 0).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
    }

    pub fn get(&self, state: &State<W>) -> Option<Proof<W>> {
        let hash = Self::hash(state);
        let shard = self.shards[hash % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        shard.slots[hash / SHARDS % shard.slots.len()].filter(|entry| entry.0 == *state).map(|entry| entry.1)
    }

    pub fn put(&self, state: State<W>, proof: Proof<W>) {
        let mut shard =
            self.shards[Self::hash(&state) % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        shard.stores += 1;
        let wanted = (4 * shard.slots.len()).min(self.most_slots);
        let grows = 4 * shard.stores > shard.slots.len() && wanted > shard.slots.len();
        let old = if grows { std::mem::replace(&mut shard.slots, vec![None; wanted]) } else { Vec::new() };
        for entry in old.into_iter().flatten().chain([(state, proof)]) {
            let at = Self::hash(&entry.0) / SHARDS % shard.slots.len();
            shard.slots[at] = Some(entry);
        }
    }
}
