//! What each reason claims, worked out anew from the board.

use super::support::*;
use crate::engine::RatedMove;
use crate::engine::coach::Connection;
use crate::engine::coach::analysis::lengthen;
use crate::engine::coach::connections::{connections_of, touches};
use crate::engine::coach::edges::{rows, steps_from};
use crate::engine::coach::fault::{Ladder, LadderFault, Outcome, Purpose, Reason};
use crate::engine::solver::{Target, Waste, wasted_cells};
use crate::y_core::{Board, Cell, Color, Move, Position, Random, Side};

/// So many empty cells can be tried in every order.
const BRUTE_FORCE: usize = 9;

/// Whether a stone can be linked to a target against any defence: by brute force where that reaches.
fn is_linked(position: &Position, from: Cell, to: Target) -> bool {
    let (color, cells) = (position.stone(from).unwrap(), empty_cells(position));
    if cells.len() <= BRUTE_FORCE {
        return forces(&position.with_turn(color.other()), color, &cells, &|end| touches(end, from, to));
    }
    touches(position, from, to)
        || connections_of(position, color).iter().any(|it| it.joins(position, from, to))
}

fn has(position: &Position, link: &Connection) -> bool {
    is_linked(position, link.from, link.to)
}

/// Whether the player to move gets a link with a stone on a cell.
fn gets(position: &Position, cell: Cell, link: &Connection) -> bool {
    position.stone(cell).is_none() && has(&position.after(Move::Place(cell)), link)
}

fn steps(position: &Position, from: Cell, to: Cell) -> usize {
    steps_from(position.board(), &[from])[to.index()]
}

fn row(position: &Position, cell: Cell, edge: Target) -> usize {
    rows(position, edge).unwrap()[cell.index()]
}

fn stands_between(position: &Position, cell: Cell, stone: Cell, edge: Target) -> bool {
    let gain = row(position, stone, edge).saturating_sub(row(position, cell, edge));
    steps(position, cell, stone) <= (2 * gain).min(4)
}

fn has_a_bridge(position: &Position, stone: Cell) -> bool {
    let links = connections_of(position, position.stone(stone).unwrap());
    links.iter().any(|link| link.name == Some("bridge") && link.stones().any(|end| end == stone))
}

fn serves(purpose: &Purpose, position: &Position, cell: Cell, better: Cell) -> bool {
    let now = position.after(Move::Place(cell));
    match purpose {
        Purpose::Links(link) => has(&now, link),
        Purpose::Bridges(_) => has_a_bridge(&now, cell),
        Purpose::Forestalls(link) => !gets(&now, better, link),
        Purpose::Intrudes(link) => !has(&now, link),
    }
}

/// Plays a ladder out from the position before its first step, and checks what is said of its end.
fn check_ladder(start: &Position, Ladder { runner, edge, line, end, escapes }: &Ladder) {
    let mut now = start.with_turn(*runner);
    for &(cell, color) in line {
        assert_eq!(now.color_to_move(), color);
        now.play(Move::Place(cell)).unwrap();
    }
    assert_eq!((now.stone(*end), is_linked(&now, *end, *edge)), (Some(*runner), *escapes));
}

/// The positions along the engine's line after a move.
fn along_line(position: &Position, rated: &RatedMove) -> Vec<Position> {
    let (mut line, mut now) = (rated.line.clone(), position.clone());
    lengthen(&mut line, position, 8);
    let play = |mv| {
        now.advance(mv);
        now.clone()
    };
    line.into_iter().take(8).map(play).collect()
}

