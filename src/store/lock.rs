//! The data folder's lock, which makes reading a file and replacing it one step for every copy of the program.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::{files, system};

const NAME: &str = ".lock";
const PAUSE: Duration = Duration::from_millis(2);

/// Whoever writes to the data folder must show this. It is let go when dropped.
pub(super) struct Lock {
    /// None where no copy of the program can have a lock.
    file: Option<File>,
}

impl Lock {
    /// None if another copy holds it for longer than `patience`.
    pub fn take(folder: &Path, patience: Duration) -> io::Result<Option<Self>> {
        files::create_folder(folder)?;
        let path = folder.join(NAME);
        // Nobody can lock a folder or a pipe that is in its place.
        if files::require_ordinary(&path).is_err() {
            return Ok(Some(Self { file: None }));
        }
        // Windows locks only a file that is open to read or to write, and appending is neither.
        let file = system::patiently(|| {
            File::options().read(true).write(true).create(true).truncate(false).open(&path)
        })?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self { file: Some(file) })),
                Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
                Err(TryLockError::Error(error)) if system::is_unsupported(&error) => {
                    return Ok(Some(Self { file: None }));
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}

impl Drop for Lock {
    /// Windows may take its time over the lock of a file that is only closed.
    fn drop(&mut self) {
        if let Some(file) = &self.file {
            let _ = file.unlock();
        }
    }
}
