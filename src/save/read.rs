//! JSON to a record.

use super::lines::Line;
use super::markup;
use super::read_moves::{self, Moves, duration, node_at};
use super::{DATE_KEYS, FORMAT, ID_KEY, KEYS_OF_VERSION_2, MARK_KEYS, VERSION};
use crate::date::Date;
use crate::formats::board_file;
use crate::input::{Document, Field, ReadError, ReadErrorKind as Kind, limits};
use crate::record::{Computer, Level, Record};
use crate::series::Series;
use crate::y_core::{
    Board, ByPlayer, Cell, Color, Ending, Game, NodeId, Player, Position, Rules, Setup, TimeControl,
};

const KEYS: [&str; 16] = [
    "format",
    "version",
    "board",
    "pie_rule",
    "players",
    "moves",
    "setup",
    "ending",
    "clock",
    "times",
    "computer",
    "series",
    "handicap_offered",
    "variations",
    "comments",
    "viewing",
];

pub(super) fn record(text: &str) -> Result<Record, ReadError> {
    let document = Document::parse(text)?;
    let root = document.root();
    let has_rules = check_format(&root)? >= 2;
    let newer_keys = if has_rules { &KEYS_OF_VERSION_2[..] } else { &[] };
    let dates = DATE_KEYS.map(|key| Date::parse(&root.get(key).filter(Field::is_text)?.text().ok()?));
    let marks = MARK_KEYS.map(|key| root.get(key)?.flag().ok());
    let id = root.get(ID_KEY).filter(Field::is_text).and_then(|field| field.text().ok());
    let cell_marks = root.get(markup::KEY).filter(markup::has_its_shape);
    let shapes = DATE_KEYS
        .into_iter()
        .zip(dates.map(|it| it.is_some()))
        .chain(MARK_KEYS.into_iter().zip(marks.map(|it| it.is_some())))
        .chain([(ID_KEY, id.is_some()), (markup::KEY, cell_marks.is_some())]);
    let understood =
        Vec::from_iter(shapes.filter_map(|(key, fits)| (fits || root.get(key).is_none()).then_some(key)));
    let board_field = root.object(&[&KEYS, newer_keys, &understood].concat())?.require("board")?;
    let (board, frame) = board_file::from_reference(&board_field)?;
    let remark_on_points = board_file::remark_on_points(&board_field, &board);
    let pie_rule = root.optional("pie_rule", Field::flag)?;
    let mut start = set_up(&root, board, frame, pie_rule.unwrap_or(true))?;
    if has_rules {
        start = with_rules(&root, start)?;
    }
    let lost_pie_rule = (pie_rule == Some(true) && !start.pie_rule())
        .then(|| format!("the pie rule, which {} does not have", start.rules()));
    let Moves { game, lines, main_line, omitted } = read_moves::read(&root, start)?;
    let mut record = Record::new(game);
    record.id = id;
    [record.started, record.ended] = dates;
    [record.is_strict, record.is_aided, record.is_studied] = marks.map(Option::unwrap_or_default);
    record.omitted = omitted;
    record.omitted.extend(lost_pie_rule);
    record.guesses.extend(remark_on_points);
    record.game.set_time_controls(root.optional("clock", time_controls)?);
    record.game.end_at(lines[0].moves().last().copied().unwrap_or(NodeId::ROOT));
    root.optional("clock", |field| clock_readings(field, &mut record))?;
    main_line.apply_resignation(&mut record.game);
    root.optional("ending", |field| ending(field, &mut record.game))?;
    root.optional("comments", |field| comments(field, &lines, &mut record.game))?;
    if let Some(list) = &cell_marks {
        markup::read(list, &lines, &mut record.game)?;
    }
    root.optional("players", |field| players(field, &mut record))?;
    record.computer = root.optional("computer", computer)?;
    record.series = series(&root, has_rules)?;
    if let Some(field) = root.get("viewing") {
        record.game.go_to(node_at(field.object(&["line", "move"])?, &lines)?);
    }
    record.unknown_keys = document.into_unknown_keys();
    Ok(record)
}

/// Returns the version, which is the newest if the file gives none.
fn check_format(root: &Field) -> Result<u64, ReadError> {
    if let Some(field) = root.get("format") {
        let ours = field.choice("\"game-of-y\"", |name| (name == FORMAT).then_some(()));
        ours.map_err(|error| error.of_kind(Kind::Unsupported))?;
    }
    if !root.has("format") && !root.has("board") {
        let kind = if root.has("cells") { "it is a board file, for --board" } else { "it has no \"board\"" };
        return Err(root.refuse(Kind::Unsupported, format_args!("this is not a saved game of Y: {kind}")));
    }
    let version = root.optional("version", version)?.unwrap_or(VERSION);
    if !root.has("moves") {
        root.require("moves")?;
    }
    Ok(version)
}

fn version(field: &Field) -> Result<u64, ReadError> {
    match field.whole::<u64>()? {
        known @ 1..=VERSION => Ok(known),
        0 => Err(field.expected("1 or more")),
        newer => {
            let cause =
                format!("version {newer} is newer than this game-of-y, which reads up to version {VERSION}");
            Err(field.refuse(Kind::NewerVersion, cause))
        }
    }
}

fn with_rules(root: &Field, start: Position) -> Result<Position, ReadError> {
    let named = root.optional("rules", |field| field.choice("standard, master or misere", Rules::parse))?;
    let stones = root.optional("handicap", Field::whole)?.unwrap_or(0);
    let start = named.unwrap_or_default().with_handicap(stones).and_then(|rules| start.with_rules(rules));
    start.map_err(|cause| root.get("handicap").unwrap_or(root.clone()).error(cause))
}

