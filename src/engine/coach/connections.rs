//! What is sure to connect, and where the mover must play. All of it is proven.

use super::edges::{counts, steps_from};
use super::names;
use crate::engine::solver::{self, SureConnection, Target};
use crate::y_core::{Cell, Color, Position, Side};

/// A connection with no name is too hard to follow beyond this many cells.
const MOST_UNNAMED_CELLS: usize = 8;

/// A link that its owner can make even if the opponent moves first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection {
    pub color: Color,
    /// Each chain is given by the stone of it that lies nearest to the other end.
    pub from: Cell,
    pub to: Target,
    pub name: Option<&'static str>,
    /// The only empty cells that it takes.
    pub needs: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Black's and then White's, each smallest first.
    pub connections: Vec<Connection>,
    /// Every other move is proven to lose. None where nothing is known.
    pub must_play: Option<Vec<Cell>>,
}

impl Explanation {
    pub fn of(position: &Position) -> Self {
        let connections = Color::BOTH.into_iter().flat_map(|color| connections_of(position, color)).collect();
        Self { connections, must_play: must_play(position) }
    }

    /// The few that give the picture: none that follows from smaller ones, or competes with them for a cell.
    pub fn main_connections(&self, position: &Position) -> Vec<&Connection> {
        self.independent(position, |it| it.is_worth_showing(position))
    }

    /// Simple links that share no cell and lead to all three sides, if a colour has such. Nothing can
    /// stop it then, and a person can see why.
    pub fn plain_win(&self, position: &Position, color: Color) -> Option<Vec<Connection>> {
        let is_simple =
            |it: &Connection| it.color == color && (it.needs.len() == 2 || it.name == Some("ziggurat"));
        let mut links = self.independent(position, is_simple);
        let wins_from = |links: &[&Connection], stone| {
            Side::ALL.into_iter().all(|side| leads_to(position, links, stone, Target::Side(side)))
        };
        let hub = links.iter().map(|link| link.from).find(|&stone| wins_from(&links, stone))?;
        for at in (0..links.len()).rev() {
            let spare = links.remove(at);
            if !wins_from(&links, hub) {
                links.insert(at, spare);
            }
        }
        Some(links.into_iter().cloned().collect())
    }

    /// Of those that are wanted, as many as share no cell and say something new, the smallest first.
    fn independent(&self, position: &Position, is_wanted: impl Fn(&Connection) -> bool) -> Vec<&Connection> {
        let mut chosen: Vec<&Connection> = Vec::new();
        for connection in self.connections.iter().filter(|it| is_wanted(it)) {
            let own: Vec<&Connection> =
                chosen.iter().copied().filter(|it| it.color == connection.color).collect();
            let competes = own.iter().any(|it| it.needs.iter().any(|cell| connection.needs.contains(cell)));
            if !competes && !leads_to(position, &own, connection.from, connection.to) {
                chosen.push(connection);
            }
        }
        chosen
    }

    /// The smallest that joins the chain of a stone to a target.
    pub fn link(&self, position: &Position, from: Cell, to: Target) -> Option<&Connection> {
        self.connections.iter().find(|it| it.joins(position, from, to))
    }

    /// Those of the chain that a stone belongs to.
    pub fn connections_at(&self, position: &Position, stone: Cell) -> Vec<&Connection> {
        let chain = position.group(stone);
        let has_an_end_in_it = |it: &&Connection| it.stones().any(|end| chain.contains(&end));
        self.connections
            .iter()
            .filter(has_an_end_in_it)
            .filter(|it| counts(position, it.color, it.to))
            .collect()
    }
}

impl Connection {
    /// The stones at its ends.
    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        let other = if let Target::Chain(stone) = self.to { Some(stone) } else { None };
        [self.from].into_iter().chain(other)
    }

    pub(super) fn is_worth_showing(&self, position: &Position) -> bool {
        (self.name.is_some() || self.needs.len() <= MOST_UNNAMED_CELLS)
            && counts(position, self.color, self.to)
    }

    /// Whether it joins the chain of `stone` to `target`.
    pub(super) fn joins(&self, position: &Position, stone: Cell, target: Target) -> bool {
        let are_one = |a, b| position.are_joined(a, b);
        match (self.to, target) {
            (Target::Side(_), _) => self.to == target && are_one(self.from, stone),
            (Target::Chain(to), Target::Chain(other)) => {
                (are_one(self.from, stone) && are_one(to, other))
                    || (are_one(self.from, other) && are_one(to, stone))
            }
            (Target::Chain(_), Target::Side(_)) => false,
        }
    }
}

/// Whether a stone's chain touches a target.
pub(super) fn touches(position: &Position, stone: Cell, target: Target) -> bool {
    match target {
        Target::Chain(other) => position.are_joined(stone, other),
        Target::Side(side) => position.sides_reached(stone).contains(side),
    }
}

/// Whether some connections lead from a stone to a target, by way of any chains.
fn leads_to(position: &Position, connections: &[&Connection], from: Cell, target: Target) -> bool {
    let (mut reached, mut next) = (vec![from], 0);
    while let Some(&stone) = reached.get(next) {
        next += 1;
        if touches(position, stone, target) || connections.iter().any(|it| it.joins(position, stone, target))
        {
            return true;
        }
        for connection in
            connections.iter().filter(|it| it.stones().any(|end| position.are_joined(end, stone)))
        {
            let unseen: Vec<Cell> = connection.stones().filter(|end| !reached.contains(end)).collect();
            reached.extend(unseen);
        }
    }
    false
}

/// While a swap is to come, a stone that loses for its colour need not lose for its player.
pub(super) fn must_play(position: &Position) -> Option<Vec<Cell>> {
    if position.opens_under_pie_rule() || position.may_swap() { None } else { solver::must_play(position) }
}

pub(super) fn connections_of(position: &Position, color: Color) -> Vec<Connection> {
    solver::sure_connections(position, color)
        .into_iter()
        .map(|found| described(position, color, found))
        .collect()
}

fn described(position: &Position, color: Color, found: SureConnection) -> Connection {
    let SureConnection { from, to, needs } = found;
    let (from, to) = match to {
        Target::Chain(other) => {
            let from = nearest_stone(position, from, &position.group(other), &needs);
            (from, Target::Chain(nearest_stone(position, other, &[from], &needs)))
        }
        Target::Side(side) => (nearest_stone(position, from, position.board().side(side), &needs), to),
    };
    // The frame of Hex is a border to the players, so it is always the far end.
    let (from, to) = match to {
        Target::Chain(other) if position.is_hex_frame(from) => (other, Target::Chain(from)),
        _ => (from, to),
    };
    Connection { color, from, to, name: names::name(position, from, to, &needs), needs }
}

/// Of the stones in a chain, the one that touches the most of `needs`, and then the nearest to `goal`.
fn nearest_stone(position: &Position, in_chain: Cell, goal: &[Cell], needs: &[Cell]) -> Cell {
    let (board, steps) = (position.board(), steps_from(position.board(), goal));
    let touched = |stone| board.neighbors(stone).iter().filter(|cell| needs.contains(cell)).count();
    let rank = |&stone: &Cell| (std::cmp::Reverse(touched(stone).min(2)), steps[stone.index()]);
    position.group(in_chain).into_iter().min_by_key(rank).unwrap_or(in_chain)
}
