//! The `show` subcommand.

use serde_json::{Value, json};

use crate::formats::diagram::{self, stone_letter};
use crate::record::Record;
use crate::y_core::{Cell, Color, Player, Rules};

pub fn as_text(record: &Record) -> String {
    let position = record.game.final_position();
    let board = position.board();
    let pie = if position.pie_rule() { "pie rule" } else { "no pie rule" };
    let mut out = format!(
        "{}, {pie}\n\n{}\n",
        record.game.title(),
        diagram::draw_marked(&position, record.game.markup())
    );
    for player in Player::BOTH {
        let color = position.color_of(player);
        out += &format!("{} {}: {color}\n", stone_letter(color), record.name(player));
    }
    let moves: Vec<&str> = position.moves().iter().map(|&mv| board.move_name(mv)).collect();
    if !moves.is_empty() {
        out += &format!("Moves: {}\n", moves.join(" "));
    }
    out.extend(record.game.markup_in_words().map(|marks| marks + "\n"));
    out + &match record.game.outcome() {
        Some(outcome) => format!("{}\n", record.describe(outcome)),
        None => {
            let stone = position.stone_phrase().map(|stone| format!(", {stone}")).unwrap_or_default();
            format!("{} to move{stone}\n", record.name(position.player_to_move()))
        }
    }
}

pub fn as_json(record: &Record) -> Value {
    let position = record.game.final_position();
    let setup = position.as_setup();
    let name = |&cell: &Cell| position.board().name(cell);
    let [black, white] = Color::BOTH.map(|color| Value::from_iter(setup.stones(color).iter().map(name)));
    let outcome = record.game.outcome();
    let to_move = json!({"player": position.player_to_move().key(), "color": position.color_to_move().key()});
    let mut shown = json!({
        "black": black,
        "white": white,
        "swapped": position.swapped(),
        "to_move": outcome.is_none().then_some(to_move),
        "winner": outcome.map(|won| json!({"player": won.player.key(), "color": won.color.key(), "by": won.by.key()})),
    });
    let rules = position.rules();
    if rules != Rules::Standard {
        shown["rules"] = rules.key().into();
        shown["handicap"] = rules.handicap().into();
        shown["stones_left"] = outcome.is_none().then(|| position.next_place().stones_left()).into();
    }
    if let Some(size) = position.hex_size() {
        let is_shown = |cell: &&Cell| !position.is_hex_frame(**cell);
        let [black, white] =
            Color::BOTH.map(|color| Value::from_iter(setup.stones(color).iter().filter(is_shown).map(name)));
        shown["hex"] = json!({"size": size, "black": black, "white": white});
    }
    let markup = record.game.markup();
    if !markup.is_empty() {
        shown["labels"] = markup.labels.iter().map(|(cell, label)| (name(cell), label.as_str())).collect();
        shown["symbols"] = markup.symbols.iter().map(|(cell, symbol)| (name(cell), symbol.key())).collect();
    }
    shown
}
