//! The subcommands `explain` and `review`.

use anyhow::Result;
use serde_json::{Value, json};

use super::args::{Effort, GameArgs};
use super::output::{print, rounded};
use crate::engine::coach::{self, Connection, Explanation, Judgement, Review};
use crate::frontend::coach_words::explanation_in_full;
use crate::record::Record;
use crate::y_core::{Board, Cell, Move, Player};

fn cell_names<'a>(board: &'a Board, cells: &[Cell]) -> Vec<&'a str> {
    cells.iter().map(|&cell| board.name(cell)).collect()
}

fn move_names<'a>(board: &'a Board, moves: &[Move]) -> Vec<&'a str> {
    moves.iter().map(|&mv| board.move_name(mv)).collect()
}

pub fn explain(game: &GameArgs, as_json: bool) -> Result<()> {
    let position = game.record()?.game.final_position();
    let (explanation, board) = (Explanation::of(&position), position.board());
    if !as_json {
        return print(explanation_in_full(&explanation, &position));
    }
    let describe = |connection: &Connection| {
        let [from, to] = connection.end_names(&position)?;
        Some(json!({
            "color": connection.color.key(),
            "from": from,
            "to": to,
            "name": connection.name,
            "needs": cell_names(board, &connection.needs),
        }))
    };
    let connections = Value::from_iter(explanation.connections.iter().filter_map(describe));
    let must_play = explanation.must_play.map(|cells| cell_names(board, &cells));
    print(format_args!("{}\n", json!({"connections": connections, "must_play": must_play})))
}

pub fn review(game: &GameArgs, effort: &Effort, as_json: bool) -> Result<()> {
    let record = game.record()?;
    let end = record.game.final_position();
    let (mut review, limits) = (Review::new(end.clone()), effort.budget().start());
    coach::judge_moves(&end, end.moves().len(), effort.time, &limits, |judgement| review.add(judgement));
    if as_json {
        let moves = Value::from_iter(
            review.judgements().map(|judgement| judgement_as_json(&review, &record, judgement)),
        );
        print(format_args!("{}\n", json!({"moves": moves})))
    } else {
        print(review_as_text(&review, &record))
    }
}

fn judgement_as_json(
    review: &Review,
    record: &Record,
    Judgement { number, played, mistake, .. }: &Judgement,
) -> Value {
    let board = review.end.board();
    let mut entry = json!({
        "number": number,
        "move": board.move_name(played.mv),
        "win_rate": rounded(played.win_rate.into()),
        "practical": rounded(played.practical.into()),
        "mark": mistake.as_ref().map(|mistake| mistake.loss.grade.name()),
    });
    if let Some(mistake) = mistake {
        entry["better"] = board.move_name(mistake.better.mv).into();
        entry["line"] = move_names(board, &mistake.better.line).into();
        entry["why"] = review.why(*number, record).into();
        entry["idea"] = mistake.why.reason.idea().map(|idea| idea.name()).into();
        let shown = mistake.why.cells().into_iter().filter(|&cell| !review.end.is_hex_frame(cell));
        entry["cells"] = cell_names(board, &Vec::from_iter(shown)).into();
        entry["better_win_rate"] = rounded(mistake.better.win_rate.into()).into();
        entry["better_practical"] = rounded(mistake.better.practical.into()).into();
    }
    entry
}

fn review_as_text(review: &Review, record: &Record) -> String {
    let mut out = String::new();
    for player in Player::BOTH {
        out += &format!("{}: {}.\n", record.name(player), review.tally(player));
    }
    out.extend(review.opening().map(|opening| opening + "\n"));
    let lessons = review.lessons_of(record);
    let others: Vec<usize> =
        review.mistakes().map(|(number, _)| number).filter(|number| !lessons.contains(number)).collect();
    for (heading, numbers) in [("Lessons", lessons), ("Other mistakes", others)] {
        if !numbers.is_empty() {
            out += &format!("\n{heading}\n");
        }
        out.extend(numbers.into_iter().filter_map(|number| mistake_as_text(review, record, number)));
    }
    out
}

fn mistake_as_text(review: &Review, record: &Record, number: usize) -> Option<String> {
    let (mistake, before) = (review.mistake(number)?, review.end.after_first(number - 1));
    let (board, player) = (before.board(), record.name(before.player_to_move()));
    let (played, sign) = (board.move_name(mistake.why.played), mistake.loss.grade.sign());
    let mut lines = vec![format!(
        "{number:3}. {played}{sign} by {player}: {}",
        review.judgement(number)?.figures(&before)?
    )];
    lines.extend(mistake.why.reason.idea().and_then(|_| review.why(number, record)));
    // With no board to draw on, a template is given by its cells.
    for link in mistake.why.reason.picture().links.iter().filter(|link| link.needs.len() > 2) {
        lines.extend(
            link.name.map(|name| format!("The {name} needs {}.", cell_names(board, &link.needs).join(" "))),
        );
    }
    lines.push(format!("Better: {}", before.spell_line(&mistake.better.line)));
    Some(lines.join("\n     ") + "\n")
}
