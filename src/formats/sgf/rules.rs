//! `RU`, `TM` and `OT`: the rules and the clocks. SGF leaves the first and the last as free text.
//!
//! ```text
//! RU[Y]   RU[Hex, no pie]   RU[Y, master]   RU[Y, misere, no pie]   RU[Y, handicap 3]
//! TM[300]OT[3 fischer]      TM[300]OT[3 fischer, second player 1+0]
//! ```

use super::game::SgfGame;
use crate::text;
use crate::y_core::{ByPlayer, Position, Rules, TimeControl};

const NO_PIE: &str = "no pie";
const SECOND_CLOCK: &str = ", second player";

pub(super) fn write_rules(game: SgfGame, start: &Position) -> String {
    let mut parts = vec![game.name().to_owned()];
    match start.rules() {
        Rules::Standard => {}
        Rules::Handicap(stones) => parts.push(format!("handicap {stones}")),
        rules => parts.push(rules.key().to_owned()),
    }
    if start.rules().allows_pie_rule() && !start.pie_rule() {
        parts.push(NO_PIE.to_owned());
    }
    format!("RU[{}]", parts.join(", "))
}

/// The rules that a value of `RU` names after its game.
pub(super) fn read_rules(written: &str) -> Rules {
    written.split(',').skip(1).find_map(|part| part.parse().ok()).unwrap_or_default()
}

pub(super) fn has_pie_rule(written: &str) -> bool {
    !written.to_lowercase().contains(NO_PIE)
}

/// Whether a value of `RU` says nothing more than what is read from it.
pub(super) fn is_understood(written: &str) -> bool {
    let written = written.to_lowercase();
    let mut parts = written.split(',').map(str::trim);
    let names_the_game = parts.next().is_some_and(|first| SgfGame::ALL.map(SgfGame::key).contains(&first));
    names_the_game && parts.all(|part| part == NO_PIE || part.parse() == Ok(read_rules(&written)))
}

pub(super) fn write_clocks(ByPlayer { first, second }: ByPlayer<TimeControl>) -> String {
    let [base, increment] = [first.base(), first.increment()].map(|time| time.as_millis() as f64 / 1000.0);
    let odds = if first == second { String::new() } else { format!("{SECOND_CLOCK} {second}") };
    format!("TM[{base}]OT[{increment} fischer{odds}]")
}

/// What a value of `OT` says: the increment, and the second player's control if that differs.
pub(super) fn read_overtime(written: &str) -> Option<(f64, Option<TimeControl>)> {
    let written = written.to_lowercase().replace("fischer", "").replace("uncapped", "");
    // Our clocks have no cap.
    let written = written.split("capped").next()?;
    let (increment, second) = match written.split_once(SECOND_CLOCK) {
        Some((increment, second)) => (increment, Some(second.parse().ok()?)),
        None => (written, None),
    };
    Some((text::number(increment.trim().trim_start_matches('+'))?, second))
}
