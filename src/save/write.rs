//! A record as JSON. Optional keys are left out when they have nothing to say.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::lines::{self, Line};
use super::markup;
use super::{DATE_KEYS, FORMAT, ID_KEY, KEYS_OF_VERSION_2, MARK_KEYS};
use crate::formats::{board_file, pretty};
use crate::input::{UnknownKey, limits};
use crate::record::{Computer, Record};
use crate::y_core::{ByPlayer, Cell, Ending, Game, Player, Rules, Setup, TimeControl};

pub(super) fn json(record: &Record) -> String {
    let value = value(record);
    let laid_out = pretty::json(&value);
    if limits::check_file(laid_out.len()).is_ok() { laid_out } else { pretty::compact_json(&value) }
}

/// The oldest that holds the game, so that an older release opens whatever it can read rightly.
fn version(record: &Record) -> u64 {
    let has_new_level = record.computer.is_some_and(|seat| seat.is_auto || !seat.level.is_whole());
    let has_new_rules = record.game.start().rules() != Rules::Standard || record.game.has_time_odds();
    if board_file::is_named_as_hex(record.game.start()) {
        3
    } else if has_new_level || has_new_rules {
        2
    } else {
        1
    }
}

fn computer(Computer { player, level, is_auto }: Computer) -> Value {
    let number =
        if level.is_whole() { json!(level.tenths() / 10) } else { json!(f64::from(level.tenths()) / 10.0) };
    let mut seat = json!({"player": player.key(), "level": number});
    if is_auto {
        seat["auto"] = true.into();
    }
    seat
}

fn value(record: &Record) -> Value {
    let game = &record.game;
    let lines = lines::flatten(game);
    let mut root = json!({
        "format": FORMAT,
        "version": version(record),
        "board": board_file::reference(game.start()),
        "pie_rule": game.start().pie_rule(),
        "players": Player::BOTH.map(|player| record.name(player)),
        "moves": moves(game, &lines[0]),
    });
    let conceded = game.outcome().filter(|outcome| outcome.by != Ending::Connection);
    let (rules, series) = (game.start().rules(), record.series);
    let optional = [
        ("rules", (rules.key() != Rules::Standard.key()).then(|| rules.key().into())),
        ("handicap", (rules.handicap() > 0).then(|| rules.handicap().into())),
        ("setup", setup(game)),
        ("ending", conceded.map(|outcome| json!({"by": outcome.by.key(), "winner": outcome.player.key()}))),
        ("clock", clock(record)),
        ("times", times(game, &lines[0])),
        ("computer", record.computer.map(computer)),
        ("series", counts(series.wins)),
        ("streak", counts(series.streak).filter(|_| rules.handicap() > 0)),
        ("handicap_offered", series.knows_handicaps.then_some(true.into())),
        ("variations", unless_empty(lines[1..].iter().map(|line| variation(game, line)).collect())),
        ("comments", unless_empty(comments(game, &lines))),
        (markup::KEY, unless_empty(markup::write(game, &lines))),
        ("viewing", viewing(game, &lines)),
    ];
    let dates = [record.started, record.ended].map(|date| date.map(|date| date.to_string().into()));
    let marks =
        [record.is_strict, record.is_aided, record.is_studied].map(|is_set| is_set.then_some(true.into()));
    let history = Vec::from_iter(
        DATE_KEYS
            .into_iter()
            .zip(dates)
            .chain([(ID_KEY, record.id.clone().map(Value::from))])
            .chain(MARK_KEYS.into_iter().zip(marks)),
    );
    let keys = history.iter().chain(optional.iter().filter(|(key, _)| *key == markup::KEY));
    let in_use = Vec::from_iter(keys.filter(|(_, value)| value.is_some()).map(|&(key, _)| key));
    for (key, value) in history.into_iter().chain(optional) {
        if let Some(value) = value {
            root[key] = value;
        }
    }
    for unknown in &record.unknown_keys {
        // A key that meant nothing in version 1 must not start to mean something.
        if version(record) > 1 && unknown.is_among(&KEYS_OF_VERSION_2) {
            root[format!("version_1.{}", unknown.key)] = unknown.value.clone();
        } else if unknown.is_among(&in_use) {
            root[format!("earlier.{}", unknown.key)] = unknown.value.clone();
        } else {
            restore(&mut root, unknown);
        }
    }
    root
}

