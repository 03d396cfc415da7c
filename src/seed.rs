//! Where all that is random starts.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::text;

/// A number that differs from call to call, and from run to run unless `GAME_OF_Y_SEED` is set.
pub fn fresh_seed() -> u64 {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    match std::env::var("GAME_OF_Y_SEED").ok().and_then(|seed| text::whole_number(&seed)) {
        Some(seed) => seed.wrapping_add(CALLS.fetch_add(1, Ordering::Relaxed)),
        None => RandomState::new().hash_one(std::process::id()),
    }
}
