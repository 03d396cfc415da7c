//! Finds the fact that best explains a good move. The facts go from the most pressing down.

use super::gains::Links;
use super::wins::{winning_cells, winning_pairs};
use crate::engine::answers::RatedMove;
use crate::engine::coach::connections::must_play;
use crate::engine::coach::fact::Fact;
use crate::engine::coach::words::MOST_LISTED;
use crate::y_core::{Cell, Move, Position, Rules};

/// Why a move is good. `runner_up` is what it is compared with where nothing is proven.
pub fn merit_of(position: &Position, best: &RatedMove, runner_up: Option<&RatedMove>) -> Fact {
    let proven = || best.mv.cell().and_then(|cell| proven_merit(position, cell));
    let with_odds = |rated: &RatedMove| (rated.mv, rated.odds());
    about_the_pie(position, best)
        .or_else(proven)
        .or((best.wins == Some(true)).then_some(Fact::Wins(best.mv)))
        .unwrap_or_else(|| Fact::Measured { best: with_odds(best), other: runner_up.map(with_odds) })
}

fn proven_merit(position: &Position, cell: Cell) -> Option<Fact> {
    let mover = position.color_to_move();
    if position.rules() == Rules::Misere {
        let fatal = winning_cells(position, mover);
        return (!fatal.is_empty() && !fatal.contains(&cell)).then_some(Fact::Fatal(fatal));
    }
    if winning_cells(position, mover).contains(&cell) {
        return Some(Fact::Finishes(cell));
    }
    let threats = winning_cells(position, mover.other());
    if threats.contains(&cell) {
        return Some(Fact::Threatened(threats));
    }
    if position.is_standard_from_here() {
        about_links(position, cell)
    } else {
        about_two_stones(position, cell)
    }
}

fn about_links(position: &Position, cell: Cell) -> Option<Fact> {
    let had = Links::of(position, position.color_to_move());
    let has = had.with_stone(cell);
    let answer = || {
        let (intrusion, links) = had.endangered()?;
        let mut kept = links.iter().filter_map(|link| has.find(link.from, link.to));
        let link = kept.find(|link| link.is_worth_showing(&has.position))?;
        Some(Fact::Answers { intrusion, answer: cell, link })
    };
    let forestalled = || {
        let theirs = Links::of(position, had.color.other());
        let link = theirs.gained(&theirs.with_stone(cell), cell).into_iter().next()?;
        Some(Fact::OpponentConnects { cell, link })
    };
    let region = must_play(position).filter(|region| region.contains(&cell));
    // A region of few cells says more than any one connection.
    let small_region = region.clone().filter(|region| region.len() <= MOST_LISTED);
    answer()
        .or(small_region.map(Fact::MustPlay))
        .or_else(|| Some(Fact::Connects { cell, link: had.gained(&has, cell).into_iter().next()? }))
        .or_else(forestalled)
        .or(region.map(Fact::MustPlay))
        .or_else(|| Some(Fact::Connects { cell, link: has.of_stone(cell)? }))
}

/// In Master Y, a win within a whole turn that a stone on `cell` begins, or stands in the way of.
fn about_two_stones(position: &Position, cell: Cell) -> Option<Fact> {
    let mover = position.color_to_move();
    let pair_with_cell = |color| winning_pairs(position, color).into_iter().find(|pair| pair.contains(&cell));
    let own = pair_with_cell(mover).filter(|_| !position.next_place().ends_turn());
    let threat = || pair_with_cell(mover.other()).filter(|_| position.rules() == Rules::Master);
    own.map(Fact::FinishesWithTwo).or_else(|| threat().map(Fact::ThreatenedWithTwo))
}

/// For an opening stone and for a swap.
fn about_the_pie(position: &Position, rated: &RatedMove) -> Option<Fact> {
    match rated.mv {
        Move::Swap => {
            Some(Fact::FirstStone { cell: position.moves().first()?.cell()?, win_rate: rated.win_rate })
        }
        Move::Place(cell) if position.opens_under_pie_rule() => {
            Some(Fact::Opening { cell, practical: rated.practical })
        }
        Move::Place(_) => None,
    }
}
