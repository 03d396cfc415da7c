//! A game as a controller sees it: either colour may play at any time, which is how a position is
//! sent, and every command that changed it can be undone.

use crate::y_core::{Cell, Color, Game, IllegalMove, Move, Position};

/// What `play` can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// A stone, or our own swap, in which the players exchange colours.
    Move(Move),
    /// The swap in which the players keep their colours, and the stone changes its own.
    SwapPieces,
    Resign,
    /// It changes nothing, but it is a move to undo.
    Pass,
}

#[derive(Clone)]
struct State {
    position: Position,
    /// What led here, and for which colour.
    last: Option<(Color, Action)>,
}

pub(super) struct History {
    /// The board with no moves, as `clear_board` leaves it.
    start: Position,
    now: State,
    earlier: Vec<State>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { now: State { position: start.clone(), last: None }, start, earlier: Vec::new() }
    }

    /// The first moves of a game's main line, on a board that is cleared to `start`.
    pub fn of_game(start: Position, game: &Game, moves: usize) -> Result<Self, IllegalMove> {
        let mut history = Self::new(start);
        history.now.position = game.start().clone();
        for mv in game.moves().into_iter().take(moves) {
            history.play(history.position().color_to_move(), Action::Move(mv))?;
        }
        Ok(history)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn winner(&self) -> Option<Color> {
        match (self.position().winner(), self.now.last) {
            (None, Some((loser, Action::Resign))) => Some(loser.other()),
            (winner, _) => winner,
        }
    }

    /// The position, with this colour to move.
    pub fn position_for(&self, color: Color) -> Position {
        let position = self.position();
        if color == position.color_to_move() {
            return position.clone();
        }
        // On a Hex board, HexGui 0.9 and benzene say `swap-pieces` but leave the stone as it is. That
        // shows only when the colour that swapped goes on to play.
        if let Some(before) = self.earlier.last()
            && self.now.last == Some((color, Action::SwapPieces))
            && self.start.hex_size().is_some()
        {
            return without_swap(&before.position, color);
        }
        position.interrupted_by(color)
    }

    /// Changes nothing if the action is refused.
    pub fn play(&mut self, color: Color, action: Action) -> Result<(), IllegalMove> {
        let position = match action {
            // Controllers pass the loser's resignation on, even when the board has decided the game.
            Action::Resign if self.winner() != Some(color) => self.position().clone(),
            Action::Resign => return Err(IllegalMove::GameOver),
            Action::Pass => self.position().clone(),
            _ if self.winner().is_some() => return Err(IllegalMove::GameOver),
            Action::Move(Move::Swap) => {
                self.check_swap(color)?;
                after(self.position().clone(), Move::Swap)?
            }
            Action::Move(mv) => after(self.position_for(color), mv)?,
            Action::SwapPieces => {
                self.check_swap(color)?;
                self.position().with_pieces_swapped(false)
            }
        };
        let before = std::mem::replace(&mut self.now, State { position, last: Some((color, action)) });
        self.earlier.push(before);
        Ok(())
    }

    /// Takes back the last action, and returns it.
    pub fn undo(&mut self) -> Option<Action> {
        let undone = std::mem::replace(&mut self.now, self.earlier.pop()?);
        undone.last.map(|(_, action)| action)
    }

    fn check_swap(&self, color: Color) -> Result<(), IllegalMove> {
        let position = self.position();
        if position.may_swap() && color == position.color_to_move() {
            Ok(())
        } else if self.start.pie_rule() {
            Err(IllegalMove::SwapOutOfTurn)
        } else {
            Err(IllegalMove::NoPieRule)
        }
    }

    /// Black's stones of a handicap, on a board with no others. They cannot be undone, and White is to move.
    pub fn place_handicap(&mut self, cells: &[Cell]) -> Result<(), &'static str> {
        let mut stones = self.position().stones().to_vec();
        if stones != self.start.stones() {
            return Err("board not empty");
        }
        let are_free = cells.iter().all(|cell| stones[cell.index()].replace(Color::Black).is_none());
        let position = self.start.restarted(false, &stones, Color::White);
        if cells.len() < 2 || !are_free || position.winner().is_some() {
            return Err("bad vertex list");
        }
        (self.now, self.earlier) = (State { position, last: None }, Vec::new());
        Ok(())
    }
}

/// The same stones, with no swap to come.
pub(super) fn without_swap(position: &Position, to_move: Color) -> Position {
    position.restarted(false, position.stones(), to_move)
}

fn after(mut position: Position, mv: Move) -> Result<Position, IllegalMove> {
    position.play(mv)?;
    Ok(position)
}
