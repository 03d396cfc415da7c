//! The help's pages on the other ways to play, each with a picture.

use super::illustrated::Illustrated;
use crate::y_core::{Board, Position, Rules};

pub struct RulesPage {
    title: &'static str,
    text: &'static str,
    rules: Rules,
    /// The picture's size of triangle, and its moves.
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
    size: 4,
    moves: "a1 a4 b1 d1 b3 a3 c1 a2 b2",
};

impl RulesPage {
    /// Any handicap has the one page.
    pub fn is_about(&self, rules: Rules) -> bool {
        std::mem::discriminant(&self.rules) == std::mem::discriminant(&rules)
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
        let mut position =
            Position::new(Board::triangle(self.size).ok()?, false).with_rules(self.rules).ok()?;
        for name in self.moves.split(' ') {
            position.play(position.board().parse_move(name).ok()?).ok()?;
        }
        Some(position)
    }
}

#[test]
fn the_pictures_show_a_handicap_a_cut_bridge_and_a_losing_y() {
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
}
