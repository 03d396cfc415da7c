//! Differences in the links that two moves make, keep and allow.

use super::comparison::{Choice, Comparison};
use crate::engine::coach::connections::{Connection, must_play};
use crate::engine::coach::fault::{Purpose, Reason};
use crate::engine::solver::Target;
use crate::y_core::Cell;

/// A stone within a larger link, such as a template of the fourth row, is seldom played for that link's sake.
fn is_compact(link: &Connection) -> bool {
    link.needs.len() <= 10
}

/// The opponent's last stone, and a link in danger from it that one move keeps and the other does not.
fn kept_only_by(it: &Comparison, one: &Choice, other: &Choice) -> Option<(Cell, Connection)> {
    let (intrusion, links) = it.own.links.endangered()?;
    let is_kept = |link: &Connection| link.needs.contains(&one.cell) && one.own.links.has(link);
    Some((intrusion, links.into_iter().find(|link| is_kept(link) && !other.own.links.has(link))?))
}

pub(super) fn ignored_intrusion(it: &Comparison) -> Option<Reason> {
    let (intrusion, link) = kept_only_by(it, &it.better, &it.played)?;
    Some(Reason::IgnoresIntrusion { intrusion, link })
}

pub(super) fn needless_answer(it: &Comparison) -> Option<Reason> {
    let (intrusion, link) = kept_only_by(it, &it.played, &it.better)?;
    is_compact(&link).then(|| Reason::AnswersIntrusion { intrusion, link, urgent: missed_purpose(it) })
}

pub(super) fn filled(it: &Comparison) -> Option<Reason> {
    let named = Vec::from_iter(it.own.links.simple().filter(|link| link.name.is_some() && is_compact(link)));
    let link = *named.iter().find(|link| link.needs.contains(&it.played.cell))?;
    // Two links that compete for a cell are not both safe.
    let competes = |other: &&Connection| {
        *other != link
            && other.needs.len() <= link.needs.len()
            && other.needs.iter().any(|it| link.needs.contains(it))
    };
    let touches_the_opponent = it.theirs.links.stones().any(|stone| it.played.steps_to(stone) == 1);
    let is_idle = it.own.links.gained(&it.played.own.links, it.played.cell).is_empty()
        && hindering(it, &it.played).is_empty()
        && (link.needs.len() == 2 || !touches_the_opponent);
    let better_fills_one = named.iter().any(|link| link.needs.contains(&it.better.cell));
    (is_idle && !better_fills_one && !named.iter().any(competes))
        .then(|| Reason::FillsLink { link: link.clone(), urgent: missed_purpose(it) })
}

pub(super) fn one_purpose(it: &Comparison) -> Option<Reason> {
    let missed = match (building(it, &it.played).is_empty(), hindering(it, &it.played).is_empty()) {
        (true, false) => 0,
        (false, true) => 1,
        _ => return None,
    };
    let mut purposes = [building(it, &it.better), hindering(it, &it.better)];
    purposes[missed].retain(|purpose| is_left_undone(it, purpose));
    let [first, second] = purposes.map(|of_a_kind| of_a_kind.into_iter().next());
    Some(Reason::OnePurpose { purposes: [first?, second?], missed })
}

/// The reply gains a link that neither it nor the engine's own reply would gain after the better move.
pub(super) fn allowed(it: &Comparison) -> Option<Reason> {
    let reply = it.played.reply()?;
    let gained = it.played.theirs.links.gained(&it.played.their_links_with(reply)?, reply);
    let replies = [Some(reply), it.better.reply()].into_iter().flatten();
    let otherwise = Vec::from_iter(replies.filter_map(|cell| it.better.their_links_with(cell)));
    let is_prevented =
        |link: &Connection| otherwise.iter().chain([&it.better.theirs.links]).all(|links| !links.has(link));
    let link = gained
        .into_iter()
        .find(|link| link.stones().any(|stone| it.theirs.is_main(stone)) && is_prevented(link))?;
    Some(Reason::AllowsLink { reply, link })
}

pub(super) fn missed(it: &Comparison) -> Option<Reason> {
    let gained = it.own.links.gained(&it.better.own.links, it.better.cell);
    let matters = |link: &Connection| link.stones().any(|stone| it.better.own.is_main(stone));
    gained.into_iter().find(|link| matters(link) && !it.played.own.links.has(link)).map(Reason::MissesLink)
}

pub(super) fn short_step(it: &Comparison) -> Option<Reason> {
    let bridge = it.better.own.links.bridge_to(it.better.cell)?;
    let stones_around =
        |cell| it.position.board().neighbors(cell).iter().filter_map(|&next| it.position.stone(next));
    let touches_the_opponent = stones_around(it.played.cell).any(|color| color != it.mover());
    let is_a_leap = stones_around(it.better.cell).all(|color| color != it.mover());
    let goes_the_same_way = it.played.steps_to(bridge.from) == 1 && it.played.steps_to(it.better.cell) <= 2;
    (goes_the_same_way && is_a_leap && !touches_the_opponent).then_some(Reason::ShortStep(bridge))
}

pub(super) fn standing_alone(it: &Comparison) -> Option<Reason> {
    let bridge = it.better.own.links.bridge_to(it.better.cell)?;
    let is_linked = |stone| it.played.own.links.find(it.played.cell, Target::Chain(stone)).is_some();
    (!it.own.links.stones().any(is_linked)).then_some(Reason::StandsAlone(bridge))
}

/// In a lost game the better move loses too, so the region tells them no further apart.
pub(super) fn outside_must_play(it: &Comparison) -> Option<Reason> {
    let region = must_play(it.position).filter(|_| !it.better.is_lost)?;
    (region.contains(&it.better.cell) && !region.contains(&it.played.cell))
        .then_some(Reason::OutsideMustPlay(region))
}

/// What a move does for its own stones.
fn building(it: &Comparison, choice: &Choice) -> Vec<Purpose> {
    let gained = it.own.links.gained(&choice.own.links, choice.cell).into_iter().map(Purpose::Links);
    gained.chain(choice.own.links.bridge_to(choice.cell).map(Purpose::Bridges)).collect()
}

/// What a move does against the opponent's.
fn hindering(it: &Comparison, choice: &Choice) -> Vec<Purpose> {
    let theirs = &it.theirs.links;
    let forestalled =
        theirs.gained(&theirs.with_stone(choice.cell), choice.cell).into_iter().map(Purpose::Forestalls);
    let is_attacked = |link: &&Connection| {
        is_compact(link)
            && link.name.is_some()
            && link.needs.contains(&choice.cell)
            && !choice.theirs.links.has(link)
    };
    forestalled.chain(theirs.simple().filter(is_attacked).cloned().map(Purpose::Intrudes)).collect()
}

/// Whether the move that was played fails to achieve a purpose of the better one.
fn is_left_undone(it: &Comparison, purpose: &Purpose) -> bool {
    match purpose {
        Purpose::Links(link) => !it.played.own.links.has(link),
        Purpose::Bridges(_) => it.played.own.links.bridge_to(it.played.cell).is_none(),
        Purpose::Forestalls(link) => {
            it.played.their_links_with(it.better.cell).is_some_and(|links| links.has(link))
        }
        Purpose::Intrudes(link) => it.played.theirs.links.has(link),
    }
}

fn missed_purpose(it: &Comparison) -> Option<Purpose> {
    let purposes = building(it, &it.better).into_iter().chain(hindering(it, &it.better));
    purposes.into_iter().find(|purpose| is_left_undone(it, purpose))
}
