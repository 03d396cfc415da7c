//! The help's pages on the other ways to play, each with a picture.

use super::illustrated::Illustrated;
use crate::y_core::{BoardChoice, Family, Position, Rules};

pub struct RulesPage {
    title: &'static str,
    text: &'static str,
    rules: Rules,
    /// The picture's board, and its moves.
    family: Family,
    size: usize,
    moves: &'static str,
}

pub const HANDICAP: RulesPage = RulesPage {
    title: "Stones or time for the weaker",
    text: "With a handicap, Black begins with up to nine stones, placed anywhere. There is no \
           pie rule.\n\n\
           The same person keeps them at a rematch. After two wins running, the game offers a stone more or less.\n\n\
           A clock such as 5+3,1+0 gives each player their own time. Press n in the game to choose either.",
    rules: Rules::Handicap(3),
    family: Family::Triangle,
    size: 7,
    moves: "c3 b2 b5 d2",
};

pub const MASTER: RulesPage = RulesPage {
    title: "Two stones a turn",
    text: "Black places one stone. After that, each turn is two stones, anywhere. There is no pie rule, and a Y wins \
           at once, even with the first stone of a turn.\n\n\
           A bridge is not safe, since one turn can fill both of its cells.\n\n\
           Undo takes back one stone. Press n in the game to choose these rules.",
    rules: Rules::Master,
    family: Family::Triangle,
    size: 7,
    moves: "c3 b5 b2 d1 a5 c2 d2",
};

pub const MISERE: RulesPage = RulesPage {
    title: "Whoever connects loses",
    text: "Take turns as usual, but the first chain to reach all three sides loses. There is no \
           passing, so somebody must. The pie rule is as usual.\n\n\
           Fill cells that lead nowhere, and leave your opponent only those that join their stones.\n\n\
           Press n in the game to choose these rules.",
    rules: Rules::Misere,
    family: Family::Triangle,
    size: 4,
    moves: "a1 a4 b1 d1 b3 a3 c1 a2 b2",
};

pub const HEX: RulesPage = RulesPage {
    title: "Join your two borders",
    text: "Hex is played on a rhombus. Black wins by joining the top to the bottom, and White by joining the left to \
           the right. The pie rule is as usual.\n\n\
           It is a game of Y in which two corners of the triangle are filled already, and hidden.\n\n\
           Press n in the game to choose this board.",
    rules: Rules::Standard,
    family: Family::Hex,
    size: 4,
    moves: "c2 b2 b3 a4 b4 d1 c1",
};

impl RulesPage {
    /// Any handicap has the one page, on any board.
    pub fn is_about(&self, start: &Position) -> bool {
        match self.family {
            Family::Hex => start.hex_size().is_some(),
            _ => std::mem::discriminant(&self.rules) == std::mem::discriminant(&start.rules()),
        }
    }

    pub fn illustrated(&self) -> Illustrated {
        Illustrated {
            title: self.title,
            text: self.text,
            short_text: self.text,
            position: self.position(),
            label: None,
        }
    }

    fn position(&self) -> Option<Position> {
        let empty = BoardChoice::new(self.family, Some(self.size), 0).start(false).ok()?;
        let mut position = empty.with_rules(self.rules).ok()?;
        for name in self.moves.split(' ') {
            position.play(position.board().parse_move(name).ok()?).ok()?;
        }
        Some(position)
    }
}

#[test]
fn the_pictures_show_a_handicap_a_cut_bridge_a_losing_y_and_a_win_at_hex() {
    use crate::y_core::Color::{Black, White};

    let [handicap, master, misere] = [HANDICAP, MASTER, MISERE].map(|page| page.position().unwrap());
    let cell = |position: &Position, number: usize| position.moves()[number - 1].cell().unwrap();
    let colors = [1, 2, 3, 4].map(|number| handicap.stone(cell(&handicap, number)).unwrap());
    assert_eq!(colors, [Black, Black, Black, White]);
    for cut in [6, 7].map(|number| cell(&master, number)) {
        let ends = [1, 4].map(|number| cell(&master, number));
        assert!(ends.iter().all(|end| master.board().neighbors(cut).contains(end)));
        assert_eq!([cut, ends[0], ends[1]].map(|cell| master.stone(cell).unwrap()), [White, Black, Black]);
    }
    assert_eq!((misere.joined(), misere.winner()), (Some(Black), Some(White)));
    assert_eq!(HEX.position().unwrap().winner(), Some(Black));
}
