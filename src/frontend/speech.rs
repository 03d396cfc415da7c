//! One thing that the coach says.

use crate::drawing::canvas::shorten;
use crate::table::Table;
use crate::y_core::Player;

/// A headline, and the rest.
#[derive(Default)]
pub struct Speech(pub String, pub String);

impl Speech {
    pub fn in_one(self) -> String {
        format!("{} {}", self.0, self.1)
    }
}

pub(super) fn only(headline: &str) -> Option<Speech> {
    Some(Speech(headline.to_owned(), String::new()))
}

/// Short enough for the panel.
pub(super) fn name(table: &Table, player: Player) -> String {
    shorten(table.record().name(player), 14)
}
