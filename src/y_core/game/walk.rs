//! Reading a game's variations without changing what is in view.

use std::fmt;
use std::time::Duration;

use super::Game;
use crate::y_core::{Move, NodeId, Player, Position};

/// A position in a game's tree, with the move that led to it.
///
/// ```
/// use game_of_y::save;
///
/// let game = save::read(b"(;RU[Y]SZ[5];B[b4](;W[c4];B[b3])(;W[b3]C[Better.]))")?.game;
/// let mut pending = vec![game.root()];
/// let mut comments = Vec::new();
/// while let Some(node) = pending.pop() {
///     if !node.comment().is_empty() {
///         comments.push((node.number(), node.is_on_main_line(), node.comment()));
///     }
///     pending.extend(node.children().rev());
/// }
/// assert_eq!(comments, [(2, false, "Better.")]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct GameNode<'a> {
    game: &'a Game,
    id: NodeId,
}

impl Game {
    /// The position before the first move, from which every line can be reached.
    pub fn root(&self) -> GameNode<'_> {
        GameNode { game: self, id: NodeId::ROOT }
    }

    /// The position in view.
    pub fn node_in_view(&self) -> GameNode<'_> {
        GameNode { game: self, id: self.view }
    }

    /// Looks at the position that these moves lead to from the start, such as
    /// [`GameNode::moves`] gives. Returns whether the game has that line.
    pub fn look_at(&mut self, moves: &[Move]) -> bool {
        let target = moves.iter().try_fold(NodeId::ROOT, |node, &mv| self.tree.find_child(node, mv));
        self.go_to_if_any(target)
    }
}

impl<'a> GameNode<'a> {
    fn at(self, id: NodeId) -> Self {
        Self { id, ..self }
    }

    /// The move that led here. The root has none.
    pub fn last_move(self) -> Option<Move> {
        self.game.tree[self.id].mv
    }

    /// Who made that move.
    pub fn player(self) -> Option<Player> {
        self.game.tree[self.id].mover.map(|mover| mover.player)
    }

    /// That move's number, from 1. The root is 0.
    pub fn number(self) -> usize {
        self.game.tree[self.id].depth
    }

    /// The comment on that move, which may be empty.
    pub fn comment(self) -> &'a str {
        &self.game.tree[self.id].comment
    }

    /// The mover's clock after that move, if it was recorded.
    pub fn time_left(self) -> Option<Duration> {
        self.game.tree[self.id].time_left
    }

    /// Every move from the start to here.
    pub fn moves(self) -> Vec<Move> {
        self.game.tree.moves_to(self.id)
    }

    /// The stones here, found by replaying the moves.
    pub fn position(self) -> Position {
        self.game.position_at(self.id)
    }

    /// Whether this is part of the game as it was played.
    pub fn is_on_main_line(self) -> bool {
        self.game.main_line_has(self.id)
    }

    /// The position one move earlier.
    pub fn parent(self) -> Option<Self> {
        self.game.tree[self.id].parent.map(|id| self.at(id))
    }

    /// The next move of this line. At the end of the main line there is none: any moves that were
    /// taken back there are variations.
    pub fn continuation(self) -> Option<Self> {
        self.game.next_in_line(self.id).map(|id| self.at(id))
    }

    /// The first move of each line that branches off here.
    pub fn variations(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        self.game.branches(self.id).iter().map(move |&id| self.at(id))
    }

    /// The continuation, and then the variations.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        self.game.tree[self.id].children.iter().map(move |&id| self.at(id))
    }
}

impl PartialEq for GameNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.game, other.game) && self.id == other.id
    }
}

impl Eq for GameNode<'_> {}

impl fmt::Debug for GameNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameNode").field("moves", &self.moves()).finish_non_exhaustive()
    }
}
