//! The positions that have been searched, shared by all threads. Whole positions are stored, not
//! hashes, so a hit is exact.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::Node;
use super::state::State;

/// Parts with a lock each, so that threads seldom wait, and growing never takes long.
const SHARDS: usize = 64;
/// The slots that one position may use.
const BUCKET: usize = 4;
const GROWTH: usize = 4;

#[derive(Clone, Copy)]
struct Entry<const W: usize> {
    state: State<W>,
    node: Node<W>,
    /// The positions searched for it. The cheapest entry is the first to be replaced.
    work: u32,
}

type Bucket<const W: usize> = [Option<Entry<W>>; BUCKET];

#[derive(Default)]
struct Shard<const W: usize> {
    buckets: Vec<Bucket<W>>,
    entries: usize,
}

pub(super) struct Table<const W: usize> {
    shards: Vec<Mutex<Shard<W>>>,
    most_buckets: usize,
}

impl<const W: usize> Table<W> {
    /// The table starts empty and grows. It stays within `bytes` even if the allocator never reuses
    /// the sizes that it has outgrown.
    pub fn new(bytes: usize) -> Self {
        let last_size = bytes / GROWTH * (GROWTH - 1);
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            most_buckets: (last_size / SHARDS / size_of::<Bucket<W>>()).max(1),
        }
    }

    fn shard(&self, state: &State<W>) -> MutexGuard<'_, Shard<W>> {
        self.shards[state.hash() % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, state: &State<W>) -> Option<Node<W>> {
        self.shard(state).find(state).map(|entry| entry.node)
    }

    /// Changes a position's node, or `fallback` if it has none, and returns the result. Another
    /// thread's changes are never lost.
    pub fn update(
        &self,
        state: &State<W>,
        fallback: Node<W>,
        work: u32,
        change: &dyn Fn(&mut Node<W>),
    ) -> Node<W> {
        let mut shard = self.shard(state);
        if let Some(entry) = shard.find(state) {
            change(&mut entry.node);
            entry.work = entry.work.saturating_add(work);
            return entry.node;
        }
        let mut node = fallback;
        change(&mut node);
        if 2 * shard.entries >= BUCKET * shard.buckets.len() && shard.buckets.len() < self.most_buckets {
            shard.grow(self.most_buckets);
        }
        shard.insert(Entry { state: *state, node, work });
        node
    }
}

impl<const W: usize> Shard<W> {
    fn bucket(&mut self, state: &State<W>) -> &mut [Option<Entry<W>>] {
        match (state.hash() / SHARDS).checked_rem(self.buckets.len()) {
            Some(at) => &mut self.buckets[at],
            None => &mut [],
        }
    }

    fn find(&mut self, state: &State<W>) -> Option<&mut Entry<W>> {
        self.bucket(state).iter_mut().flatten().find(|entry| entry.state == *state)
    }

    fn insert(&mut self, entry: Entry<W>) {
        self.entries += 1;
        let slots = self.bucket(&entry.state).iter_mut();
        if let Some(cheapest) = slots.min_by_key(|slot| slot.as_ref().map(|old| old.work)) {
            *cheapest = Some(entry);
        }
    }

    /// Takes the next of the sizes that lead up to `most`.
    fn grow(&mut self, most: usize) {
        let mut size = most;
        while size / GROWTH > self.buckets.len() {
            size /= GROWTH;
        }
        let old = std::mem::replace(&mut self.buckets, vec![[None; BUCKET]; size]);
        self.entries = 0;
        for entry in old.into_iter().flatten().flatten() {
            self.insert(entry);
        }
    }
}
