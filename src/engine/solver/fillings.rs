//! A position with few empty cells, as a truth table: for each way to fill them, who owns the Y.
//!
//! The table knows nothing of turns or goals, so what it shows holds under any rules: which cells no
//! longer matter, and where one cell is at least as strong as another. Positions that play alike get
//! one table, however different their stones are.

use std::array::from_fn;

use crate::engine::evaluation::Evaluator;
use crate::y_core::{Color, Position};

/// The first so many cells pick a bit of a word, and the others pick the word.
const IN_WORD: usize = 6;
/// For each of those, the bits in which it is White's.
const WHITES: [u64; IN_WORD] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Bit `i` is set if Black owns the Y when it has the cells that are set in `i`, and White the others.
/// A table of fewer than six cells repeats itself to fill its word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fillings {
    cells: usize,
    words: Vec<u64>,
}

impl Fillings {
    /// Its cells are the position's empty ones, in order.
    pub fn of(position: &Position, Evaluator { graph, playouts, .. }: &mut Evaluator) -> Self {
        graph.set(position.stones(), Color::Black);
        let cells = graph.empty_cells().len();
        let (count, mut words) = (1 << cells.saturating_sub(IN_WORD), Vec::new());
        while words.len() < count {
            let blacks = |cell: usize, word: usize| match cell.checked_sub(IN_WORD) {
                None => !WHITES[cell],
                Some(bit) => (word as u64 >> bit & 1).wrapping_neg(),
            };
            let first = words.len();
            words.extend(playouts.judge(graph, &|cell| from_fn(|at| blacks(cell, first + at))));
        }
        words.truncate(count);
        Self { cells, words }
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    /// Who owns the Y, if no cell is left.
    pub fn owner(&self) -> Option<Color> {
        (self.cells == 0).then_some(Color::Black.other_if(self.words[0] == 0))
    }

    /// A word as it would be if some cells had these colours in every filling.
    fn word_with<const N: usize>(&self, mut at: usize, stones: [(usize, Color); N]) -> u64 {
        for (cell, color) in stones {
            if let Some(bit) = cell.checked_sub(IN_WORD) {
                at = at & !(1 << bit) | usize::from(color == Color::Black) << bit;
            }
        }
        let mut word = self.words[at];
        for (cell, color) in stones.into_iter().filter(|&(cell, _)| cell < IN_WORD) {
            let half = if color == Color::Black { word >> (1 << cell) } else { word } & WHITES[cell];
            word = half | half << (1 << cell);
        }
        word
    }

    /// The words that differ in more than the colours of these cells.
    fn words_apart_from<const N: usize>(&self, cells: [usize; N]) -> impl Iterator<Item = usize> {
        let bit_of = |&cell: &usize| cell.checked_sub(IN_WORD).map_or(0, |bit| 1 << bit);
        let (fixed, count): (usize, usize) = (cells.iter().map(bit_of).sum(), self.words.len());
        // Counting with the fixed bits set carries across them.
        std::iter::successors(Some(0), move |at| {
            Some(((at | fixed) + 1) & !fixed).filter(|&next| next < count)
        })
    }

    /// Word by word, the fillings that turn on a cell.
    fn turning_on(&self, cell: usize) -> impl Iterator<Item = u64> {
        // Within a word each such filling would be counted twice.
        let once = WHITES.get(cell).copied().unwrap_or(u64::MAX);
        let with = move |at, color| self.word_with(at, [(cell, color)]);
        self.words_apart_from([cell]).map(move |at| (with(at, Color::Black) ^ with(at, Color::White)) & once)
    }

    pub fn is_dead(&self, cell: usize) -> bool {
        self.turning_on(cell).all(|word| word == 0)
    }

    /// Grows with the number of fillings that turn on a cell.
    pub fn weight(&self, cell: usize) -> u32 {
        self.turning_on(cell).map(u64::count_ones).sum()
    }

    /// Whether `strong` does at least as much for a Y as `weak`, in every filling that gives each colour one.
    pub fn is_as_strong(&self, strong: usize, weak: usize) -> bool {
        let with_black_on =
            |at, black, white| self.word_with(at, [(black, Color::Black), (white, Color::White)]);
        self.words_apart_from([strong, weak])
            .all(|at| with_black_on(at, weak, strong) & !with_black_on(at, strong, weak) == 0)
    }

    /// After a stone. The cells that follow its cell move down by one.
    pub fn after(&self, cell: usize, color: Color) -> Self {
        let word = |at| self.word_with(at, [(cell, color)]);
        let words = match cell.checked_sub(IN_WORD) {
            Some(_) => self.words_apart_from([cell]).map(word).collect(),
            None => {
                let half = |at: usize| squeezed(word(at.min(self.words.len() - 1)), cell);
                (0..self.words.len()).step_by(2).map(|at| half(at) | half(at + 1) << 32).collect()
            }
        };
        Self { cells: self.cells - 1, words }
    }
}

/// The 32 bits in which a cell is White's, side by side.
fn squeezed(word: u64, cell: usize) -> u64 {
    let close_gaps = |word: u64, step: usize| (word | word >> (1 << step)) & WHITES[step + 1];
    (cell..IN_WORD - 1).fold(word & WHITES[cell], close_gaps)
}
