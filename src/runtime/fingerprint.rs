//! A quick hash for telling whether a part of the screen has changed.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

/// The standard hasher would double the time of a frame, and nobody gains by forging these.
pub(super) fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
