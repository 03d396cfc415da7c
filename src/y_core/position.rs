//! The stones on a board: legality, the pie rule and the winner.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::groups::Groups;
use super::{Board, Cell, Color, Move, Place, Player, Rules, RulesError, Setup, SetupError, Sides, Turns};

/// Why a move cannot be played. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell holds a stone.
    Occupied,
    /// The cell belongs to a larger board.
    OffBoard,
    /// Somebody has won.
    GameOver,
    /// A swap, in a game without the pie rule.
    NoPieRule,
    /// A swap at any move but the second.
    SwapOutOfTurn,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Occupied => "the cell is already occupied",
            Self::OffBoard => "the cell is off the board",
            Self::GameOver => "the game is already over",
            Self::NoPieRule => "there is no swap without the pie rule",
            Self::SwapOutOfTurn => "a swap is only allowed as the second move",
        })
    }
}

impl std::error::Error for IllegalMove {}

/// A board with its stones, and the moves that put them there.
///
/// Equality and hashing count the moves, so the same stones in another order are another position.
///
/// ```
/// use game_of_y::y_core::{Board, Color, IllegalMove, Move, Player, Position};
///
/// let mut position = Position::new(Board::triangle(5)?, true);
/// let b2 = position.board().parse_move("b2")?;
/// position.play(b2)?;
/// assert_eq!(position.play(b2), Err(IllegalMove::Occupied));
/// position.play(Move::Swap)?;
/// assert_eq!(position.color_of(Player::Second), Color::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rules: Rules,
    turns: Turns,
    pie_rule: bool,
    first_color: Color,
    hex_size: Option<usize>,
    stones: Vec<Option<Color>>,
    groups: Groups,
    moves: Vec<Move>,
    winning_stone: Option<Cell>,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Equal boards have one topology, which is far cheaper to hash than their graph.
        (self.board.topology(), self.rules, self.pie_rule, self.first_color).hash(state);
        (&self.stones, &self.moves).hash(state);
    }
}

impl Position {
    /// The empty board, under the standard rules.
    pub fn new(board: Board, pie_rule: bool) -> Self {
        Self {
            stones: vec![None; board.cell_count()],
            groups: Groups::new(&board),
            board,
            rules: Rules::Standard,
            turns: Turns::from_the_start(Rules::Standard),
            pie_rule,
            first_color: Color::Black,
            hex_size: None,
            moves: Vec::new(),
            winning_stone: None,
        }
    }

    /// A board with stones already on it.
    pub fn with_setup(board: Board, pie_rule: bool, setup: &Setup) -> Result<Self, SetupError> {
        let stones = setup.stones_by_cell(&board)?;
        Ok(Self::from_stones(board, pie_rule, &stones, setup.to_move))
    }

    /// A set-up position, from a list that has an entry for every cell.
    pub(crate) fn from_stones(
        board: Board,
        pie_rule: bool,
        stones: &[Option<Color>],
        to_move: Color,
    ) -> Self {
        let hex_size = Setup::from_stones(stones, to_move).hex_size(&board);
        let mut position = Self { first_color: to_move, hex_size, ..Self::new(board, pie_rule) };
        for (cell, stone) in position.board.cells().zip(stones) {
            if let Some(color) = *stone {
                position.put(cell, color);
            }
        }
        position
    }

