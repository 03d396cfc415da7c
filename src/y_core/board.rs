//! The board: a graph with three sides, checked once and then trusted.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::embedding::{self, Point};
use super::{BoardError, BoardErrorKind, BySide, Cell, Side, Sides, Topology, disc, names};

/// One cell of a board that is being described to [`Board::custom`].
#[derive(Clone, Debug, PartialEq)]
pub struct CellSpec {
    /// Letters, digits, `-` and `_`, in either case.
    pub name: String,
    /// The names of the cells that it touches, in any order.
    pub neighbors: Vec<String>,
    /// Where to draw it. Points are used only if every cell has one and no links cross.
    pub point: Option<Point>,
}

/// A triangulated disc whose rim is cut into three sides, which guarantees that every full board
/// has exactly one winner. Cloning is cheap.
///
/// Methods that take a [`Cell`] expect one of this board's cells.
///
/// ```
/// use game_of_y::y_core::{Board, BoardErrorKind, Side};
///
/// let board = Board::official(9)?;
/// assert_eq!(board.cell_count(), 93);
/// let corner = board.side(Side::Right)[0];
/// assert_eq!((board.name(corner), board.sides_of(corner).count()), ("a1", 2));
/// assert_eq!(Board::official(8).unwrap_err().kind(), BoardErrorKind::Size);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board(Arc<Graph>);

#[derive(Debug)]
struct Graph {
    topology: Topology,
    names: Vec<String>,
    by_name: HashMap<String, Cell>,
    neighbors: Vec<Vec<Cell>>,
    sides: BySide<Vec<Cell>>,
    sides_of: Vec<Sides>,
    /// Laid out when first needed, unless usable points were given.
    points: OnceLock<Vec<Point>>,
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 2000;

