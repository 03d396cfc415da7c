//! The game's clocks. They belong to the players, so a swap leaves them alone.

use std::time::Duration;

use super::{Concession, Ending, Game};
use crate::y_core::{ByPlayer, NodeId, Player, TimeControl};

impl Game {
    /// Gives the game full clocks, or takes them away. Times kept under another control are dropped,
    /// and the control that the game already has changes nothing.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.set_time_controls(control.map(ByPlayer::all));
    }

    /// The same with a control for each player, which gives time odds.
    ///
    /// ```
    /// use game_of_y::y_core::{Board, Game, Player, Position};
    ///
    /// let mut game = Game::new(Position::new(Board::triangle(5)?, true));
    /// game.set_time_controls(Some("5+3,1+0".parse()?));
    /// assert_eq!(game.time_left(Player::Second).map(|left| left.as_secs()), Some(60));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_time_controls(&mut self, controls: Option<ByPlayer<TimeControl>>) {
        if controls == self.controls {
            return;
        } else if self.controls.is_some() {
            self.tree.forget_times();
        }
        self.controls = controls;
        self.time_left = controls.map(|controls| controls.map(TimeControl::base)).unwrap_or_default();
    }

    /// The time control, if the game has clocks. With time odds it is the first player's.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.controls.map(|controls| controls.first)
    }

    /// Each player's time control, if the game has clocks.
    pub fn time_controls(&self) -> Option<ByPlayer<TimeControl>> {
        self.controls
    }

    pub(crate) fn has_time_odds(&self) -> bool {
        self.controls.is_some_and(|controls| controls.first != controls.second)
    }

    /// What is left on a player's clock.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        self.controls.map(|_| self.time_left[player])
    }

    /// What a player's clock showed in the position in view. At the end of the main line that is
    /// [`time_left`](Self::time_left).
    pub fn time_left_in_view(&self, player: Player) -> Option<Duration> {
        if self.at_end() { self.time_left(player) } else { Some(self.clocks_at(self.view)?[player]) }
    }

    /// Whose clock is running: nobody's in the first turn or after the end.
    pub(crate) fn player_on_clock(&self) -> Option<Player> {
        let next = self.start.turns().place_of(self.tree[self.end].depth + 1);
        (self.controls.is_some() && next.turn > 1 && !self.is_over()).then(|| next.player())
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

    /// Credits the move that was just made, if it ends a turn.
    pub(super) fn press_clock(&mut self) {
        let (Some(controls), Some(mover)) = (self.controls, self.tree[self.end].mover) else { return };
        let place = self.start.turns().place_of(self.tree[self.end].depth);
        if place.earns_increment() {
            self.time_left[mover.player] += controls[mover.player].increment();
        }
        self.tree[self.end].time_left = Some(self.time_left[mover.player]);
    }

    /// Sets both clocks to what they showed when the main line's last move was made.
    pub(super) fn rewind_clock(&mut self) {
        self.time_left = self.clocks_at(self.end).unwrap_or_default();
    }

    /// Each player's last recorded time up to a node, or else their full time.
    fn clocks_at(&self, node: NodeId) -> Option<ByPlayer<Duration>> {
        let controls = self.controls?;
        Some(ByPlayer::from_fn(|player| {
            let earlier = self.tree.ancestors(node).map(|node| &self.tree[node]);
            let mut own = earlier.filter(|node| node.mover.is_some_and(|mover| mover.player == player));
            own.find_map(|node| node.time_left).unwrap_or(controls[player].base())
        }))
    }
}
