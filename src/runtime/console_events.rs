//! Windows has no signals. It tells of a closed window or of Ctrl-C by calling a handler, on a thread
//! of its own, and ends the process as soon as the handler for a closed window returns.

use std::io;
use std::sync::OnceLock;

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

/// The exit statuses that SIGINT and SIGHUP give elsewhere.
const INTERRUPTED: u8 = 130;
const HUNG_UP: u8 = 129;

type OnEnd = Box<dyn Fn(u8) + Send + Sync>;
static ON_END: OnceLock<OnEnd> = OnceLock::new();

/// `on_end` gets the exit status, and must see to it that the process ends.
pub(super) fn watch(on_end: impl Fn(u8) + Send + Sync + 'static) -> io::Result<()> {
    ON_END.get_or_init(|| Box::new(on_end));
    // The crates that wrap this call return from the handler at once, which leaves no time to keep the game.
    // SAFETY: the handler has the signature that Windows asks for, and lives as long as the process.
    #[allow(unsafe_code)]
    let is_set = unsafe { SetConsoleCtrlHandler(Some(handle), 1) } != 0;
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

extern "system" fn handle(event: u32) -> BOOL {
    let Some(on_end) = ON_END.get() else { return 0 };
    on_end(if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) { INTERRUPTED } else { HUNG_UP });
    // The main thread keeps the game and ends the process. Windows allows it five seconds.
    loop {
        std::thread::park();
    }
}
