//! Going over a game: stepping, variations and comments.

use super::Game;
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
        self.tree.ancestors(self.end).any(|node| node == self.view)
    }

    /// Looks at a node, by way of the last position that the two lines share.
    pub(crate) fn go_to(&mut self, target: NodeId) {
        let mut ahead = Vec::new();
        let mut shared = target;
        while self.view != shared {
            if self.tree[self.view].depth >= self.tree[shared].depth {
                self.position.undo();
                self.view = self.tree[self.view].parent.unwrap_or(NodeId::ROOT);
            } else {
                ahead.extend(self.tree[shared].mv);
                shared = self.tree[shared].parent.unwrap_or(NodeId::ROOT);
            }
        }
        ahead.into_iter().rev().for_each(|mv| self.position.advance(mv));
        self.view = target;
    }

    fn go_to_if_any(&mut self, target: Option<NodeId>) -> bool {
        target.map(|node| self.go_to(node)).is_some()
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
        let sibling = |node: NodeId| {
            let parent = self.tree[node].parent?;
            // At the end of the main line, stopping is one of the alternatives.
            let fork = if node == self.end && !self.tree[node].children.is_empty() { node } else { parent };
            let mut choices = self.tree[fork].children.clone();
            choices.extend((fork == self.end).then_some(fork));
            let at = choices.iter().position(|&choice| choice == node).filter(|_| choices.len() > 1)?;
            Some(choices[(at + if forward { 1 } else { choices.len() - 1 }) % choices.len()])
        };
        let ahead = || self.line_from(self.view).find_map(|node| self.branches(node).first().copied());
        let target = self.tree.ancestors(self.view).find_map(sibling).or_else(ahead);
        self.go_to_if_any(target)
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
        let fork_before = |node: NodeId| {
            self.tree[node].parent.filter(|&parent| self.next_in_line(parent) != Some(node)).zip(Some(node))
        };
        let Some((fork, first)) = self.tree.ancestors(self.view).find_map(fork_before) else { return false };
        self.go_to(fork);
        self.tree[fork].children.retain(|&child| child != first);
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
