//! The pages that teach the game.

use crate::drawing::{Target, Tie};
use crate::y_core::{Board, BoardChoice, Cell, Color, Family, Position, Setup};

pub struct Lesson {
    pub tab: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    board: (Family, usize),
    black: &'static str,
    white: &'static str,
    /// Empty cells that are pointed out, as `A`, `B` and so on.
    marked: &'static str,
    /// Black's connections, each from a cell to a cell or a side.
    ties: &'static str,
}

pub static LESSONS: [Lesson; 6] = [
    Lesson {
        tab: "Goal",
        title: "Join all three sides",
        text: "Take turns to put a stone on an empty cell. Stones that touch form a chain, and the first chain \
               to reach all three sides wins, as Black's has here. A corner, such as A, lies on two sides.\n\n\
               Type a cell's name, such as e4, and Enter. Or use these keys:",
        board: (Family::Triangle, 7),
        black: "c3 b3 a4 d3 e3 c2 c1",
        white: "b4 c4 b2 d2 e2 a3",
        marked: "a7",
        ties: "",
    },
    Lesson {
        tab: "Pie rule",
        title: "One cuts, the other chooses",
        text: "Moving first is a winning advantage. So after the first stone, the second player may swap: \
               take that stone as their own, and play Black from then on.\n\n\
               A stone in the middle, like this one, wins with best play: swap it. A stone at A loses: leave it.\n\n\
               So open with a stone that is neither good nor bad.",
        board: (Family::Triangle, 5),
        black: "b2",
        white: "",
        marked: "e1",
        ties: "",
    },
    Lesson {
        tab: "No draws",
        title: "Somebody always wins",
        text: "The only way to keep your opponent from all three sides is to build a wall that touches all three \
               yourself. So a full board always has exactly one winner.\n\n\
               Here one cell is left, and whoever takes A wins.\n\n\
               That is why a good defence is also a good attack.",
        board: (Family::Triangle, 5),
        black: "a5 a4 b3 c3 a3 b1 a1",
        white: "b4 a2 c2 d2 c1 d1 e1",
        marked: "b2",
        ties: "",
    },
    Lesson {
        tab: "Bridge",
        title: "The bridge",
        text: "These two black stones do not touch, yet White cannot part them. If White takes A, Black takes B; \
               if White takes B, Black takes A.\n\n\
               Bridges cross the board twice as fast as solid chains. When your opponent steps into one, \
               answer at once.",
        board: (Family::Triangle, 7),
        black: "b4 c2",
        white: "",
        marked: "b3 c3",
        ties: "b4-c2",
    },
    Lesson {
        tab: "Edges",
        title: "Reaching an edge",
        text: "A stone on the second row already holds its side: the lower black stone gets there by A or by B.\n\n\
               The other stone, on the third row from the right side, is just as safe while the eight cells \
               marked + stay empty. Even if White moves there first, Black gets through.",
        board: (Family::Triangle, 9),
        black: "b2 b6",
        white: "",
        marked: "b1 c1 b7 c6 c5 b8 c7 d6 e5 d5",
        ties: "b2-bottom b6-right",
    },
    Lesson {
        tab: "Official",
        title: "The official board",
        text: "On the triangle the middle is very strong. The official board bends the triangle so that the sides \
               matter more.\n\n\
               Three cells, A, B and C, are pentagons: they have five neighbours, not six. The rules are the same.\n\n\
               Cells are named by ring, from the outside in, then clockwise from the top. Choose it with n.",
        board: (Family::Official, 9),
        black: "",
        white: "",
        marked: "e1 e5 e9",
        ties: "",
    },
];

fn cells(board: &Board, names: &str) -> Vec<Cell> {
    names.split_whitespace().filter_map(|name| board.cell(name)).collect()
}

impl Lesson {
    pub fn ties(&self, board: &Board) -> Vec<Tie> {
        let tie = |text: &str| {
            let (from, to) = text.split_once('-')?;
            let to = board.cell(to).map(Target::Cell).or(to.parse().ok().map(Target::Side))?;
            Some(Tie { from: board.cell(from)?, to, color: Color::Black })
        };
        self.ties.split_whitespace().filter_map(tie).collect()
    }

