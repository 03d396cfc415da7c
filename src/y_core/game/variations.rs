//! Going over a game: stepping, variations and comments.

use super::Game;
use crate::y_core::Markup;
use crate::y_core::tree::{NodeId, Tree};

impl Game {
    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn view(&self) -> NodeId {
        self.view
    }

    pub(crate) fn end(&self) -> NodeId {
        self.end
    }

    pub(crate) fn at_end(&self) -> bool {
        self.view == self.end
    }

    pub(crate) fn on_main_line(&self) -> bool {
        self.main_line_has(self.view)
    }

    pub(super) fn main_line_has(&self, node: NodeId) -> bool {
        self.tree.ancestors(self.end).any(|played| played == node)
    }

    /// Looks at a node, by way of the last position that the two lines share.
    pub(crate) fn go_to(&mut self, target: NodeId) {
        let mut ahead = Vec::new();
        let mut shared = target;
        // Whichever is deeper steps back, until the two meet.
        while self.view != shared {
            if self.tree[self.view].depth >= self.tree[shared].depth {
                self.position.undo();
                self.view = self.tree[self.view].parent.unwrap_or(NodeId::ROOT);
            } else {
                ahead.extend(self.tree[shared].mv);
                shared = self.tree[shared].parent.unwrap_or(NodeId::ROOT);
            }
        }
        for mv in ahead.into_iter().rev() {
            self.position.advance(mv);
        }
        self.view = target;
    }

    pub(super) fn go_to_if_any(&mut self, target: Option<NodeId>) -> bool {
        let Some(node) = target else { return false };
        self.go_to(node);
        true
    }

    /// The move after a node in its own line. The main line stops at its end.
    pub(crate) fn next_in_line(&self, node: NodeId) -> Option<NodeId> {
        self.tree.first_child(node).filter(|_| node != self.end)
    }

    /// A node and the rest of its line.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.next_in_line(node))
    }

    /// The moves after a node that start lines of their own.
    pub(crate) fn branches(&self, node: NodeId) -> &[NodeId] {
        &self.tree[node].children[usize::from(self.next_in_line(node).is_some())..]
    }

    /// The main line's move with this number, or its last. Number 0 is the start.
    pub(crate) fn node_of_move(&self, number: usize) -> NodeId {
        self.line_from(NodeId::ROOT).nth(number).unwrap_or(self.end)
    }

    /// Every move of the line in view, from the first to the last.
    pub(crate) fn line_in_view(&self) -> Vec<NodeId> {
        self.tree.path(self.line_from(self.view).last().unwrap_or(self.view))
    }

    /// Looks at the position one move earlier, if there is one. The main line stays as it is.
    pub fn step_back(&mut self) -> bool {
        self.go_to_if_any(self.tree[self.view].parent)
    }

    /// Looks at the position one move later, if there is one.
    pub fn step_forward(&mut self) -> bool {
        self.go_to_if_any(self.next_in_line(self.view))
    }

    /// Looks at the next or the previous alternative at the nearest fork, if there is one.
    pub fn switch_variation(&mut self, forward: bool) -> bool {
        let behind = self.tree.ancestors(self.view).find_map(|node| self.alternative_to(node, forward));
        let ahead = || self.line_from(self.view).find_map(|node| self.branches(node).first().copied());
        self.go_to_if_any(behind.or_else(ahead))
    }

    /// The next or the previous of the moves that were tried in place of this one, in a ring.
    fn alternative_to(&self, node: NodeId, forward: bool) -> Option<NodeId> {
        let parent = self.tree[node].parent?;
        // Where the main line ends before moves that were taken back, stopping is one of the choices.
        let stops_here = node == self.end && !self.tree[node].children.is_empty();
        let fork = if stops_here { node } else { parent };
        let mut choices = self.tree[fork].children.clone();
        if fork == self.end {
            choices.push(fork);
        }
        if choices.len() < 2 {
            return None;
        }
        let at = choices.iter().position(|&choice| choice == node)?;
        let step = if forward { 1 } else { choices.len() - 1 };
        Some(choices[(at + step) % choices.len()])
    }

    /// Makes the variation in view the main line, which takes back a resignation or a loss on time.
    /// Returns whether a variation was in view.
    pub fn promote_variation(&mut self) -> bool {
        if self.on_main_line() {
            return false;
        }
        let view = self.view;
        self.end_at(self.line_from(view).last().unwrap_or(view));
        self.go_to(view);
        true
    }

    /// Deletes the variation in view, from its fork on. Returns whether a variation was in view.
    pub fn delete_variation(&mut self) -> bool {
        let starts_a_line =
            |&node: &NodeId| self.tree[node].parent.is_some_and(|fork| self.next_in_line(fork) != Some(node));
        let Some(first) = self.tree.ancestors(self.view).find(starts_a_line) else { return false };
        self.go_to(first);
        self.delete_from_view()
    }

    /// Deletes the move in view and all that follows it, and looks at the move before. The main line
    /// is never deleted, so this returns whether a variation was in view.
    pub fn delete_from_view(&mut self) -> bool {
        if self.on_main_line() {
            return false;
        }
        let doomed = self.view;
        self.step_back();
        self.tree.remove(doomed);
        true
    }

    /// The comment on the move in view.
    pub fn comment(&self) -> &str {
        &self.tree[self.view].comment
    }

    /// Replaces the comment on the move in view.
    pub fn set_comment(&mut self, text: &str) {
        text.clone_into(&mut self.tree[self.view].comment);
    }

    /// The labels and symbols of the position in view.
    pub(crate) fn markup(&self) -> &Markup {
        &self.tree[self.view].markup
    }

    pub(crate) fn markup_at(&mut self, node: NodeId) -> &mut Markup {
        &mut self.tree[node].markup
    }

    /// Adds a paragraph to any move's comment, and returns the whole.
    pub(crate) fn add_comment(&mut self, node: NodeId, text: &str) -> &str {
        let comment = &mut self.tree[node].comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
        comment
    }
}
