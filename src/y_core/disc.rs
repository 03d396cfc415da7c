//! Checks that a graph is a triangulated disc whose rim is the three sides.
//!
//! Joining every rim cell to one extra point, the outside, turns such a disc into a triangulated
//! sphere, where the rim needs no rules of its own: every link borders two faces, the faces round
//! every cell form one ring, and Euler's formula holds.

use super::{BoardError, BoardErrorKind, Cell};

fn fault<T>(message: String) -> Result<T, BoardError> {
    Err(BoardError::new(BoardErrorKind::Shape, message))
}

/// Orders and turns the sides so that each starts where the one before it ends.
pub(super) fn join_sides(mut sides: [Vec<Cell>; 3], names: &[String]) -> Result<[Vec<Cell>; 3], BoardError> {
    if let Some(short) = sides.iter().position(|side| side.len() < 2) {
        return fault(format!("side {} needs at least its two corners", short + 1));
    }
    let last = |side: &[Cell]| side[side.len() - 1];
    for at in 0..3 {
        let corner = last(&sides[at]);
        let mut candidates = if at < 2 { at + 1..3 } else { 0..1 };
        let meets = |&next: &usize| sides[next][0] == corner || (next > 0 && last(&sides[next]) == corner);
        let Some(next) = candidates.find(meets) else {
            let name = &names[corner.index()];
            return fault(format!("a side ends at {name}, but no other side goes on from that corner"));
        };
        if sides[next][0] != corner {
            sides[next].reverse();
        }
        sides.swap((at + 1) % 3, next);
    }
    let mut seen = vec![false; names.len()];
    for cell in rim(&sides) {
        if std::mem::replace(&mut seen[cell], true) {
            return fault(format!("the sides pass through {} twice", names[cell]));
        }
    }
    Ok(sides)
}

fn rim(sides: &[Vec<Cell>; 3]) -> impl Iterator<Item = usize> {
    sides.iter().flat_map(|side| &side[..side.len() - 1]).map(|cell| cell.index())
}

/// Each cell's neighbours in the direction that the sides run, or the fault that prevents it.
pub(super) fn neighbors_in_order(
    links: Vec<Vec<Cell>>,
    sides: &[Vec<Cell>; 3],
    names: &[String],
) -> Result<Vec<Vec<Cell>>, BoardError> {
    let rim: Vec<usize> = rim(sides).collect();
    let sphere = Sphere::new(links, &rim, names)?;
    sphere.check_slips()?;
    let mut rings = sphere.rings(&rim)?;
    let outside = names.len();
    rings.truncate(outside);
    let open = |mut ring: Vec<usize>| {
        let after_outside = ring.iter().position(|&cell| cell == outside).map(|at| at + 1);
        let lowest = (0..ring.len()).min_by_key(|&at| ring[at]);
        ring.rotate_left(after_outside.or(lowest).unwrap_or(0));
        ring.into_iter().filter(|&cell| cell != outside).map(Cell::new).collect()
    };
    Ok(rings.into_iter().map(open).collect())
}

struct Sphere<'a> {
    /// Sorted neighbours of each cell, and last of the outside.
    links: Vec<Vec<usize>>,
    names: &'a [String],
}

impl<'a> Sphere<'a> {
    fn new(links: Vec<Vec<Cell>>, rim: &[usize], names: &'a [String]) -> Result<Self, BoardError> {
        let outside = names.len();
        let mut links: Vec<Vec<usize>> =
            links.iter().map(|list| list.iter().map(|cell| cell.index()).collect()).collect();
        rim.iter().for_each(|&cell| links[cell].push(outside));
        links.push(rim.to_vec());
        links.iter_mut().for_each(|list| list.sort_unstable());
        let sphere = Self { links, names };
        for (cell, name) in names.iter().enumerate() {
            let list = &sphere.links[cell];
            if sphere.linked(cell, cell) {
                return fault(format!("{name} lists itself as a neighbour"));
            } else if let Some(pair) = list.windows(2).find(|pair| pair[0] == pair[1]) {
                return fault(format!("{name} lists {} twice", sphere.name(pair[0])));
            } else if let Some(&other) = list.iter().find(|&&other| !sphere.linked(other, cell)) {
                let other = sphere.name(other);
                return fault(format!("{name} lists {other}, but {other} does not list {name}"));
            }
        }
        for (&a, &b) in rim.iter().zip(rim.iter().cycle().skip(1)) {
            if !sphere.linked(a, b) {
                let (a, b) = (&names[a], &names[b]);
                return fault(format!("{a} and {b} follow each other on a side, but are not neighbours"));
            }
        }
        // A disc averages under six neighbours. Stopping here keeps the search for faces cheap.
        if sphere.link_ends() > 12 * sphere.links.len() {
            return sphere.too_many_links();
        }
        Ok(sphere)
    }

