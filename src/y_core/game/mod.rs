//! A whole game: its main line, its variations, its clock and its ending.

mod outcome;
mod timing;
mod variations;
pub(super) mod walk;

use std::time::Duration;

use outcome::Concession;
pub use outcome::{Ending, Outcome};

use super::tree::{Mover, NodeId, Tree};
use super::{Board, ByPlayer, IllegalMove, Move, Player, Position, TimeControl};

/// A game with its history.
///
/// The *main line* is the game as it is played. The *view* is the position being looked at, which
/// is the end of the main line unless one has stepped away from it. [`GameNode`](super::GameNode) walks the variations.
///
/// ```
/// use game_of_y::y_core::{Board, Game, Position};
///
/// let mut game = Game::new(Position::new(Board::triangle(5)?, true));
/// let [b2, c2, b3] = ["b2", "c2", "b3"].map(|name| game.board().parse_move(name).unwrap());
/// game.play(b2)?;
/// game.play(c2)?;
/// game.undo();
/// game.play(b3)?;
/// assert_eq!(game.moves(), [b2, b3]);
/// // The move that was replaced is still there, as a variation.
/// assert!(game.switch_variation(true));
/// assert_eq!(game.position().moves(), [b2, c2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    tree: Tree,
    /// The main line's last move. Its children, if any, are moves that were taken back.
    end: NodeId,
    view: NodeId,
    /// The stones in view.
    position: Position,
    concession: Option<Concession>,
    /// A concession that was taken back, with the move that it followed, for redo.
    undone_concession: Option<(NodeId, Concession)>,
    controls: Option<ByPlayer<TimeControl>>,
    time_left: ByPlayer<Duration>,
}

impl Game {
    /// A game that has reached this position; its moves, if any, are the main line.
    pub fn new(mut position: Position) -> Self {
        let moves = position.moves().to_vec();
        while position.undo().is_some() {}
        let mut game = Self::unplayed(position, Tree::new());
        for mv in moves {
            game.extend_view(mv);
        }
        game.end = game.view;
        game
    }

    fn unplayed(start: Position, mut tree: Tree) -> Self {
        tree[NodeId::ROOT].won = start.winner().is_some();
        Self {
            tree,
            position: start.clone(),
            start,
            end: NodeId::ROOT,
            view: NodeId::ROOT,
            concession: None,
            undone_concession: None,
            controls: None,
            time_left: ByPlayer::default(),
        }
    }

    /// A game from moves that nobody has judged yet, or the first illegal one. The tree is walked
    /// depth first, so each move is played once, in whatever order the lines were added.
    pub(crate) fn from_tree(start: Position, tree: Tree) -> Result<Self, (NodeId, IllegalMove)> {
        let mut game = Self::unplayed(start, tree);
        let mut pending = vec![NodeId::ROOT];
        while let Some(node) = pending.pop() {
            if let (Some(parent), Some(mv)) = (game.tree[node].parent, game.tree[node].mv) {
                game.append(parent, mv).map_err(|cause| (node, cause))?;
            }
            pending.extend(game.tree[node].children.iter().rev());
        }
        game.go_to(NodeId::ROOT);
        Ok(game)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.start.board()
    }

    /// The size of Hex, if that is what this game is.
    pub(crate) fn hex_size(&self) -> Option<usize> {
        self.start.hex_size()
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
        self.tree.moves_to(self.end)
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.position_at(self.end)
    }

    fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.start.clone();
        for mv in self.tree.moves_to(node) {
            position.advance(mv);
        }
        position
    }

    /// Whose turn it is at the end of the main line.
    pub(crate) fn player_at_end(&self) -> Player {
        self.start.player_of_move(self.tree[self.end].depth + 1)
    }

    /// How the main line ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = &self.tree[self.end];
        let (player, by) = if let Some(color) = self.start.winner() {
            (self.start.player_of(color), Ending::Connection)
        } else if end.won {
            let Mover { player, color } = end.mover?;
            let has_won = self.start.rules().winner_if_joined(color) == color;
            (if has_won { player } else { player.other() }, Ending::Connection)
        } else {
            let Concession { loser, by } = self.concession?;
            (loser.other(), by)
        };
        let swapped = self.tree.ancestors(self.end).any(|node| self.tree[node].mv == Some(Move::Swap));
        Some(Outcome { player, color: self.start.color_of(player).other_if(swapped), by })
    }

    /// Whether the game ended off the board: by resignation or on time.
    pub(crate) fn is_conceded(&self) -> bool {
        self.concession.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.tree[self.end].won || self.concession.is_some()
    }

    /// Whether the game is under way, with its latest position in view.
    pub(crate) fn is_open(&self) -> bool {
        self.at_end() && !self.is_over()
    }

    /// Whether no move can follow the position in view.
    pub(crate) fn shows_an_ending(&self) -> bool {
        self.position.winner().is_some() || (self.at_end() && self.is_over())
    }

    pub(crate) fn can_redo(&self) -> bool {
        let has_ending = self.undone_concession.is_some_and(|(after, _)| after == self.end);
        !self.is_over() && (has_ending || self.tree.first_child(self.end).is_some())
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
        self.undone_concession = None;
        self.press_clock();
        Ok(())
    }

    /// Takes back a resignation or a loss on time, or else the main line's last move, which is kept
    /// for [`redo`](Self::redo). Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if let Some(concession) = self.concession {
            // The moves stay; only the ending goes.
            self.undone_concession = Some((self.end, concession));
            self.move_end_to(self.end);
            return true;
        }
        let Some(previous) = self.tree[self.end].parent else { return false };
        // The move stays in the tree as the new end's first child, where redo finds it.
        self.move_end_to(previous);
        true
    }

    /// Restores what was taken back last. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        // An ending comes back only once every move before it has.
        if let Some((after, Concession { loser, by })) = self.undone_concession
            && after == self.end
        {
            return self.concede(loser, by).is_ok();
        }
        let Some(next) = self.tree.first_child(self.end) else { return false };
        self.move_end_to(next);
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
        self.concession = Some(Concession { loser, by });
        if by == Ending::Time {
            self.time_left[loser] = Duration::ZERO;
        }
        self.go_to(self.end);
        Ok(())
    }

    /// Makes the main line end at a node for good: no ending is left to redo.
    pub(crate) fn end_at(&mut self, node: NodeId) {
        self.undone_concession = None;
        self.move_end_to(node);
    }

    /// Makes the main line end at a node, with the clocks as they stood there, and looks at it.
    fn move_end_to(&mut self, node: NodeId) {
        self.tree.promote(node);
        self.end = node;
        self.concession = None;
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
        self.view = self.tree.add(self.view, mv);
        let node = &mut self.tree[self.view];
        node.mover = Some(mover);
        node.won = self.position.winner().is_some();
    }
}
