//! The words, with what each does.

use crate::table::Table;
use crate::text;
use crate::y_core::Rules;

/// The rules of the game at hand, and then the words that a first game needs.
pub fn first_words(table: &Table) -> String {
    let goal = match (table.game().hex_size(), table.position().rules()) {
        (Some(_), _) => {
            "Black wins with a chain from the top border to the bottom one, and White with one from left to right."
        }
        (_, Rules::Misere) => "The first chain to reach all three sides loses.",
        _ => "The first chain to reach all three sides wins.",
    };
    let mut lines =
        vec![format!("Take turns to put a stone on an empty cell. Stones that touch form a chain. {goal}")];
    lines.extend(turns(table.position().rules()));
    lines.extend(table.position().pie_rule().then(|| PIE_RULE.to_owned()));
    lines.push(FIRST_WORDS.to_owned());
    lines.join("\n")
}

/// How turns go, unless each is one stone.
pub fn turns(rules: Rules) -> Option<String> {
    match rules {
        Rules::Master => Some("After the first stone, each turn is two stones.".to_owned()),
        Rules::Handicap(_) => {
            Some(format!("Black begins with {}, placed anywhere.", text::count(rules.handicap(), "stone")))
        }
        _ => None,
    }
}

const PIE_RULE: &str = "\
Under the pie rule, the second player may type swap instead of answering the first stone: they take it as their own, and the players exchange colours.";

const FIRST_WORDS: &str = "\
Type a cell's name, such as b2, to play there.
Type sides to learn how the cells are named, and which lie on each side.
Type stones for each colour's stones, and chains for its chains with the sides that they reach.
Type near and a cell for its neighbours, its bridges and the way to each side. A bridge is two cells with two empty neighbours in common, so that one stone cannot part them.
Type links for what is sure to connect, or cells and a letter or a number for one ring, column or row.
Type last for the last move, moves for all of them, turn for whose turn it is, clock for both clocks, and board for a diagram.
Type undo, redo, pause, resign, rematch, hint or quit to do just that. The game is always kept.
Type help more for the other words.";

pub const MORE_WORDS: &str = "\
Type players and two names with a comma between them to name the players.
Type computer first, second or off, with a level from 1 to 6 if you like, to seat the computer.
Type save and a path to save the game, open and a path to open one, or open alone for your kept games.
Type new for a new game on this board, or setup to set a position up.
Type standings for who beat whom, or standings today. Type rename Adda,Ada to mend a name in all kept games.
Type club Ada,Ben,Cleo to begin a club evening. Then club next seats the next pair, join or leave and a name changes who is there, club winner or club all sets the order, and club end ends it.
Type back, forward, start or end to look through the game, and game to return. A move from an earlier position starts a variation.
Type next or previous to switch variation, promote to make it the game, and delete to delete it.
Type comment and a text to comment on a move, or comment alone to read it.
Type label b2 A or mark b2 circle to mark a cell, and erase b2 or erase all to take that away.
Type link for a link that shows the game in a browser. To open a link, type or paste it.
Type odds for the best moves. After a hint, type preview and 1, 2 or 3 for a line, and follow to play it.
Type review, and again for each lesson, which asks for a better move. Then retry takes a try back, better gives the answer, and keep adds the review to the game.
Type learn for the course, puzzles for puzzles, glossary for what the coach's terms mean, or progress for how far you have come.";

pub const LEARNING_WORDS: &str = "\
Press Enter to go on, and type previous to go a page back, or repeat to hear this one again.
In a task, type a cell's name to play there. Type hint for a hint, skip to leave the task, or again to start it afresh.
The words stones, chains, near, cells, sides and board tell you about the position.
Type glossary for the terms that were just used, or glossary and a term for its meaning.
Type learn for the list of lessons, puzzles for puzzles, or themes for their themes. Type study to open a solved puzzle as a game.
Type game to go back to your game, or quit.";

pub const SETUP_WORDS: &str = "\
Type black, white or empty and some cells to change them, clear to clear the board, or turn to change who moves first.
Type play to start the game from there, or cancel to go back. The words stones, chains, near, cells, sides and board work here too.";
