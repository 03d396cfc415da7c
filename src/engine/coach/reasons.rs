//! Finds the fact that best explains a move. Each list of facts goes from the most pressing down.

use super::connections::{Connection, connections_of, counts, must_play, touches};
use super::fact::Fact;
use super::names::steps_from;
use crate::engine::answers::RatedMove;
use crate::engine::evaluation::graph::{Graph, Kind};
use crate::engine::solver::Target;
use crate::y_core::{Cell, Color, Move, Position, Rules, Side};

/// A must-play region of so few cells says more than any one connection.
const SMALL_REGION: usize = 5;

/// Why a move is good. `runner_up` is what it is compared with where nothing is proven.
pub fn merit_of(position: &Position, best: &RatedMove, runner_up: Option<&RatedMove>) -> Fact {
    let proven = || best.mv.cell().and_then(|cell| proven_merit(position, cell));
    about_the_pie(position, best)
        .or_else(proven)
        .or((best.wins == Some(true)).then_some(Fact::Wins(best.mv)))
        .unwrap_or_else(|| measured(best, runner_up))
}

fn proven_merit(position: &Position, cell: Cell) -> Option<Fact> {
    let mover = position.color_to_move();
    if position.rules() == Rules::Misere {
        let fatal = winning_cells(position, mover);
        return (!fatal.is_empty() && !fatal.contains(&cell)).then_some(Fact::Fatal(fatal));
    }
    if winning_cells(position, mover).contains(&cell) {
        return Some(Fact::Finishes(cell));
    }
    let threats = winning_cells(position, mover.other());
    if threats.contains(&cell) {
        return Some(Fact::Threatened(threats));
    }
    if !position.is_standard_from_here() {
        return about_two_stones(position, cell);
    }
    let region = must_play(position).filter(|region| region.contains(&cell));
    let small_region = region.clone().filter(|region| region.len() <= SMALL_REGION).map(Fact::MustPlay);
    let own = Gains::of(position, cell, mover);
    own.answer_to_intrusion()
        .or(small_region)
        .or_else(|| Some(Fact::Connects { cell, link: own.of_older_stones()? }))
        .or_else(|| {
            Some(Fact::OpponentConnects {
                cell,
                link: Gains::of(position, cell, mover.other()).of_older_stones()?,
            })
        })
        .or(region.map(Fact::MustPlay))
        .or_else(|| Some(Fact::Connects { cell, link: own.of_the_new_stone()? }))
}

/// In Master Y, a win within a whole turn that a stone on `cell` begins, or stands in the way of.
fn about_two_stones(position: &Position, cell: Cell) -> Option<Fact> {
    let mover = position.color_to_move();
    let pair_with_cell = |color| winning_pairs(position, color).into_iter().find(|pair| pair.contains(&cell));
    let own = pair_with_cell(mover).filter(|_| !position.next_place().ends_turn());
    let threat = || pair_with_cell(mover.other()).filter(|_| position.rules() == Rules::Master);
    own.map(Fact::FinishesWithTwo).or_else(|| threat().map(Fact::ThreatenedWithTwo))
}

/// The same for a move that missed such a win, or left the opponent one at the end of its turn.
fn fault_about_two_stones(position: &Position, played: Cell, better: Cell) -> Option<Fact> {
    match about_two_stones(position, better)? {
        Fact::ThreatenedWithTwo(pair) if pair.contains(&played) || !position.next_place().ends_turn() => None,
        fact => Some(fact),
    }
}

/// Why `played` was worse than `better`. The line of `played` has the reply that punishes it.
pub(super) fn fault_of(position: &Position, played: &RatedMove, better: &RatedMove) -> Fact {
    let proven = || proven_fault(position, played, better.mv.cell()?);
    about_the_pie(position, played)
        .or_else(|| about_the_pie(position, better))
        .or_else(proven)
        .or((better.wins == Some(true) && played.wins == Some(false)).then_some(Fact::Wins(better.mv)))
        .unwrap_or_else(|| measured(better, Some(played)))
}

fn proven_fault(position: &Position, played: &RatedMove, better: Cell) -> Option<Fact> {
    let (mover, cell, mut after) = (position.color_to_move(), played.mv.cell()?, position.clone());
    after.advance(played.mv);
    if position.rules() == Rules::Misere {
        return after.joined().map(|_| Fact::Fatal(vec![cell]));
    }
    if winning_cells(position, mover).contains(&better) {
        return Some(Fact::Finishes(better));
    }
    let threats = winning_cells(position, mover.other());
    if threats.contains(&better) && !threats.contains(&cell) && position.next_place().ends_turn() {
        return Some(Fact::Threatened(threats));
    }
    if !position.is_standard_from_here() {
        return fault_about_two_stones(position, cell, better);
    }
    let region = must_play(position).filter(|region| region.contains(&better) && !region.contains(&cell));
    let small_region = region.clone().filter(|region| region.len() <= SMALL_REGION).map(Fact::MustPlay);
    let (missed, made) = (Gains::of(position, better, mover), Gains::of(position, cell, mover));
    let allows = |reply: Cell| {
        let link = Gains::of(&after, reply, mover.other()).of_older_stones()?;
        Some(Fact::OpponentConnects { cell: reply, link })
    };
    let reply = played.line.get(1).and_then(|reply| reply.cell());
    let neglected = missed.answer_to_intrusion().filter(|_| made.answer_to_intrusion().is_none());
    let not_made = missed.of_older_stones().filter(|link| made.link(link.from, link.to).is_none());
    neglected
        .map(|answer| half_broken(position, cell).unwrap_or(answer))
        .or(small_region)
        .or_else(|| allows(reply?))
        .or(region.map(Fact::MustPlay))
        .or(not_made.map(|link| Fact::Connects { cell: better, link }))
        .or_else(|| allows(Some(better).filter(|&better| Some(better) != reply)?))
}