    /// Any other board. Cells, neighbours and sides may come in any order and direction.
    ///
    /// ```
    /// use game_of_y::y_core::{Board, CellSpec};
    ///
    /// let names = |pair: [&str; 2]| pair.map(String::from).to_vec();
    /// let cell = |name: &str, others| CellSpec { name: name.into(), neighbors: names(others), point: None };
    /// let cells = [cell("a", ["b", "c"]), cell("b", ["a", "c"]), cell("c", ["a", "b"])];
    /// let board = Board::custom(&cells, &[["a", "b"], ["b", "c"], ["c", "a"]].map(names))?;
    /// assert_eq!(board.to_string(), "Custom, 3 cells");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn custom(cells: &[CellSpec], sides: &[Vec<String>; 3]) -> Result<Self, BoardError> {
        Self::described(Topology::Custom, cells, sides)
    }

    pub(crate) fn described(
        topology: Topology,
        cells: &[CellSpec],
        sides: &[Vec<String>; 3],
    ) -> Result<Self, BoardError> {
        if cells.len() > Self::MAX_CELLS {
            let (count, limit) = (cells.len(), Self::MAX_CELLS);
            let message = format!("the board has {count} cells; the limit is {limit}");
            return Err(BoardError::new(BoardErrorKind::Size, message));
        }

        // Number the cells in the order of their names.
        let bad_name = |message| BoardError::new(BoardErrorKind::Name, message);
        let mut named = Vec::new();
        for spec in cells {
            named.push((names::cell_name(&spec.name).map_err(bad_name)?, spec));
        }
        named.sort_by_cached_key(|(name, _)| names::sort_key(name));
        let (names, specs): (Vec<String>, Vec<&CellSpec>) = named.into_iter().unzip();
        let mut by_name = HashMap::new();
        for (index, name) in names.iter().enumerate() {
            if by_name.insert(name.clone(), Cell::new(index)).is_some() {
                return Err(bad_name(format!("the cell {name} is listed twice")));
            }
        }

        // Turn the names in the links and the sides into cells.
        let resolve = |list: &[String], owner: &str| -> Result<Vec<Cell>, BoardError> {
            let unknown =
                |name| bad_name(format!("{owner} lists {}, which is not a cell", names::quote(name)));
            list.iter().map(|name| names::find(&by_name, name).ok_or_else(|| unknown(name))).collect()
        };
        let links = specs.iter().zip(&names).map(|(spec, name)| resolve(&spec.neighbors, name));
        let links = links.collect::<Result<Vec<_>, _>>()?;
        let [first, second, third] = [0, 1, 2].map(|at| resolve(&sides[at], &format!("side {}", at + 1)));
        let given: Option<Vec<Point>> = specs.iter().map(|spec| spec.point).collect();

        // Check the shape, and put everything in clockwise order.
        let mut sides = disc::join_sides([first?, second?, third?], &names)?;
        embedding::turn_upright(&mut sides, given.as_deref());
        let neighbors = disc::neighbors_in_order(links, &sides, &names)?;
        let sides = BySide::from(sides);
        let mut sides_of = vec![Sides::default(); names.len()];
        for side in Side::ALL {
            for cell in &sides[side] {
                sides_of[cell.index()] = sides_of[cell.index()] | side.into();
            }
        }
        let points = OnceLock::new();
        let board = Self(Arc::new(Graph { topology, names, by_name, neighbors, sides, sides_of, points }));
        if let Some(points) = given.filter(|points| embedding::is_untangled(board.faces(), points)) {
            board.0.points.get_or_init(|| points);
        }
        Ok(board)
    }

    /// Which kind of board this is.
    pub fn topology(&self) -> Topology {
        self.0.topology
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> usize {
        self.0.names.len()
    }

    /// Every cell, by letter and then number.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell's name, in lower case.
    pub fn name(&self, cell: Cell) -> &str {
        &self.0.names[cell.index()]
    }

    /// The cell with this name, in either case.
    pub fn cell(&self, name: &str) -> Option<Cell> {
        names::find(&self.0.by_name, name)
    }

    /// The cells that this one touches, clockwise. A rim cell's list starts and ends on the rim.
    pub fn neighbors(&self, cell: Cell) -> &[Cell] {
        &self.0.neighbors[cell.index()]
    }

    /// A side's cells, clockwise from corner to corner.
    pub fn side(&self, side: Side) -> &[Cell] {
        &self.0.sides[side]
    }

    /// The sides that a cell lies on: none, one, or two for a corner.
    pub fn sides_of(&self, cell: Cell) -> Sides {
        self.0.sides_of[cell.index()]
    }

    /// Where to draw a cell.
    pub fn point(&self, cell: Cell) -> Point {
        self.points()[cell.index()]
    }

    pub(crate) fn points(&self) -> &[Point] {
        self.0.points.get_or_init(|| embedding::spread(&self.0.neighbors, &self.0.sides))
    }

    /// The distance from a cell to its nearest neighbour.
    pub(crate) fn spacing_at(&self, cell: Cell) -> f64 {
        let distance = |&other: &Cell| (self.point(other) - self.point(cell)).length();
        self.neighbors(cell).iter().map(distance).fold(f64::MAX, f64::min)
    }

    /// The mean length of a link.
    pub(crate) fn mean_spacing(&self) -> f64 {
        let total: f64 = self.links().map(|(a, b)| (self.point(a) - self.point(b)).length()).sum();
        total / self.links().count() as f64
    }

    /// Whether the cells have their points yet. On a new board, that means the given ones were usable.
    pub(crate) fn is_laid_out(&self) -> bool {
        self.0.points.get().is_some()
    }

    pub(crate) fn on_rim(&self, cell: Cell) -> bool {
        !self.sides_of(cell).is_empty()
    }

    /// Every link once, the lower cell first.
    pub(crate) fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let from = |cell| self.neighbors(cell).iter().map(move |&other| (cell, other));
        self.cells().flat_map(from).filter(|(cell, other)| cell < other)
    }

    /// The pairs of neighbours that form a face with this cell, clockwise.
    pub(crate) fn faces_around(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cell)> {
        let ring = self.neighbors(cell);
        let count = ring.len() - usize::from(self.on_rim(cell));
        (0..count).map(move |at| (ring[at], ring[(at + 1) % ring.len()]))
    }

    /// Every triangular face once, its corners clockwise.
    pub(crate) fn faces(&self) -> impl Iterator<Item = [Cell; 3]> {
        let around = |a| self.faces_around(a).map(move |(b, c)| [a, b, c]);
        self.cells().flat_map(around).filter(|[a, b, c]| a < b && a < c)
    }

    /// Whether this is one of the official board's three inner cells with five neighbours.
    pub(crate) fn is_pentagon(&self, cell: Cell) -> bool {
        matches!(self.topology(), Topology::Official { .. })
            && !self.on_rim(cell)
            && self.neighbors(cell).len() == 5
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        Arc::ptr_eq(a, b)
            || (a.topology, &a.names, &a.neighbors, &a.sides)
                == (b.topology, &b.names, &b.neighbors, &b.sides)
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.topology() {
            Topology::Triangle { size } => write!(f, "Triangle, {size} a side"),
            Topology::Official { .. } => write!(f, "Official, {} cells", self.cell_count()),
            Topology::Mudcrack { size, seed } => write!(f, "Mudcrack {size}, seed {seed}"),
            Topology::Custom => write!(f, "Custom, {} cells", self.cell_count()),
        }
    }
}
