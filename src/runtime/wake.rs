//! What the other threads send to the event loop.

use crate::ui::Message;

#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Wake {
    Message(Message),
    /// The process has been asked to suspend itself.
    Stop,
    Continued,
    /// With the exit status.
    End(u8),
}
