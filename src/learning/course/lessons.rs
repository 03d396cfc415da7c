//! The lessons. A title fits the panel's 21 columns, and a prompt with its teaching the panel's rows.

use super::task::Objective::{self, FairOpening, FinishedY, FirstMove, PlainWin};
use super::task::{Lesson, LessonTask, Start};
use crate::y_core::Family;

type Text = &'static str;

/// A task on a triangle. `stones` are Black's and White's.
const fn task(size: usize, stones: [Text; 2], answers: Text, goal: Objective, prompt: Text) -> LessonTask {
    LessonTask {
        board: (Family::Triangle, size),
        start: Start::Stones(stones[0], stones[1]),
        goal,
        answers,
        prompt,
    }
}

const fn opening(size: usize, first_stone: Text, answers: Text, goal: Objective, prompt: Text) -> LessonTask {
    LessonTask { board: (Family::Triangle, size), start: Start::Opening(first_stone), goal, answers, prompt }
}

const fn official(stones: [Text; 2], answers: Text, prompt: Text) -> LessonTask {
    LessonTask { board: (Family::Official, 5), ..task(5, stones, answers, PlainWin, prompt) }
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 15] = [
    Lesson {
        id: "goal",
        title: "Three sides",
        teaching: "Stones that touch form a chain. The first chain to reach all three sides wins.\n\n\
                   Click a cell, or type its name and Enter.",
        tasks: &[
            task(5, ["a3 b3 c3 b2", "a2 c2 d2 b1"], "c1", FinishedY, "You are Black. Reach the third side."),
            task(5, ["a2 b2 c1 c3", "a3 b3 d1 b1"], "c2", FinishedY, "Join your two chains into one."),
            task(6, ["a4 b3 c2 c1 d3", "a3 b4 b2 d2 a5"], "c3 d1 e1", FinishedY, "Find the stone that finishes the Y."),
        ],
    },
    Lesson {
        id: "corners",
        title: "Corners",
        teaching: "A corner lies on two sides, and counts for both. So a chain along one whole side wins.",
        tasks: &[
            task(5, ["a5 a4 a3 a2", "b3 b2 b1 c3"], "a1", FinishedY, "The top corner gives you two sides. Get the third."),
            task(5, ["e1 d2 c3 b4", "d1 c2 b3 a4"], "a5", FinishedY, "Both players need the same cell."),
            task(5, ["a2 b2 c2 d1", "a3 b3 c3 d2"], "e1", FinishedY, "Only one way to the right side is left."),
        ],
    },
    Lesson {
        id: "no-draws",
        title: "To block is to win",
        teaching: "There are no draws. The only wall that keeps White from a side is a Y of your own.\n\n\
                   So when you see no attack, look for White's best move, and play there.",
        tasks: &[
            task(4, ["a3 c1 c2", "a2 b1 b3"], "b2", FinishedY, "White is about to win. Stop that."),
            task(5, ["a4 b1 c2 c3 d1", "b2 b3 c1 a2 a3"], "b4", FinishedY, "Which side does White lack? Keep it so."),
            task(5, ["a1 b2 b3", "c1 c2 a4 c3"], "b4", FinishedY, "Block first, and then go on to win."),
        ],
    },
    Lesson {
        id: "pie-rule",
        title: "The pie rule",
        teaching: "Moving first is a winning advantage. So the second player may swap: take the first stone as \
                   their own, and play Black from then on.\n\nPress x to swap, or place a white stone.",
        tasks: &[
            opening(5, "b2", "swap", FirstMove, "You are second. Swap, or play?"),
            opening(5, "e1", "b3 b2 c2", FirstMove, "And against this one?"),
            opening(7, "d2", "swap", FirstMove, "A larger board. Swap, or play?"),
        ],
    },
    Lesson {
        id: "fair-openings",
        title: "Fair openings",
        teaching: "A strong first stone is swapped, and a hopeless one is left to you. So open with one that is \
                   hard to judge: on small boards on the rim, and on large ones next to it.",
        tasks: &[
            opening(5, "", "c1 a1 a2 a3 a4 a5 b1 b4 c3 d1 d2 e1", FairOpening, "Open with a stone that is not worth swapping."),
            opening(7, "a4", "b4 b3 c3", FirstMove, "Now you are second, against such a stone."),
        ],
    },
    Lesson {
        id: "centre",
        title: "The centre",
        teaching: "A stone in the middle is near all three sides, and stands in the way of every Y. A stone on \
                   the rim does one job at most.",
        tasks: &[
            task(5, ["", ""], "b2 b3 c2", PlainWin, "There is no swap here. Open, and win."),
            task(6, ["", "a6"], "c2 b3 c3", FirstMove, "White took a corner. Take something better."),
            task(7, ["e2", "c4"], "c3", PlainWin, "Get to the middle before White does."),
        ],
    },
    Lesson {
        id: "bridges",
        title: "Bridges",
        teaching: "Two stones that share two empty neighbours form a bridge. If White takes one of those cells, \
                   you take the other.\n\nBridges cross the board twice as fast as solid chains.",
        tasks: &[
            task(6, ["b4", "d2 b2"], "c2", FinishedY, "Leap between White's stones, by a bridge."),
            task(6, ["d2", "c4 b2"], "b3", FinishedY, "Bridge towards the left side."),
            task(7, ["b2", "a1 d2"], "c3", PlainWin, "One bridge is enough."),
        ],
    },
    Lesson {
        id: "intrusions",
        title: "Intrusions",
        teaching: "A bridge is safe only if you answer. When White steps into one of its two cells, take the \
                   other at once, unless you have something that wins.",
        tasks: &[
            task(7, ["c3 e2", "c4 d2"], "d3", PlainWin, "White has stepped into your bridge."),
            task(7, ["b2 c3", "d1 e2 b3"], "c2", PlainWin, "Which link is in danger?"),
            task(6, ["b1 c2", "b3 b4 b2"], "c1", FinishedY, "Keep your stones together, and finish."),
        ],
    },
    Lesson {
        id: "templates",
        title: "Edge templates",
        teaching: "A stone on the second row holds its side by the two cells below it. One on the third holds \
                   it by eight, the ziggurat: if White steps in, go round the other way.",
        tasks: &[
            task(5, ["a4 b4 b3", "a3 c3 d1"], "b2 c1", FinishedY, "Get down to the bottom side."),
            task(7, ["a4 b4 c4 d4 c3", "a3 b3 b2 b1 e3 f2 g1 c2"], "e2 d2", FinishedY, "White steps into your ziggurat."),
            task(7, ["a4 b4 c4 d4 c3", "a3 b3 b2 b1 e3 f2 g1 d1"], "e2 c1 c2", FinishedY, "Now White blocks on the edge."),
            task(6, ["d1 d2", "c2 c1"], "c3", PlainWin, "Make a ziggurat to the left side."),
        ],
    },
    Lesson {
        id: "distant-blocks",
        title: "Block at a distance",
        teaching: "A block right next to a stone is simply stepped round. Stand off, across the way that White \
                   wants to go, so that you can meet either step.",
        tasks: &[
            task(6, ["b2 b3", "c2 d3 c4"], "a5", PlainWin, "White is heading for the top. Wait there."),
            task(7, ["b5", "c4"], "b3", PlainWin, "Keep White from the left side."),
            task(6, ["b2", "d1 b1"], "c3", PlainWin, "Leave the stones at the edge alone."),
        ],
    },
    Lesson {
        id: "ladders",
        title: "Ladders",
        teaching: "A chain on the second row can threaten its side again and again, and each block lets it step \
                   on: a ladder.\n\nWith nothing ahead to help it, it fails, and the blocks build a wall.",
        tasks: &[
            task(6, ["a2 b1 c3 d3", "a3 a4 b4 c4 b3 b2"], "c1", FinishedY, "White is one step from the bottom."),
            task(7, ["a3 a2 b1 c1 c3 d3 e3", "a4 b4 c4 d4 b3 b2 c2"], "d1", FinishedY, "White runs a ladder. Hold it to the end."),
        ],
    },
    Lesson {
        id: "ladder-escapes",
        title: "Ladder escapes",
        teaching: "A ladder wins if it runs into a friend: a stone ahead, on the first or second row, is its \
                   escape.\n\nBefore you start a ladder, or block one, look where it ends.",
        tasks: &[
            task(7, ["a4 b4 c4 d4 b3 b2 e2", "a3 c3 d3 e3 a2 b1 c1"], "c2", FinishedY, "Run the ladder to your stone."),
            task(8, ["a5 b5 c5 d5 b4 b3 b2 g1", "a4 a3 a2 c4 d4 e4 c3 d3 e3 f3 b1 c1"], "c2", FinishedY, "The escape may be far away."),
            task(7, ["b4", "d1 e2"], "c2", PlainWin, "A hard one: go down, and push where it helps you."),
        ],
    },
    Lesson {
        id: "double-threats",
        title: "Double threats",
        teaching: "White can answer one threat a move. The best stones make two links at once, or one of yours \
                   while they break one of White's.",
        tasks: &[
            task(6, ["b4 d2", "a4 b2"], "b3", FinishedY, "Find the stone that does two jobs."),
            task(7, ["b3 d3 d4", "b4 c2 c3"], "b5", PlainWin, "Link to your chain and to a side at once."),
            task(6, ["b4", "a3 a4"], "c2", PlainWin, "Where is White going? Be there, with a link."),
        ],
    },
    Lesson {
        id: "must-play",
        title: "Must-play regions",
        teaching: "Suppose that you passed. How would White win, and by which cells? Your move must spoil every \
                   such way, so only the cells that they all share are worth a look.",
        tasks: &[
            task(6, ["b2", "a4 b3"], "c2", PlainWin, "Only a few cells can stop White. One wins."),
            task(7, ["b3", "e2 c2"], "c3", PlainWin, "Find White's best move first."),
            task(6, ["c2", "b2 c3"], "b3", PlainWin, "White's stones are about to join."),
        ],
    },
    Lesson {
        id: "pentagons",
        title: "The official board",
        teaching: "Three pentagons bend the official board, so its middle matters less and its sides more. A \
                   pentagon has five neighbours; bridges work as before.\n\nCells are named by ring.",
        tasks: &[
            official(["b2 b4 b9 c4 c5", "b5 b6 c2 c3 b1"], "c1", "Keep your stones together."),
            official(["a8 b5 c2", "b4 b7 c4"], "c3", "The key cell is a pentagon."),
            official(["b1 b2 b5 c6", "a9 b9 c4 c5 b4"], "c3", "Cut White, and join your own stones."),
        ],
    },
];
