//! A whole game: its main line, its variations, its clock and its ending.

mod timing;
mod variations;

use std::time::Duration;

use super::tree::{Mover, NodeId, Tree};
use super::{Board, ByPlayer, Color, IllegalMove, Move, Player, Position, TimeControl};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A chain joins all three sides.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
}

impl Ending {
    /// The name in files and `--json` output.
    pub(crate) fn key(self) -> &'static str {
        ["connection", "resignation", "time"][self as usize]
    }

    /// What follows "wins". A connection shows on the board and needs no words.
    pub(crate) fn phrase(self) -> &'static str {
        ["", " by resignation", " on time"][self as usize]
    }
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winner.
    pub player: Player,
    /// The winner's stones.
    pub color: Color,
    /// How the game ended.
    pub by: Ending,
}

/// A game with its history.
///
/// The *main line* is the game as it is played. The *view* is the position being looked at, which
/// is the end of the main line unless one has stepped away from it.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    tree: Tree,
    /// The main line's last move. Its children, if any, are moves that were taken back.
    end: NodeId,
    view: NodeId,
    position: Position,
    /// The loser of a game that ended off the board.
    conceded: Option<(Player, Ending)>,
    /// An ending that was taken back, with the move that it followed, for redo.
    conceded_undone: Option<(NodeId, (Player, Ending))>,
    control: Option<TimeControl>,
    time_left: ByPlayer<Duration>,
}

impl Game {
    /// A game that has reached this position; its moves, if any, are the main line.
    pub fn new(mut position: Position) -> Self {
        let moves = position.moves().to_vec();
        while position.undo().is_some() {}
        let mut game = Self {
            tree: Tree::new(position.winner().is_some()),
            start: position.clone(),
            position,
            end: NodeId::ROOT,
            view: NodeId::ROOT,
            conceded: None,
            conceded_undone: None,
            control: None,
            time_left: ByPlayer::default(),
        };
        moves.into_iter().for_each(|mv| game.extend_view(mv));
        game.end = game.view;
        game
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.start.board()
    }

    /// The size of Hex, if that is what this game is.
    pub(crate) fn hex_size(&self) -> Option<usize> {
        self.start.as_setup().hex_size(self.board())
    }

    /// The board's name, for a heading.
    pub(crate) fn title(&self) -> String {
        self.hex_size().map_or_else(|| self.board().to_string(), |size| format!("Hex in Y, {size} by {size}"))
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position in view.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The main line.
    pub fn moves(&self) -> Vec<Move> {
        self.tree.path(self.end).into_iter().filter_map(|node| self.tree[node].mv).collect()
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        let mut position = self.start.clone();
        self.moves().into_iter().for_each(|mv| position.advance(mv));
        position
    }

    /// Whose turn it is at the end of the main line.
    pub(crate) fn player_at_end(&self) -> Player {
        self.start.player_of_move(self.tree[self.end].depth + 1)
    }

    /// How the main line ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = &self.tree[self.end];
        let (player, by) = match (self.start.winner(), self.conceded) {
            (Some(color), _) => (self.start.player_of(color), Ending::Connection),
            _ if end.won => (end.mover?.player, Ending::Connection),
            (None, conceded) => conceded.map(|(loser, by)| (loser.other(), by))?,
        };
        let swapped = self.tree.ancestors(self.end).any(|node| self.tree[node].mv == Some(Move::Swap));
        Some(Outcome { player, color: self.start.color_of(player).other_if(swapped), by })
    }

    /// Whether the game ended off the board: by resignation or on time.
    pub(crate) fn is_conceded(&self) -> bool {
        self.conceded.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.tree[self.end].won || self.conceded.is_some()
    }

    /// Judges a move in the position in view.
    pub(crate) fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.at_end() && self.is_over() { Err(IllegalMove::GameOver) } else { self.position.check(mv) }
    }

    /// Plays a move in the position in view. In a game under way it becomes the end of the main
    /// line, and any line that it replaces is kept; in a finished game it is a variation.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        if self.is_over() {
            self.extend_view(mv);
            return Ok(());
        }
        if !self.at_end() {
            self.end_at(self.view);
        }
        self.extend_view(mv);
        self.tree.promote(self.view);
        self.end = self.view;
        self.conceded_undone = None;
        self.press_clock();
        Ok(())
    }

    /// Takes back a resignation or a loss on time, or else the main line's last move, which is kept
    /// for [`redo`](Self::redo). Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        let conceded = self.conceded;
        let Some(node) = conceded.map(|_| self.end).or(self.tree[self.end].parent) else { return false };
        let undone = conceded.map(|ending| (node, ending)).or(self.conceded_undone);
        self.end_at(node);
        self.conceded_undone = undone;
        true
    }

    /// Restores what was taken back last. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let undone = self.conceded_undone;
        match (self.tree.first_child(self.end), undone) {
            _ if self.is_over() => return false,
            (_, Some((node, (loser, by)))) if node == self.end => return self.concede(loser, by).is_ok(),
            (Some(next), _) => {
                self.end_at(next);
                self.conceded_undone = undone;
            }
            (None, _) => return false,
        }
        true
    }

    /// Ends the main line with a loss for this player.
    pub fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.concede(player, Ending::Resignation)
    }

    pub(crate) fn concede(&mut self, loser: Player, by: Ending) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.conceded = Some((loser, by));
        if by == Ending::Time {
            self.time_left[loser] = Duration::ZERO;
        }
        self.go_to(self.end);
        Ok(())
    }

    /// Makes the main line end at a node, with the clocks as they stood there, and looks at it.
    pub(crate) fn end_at(&mut self, node: NodeId) {
        self.tree.promote(node);
        self.end = node;
        (self.conceded, self.conceded_undone) = (None, None);
        self.go_to(node);
        self.rewind_clock();
    }

    /// Adds a move after any node without touching the main line, and looks at it.
    pub(crate) fn append(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        self.go_to(parent);
        self.position.check(mv)?;
        self.extend_view(mv);
        Ok(self.view)
    }

    fn extend_view(&mut self, mv: Move) {
        let mover = Mover { player: self.position.player_to_move(), color: self.position.color_to_move() };
        self.position.advance(mv);
        self.view = self.tree.child(self.view, mv, mover, self.position.winner().is_some());
    }
}