/// For an opening stone and for a swap.
fn about_the_pie(position: &Position, rated: &RatedMove) -> Option<Fact> {
    let win_rate = rated.win_rate;
    match rated.mv {
        Move::Swap => Some(Fact::FirstStone { cell: position.moves().first()?.cell()?, win_rate }),
        Move::Place(cell) if position.opens_under_pie_rule() => {
            Some(Fact::Opening { cell, win_rate, is_too_strong: rated.line.get(1) == Some(&Move::Swap) })
        }
        Move::Place(_) => None,
    }
}

fn measured(best: &RatedMove, other: Option<&RatedMove>) -> Fact {
    Fact::Measured { best: (best.mv, best.odds()), other: other.map(|other| (other.mv, other.odds())) }
}

fn graph_for(position: &Position, color: Color) -> Graph {
    let mut graph = Graph::new(position.board());
    graph.set(position.stones(), color);
    graph
}

pub(super) fn winning_cells(position: &Position, color: Color) -> Vec<Cell> {
    graph_for(position, color).winning_cells(Kind::Own)
}

fn winning_pairs(position: &Position, color: Color) -> Vec<[Cell; 2]> {
    graph_for(position, color).winning_pairs(Kind::Own)
}

/// The mover's connections that the opponent's last stone stepped into, with that stone.
fn intruded(position: &Position) -> Option<(Cell, Vec<Connection>)> {
    let mut earlier = position.clone();
    let intrusion = earlier.undo()?.cell()?;
    let mut links = connections_of(&earlier, position.color_to_move());
    links.retain(|link| link.needs.contains(&intrusion) && link.is_worth_showing(position));
    Some((intrusion, links))
}

/// A bridge, to a stone or a side, whose one cell has been taken and whose other `played` leaves open.
fn half_broken(position: &Position, played: Cell) -> Option<Fact> {
    let (intrusion, links) = intruded(position)?;
    let link = links
        .into_iter()
        .find(|link| link.needs.len() == 2 && link.name.is_some() && !link.needs.contains(&played))?;
    let other = link.needs.iter().copied().find(|&cell| cell != intrusion)?;
    Some(Fact::HalfBroken { other, link })
}

/// A colour's connections before and after it gets one more stone.
struct Gains<'a> {
    before: &'a Position,
    after: Position,
    cell: Cell,
    color: Color,
    had: Vec<Connection>,
    has: Vec<Connection>,
}

impl<'a> Gains<'a> {
    fn of(before: &'a Position, cell: Cell, color: Color) -> Self {
        let mut after = before.with_turn(color);
        after.advance(Move::Place(cell));
        let (had, has) = (connections_of(before, color), connections_of(&after, color));
        Self { before, after, cell, color, had, has }
    }

    /// The link from a stone to a target, after the new stone. A solid one needs no cells.
    fn link(&self, from: Cell, to: Target) -> Option<Connection> {
        if touches(&self.after, from, to) {
            return Some(Connection { color: self.color, from, to, name: None, needs: Vec::new() });
        }
        let found = self
            .has
            .iter()
            .find(|link| link.joins(&self.after, from, to) && link.is_worth_showing(&self.after))?;
        Some(Connection { from, to, ..found.clone() })
    }

    fn had_link(&self, from: Cell, to: Target) -> bool {
        touches(self.before, from, to) || self.had.iter().any(|link| link.joins(self.before, from, to))
    }

    fn answer_to_intrusion(&self) -> Option<Fact> {
        let (intrusion, links) = intruded(self.before)?;
        let mut endangered = links.into_iter().filter(|link| !self.had_link(link.from, link.to));
        let link = endangered.find_map(|link| self.link(link.from, link.to))?;
        Some(Fact::Answers { intrusion, answer: self.cell, link })
    }

    /// The simplest new link from a chain that was there before. One to a side counts for more.
    fn of_older_stones(&self) -> Option<Connection> {
        let chains = self.older_chains();
        let mut targets: Vec<Target> = Side::ALL.map(Target::Side).to_vec();
        targets.retain(|&side| counts(self.before, self.color, side));
        targets.extend(chains.iter().map(|&stone| Target::Chain(stone)));
        let mut gained = Vec::new();
        for &from in chains.iter().filter(|&&stone| !self.before.is_hex_frame(stone)) {
            let new_targets = targets.iter().filter(|&&to| !self.had_link(from, to));
            gained.extend(new_targets.filter_map(|&to| self.link(from, to)));
        }
        gained.into_iter().min_by_key(|link| (matches!(link.to, Target::Chain(_)), link.needs.len()))
    }

    fn of_the_new_stone(&self) -> Option<Connection> {
        let mut links = self.has.iter().filter(|link| link.is_worth_showing(&self.after));
        let link = links.find(|link| link.stones().any(|end| end == self.cell))?;
        let to = if link.from == self.cell { link.to } else { Target::Chain(link.from) };
        Some(Connection { from: self.cell, to, ..link.clone() })
    }

    /// One stone of each chain: the nearest to the new stone.
    fn older_chains(&self) -> Vec<Cell> {
        let (board, steps) = (self.before.board(), steps_from(self.before.board(), &[self.cell]));
        let mut stones: Vec<Cell> =
            board.cells().filter(|&cell| self.before.stone(cell) == Some(self.color)).collect();
        stones.sort_by_key(|stone| steps[stone.index()]);
        let mut chains: Vec<Cell> = Vec::new();
        for stone in stones {
            if !chains.iter().any(|&known| self.before.are_joined(known, stone)) {
                chains.push(stone);
            }
        }
        chains
    }
}
