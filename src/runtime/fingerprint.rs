//! A quick hash for telling whether a part of the screen has changed.

use std::hash::{Hash, Hasher};

/// The standard hasher would double the time of a frame, and nobody gains by forging these.
pub(super) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = Mixer(0xcbf2_9ce4_8422_2325);
    value.hash(&mut hasher);
    hasher.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    /// A product's high bits depend on all of the word, and the rotation brings them down for the next.
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
