//! The `games` and `standings` subcommands.

use anyhow::Result;
use chrono::NaiveDate;
use serde_json::{Value, json};

use super::args::ReportArgs;
use super::output::print;
use super::tables::{self, Entry};
use crate::club::{KeptGame, Period, Results, Standings, Summary, person};
use crate::drawing::canvas::shorten;
use crate::frontend::club_words;
use crate::store::Archive;
use crate::text;

fn read(since: Option<NaiveDate>) -> (Results, Period) {
    let results = Archive::standard().results();
    results.remark_on_damage().into_iter().for_each(text::complain);
    (results, since.map_or(Period::AllTime, Period::Since))
}

pub fn games(player: Option<&str>, args: &ReportArgs) -> Result<()> {
    let (results, period) = read(args.since);
    let games = results.games().iter().filter(|game| period.includes(game));
    let games = games.filter_map(|game| Some((game, game.summary.as_ref()?)));
    let is_seated = |summary: &Summary, name| summary.players.iter().any(|it| person::is_same(it, name));
    let games =
        Vec::from_iter(games.filter(|(_, summary)| player.is_none_or(|name| is_seated(summary, name))));
    if args.json {
        print(format_args!("{}\n", Value::from_iter(games.into_iter().map(game_as_json))))
    } else if args.csv {
        let heading = ["file", "started", "first", "second", "winner", "by", "moves", "counts"];
        print(tables::csv(&heading, games.into_iter().map(game_for_csv))?)
    } else if games.is_empty() {
        print("No such game has been kept.\n")
    } else {
        print(tables::text(
            &["Started", "First", "Second", "Result", "Moves", "Counts", "Board"],
            games.into_iter().map(game_as_text),
        ))
    }
}

fn winner(summary: &Summary) -> Option<&str> {
    summary.winner().map(|player| summary.name(player))
}

fn game_as_json((game, summary): (&KeptGame, &Summary)) -> Value {
    json!({
        "file": game.file.to_string_lossy(),
        "started": game.started,
        "players": summary.players,
        "winner": winner(summary),
        "by": summary.ending(),
        "moves": summary.moves,
        "counts": game.counts,
    })
}

fn game_for_csv((game, summary): (&KeptGame, &Summary)) -> Vec<Entry> {
    let [first, second] = &summary.players;
    vec![
        Entry::ours(game.file.display()),
        Entry::ours(game.started),
        Entry::name(first),
        Entry::name(second),
        Entry::name(winner(summary).unwrap_or_default()),
        Entry::ours(summary.ending().unwrap_or_default()),
        Entry::figure(summary.moves),
        Entry::ours(game.counts),
    ]
}

fn game_as_text((game, summary): (&KeptGame, &Summary)) -> Vec<Entry> {
    let [first, second] = &summary.players;
    let counts = match summary.mark.as_deref() {
        _ if game.counts => "yes",
        Some(mark @ ("aided" | "studied")) => mark,
        _ => "no",
    };
    vec![
        Entry::ours(game.started.in_brief()),
        Entry::name(first),
        Entry::name(second),
        Entry::name(
            &winner(summary).map_or("unfinished".to_owned(), |name| format!("{} won", shorten(name, 18))),
        ),
        Entry::figure(summary.moves),
        Entry::ours(counts),
        Entry::ours(&summary.title),
    ]
}

pub fn standings(args: &ReportArgs) -> Result<()> {
    let (results, period) = read(args.since);
    let standings = Standings::new(&results, &period);
    if args.json {
        print(format_args!("{}\n", standings_as_json(&standings)))
    } else if args.csv {
        let rows = standings.rows.iter().map(|row| {
            vec![
                Entry::name(&row.name),
                Entry::figure(row.games),
                Entry::figure(row.wins),
                Entry::figure(row.rating),
                Entry::ours(row.is_unsure),
            ]
        });
        print(tables::csv(&["name", "games", "wins", "rating", "unsure"], rows)?)
    } else if standings.rows.is_empty() {
        print(format_args!("{}\n", club_words::no_results(&period)))
    } else {
        print(standings_as_text(&standings))
    }
}

fn standings_as_json(standings: &Standings) -> Value {
    let players = standings.rows.iter().map(|row| {
        json!({"name": row.name, "games": row.games, "wins": row.wins, "rating": row.rating, "unsure": row.is_unsure})
    });
    let name = |row: usize| &standings.rows[row].name;
    let pairs = standings.pairs().map(|(row, other)| {
        let handicap = standings.handicap(row, other).map(|(to, stones)| json!({"to": name(to), "stones": stones}));
        json!({"players": [name(row), name(other)], "wins": standings.wins(row, other).into_array(), "handicap": handicap})
    });
    json!({"players": Value::from_iter(players), "pairs": Value::from_iter(pairs)})
}

fn standings_as_text(standings: &Standings) -> String {
    let rows = (1..).zip(&standings.rows).map(|(place, row)| {
        let rating = format!("{:5}", row.marked_rating());
        vec![
            Entry::figure(place),
            Entry::name(&row.name),
            Entry::figure(row.games),
            Entry::figure(row.wins),
            Entry::figure(rating),
        ]
    });
    let mut out = tables::text(&["", "Name", "Games", "Wins", "Rating"], rows) + "\n";
    out.extend(standings.pairs().map(|(row, other)| club_words::pair(standings, row, other) + "\n"));
    if standings.rows.iter().any(|row| row.is_unsure) {
        out += &format!("\n{}\n", club_words::UNSURE);
    }
    out
}
