//! Where file systems differ: what they cannot do, and what they refuse only for a moment.

use std::fs::File;
use std::io;
use std::thread::sleep;
use std::time::Duration;

/// Together about half a second. A virus scanner seldom holds a small file for longer.
const PAUSES_IN_MS: [u64; 8] = [2, 5, 10, 20, 40, 80, 160, 160];

/// Windows refuses to open, replace or delete a file while some other programs have it open.
/// Replacing is then "denied" (5), and the others are violations of sharing (32) or of a lock (33).
fn may_pass(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Tries again, briefly, while another program is in the way.
pub(super) fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(attempt, may_pass, sleep)
}

fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut pause: impl FnMut(Duration),
) -> io::Result<T> {
    for milliseconds in PAUSES_IN_MS {
        match attempt() {
            Err(error) if may_pass(&error) => pause(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    attempt()
}

/// Whether the file system has no such operation, as a network share may have no lock or sync.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let has_its_code = {
        use rustix::io::Errno;
        let codes = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY, Errno::NOLCK];
        Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
    };
    // An invalid function, and a request that is not supported.
    #[cfg(not(unix))]
    let has_its_code = matches!(error.raw_os_error(), Some(1 | 50));
    has_its_code || error.kind() == io::ErrorKind::Unsupported
}

/// Makes a file's content last through a power cut, as far as its file system can.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that asks for a flush of the drive, which a share refuses although it can do the lesser sync.
    #[cfg(unix)]
    let synced = synced
        .or_else(|error| if is_unsupported(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) });
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[test]
fn only_what_may_pass_is_tried_again_and_not_for_ever() {
    let tries = |failures: usize, kind: io::ErrorKind| {
        let mut count = 0;
        let attempt = || {
            count += 1;
            if count > failures { Ok(()) } else { Err(kind.into()) }
        };
        let result = retry(attempt, |error| error.kind() == io::ErrorKind::PermissionDenied, drop);
        (result.is_ok(), count)
    };
    assert_eq!(tries(3, io::ErrorKind::PermissionDenied), (true, 4));
    assert_eq!(tries(99, io::ErrorKind::PermissionDenied), (false, 9));
    assert_eq!(tries(3, io::ErrorKind::NotFound), (false, 1));
}

#[cfg(unix)]
#[test]
fn a_missing_operation_is_no_error_but_a_failed_one_is() {
    use rustix::io::Errno;

    // A pipe cannot be synced.
    let (_, pipe) = io::pipe().unwrap();
    let pipe = File::from(std::os::fd::OwnedFd::from(pipe));
    assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
    assert!(is_unsupported(&Errno::OPNOTSUPP.into()));
    assert!([Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().all(|code| !is_unsupported(&code.into())));
}