    /// The same start under other rules. The pie rule goes if they have none.
    ///
    /// ```
    /// use game_of_y::y_core::{Board, Position, Rules, RulesError};
    ///
    /// let start = Position::new(Board::triangle(5)?, true);
    /// assert!(!start.clone().with_rules(Rules::Handicap(4))?.pie_rule());
    /// assert_eq!(start.with_rules(Rules::Handicap(5)), Err(RulesError::HandicapJoinsSides { needed: 5 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(self, rules: Rules) -> Result<Self, RulesError> {
        if !self.moves.is_empty() {
            return Err(RulesError::GameBegun);
        }
        if let Rules::Handicap(stones) = rules {
            if !(1..=Rules::MOST_HANDICAP).contains(&stones) {
                return Err(RulesError::HandicapOutOfRange);
            }
            if let Some(needed) = self.stones_to_join(self.first_color).filter(|&needed| needed <= stones) {
                return Err(RulesError::HandicapJoinsSides { needed });
            }
        }
        let pie_rule = self.pie_rule && rules.allows_pie_rule();
        Ok(Self { rules, turns: Turns::from_the_start(rules), pie_rule, ..self })
    }

    /// A new start on this board, under these rules less any handicap: stones that are given take its place.
    pub(crate) fn restarted(&self, pie_rule: bool, stones: &[Option<Color>], to_move: Color) -> Self {
        let rules = if self.rules.handicap() > 0 { Rules::Standard } else { self.rules };
        let start =
            Self::from_stones(self.board.clone(), pie_rule && rules.allows_pie_rule(), stones, to_move);
        Self { rules, turns: Turns::from_the_start(rules), ..start }
    }

    /// The same stones and turn in the other colours, as a new start. In Hex each colour has its own direction,
    /// so the board is also mirrored, letters for rows, which puts the frame of stones back where it was.
    pub(crate) fn with_pieces_swapped(&self, pie_rule: bool) -> Self {
        let mut stones = self.stones.clone();
        if self.hex_size().is_some() {
            let mut mirrored: Vec<_> = self.board.grid().collect();
            mirrored.sort_by_key(|&(_, (letter, row))| (row, letter));
            stones = mirrored.into_iter().map(|(cell, _)| self.stone(cell)).collect();
        }
        let stones: Vec<_> = stones.into_iter().map(|stone| stone.map(Color::other)).collect();
        self.restarted(pie_rule, &stones, self.color_to_move().other())
    }

    /// The same stones, with this colour to begin a whole turn. Once a game has begun, that ends the
    /// offer of a swap and what is left of a handicap.
    pub(crate) fn interrupted_by(&self, color: Color) -> Self {
        let position = self.restarted(self.opens_under_pie_rule(), &self.stones, color);
        if self.moves.is_empty() {
            position
        } else {
            Self { turns: Turns::all_alike(position.rules), ..position }
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the players take single turns from here on, each to join the sides. Bridges, templates
    /// and all else that is known of Y hold only then.
    pub(crate) fn is_standard_from_here(&self) -> bool {
        matches!(self.rules, Rules::Standard | Rules::Handicap(_)) && self.next_place().ends_turn()
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The size of Hex, if its whole frame stood on the board before the first move.
    pub(crate) fn hex_size(&self) -> Option<usize> {
        self.hex_size
    }

    /// Whether the second move may be a swap.
    pub fn pie_rule(&self) -> bool {
        self.pie_rule
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The stone on a cell.
    pub fn stone(&self, cell: Cell) -> Option<Color> {
        self.stones.get(cell.index()).copied().flatten()
    }

    /// What stands on every cell, in the order of [`Board::cells`].
    pub(crate) fn stones(&self) -> &[Option<Color>] {
        &self.stones
    }

    /// The stones as they stand, as the start of another game.
    pub(crate) fn as_setup(&self) -> Setup {
        Setup::from_stones(&self.stones, self.color_to_move())
    }

    /// Whether the players have exchanged colours.
    pub fn swapped(&self) -> bool {
        self.moves.get(1) == Some(&Move::Swap)
    }

    /// Who made, or will make, the move with this number. The first move is number 1, and a swap
    /// counts as a move.
    ///
    /// ```
    /// use game_of_y::y_core::{Board, Player, Position};
    ///
    /// let position = Position::new(Board::triangle(5)?, true);
    /// assert_eq!(position.player_of_move(4), Player::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn player_of_move(&self, number: usize) -> Player {
        self.turns.place_of(number).player()
    }

    /// Which stone of its turn the next one is, from 1, and how many stones that turn has.
    pub fn stone_of_turn(&self) -> (usize, usize) {
        let Place { stone, stones, .. } = self.next_place();
        (stone, stones)
    }

    pub(crate) fn turns(&self) -> Turns {
        self.turns
    }

    pub(crate) fn next_place(&self) -> Place {
        self.turns.place_of(self.moves.len() + 1)
    }

    /// Whether the next stone is one of a handicap.
    pub(crate) fn is_placing_handicap(&self) -> bool {
        self.moves.len() < self.rules.handicap()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn player_to_move(&self) -> Player {
        self.player_of_move(self.moves.len() + 1)
    }

    /// The colour of the next stone.
    pub fn color_to_move(&self) -> Color {
        self.color_of(self.player_to_move())
    }

    /// The colour that a player has now.
    pub fn color_of(&self, player: Player) -> Color {
        self.first_color.other_if((player == Player::Second) != self.swapped())
    }

    /// The player who has a colour now.
    pub fn player_of(&self, color: Color) -> Player {
        if self.color_of(Player::First) == color { Player::First } else { Player::Second }
    }

    /// The same stones and moves, as if it were this colour's turn.
    pub(crate) fn with_turn(&self, color: Color) -> Self {
        Self { first_color: self.first_color.other_if(self.color_to_move() != color), ..self.clone() }
    }

    /// The stones that some more moves would place.
    pub(crate) fn stones_of_line(&self, line: &[Move]) -> Vec<(Cell, Color)> {
        let (mut position, mut stones) = (self.clone(), Vec::new());
        for &mv in line {
            stones.extend(mv.cell().map(|cell| (cell, position.color_to_move())));
            position.advance(mv);
        }
        stones
    }

    /// The same game in a mirror, which has the image of each cell of the board.
    pub(crate) fn mirrored(&self, images: &[Cell]) -> Self {
        let (start, mut stones) = (self.after_first(0), vec![None; images.len()]);
        for (image, &stone) in images.iter().zip(&start.stones) {
            stones[image.index()] = stone;
        }
        let placed = Self::from_stones(self.board.clone(), self.pie_rule, &stones, self.first_color);
        let mut position = Self { rules: self.rules, turns: self.turns, ..placed };
        for mv in &self.moves {
            position.advance(mv.cell().map_or(Move::Swap, |cell| Move::Place(images[cell.index()])));
        }
        position
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut position = self.clone();
        position.advance(mv);
        position
    }

    /// The position after only the first so many moves.
    pub(crate) fn after_first(&self, moves: usize) -> Self {
        let mut position = self.clone();
        while position.moves.len() > moves {
            position.undo();
        }
        position
    }

    /// Whether two cells hold stones of one chain.
    pub(crate) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        self.stone(a).is_some() && self.groups.root(a) == self.groups.root(b)
    }

    /// Whether a cell lies outside the rhombus of a game of Hex.
    pub(crate) fn is_hex_frame(&self, cell: Cell) -> bool {
        let place = self.hex_size().zip(self.board.grid().nth(cell.index()));
        place.is_some_and(|(size, (_, (letter, row)))| letter.max(row) >= size)
    }

    /// Whether players see no stone, which in Hex means none in the rhombus.
    pub(crate) fn looks_empty(&self) -> bool {
        self.board.cells().all(|cell| self.stone(cell).is_none() || self.is_hex_frame(cell))
    }

    /// The colour that has won: the one that has joined all three sides, or in misère the other.
    pub fn winner(&self) -> Option<Color> {
        self.joined().map(|color| self.rules.winner_if_joined(color))
    }

    /// The colour that has joined all three sides.
    pub fn joined(&self) -> Option<Color> {
        self.stone(self.winning_stone?)
    }

    /// The chain that joins all three sides, which in misère has lost; empty while there is none.
    pub fn winning_group(&self) -> Vec<Cell> {
        self.winning_stone.map(|cell| self.group(cell)).unwrap_or_default()
    }

    /// The chain that the stone on a cell belongs to; empty for an empty cell.
    pub fn group(&self, cell: Cell) -> Vec<Cell> {
        let root = self.stone(cell).map(|_| self.groups.root(cell));
        self.board.cells().filter(|&other| Some(self.groups.root(other)) == root).collect()
    }

    /// The sides that the chain on a cell touches; none for an empty cell.
    pub fn sides_reached(&self, cell: Cell) -> Sides {
        self.stone(cell).map(|_| self.groups.sides(cell)).unwrap_or_default()
    }

    /// Every move that can be played: the empty cells, then the swap if it is on offer.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.board.cells().map(Move::Place).chain([Move::Swap]).filter(|&mv| self.check(mv).is_ok()).collect()
    }

    /// Judges a move without playing it.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            _ if self.winning_stone.is_some() => Err(IllegalMove::GameOver),
            Move::Swap if !self.pie_rule => Err(IllegalMove::NoPieRule),
            Move::Swap if self.moves.len() != 1 => Err(IllegalMove::SwapOutOfTurn),
            Move::Place(cell) if cell.index() >= self.stones.len() => Err(IllegalMove::OffBoard),
            Move::Place(cell) if self.stone(cell).is_some() => Err(IllegalMove::Occupied),
            _ => Ok(()),
        }
    }

    /// Whether the next stone is one that the opponent may take over.
    pub(crate) fn opens_under_pie_rule(&self) -> bool {
        self.pie_rule && self.moves.is_empty()
    }

    pub(crate) fn may_swap(&self) -> bool {
        self.check(Move::Swap).is_ok()
    }

    /// Plays a move for the player whose turn it is.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.advance(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn advance(&mut self, mv: Move) {
        if let Move::Place(cell) = mv {
            self.put(cell, self.color_to_move());
        }
        self.moves.push(mv);
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        if let Move::Place(cell) = mv {
            self.groups.remove(cell);
            self.stones[cell.index()] = None;
            self.winning_stone = None;
        }
        Some(mv)
    }

    fn put(&mut self, cell: Cell, color: Color) {
        self.stones[cell.index()] = Some(color);
        for &other in self.board.neighbors(cell) {
            if self.stones[other.index()] == Some(color) {
                self.groups.join(cell, other);
            }
        }
        if self.groups.sides(cell) == Sides::ALL {
            self.winning_stone = Some(cell);
        }
    }
}