fn series(root: &Field, has_rules: bool) -> Result<Series, ReadError> {
    let counts = |key| Ok(root.optional(key, |field| pair(field, Field::whole))?.unwrap_or_default().into());
    Ok(Series {
        wins: counts("series")?,
        streak: if has_rules { counts("streak")? } else { ByPlayer::all(0) },
        knows_handicaps: root.optional("handicap_offered", Field::flag)?.unwrap_or(false),
    })
}

/// `setup` has the stones that stand on the board before those of the file.
fn set_up(root: &Field, board: Board, mut setup: Setup, pie_rule: bool) -> Result<Position, ReadError> {
    let cells = |list: &Field| -> Result<Vec<Cell>, ReadError> {
        let refuse =
            |at, cause| list.item(at).refuse(Kind::UnknownCell, format_args!("in the set-up, {cause}"));
        let names = list.names()?;
        names
            .iter()
            .enumerate()
            .map(|(at, name)| board.parse_cell(name).map_err(|cause| refuse(at, cause)))
            .collect()
    };
    let given = root.get("setup");
    if let Some(field) = &given {
        field.object(&["black", "white", "to_move"])?;
        setup.black.extend(field.optional("black", cells)?.unwrap_or_default());
        setup.white.extend(field.optional("white", cells)?.unwrap_or_default());
        let to_move = field.optional("to_move", |color| color.choice("black or white", Color::parse))?;
        setup.to_move = to_move.unwrap_or_default();
    }
    Position::with_setup(board, pie_rule, &setup)
        .map_err(|cause| given.as_ref().unwrap_or(root).error(format_args!("in the set-up, {cause}")))
}

fn comments(list: &Field, lines: &[Line], game: &mut Game) -> Result<(), ReadError> {
    for field in list.list()? {
        let node = node_at(field.object(&["line", "move", "text"])?, lines)?;
        let text = field.optional("text", Field::text)?.unwrap_or_default();
        limits::check_comment(game.add_comment(node, &text))
            .map_err(|cause| field.refuse(Kind::TooLarge, cause))?;
    }
    Ok(())
}

fn time_controls(field: &Field) -> Result<ByPlayer<TimeControl>, ReadError> {
    if field.is_text() {
        return field.text()?.parse().map_err(|cause| field.error(cause));
    }
    field.object(&["seconds", "increment", "left", "paused"])?;
    let increments = field.optional("increment", one_or_two_numbers)?.unwrap_or_default();
    let seconds = one_or_two_numbers(&field.require("seconds")?)?;
    let control =
        |player| TimeControl::new(seconds[player], increments[player]).map_err(|cause| field.error(cause));
    Ok(ByPlayer { first: control(Player::First)?, second: control(Player::Second)? })
}

/// One for both players, or a list with one for each.
fn one_or_two_numbers(field: &Field) -> Result<ByPlayer<f64>, ReadError> {
    Ok(if field.is_list() { pair(field, Field::number)?.into() } else { ByPlayer::all(field.number()?) })
}

fn clock_readings(field: &Field, record: &mut Record) -> Result<(), ReadError> {
    if let Some(left) = field.optional("left", |left| pair(left, duration))? {
        for (player, left) in Player::BOTH.into_iter().zip(left) {
            record.game.set_time_left(player, left);
        }
    }
    record.paused = field.optional("paused", Field::flag)?.unwrap_or(false);
    Ok(())
}

fn player(field: &Field) -> Result<Player, ReadError> {
    field.choice("first or second", Player::parse)
}

fn ending(field: &Field, game: &mut Game) -> Result<(), ReadError> {
    let kind = |name: &str| [Ending::Resignation, Ending::Time].into_iter().find(|by| by.key() == name);
    let by = field.object(&["by", "winner"])?.require("by")?.choice("resignation or time", kind)?;
    let loser = player(&field.require("winner")?)?.other();
    // The moves may have ended in `resign` already.
    if game.outcome().is_some_and(|outcome| (outcome.player, outcome.by) == (loser.other(), by)) {
        return Ok(());
    }
    game.concede(loser, by).map_err(|cause| field.error(format_args!("\"ending\" cannot apply: {cause}")))
}

fn players(field: &Field, record: &mut Record) -> Result<(), ReadError> {
    if field.is_text() {
        record.set_names(&crate::record::split_names(&field.text()?).map_err(|cause| field.error(cause))?);
        return Ok(());
    }
    let names = field.list()?;
    if names.len() > 2 {
        return Err(field.error(format_args!("\"players\" has {} names, but Y is for two", names.len())));
    }
    for (player, name) in Player::BOTH.into_iter().zip(names).filter(|(_, name)| !name.is_blank()) {
        record.try_set_name(player, &name.text()?).map_err(|cause| name.refuse(Kind::TooLarge, cause))?;
    }
    Ok(())
}

fn computer(field: &Field) -> Result<Computer, ReadError> {
    field.object(&["player", "level", "auto"])?;
    let level = |field: &Field| field.choice("from 1 to 6, in tenths", |number| number.parse().ok());
    Ok(Computer {
        player: player(&field.require("player")?)?,
        level: field.optional("level", level)?.unwrap_or(Level::DEFAULT),
        is_auto: field.optional("auto", Field::flag)?.unwrap_or(false),
    })
}

fn pair<'a, T>(
    field: &Field<'a>,
    read: impl Fn(&Field<'a>) -> Result<T, ReadError>,
) -> Result<[T; 2], ReadError> {
    let mut items = field.list()?;
    match (items.next(), items.next(), items.next()) {
        (Some(first), Some(second), None) => Ok([read(&first)?, read(&second)?]),
        _ => Err(field.error("this list must have one number for each of the two players")),
    }
}