fn counts(counts: ByPlayer<u32>) -> Option<Value> {
    (counts != ByPlayer::all(0)).then(|| json!(counts.into_array()))
}

fn unless_empty(items: Vec<Value>) -> Option<Value> {
    (!items.is_empty()).then(|| items.into())
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn moves(game: &Game, line: &Line) -> Value {
    line.moves()
        .iter()
        .filter_map(|&node| game.tree()[node].mv)
        .map(|mv| game.board().move_name(mv))
        .collect()
}

fn times(game: &Game, line: &Line) -> Option<Value> {
    let times = line.moves().iter().map(|&node| game.tree()[node].time_left.map(seconds));
    times.clone().any(|time| time.is_some()).then(|| times.collect())
}

fn setup(game: &Game) -> Option<Value> {
    let mut setup = game.start().as_setup();
    if board_file::is_named_as_hex(game.start()) {
        for stones in [&mut setup.black, &mut setup.white] {
            stones.retain(|&cell| !game.start().is_hex_frame(cell));
        }
    }
    let setup = Some(setup).filter(|setup| *setup != Setup::default())?;
    let names = |cells: &[Cell]| cells.iter().map(|&cell| game.board().name(cell)).collect::<Value>();
    Some(json!({"black": names(&setup.black), "white": names(&setup.white), "to_move": setup.to_move.key()}))
}

fn clock(record: &Record) -> Option<Value> {
    let controls = record.game.time_controls()?;
    let one_or_two = |part: fn(TimeControl) -> Duration| {
        let both = controls.map(part).map(seconds);
        if record.game.has_time_odds() { json!(both.into_array()) } else { json!(both.first) }
    };
    Some(json!({
        "seconds": one_or_two(TimeControl::base),
        "increment": one_or_two(TimeControl::increment),
        "left": Player::BOTH.map(|player| record.game.time_left(player).map(seconds)),
        "paused": record.paused,
    }))
}

fn variation(game: &Game, line: &Line) -> Value {
    let mut variation = json!({"line": line.parent, "move": line.after, "moves": moves(game, line)});
    if let Some(times) = times(game, line) {
        variation["times"] = times;
    }
    variation
}

fn comments(game: &Game, lines: &[Line]) -> Vec<Value> {
    let mut comments = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let nodes = line.own_nodes(index).iter().map(|&node| &game.tree()[node]);
        let commented = nodes.filter(|node| !node.comment.is_empty());
        comments
            .extend(commented.map(|node| json!({"line": index, "move": node.depth, "text": node.comment})));
    }
    comments
}

fn viewing(game: &Game, lines: &[Line]) -> Option<Value> {
    let depth = game.tree()[game.view()].depth;
    let line = lines.iter().position(|line| line.node(depth) == Some(game.view()))?;
    (!game.at_end()).then(|| json!({"line": line, "move": depth}))
}

/// Puts an unknown key back where it was, or on the top level if its object has gone.
fn restore(root: &mut Value, unknown: &UnknownKey) {
    fn holder<'a>(root: &'a mut Value, path: &[String]) -> Option<&'a mut Map<String, Value>> {
        let descend = |value: &'a mut Value, step: &String| match value {
            Value::Array(items) => {
                let are_named = items.first()?["name"].is_string();
                let at = if are_named {
                    items.iter().position(|item| item["name"] == **step)
                } else {
                    step.parse().ok()
                }?;
                items.get_mut(at)
            }
            other => other.get_mut(step),
        };
        path.iter().try_fold(root, descend)?.as_object_mut()
    }
    match holder(root, &unknown.holder) {
        Some(holder) => drop(holder.entry(&unknown.key).or_insert(unknown.value.clone())),
        None => root[format!("{}.{}", unknown.holder.join("."), unknown.key)] = unknown.value.clone(),
    }
}
