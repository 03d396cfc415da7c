//! One thing that the coach says.

use crate::drawing::canvas::shorten;
use crate::table::Table;
use crate::y_core::Player;

/// A headline, and the rest.
pub struct Speech(pub String, pub String);

pub(super) fn only(headline: &str) -> Option<Speech> {
    Some(Speech(headline.to_owned(), String::new()))
}

/// Short enough for the panel.
pub(super) fn name(table: &Table, player: Player) -> String {
    shorten(table.record().name(player), 14)
}