    /// The position, and the cells that are pointed out.
    pub fn diagram(&self) -> Option<(Position, Vec<(Cell, &'static str)>)> {
        let (board, _) = BoardChoice::new(self.board.0, Some(self.board.1), 0).build().ok()?;
        let setup =
            Setup { black: cells(&board, self.black), white: cells(&board, self.white), ..Setup::default() };
        let marked = cells(&board, self.marked);
        let letters = ["A", "B", "C"].into_iter().take(if marked.len() > 3 { 2 } else { 3 });
        let marks = marked.into_iter().zip(letters.chain(std::iter::repeat("+"))).collect();
        Some((Position::with_setup(board, true, &setup).ok()?, marks))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Limits, Solver};
    use crate::y_core::{Move, Side, Sides};

    fn diagram(tab: &str) -> (Position, Vec<Cell>) {
        let lesson = LESSONS.iter().find(|lesson| lesson.tab == tab).unwrap();
        let (position, marks) = lesson.diagram().unwrap();
        let named = [lesson.black, lesson.white, lesson.marked].join(" ").split_whitespace().count();
        assert_eq!(position.stones().iter().flatten().count() + marks.len(), named, "a name is misspelt");
        assert!(marks.iter().all(|&(cell, _)| position.stone(cell).is_none()));
        (position, marks.into_iter().map(|(cell, _)| cell).collect())
    }

    fn with_turn(position: &Position, color: Color) -> Position {
        Position::from_stones(position.board().clone(), false, position.stones(), color)
    }

    /// Whether Black reaches a goal by force when both sides play only in `cells`.
    fn black_forces(position: &mut Position, cells: &[Cell], goal: &dyn Fn(&Position) -> bool) -> bool {
        if goal(position) || position.winner().is_some() {
            return goal(position);
        }
        let black = position.color_to_move() == Color::Black;
        let open: Vec<Cell> = cells.iter().copied().filter(|&cell| position.stone(cell).is_none()).collect();
        let mut results = open.iter().map(|&cell| {
            position.play(Move::Place(cell)).unwrap();
            let result = black_forces(position, cells, goal);
            position.undo();
            result
        });
        !open.is_empty() && if black { results.any(|won| won) } else { results.all(|won| won) }
    }

    #[test]
    fn the_goal_shows_a_black_win_and_a_corner() {
        let (position, marks) = diagram("Goal");
        assert_eq!(position.winner(), Some(Color::Black));
        assert_eq!(position.board().sides_of(marks[0]).iter().count(), 2);
    }

    #[test]
    fn the_middle_opening_wins_and_the_marked_one_loses() {
        let (position, marks) = diagram("Pie rule");
        let mover_wins =
            |position: &Position| Solver::new(position).run(&Limits::threads(1)).to_move_wins.unwrap();
        assert!(!mover_wins(&with_turn(&position, Color::White)));
        let mut other = Position::new(position.board().clone(), false);
        other.play(Move::Place(marks[0])).unwrap();
        assert!(mover_wins(&other));
    }

    #[test]
    fn whoever_takes_the_last_cell_wins() {
        let (position, marks) = diagram("No draws");
        for color in Color::BOTH {
            let mut position = with_turn(&position, color);
            assert_eq!(position.legal_moves(), [Move::Place(marks[0])]);
            position.play(Move::Place(marks[0])).unwrap();
            assert_eq!(position.winner(), Some(color));
        }
    }

    #[test]
    fn the_bridge_cannot_be_cut() {
        let (position, marks) = diagram("Bridge");
        let stones = position.as_setup().black;
        let joined = |position: &Position| position.group(stones[0]).contains(&stones[1]);
        assert!(!joined(&position));
        assert!(black_forces(&mut with_turn(&position, Color::White), &marks, &joined));
    }

    #[test]
    fn both_stones_hold_their_sides_and_need_every_marked_cell() {
        let (position, marks) = diagram("Edges");
        assert_eq!(marks[2..].len(), 8);
        for (name, side, cells) in [("b2", Side::Bottom, &marks[..2]), ("b6", Side::Right, &marks[2..])] {
            let stone = position.board().cell(name).unwrap();
            let reached = |position: &Position| position.sides_reached(stone).contains(side);
            assert_eq!(position.sides_reached(stone), Sides::default());
            assert!(black_forces(&mut with_turn(&position, Color::White), cells, &reached), "{name}");
            for left_out in cells {
                let fewer: Vec<Cell> = cells.iter().copied().filter(|cell| cell != left_out).collect();
                assert!(!black_forces(&mut with_turn(&position, Color::White), &fewer, &reached));
            }
        }
    }

    #[test]
    fn the_marked_cells_are_the_only_pentagons() {
        let (position, marks) = diagram("Official");
        let board = position.board();
        let odd: Vec<Cell> =
            board.cells().filter(|&c| !board.on_rim(c) && board.neighbors(c).len() != 6).collect();
        assert_eq!(odd, marks);
        assert!(marks.iter().all(|&cell| board.neighbors(cell).len() == 5));
    }
}