    fn name(&self, cell: usize) -> &str {
        self.names.get(cell).map_or("the outside", String::as_str)
    }

    fn linked(&self, a: usize, b: usize) -> bool {
        self.links[a].binary_search(&b).is_ok()
    }

    fn link_ends(&self) -> usize {
        self.links.iter().map(Vec::len).sum()
    }

    fn too_many_links<T>(&self) -> Result<T, BoardError> {
        let busiest = (0..self.names.len()).max_by_key(|&cell| self.links[cell].len()).unwrap_or(0);
        fault(format!("there are too many links to lie flat; {} has the most", self.name(busiest)))
    }

    fn shared(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        let (few, many) = if self.links[a].len() <= self.links[b].len() { (a, b) } else { (b, a) };
        self.links[few].iter().copied().filter(move |&cell| self.linked(many, cell))
    }

    /// Three linked cells may also enclose others. Then any two of them cut the third's ring apart.
    fn is_face(&self, mut corners: [usize; 3]) -> bool {
        corners.sort_by_key(|&cell| (self.links[cell].len(), cell));
        let [hub, a, b] = corners;
        let mut unseen: Vec<usize> = self.links[hub].iter().copied().filter(|&c| c != a && c != b).collect();
        let mut frontier: Vec<usize> = unseen.pop().into_iter().collect();
        while let Some(cell) = frontier.pop() {
            frontier.extend(unseen.extract_if(.., |other| self.linked(cell, *other)));
        }
        unseen.is_empty()
    }

    /// The third corners of the two faces that a link borders.
    fn faces_beside(&self, a: usize, b: usize) -> Result<[usize; 2], BoardError> {
        let mut corners: Vec<usize> = self.shared(a, b).collect();
        if corners.len() > 2 {
            corners = corners.into_iter().filter(|&c| self.is_face([a, b, c])).take(3).collect();
        }
        corners.try_into().or_else(|_| self.crossing(a, b))
    }

    fn crossing<T>(&self, a: usize, b: usize) -> Result<T, BoardError> {
        fault(format!("links cross beside the link from {} to {}", self.name(a.min(b)), self.name(a.max(b))))
    }

    /// The commonest slips are looked for first, so that they are named and not their echoes.
    fn check_slips(&self) -> Result<(), BoardError> {
        let mut joined = vec![false; self.links.len()];
        let mut frontier = vec![self.names.len()];
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut joined[cell], true) {
                frontier.extend(&self.links[cell]);
            }
        }
        for (a, name) in self.names.iter().enumerate() {
            if !joined[a] {
                return fault(format!("{name} is not joined to the sides"));
            } else if let Some(&b) = self.links[a].iter().find(|&&b| self.shared(a, b).nth(1).is_none()) {
                let link = format!("the link from {name} to {}", self.name(b));
                return fault(format!("{link} lacks a triangle on one side: a link is missing or extra"));
            }
        }
        Ok(())
    }

    fn rings(&self, rim: &[usize]) -> Result<Vec<Vec<usize>>, BoardError> {
        let mut rings = vec![Vec::new(); self.links.len()];
        // Each entry is a cell and two of its neighbours, in order: a face whose direction is known.
        let mut frontier = vec![[rim[0], self.names.len(), rim[1]]];
        while let Some([cell, first, second]) = frontier.pop() {
            if !rings[cell].is_empty() {
                continue;
            }
            let mut ring = vec![first];
            let (mut before, mut current) = (first, second);
            while current != first && ring.len() <= self.links[cell].len() {
                frontier.push([current, cell, before]);
                ring.push(current);
                let [left, right] = self.faces_beside(cell, current)?;
                (before, current) = (current, if left == before { right } else { left });
            }
            frontier.push([first, cell, before]);
            for &other in self.links[cell].iter().filter(|other| !ring.contains(other)) {
                self.faces_beside(cell, other)?;
            }
            if ring.len() != self.links[cell].len() {
                return fault(format!("the neighbours of {} do not form one ring", self.name(cell)));
            }
            rings[cell] = ring;
        }
        if self.link_ends() != 6 * self.links.len() - 12 {
            return self.too_many_links();
        }
        self.check_faces_agree(&rings)?;
        Ok(rings)
    }

    /// All three corners of a face must see it, and in the same direction.
    fn check_faces_agree(&self, rings: &[Vec<usize>]) -> Result<(), BoardError> {
        let pairs = |cell: usize| rings[cell].iter().zip(rings[cell].iter().cycle().skip(1));
        for cell in 0..rings.len() {
            if let Some((&a, _)) = pairs(cell).find(|&(&a, b)| !pairs(a).any(|pair| pair == (b, &cell))) {
                return self.crossing(cell, a);
            }
        }
        Ok(())
    }
}