/// Whether what a reason blames a move for is true of this one.
pub fn applies(reason: &Reason, position: &Position, rated: &RatedMove, better: Cell) -> bool {
    let (mover, cell, now) = (position.color_to_move(), rated.mv.cell().unwrap(), position.after(rated.mv));
    let own_stones = || {
        position.board().cells().filter(|&it| position.stone(it) == Some(mover) && !position.is_hex_frame(it))
    };
    match reason {
        Reason::MissesWin(_) => now.winner().is_none(),
        Reason::AllowsWin(_) => {
            now.legal_moves().into_iter().any(|reply| now.after(reply).winner().is_some())
        }
        Reason::Ladder(LadderFault::RunsDoomed, ladder) => ladder.line[0].0 == cell,
        Reason::Ladder(LadderFault::MissesEscaping, ladder) => ladder.line[0].0 != cell,
        Reason::Ladder(LadderFault::BlocksInVain, ladder) => ladder.line[1].0 == cell,
        Reason::Ladder(LadderFault::LetsThrough, ladder) => ladder.line[1].0 != cell,
        Reason::Ladder(LadderFault::AllowsEscaping, Ladder { line, edge, .. }) => {
            let is_free = line.iter().all(|&(step, _)| now.stone(step).is_none());
            let end = || line.iter().fold(now.clone(), |so_far, &(step, _)| so_far.after(Move::Place(step)));
            is_free && is_linked(&end(), line[0].0, *edge)
        }
        Reason::IgnoresIntrusion { link, .. } | Reason::MissesLink(link) => !has(&now, link),
        Reason::AnswersIntrusion { link, .. } => has(&now, link),
        Reason::FillsLink { link, .. } => has(position, link) && link.needs.contains(&cell),
        Reason::Wasted(_) => wasted_cells(position).iter().any(|&(wasted, _)| wasted == cell),
        Reason::FarFromCentre { better_steps, .. } => {
            Side::ALL.into_iter().any(|side| row(position, cell, Target::Side(side)) > *better_steps)
        }
        Reason::BlocksTooClose { stone, .. } => steps(position, cell, *stone) == 1,
        Reason::BlocksWrongSide { stone, blocked, open, .. } => {
            stands_between(position, cell, *stone, *blocked) || !stands_between(position, cell, *stone, *open)
        }
        Reason::LeavesWayOpen { stone, edge } => !stands_between(position, cell, *stone, *edge),
        Reason::NeglectsSide { stone, weak, .. } => {
            row(position, cell, *weak) > row(position, better, *weak) && !is_linked(&now, *stone, *weak)
        }
        Reason::OnePurpose { purposes, .. } => !purposes.iter().all(|it| serves(it, position, cell, better)),
        Reason::AllowsLink { reply, link } => gets(&now, *reply, link),
        Reason::ShortStep(bridge) => steps(position, cell, bridge.from) == 1,
        Reason::StandsAlone(_) => !own_stones().any(|stone| is_linked(&now, cell, Target::Chain(stone))),
        Reason::OutsideMustPlay(region) => !region.contains(&cell),
        Reason::InLine { outcome, .. } => {
            let line = along_line(position, rated);
            let after_moves_of = |color: Color| line.iter().filter(move |it| it.color_to_move() != color);
            match outcome {
                Outcome::OpponentReaches(link) => after_moves_of(mover.other()).any(|it| has(it, link)),
                Outcome::Reaches(link) => !after_moves_of(mover).any(|it| has(it, link)),
                Outcome::CutOff { stone, edge, .. } => {
                    after_moves_of(mover.other()).any(|it| is_cut_off(it, *stone, *edge))
                }
            }
        }
        Reason::Fatal | Reason::Opening { .. } | Reason::Swap { .. } | Reason::Figures => unreachable!(),
    }
}

/// Whether the opponent holds a stone off an edge by simply answering in bridges, against many random attacks.
fn is_cut_off(position: &Position, stone: Cell, edge: Target) -> bool {
    let (attacker, board, mut random) = (position.stone(stone).unwrap(), position.board(), Random::new(1));
    let is_bridge = |a: Cell, b: Cell| {
        let mut ends = board.neighbors(a).iter().filter(|end| board.neighbors(b).contains(end));
        ends.all(|&end| position.stone(end) == Some(attacker.other()))
    };
    let (mut cells, mut pairs) = (empty_cells(position), Vec::new());
    while !cells.is_empty() {
        let cell = cells.remove(0);
        let partner =
            board.neighbors(cell).iter().find(|&&it| cells.contains(&it) && is_bridge(cell, it)).copied();
        cells.retain(|&it| Some(it) != partner);
        pairs.extend(partner.map(|partner| [cell, partner]));
    }
    (0..60).all(|_| {
        let mut stones = Vec::from_iter(position.stones().iter().map(|it| it.or(Some(attacker))));
        pairs.iter().for_each(|pair| stones[pair[random.below(2)].index()] = Some(attacker.other()));
        !touches(&Position::from_stones(board.clone(), false, &stones, attacker), stone, edge)
    })
}

/// Whatever else a reason states outright.
pub fn check_claims(reason: &Reason, position: &Position, played: Cell, better: Cell) {
    let after_played = position.after(Move::Place(played));
    match reason {
        Reason::Ladder(LadderFault::RunsDoomed | LadderFault::MissesEscaping, ladder) => {
            check_ladder(position, ladder)
        }
        Reason::Ladder(LadderFault::AllowsEscaping, ladder) => check_ladder(&after_played, ladder),
        Reason::Ladder(_, ladder) => check_ladder(&position.after_first(position.moves().len() - 1), ladder),
        Reason::AnswersIntrusion { urgent: Some(urgent), .. }
        | Reason::FillsLink { urgent: Some(urgent), .. } => {
            assert!(serves(urgent, position, better, better) && !serves(urgent, position, played, better));
        }
        Reason::NeglectsSide { held: Some(link), .. } => assert!(has(position, link)),
        Reason::BlocksWrongSide { stone, blocked, holds_it_anyway: true, .. } => {
            assert!(is_linked(&after_played, *stone, *blocked));
        }
        Reason::OutsideMustPlay(_) if empty_cells(position).len() <= BRUTE_FORCE => {
            assert!(!wins_after(position, played))
        }
        Reason::Wasted(waste) => {
            let mut stones = position.stones().to_vec();
            if let Waste::KilledBy(reply) = waste {
                stones[reply.index()] = Some(position.color_to_move().other());
            }
            assert_never_matters(position.board(), &stones, played);
        }
        _ => {}
    }
}

fn assert_never_matters(board: &Board, stones: &[Option<Color>], cell: Cell) {
    let mut random = Random::new(1);
    for _ in 0..100 {
        let mut full = Vec::from_iter(stones.iter().map(|it| it.or(Some(Color::BOTH[random.below(2)]))));
        let [one, other] = Color::BOTH.map(|color| {
            full[cell.index()] = Some(color);
            Position::from_stones(board.clone(), false, &full, color).winner()
        });
        assert_eq!(one, other);
    }
}
