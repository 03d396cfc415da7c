//! Signals and job control, as events for the loop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use super::wake::Wake;

#[cfg(unix)]
pub(super) fn watch<W: From<Wake> + Send + 'static>(wake: &Sender<W>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

    // With SIGXFSZ caught, a limit on file size is a write error like any other.
    let mut signals = signal_hook::iterator::Signals::new([
        SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])?;
    let sender = wake.clone();
    std::thread::Builder::new().spawn(move || {
        signals.forever().filter(|&signal| signal != SIGXFSZ).try_for_each(|signal| {
            let wake = match signal {
                SIGTSTP => Wake::Stop,
                SIGCONT => Wake::Continued,
                SIGWINCH => Wake::Resized,
                other => Wake::End(128 + other as u8),
            };
            sender.send(wake.into()).ok()
        })
    })?;
    Ok(())
}

/// Makes Ctrl-C set a flag, so that what has been found can still be printed.
pub fn stop_on_interrupt(flag: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, flag.clone()).map(drop)
}

/// Stops until the shell's `fg`. A key stops the whole job, as the terminal itself would.
#[cfg(unix)]
pub(super) fn stop(whole_job: bool) -> io::Result<()> {
    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};

    Ok(if whole_job {
        kill_current_process_group(Signal::STOP)
    } else {
        kill_process(getpid(), Signal::STOP)
    }?)
}

#[cfg(windows)]
pub(super) fn watch<W: From<Wake> + Send + 'static>(wake: &Sender<W>) -> io::Result<()> {
    let wake = wake.clone();
    super::console_events::watch(move |status| drop(wake.send(Wake::End(status).into())))
}

#[cfg(not(unix))]
pub(super) fn stop(_: bool) -> io::Result<()> {
    Ok(())
}
