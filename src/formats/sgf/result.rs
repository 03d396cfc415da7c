//! `RE`, the result that a file states.

use crate::input::{ReadError, ReadErrorKind};
use crate::text::quoted;
use crate::y_core::{Color, Ending, Game, Player};

/// Ends the game as `result` says, or as a move said that `resigned`. `player_of` tells who a colour
/// in the result is. Returns the result, put into words, if the game cannot hold it.
pub(super) fn apply(
    game: &mut Game,
    result: &str,
    resigned: Option<Player>,
    player_of: impl Fn(Color) -> Player,
) -> Result<Option<String>, ReadError> {
    let (color, reason) = result.split_once('+').unwrap_or((result, ""));
    let winner = Color::parse(color).map(player_of);
    let reason = reason.trim().to_lowercase();
    // A forfeit, a score and a win with no reason are not resignations.
    let ending = match &*reason {
        "r" | "res" | "resign" | "resigns" | "resigned" | "resignation" => Some(Ending::Resignation),
        "t" | "time" | "timeout" => Some(Ending::Time),
        _ => None,
    };
    let stated = winner.map(Player::other).zip(ending);
    let conceded = stated.or(resigned.map(|loser| (loser, Ending::Resignation)));

    if let Some(on_the_board) = game.outcome() {
        // Some programs resign after the winning move, which is harmless unless the winner does.
        let named_as_winner = winner.filter(|_| reason.is_empty() && result.contains('+'));
        let loser = conceded.map(|(loser, _)| loser).or(named_as_winner.map(Player::other));
        if loser == Some(on_the_board.player) {
            let cause = "the stated result names the side that has lost on the board";
            return Err(ReadError::new(ReadErrorKind::InvalidValue, cause));
        }
    } else if let Some((loser, by)) = conceded {
        game.concede(loser, by).map_err(|cause| ReadError::new(ReadErrorKind::IllegalMove(cause), cause))?;
    }

    let result = result.trim();
    let agrees = game.outcome().is_some_and(|outcome| Some(outcome.player) == winner);
    Ok(if agrees && resigned.is_some() && resigned == winner {
        Some(format!("a resignation that the result {} contradicts", quoted(result)))
    } else if (agrees && (ending.is_some() || reason.is_empty())) || matches!(result, "" | "?") {
        None
    } else if game.is_over() {
        Some(format!("the result RE[{}]", crate::text::shortened(result)))
    } else {
        Some(format!("the result RE[{}] (the game is left unfinished)", crate::text::shortened(result)))
    })
}
