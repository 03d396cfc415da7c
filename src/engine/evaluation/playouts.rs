//! Fills the board 256 times at once, and measures how each node fares.
//!
//! A full board has exactly one winner, so a playout need not stop at the win.

use super::graph::{Graph, Kind};
use super::lanes::{Coins, LANES, Lanes};
use crate::y_core::{Random, Side};

/// In how many playouts a node's chain would reach the sides, if one player had the node.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// In the order of [`Side::ALL`].
    pub sides: [u16; 3],
    /// At least two of them.
    pub two: u16,
    pub all: u16,
}

/// How one node fares, in playouts.
#[derive(Clone, Copy, Debug)]
pub struct Prospects {
    pub own: Reach,
    pub other: Reach,
    /// How often the game goes to whoever has the node.
    pub pivotal: u16,
    /// How often the mover has it.
    pub owned: u16,
}

pub struct Playouts {
    random: Random,
    coins: Coins,
    order: Vec<u16>,
    /// By cell: the mover's stones and the opponent's.
    pub(super) stones: Vec<[Lanes; 2]>,
    nodes: Vec<Flood>,
    /// The playouts that the mover won.
    pub(super) won: Lanes,
    /// By node.
    pub prospects: Vec<Prospects>,
}

#[derive(Clone, Copy)]
struct Flood {
    is_own: Lanes,
    /// Where the node's chain, of whichever colour it has in a lane, touches each side.
    reach: [Lanes; 3],
}

impl Flood {
    #[inline(always)]
    fn owns_y(&self) -> Lanes {
        self.is_own & self.reach[0] & self.reach[1] & self.reach[2]
    }
}

#[inline(always)]
fn sides_of(graph: &Graph, node: usize) -> [Lanes; 3] {
    let sides = graph.sides[node];
    [
        Lanes::all_if(sides.contains(Side::Right)),
        Lanes::all_if(sides.contains(Side::Bottom)),
        Lanes::all_if(sides.contains(Side::Left)),
    ]
}

#[inline(always)]
fn spread(reach: [Lanes; 3], from: &Flood, lanes: Lanes) -> [Lanes; 3] {
    [
        reach[0] | (from.reach[0] & lanes),
        reach[1] | (from.reach[1] & lanes),
        reach[2] | (from.reach[2] & lanes),
    ]
}

