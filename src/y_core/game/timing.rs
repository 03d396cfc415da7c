//! The game's clocks. They belong to the players, so a swap leaves them alone.

use std::time::Duration;

use super::{Concession, Ending, Game};
use crate::y_core::{ByPlayer, NodeId, Player, TimeControl};

impl Game {
    /// Gives the game full clocks, or takes them away. Times kept under another control are dropped,
    /// and the control that the game already has changes nothing.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        if control == self.control {
            return;
        } else if self.control.is_some() {
            self.tree.forget_times();
        }
        self.control = control;
        self.time_left = ByPlayer::all(control.map_or(Duration::ZERO, TimeControl::base));
    }

    /// The time control, if the game has clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.control
    }

    /// What is left on a player's clock.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        self.control.map(|_| self.time_left[player])
    }

    /// What a player's clock showed in the position in view. At the end of the main line that is
    /// [`time_left`](Self::time_left).
    pub fn time_left_in_view(&self, player: Player) -> Option<Duration> {
        if self.at_end() { self.time_left(player) } else { Some(self.clocks_at(self.view)?[player]) }
    }

    /// Whose clock is running: nobody's before the first stone or after the end.
    pub(crate) fn player_on_clock(&self) -> Option<Player> {
        (self.control.is_some() && self.end != NodeId::ROOT && !self.is_over()).then(|| self.player_at_end())
    }

    /// Takes time off the running clock. A player who runs out loses.
    pub fn spend(&mut self, elapsed: Duration) {
        let Some(player) = self.player_on_clock() else { return };
        let left = &mut self.time_left[player];
        *left = left.saturating_sub(elapsed);
        if left.is_zero() {
            self.concession = Some(Concession { loser: player, by: Ending::Time });
            self.go_to(self.end);
        }
    }

    pub(crate) fn set_time_left(&mut self, player: Player, left: Duration) {
        self.time_left[player] = left;
    }

    pub(crate) fn set_time_after(&mut self, node: NodeId, left: Option<Duration>) {
        self.tree[node].time_left = left;
    }

    /// Credits the move that was just made. The first stone is played off the clock.
    pub(super) fn press_clock(&mut self) {
        let (Some(control), Some(mover)) = (self.control, self.tree[self.end].mover) else { return };
        if self.tree[self.end].depth > 1 {
            self.time_left[mover.player] += control.increment();
        }
        self.tree[self.end].time_left = Some(self.time_left[mover.player]);
    }

    /// Sets both clocks to what they showed when the main line's last move was made.
    pub(super) fn rewind_clock(&mut self) {
        self.time_left = self.clocks_at(self.end).unwrap_or_default();
    }

    /// Each player's last recorded time up to a node, or else their full time.
    fn clocks_at(&self, node: NodeId) -> Option<ByPlayer<Duration>> {
        let control = self.control?;
        Some(ByPlayer::from_fn(|player| {
            let earlier = self.tree.ancestors(node).map(|node| &self.tree[node]);
            let mut own = earlier.filter(|node| node.mover.is_some_and(|mover| mover.player == player));
            own.find_map(|node| node.time_left).unwrap_or(control.base())
        }))
    }
}
