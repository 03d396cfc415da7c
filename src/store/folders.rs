//! Where the paths that a player types lead.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    /// What `~` stands for.
    pub home: Option<PathBuf>,
    /// Where a relative path starts. If it is empty, the system decides.
    pub working: PathBuf,
}

impl Folders {
    pub fn of_this_process() -> Self {
        Self { home: std::env::home_dir(), working: PathBuf::new() }
    }

    pub(super) fn locate(&self, typed: &Path) -> PathBuf {
        match (typed.strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.working.join(typed),
        }
    }
}