impl Playouts {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let coins = Coins::new(&mut random);
        Self {
            random,
            coins,
            order: vec![],
            stones: vec![],
            nodes: vec![],
            won: Lanes::NONE,
            prospects: vec![],
        }
    }

    #[inline(always)]
    pub fn run(&mut self, graph: &Graph, saves_bridges: bool) {
        self.fill(graph, saves_bridges);
        self.flood(graph);
        self.measure(graph);
    }

    /// Judges fillings that are given, by the lanes in which the mover has each empty cell's node.
    /// Returns those in which the mover owns the Y.
    pub fn judge(&mut self, graph: &Graph, owned: &dyn Fn(usize) -> [u64; 4]) -> [u64; 4] {
        self.stones.resize(graph.kinds.len(), [Lanes::NONE; 2]);
        for (node, &cell) in graph.empty_cells().iter().enumerate() {
            self.stones[usize::from(cell)][0] = Lanes(owned(node));
        }
        self.flood(graph);
        self.nodes.iter().fold(Lanes::NONE, |won, node| won | node.owns_y()).0
    }

    /// The mover's share of the wins.
    pub fn win_rate(&self) -> f32 {
        f32::from(self.won.count()) / f32::from(LANES)
    }

    /// Gives the empty cells random colours in a random order, and perhaps saves bridges as it goes.
    #[inline(always)]
    fn fill(&mut self, graph: &Graph, saves_bridges: bool) {
        self.stones.clear();
        // The outside counts as both colours, which makes a bridge of a stone on the second row.
        let start = |there: Option<Kind>, kind| Lanes::all_if(there.is_none_or(|there| there == kind));
        self.stones
            .extend(graph.kinds.iter().map(|&there| [start(there, Kind::Own), start(there, Kind::Other)]));
        self.order.clear();
        self.order.extend(graph.empty_cells());
        self.random.shuffle(&mut self.order);
        let stones = &mut self.stones[..];
        for &cell in &self.order {
            let [own, other] = stones[usize::from(cell)];
            let (open, coin) = (!(own | other), self.coins.toss());
            let (mut placed_own, mut placed_other) = (open & coin, open & !coin);
            stones[usize::from(cell)] = [own | placed_own, other | placed_other];
            if !saves_bridges {
                continue;
            }
            let ring = graph.rings.of(cell.into());
            let (mut before, mut gap) = (stones[usize::from(ring[0])], stones[usize::from(ring[1])]);
            for pair in ring[1..].windows(2) {
                let (after, open) = (stones[usize::from(pair[1])], !(gap[0] | gap[1]));
                let other_replies = placed_own & open & before[1] & after[1];
                let own_replies = placed_other & open & before[0] & after[0];
                stones[usize::from(pair[0])] = [gap[0] | own_replies, gap[1] | other_replies];
                // One reply a lane.
                (placed_own, placed_other) = (placed_own ^ other_replies, placed_other ^ own_replies);
                (before, gap) = (gap, after);
            }
        }
    }

    /// Spreads each side along links between like colours, so one flood serves both players.
    #[inline(always)]
    fn flood(&mut self, graph: &Graph) {
        self.nodes.clear();
        for node in 0..graph.node_count() {
            let settled = Lanes::all_if(graph.nodes(Kind::Own).contains(&node));
            let is_own =
                graph.empty_cells().get(node).map_or(settled, |&cell| self.stones[usize::from(cell)][0]);
            self.nodes.push(Flood { is_own, reach: sides_of(graph, node) });
        }
        let nodes = &mut self.nodes[..];
        for sweep in 0.. {
            let mut changed = Lanes::NONE;
            for step in 0..nodes.len() {
                let node = if sweep % 2 == 0 { step } else { nodes.len() - 1 - step };
                let Flood { is_own, reach: old } = nodes[node];
                let mut reach = old;
                for &other in graph.links.of(node) {
                    let other = &nodes[usize::from(other)];
                    reach = spread(reach, other, !(is_own ^ other.is_own));
                }
                changed = changed | (reach[0] ^ old[0]) | (reach[1] ^ old[1]) | (reach[2] ^ old[2]);
                nodes[node].reach = reach;
            }
            if std::hint::black_box(changed) == Lanes::NONE {
                break;
            }
        }
    }

    #[inline(always)]
    fn measure(&mut self, graph: &Graph) {
        self.won = Lanes::NONE;
        self.prospects.clear();
        for (node, flood) in self.nodes.iter().enumerate() {
            self.won = self.won | flood.owns_y();
            let (mut own, mut other) = (sides_of(graph, node), sides_of(graph, node));
            for &link in graph.links.of(node) {
                let link = &self.nodes[usize::from(link)];
                (own, other) = (spread(own, link, link.is_own), spread(other, link, !link.is_own));
            }
            let ((own, own_wins), (other, other_wins)) = (summarise(own), summarise(other));
            self.prospects.push(Prospects {
                own,
                other,
                pivotal: (own_wins & other_wins).count(),
                owned: flood.is_own.count(),
            });
        }
    }
}

/// The counts, and the playouts in which all three sides are reached.
#[inline(always)]
fn summarise(reach: [Lanes; 3]) -> (Reach, Lanes) {
    // Through memory, or the compiler splits the vectors above to suit the scalar counting here.
    let [a, b, c] = std::hint::black_box(reach);
    let (two, all) = ((a & b) | (c & (a | b)), a & b & c);
    (Reach { sides: [a.count(), b.count(), c.count()], two: two.count(), all: all.count() }, all)
}
