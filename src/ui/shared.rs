//! What the screens have in common.

use std::ops::{Deref, DerefMut};

use super::widgets::layout::Window;
use crate::frontend::{Notice, Services};

/// The state that belongs to no one screen. It stands in for its [`Services`].
pub struct Shared {
    pub window: Window,
    /// Shown until the next key or click.
    pub notice: Option<Notice>,
    pub services: Services,
}

impl Shared {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::plain(text));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::warning(text));
    }

    /// Warns, without hiding a warning that has not been read yet.
    pub fn warn_too(&mut self, text: &str) {
        match self.notice.take().filter(|notice| notice.is_warning && notice.text != text) {
            Some(earlier) => self.warn(format!("{} {text}", earlier.text)),
            None => self.warn(text),
        }
    }
}

impl Deref for Shared {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl DerefMut for Shared {
    fn deref_mut(&mut self) -> &mut Services {
        &mut self.services
    }
}
