use std::collections::HashMap;
use std::time::Duration;

use super::reasons::fault_of;
use super::review::Grade;
use super::*;
use crate::engine::evaluation::network::Network;
use crate::engine::solver::Target;
use crate::engine::{Analysis, Focus, Limits, RatedMove, triangle};
use crate::y_core::{Board, Cell, Color, Move, Player, Position, Random, Rules, Setup, Side};

/// Whether `color` reaches a goal by force, when both sides play only on `cells`.
fn forces(position: &Position, color: Color, cells: &[Cell], goal: &dyn Fn(&Position) -> bool) -> bool {
    type Known = HashMap<Vec<Option<Color>>, bool>;
    fn search(
        now: &Position,
        color: Color,
        cells: &[Cell],
        goal: &dyn Fn(&Position) -> bool,
        known: &mut Known,
    ) -> bool {
        let open: Vec<Cell> = cells.iter().copied().filter(|&cell| now.stone(cell).is_none()).collect();
        if goal(now) || open.is_empty() {
            return goal(now);
        } else if let Some(&answer) = known.get(now.stones()) {
            return answer;
        }
        // A move is enough if it suits its player. Play goes on past a Y, since a link may need it.
        let is_own_turn = now.color_to_move() == color;
        let mut answer = !is_own_turn;
        for cell in open {
            let mut stones = now.stones().to_vec();
            stones[cell.index()] = Some(now.color_to_move());
            let next =
                Position::from_stones(now.board().clone(), false, &stones, now.color_to_move().other());
            if search(&next, color, cells, goal, known) == is_own_turn {
                answer = is_own_turn;
                break;
            }
        }
        known.insert(now.stones().to_vec(), answer);
        answer
    }
    search(position, color, cells, goal, &mut Known::new())
}

fn after(position: &Position, color: Color, cell: Cell) -> Position {
    let mut next = position.with_turn(color);
    next.play(Move::Place(cell)).unwrap();
    next
}

fn empty_cells(position: &Position) -> Vec<Cell> {
    position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect()
}

fn wins_after(position: &Position, cell: Cell) -> bool {
    let mover = position.color_to_move();
    forces(&after(position, mover, cell), mover, &empty_cells(position), &|end| end.winner() == Some(mover))
}

fn holds(position: &Position, link: &Connection) -> bool {
    let is_made = |end: &Position| super::connections::touches(end, link.from, link.to);
    position.stone(link.from) == Some(link.color)
        && forces(&position.with_turn(link.color.other()), link.color, &link.needs, &is_made)
}

/// `played` is the move that the fact is held against, if it is a criticism.
fn is_true(fact: &Fact, position: &Position, played: Option<Cell>) -> bool {
    let (mover, opponent) = (position.color_to_move(), position.color_to_move().other());
    let now = played.map_or(position.clone(), |cell| after(position, mover, cell));
    match fact {
        Fact::Finishes(cell) => after(position, mover, *cell).winner() == Some(mover),
        Fact::Threatened(cells) => {
            cells.iter().all(|&cell| after(&now, opponent, cell).winner() == Some(opponent))
        }
        Fact::MustPlay(cells) => {
            empty_cells(position).into_iter().all(|cell| cells.contains(&cell) || !wins_after(position, cell))
        }
        Fact::Answers { intrusion, answer, link } => {
            position.moves().last() == Some(&Move::Place(*intrusion))
                && holds(&after(position, mover, *answer), link)
        }
        Fact::HalfBroken { other, link } => {
            let broken = after(&now, opponent, *other);
            link.needs.iter().all(|&cell| broken.stone(cell) == Some(opponent))
        }
        Fact::Connects { cell, link } => link.color == mover && holds(&after(position, mover, *cell), link),
        Fact::OpponentConnects { cell, link } => {
            link.color == opponent && holds(&after(&now, opponent, *cell), link)
        }
        Fact::Wins(mv) => wins_after(position, mv.cell().unwrap()),
        Fact::Opening { .. } | Fact::FirstStone { .. } | Fact::Measured { .. } => true,
        // These belong to other rules.
        Fact::FinishesWithTwo(_) | Fact::ThreatenedWithTwo(_) | Fact::Fatal(_) => false,
    }
}

/// Unfinished positions from random play, with few enough empty cells for brute force.
fn endgames(count: usize) -> Vec<Position> {
    let mut random = Random::new(1);
    let mut play = |turn: usize| {
        let (board, setup) = match turn % 4 {
            0 => (Board::triangle(5).unwrap(), Setup::default()),
            1 => (Board::official(5).unwrap(), Setup::default()),
            2 => (Board::mudcrack(5, turn as u64).unwrap(), Setup::default()),
            _ => Setup::hex(4).unwrap(),
        };
        let mut position = Position::with_setup(board, false, &setup).unwrap();
        while position.legal_moves().len() > 8 {
            let moves = position.legal_moves();
            position.advance(moves[random.below(moves.len())]);
        }
        position
    };
    (0..).map(&mut play).filter(|position| position.winner().is_none()).take(count).collect()
}

fn analysis(position: &Position, simulations: u64) -> Analysis {
    analyse(position, Focus::Every, &Limits::threads(1).at_most(simulations), 1)
}

#[test]
fn every_proven_reason_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for position in endgames(80) {
        let moves = analysis(&position, 100).moves;
        let mut claims = vec![(merit_of(&position, &moves[0], None), None)];
        claims.extend(
            moves[1..]
                .iter()
                .step_by(3)
                .map(|played| (fault_of(&position, played, &moves[0]), played.mv.cell())),
        );
        for (fact, played) in claims {
            assert!(is_true(&fact, &position, played), "{fact:?} in {:?}", position.moves());
            assert!(fact.as_advice(&position).ends_with('.') && fact.as_criticism(&position).ends_with('.'));
            kinds.insert(std::mem::discriminant(&fact));
        }
    }
    assert!(kinds.len() >= 7, "only {} kinds of fact came up", kinds.len());
}

#[test]
fn every_connection_shown_holds_and_the_main_ones_share_no_cell() {
    for position in endgames(60) {
        let explanation = Explanation::of(&position);
        assert!(explanation.connections.iter().all(|link| holds(&position, link)));
        let main = explanation.main_connections(&position);
        for color in Color::BOTH {
            let mut needed: Vec<Cell> =
                main.iter().filter(|it| it.color == color).flat_map(|it| it.needs.clone()).collect();
            needed.sort_unstable();
            assert!(needed.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn templates_have_their_usual_names() {
    let name = |moves: &str| {
        let found = Explanation::of(&triangle(13, false, moves)).connections;
        found.into_iter().find(|it| it.color == Color::Black && it.to == Target::Side(Side::Bottom))?.name
    };
    let names = ["f2", "e3", "e3 f1", "e4", "e4 f2"].map(|moves| name(moves).unwrap_or_default());
    assert_eq!(names, ["template II", "ziggurat", "template IIIb", "template IVa", "template IVb"]);
    assert_eq!(Explanation::of(&triangle(13, false, "c5 a13 d6")).connections[0].name, Some("bridge"));
}

#[test]
fn in_hex_the_frame_is_a_border() {
    let (board, setup) = Setup::hex(7).unwrap();
    let mut position = Position::with_setup(board, false, &setup).unwrap();
    position.play(position.board().parse_move("d5").unwrap()).unwrap();
    let explanation = Explanation::of(&position);
    let main = explanation.main_connections(&position);
    assert_eq!(
        (main[0].name, main[0].far_end(&position)),
        (Some("ziggurat"), "the bottom border".to_owned())
    );
}

fn rated(position: &Position, line: &str) -> RatedMove {
    let line: Vec<Move> = line.split(' ').map(|name| position.board().parse_move(name).unwrap()).collect();
    RatedMove { mv: line[0], win_rate: 0.5, practical: 0.5, visits: 1, wins: None, line }
}

#[test]
fn a_bridge_that_is_stepped_into_is_the_reason() {
    let position = triangle(13, false, "c5 a13 d6 c6");
    let (answer, elsewhere) = (rated(&position, "d5"), rated(&position, "k1 d5"));
    let advice = merit_of(&position, &answer, None).as_advice(&position);
    assert_eq!(advice, "White's c6 attacks the link from c5 to d6, and d5 keeps it.");
    let criticism = fault_of(&position, &elsewhere, &answer).as_criticism(&position);
    assert_eq!(criticism, "This lets White break the bridge from c5 to d6 at d5.");
}

#[test]
fn a_move_that_was_never_searched_has_its_own_rate_and_every_line_is_legal() {
    let position = triangle(9, false, "c3 d4");
    let moves = analysis(&position, 1).moves;
    let rates = || moves.iter().filter(|rated| rated.visits == 0).map(|rated| rated.win_rate);
    assert!(rates().fold(0.0, f32::max) - rates().fold(1.0, f32::min) > 0.2);
    for rated in &moves {
        let mut end = position.clone();
        assert!(rated.line[0] == rated.mv && rated.line.iter().all(|&mv| end.play(mv).is_ok()));
    }
    assert!(moves[0].line.len() >= 6);
}

#[test]
fn calibration_moves_a_rate_away_from_even_and_leaves_proofs_alone() {
    let (position, network) = (triangle(5, false, ""), Network::shipped());
    let shown = |rate| odds::calibrated(rate, &position, &network);
    assert_eq!([0.0, 0.5, 1.0].map(shown), [0.0, 0.5, 1.0]);
    assert!(shown(0.7) > 0.75 && shown(0.7) < shown(0.71));
    assert!((shown(0.3) + shown(0.7) - 1.0).abs() < 1e-6);
    let master = position.clone().with_rules(Rules::Master).unwrap();
    assert_eq!(odds::calibrated(0.7, &master, &network), 0.7);
}

#[test]
fn practical_odds_tell_moves_apart_in_a_lost_game() {
    let lost = analysis(&triangle(11, true, "d4 swap e4 c6 d5 c5"), 200);
    let odds = || lost.moves.iter().map(|rated| rated.practical);
    assert!(lost.is_flat() && lost.standing().is_lost());
    assert!(odds().fold(0.0, f32::max) - odds().fold(1.0, f32::min) > 0.05);
}

fn reviewed(end: &Position) -> Review {
    let mut review = Review::new(end.clone());
    let limits = Limits::threads(1).at_most(150);
    judge_moves(end, end.moves().len(), Duration::MAX, &limits, 1, |judgement| review.add(judgement));
    review
}

#[test]
fn a_review_blames_a_strong_opening_and_still_marks_the_later_moves() {
    let review = reviewed(&triangle(5, true, "b2 swap a1 c2 e1 b3"));
    assert!(review.judgements().all(|it| it.played.wins == Some(it.number % 2 == 0)));
    assert_eq!(review.opening().unwrap(), "b2 was too strong an opening, and swapping it was right.");
    // A player who is lost from the first stone still has something to learn after it.
    assert!(review.mistakes().filter(|(number, _)| *number > 2 && number % 2 == 1).count() >= 2);
}

#[test]
fn a_review_marks_every_large_fall() {
    let review = reviewed(&triangle(9, true, "c3 swap e3 d4 d3 c4 c2 d2 e4 d5 d6 e5 e1 d1 b5 a4 a1 b3"));
    let mut large_falls = 0;
    let judgements: Vec<&Judgement> = review.judgements().collect();
    for pair in judgements.windows(2) {
        let (before, now) = (pair[0].played.odds().reversed(), &pair[1].played);
        let cost = (before.win_rate - now.win_rate).max(before.practical - now.practical);
        assert!(cost < 0.2 || pair[1].mistake.is_some(), "{:?}", pair[1]);
        large_falls += usize::from(cost >= 0.2);
    }
    assert!(large_falls > 0);
    assert!(review.mistakes().all(|(number, it)| it.better.mv != review.end.moves()[number - 1]));
}

#[test]
fn throwing_away_a_proven_win_is_the_one_blunder() {
    let review = reviewed(&triangle(5, false, "b2 b3 a5 c2"));
    let wins: Vec<_> = review.judgements().map(|judgement| judgement.played.wins).collect();
    assert_eq!(wins, [true, false, false, true].map(Some));
    assert_eq!(review.tally(Player::First), "1 blunder");
    let blunder = review.mistake(3).unwrap();
    assert_eq!((blunder.cost, blunder.better.wins), (1.0, Some(true)));
}

#[test]
fn the_costliest_slips_bring_a_players_marks_up_to_three() {
    let end = triangle(9, false, "a1 c3 a2 d4 a3 e3 a4 c5 a5");
    let marks = [
        (1, Grade::Mistake, 0.3),
        (3, Grade::Slip, 0.08),
        (4, Grade::Slip, 0.03),
        (5, Grade::Slip, 0.04),
        (7, Grade::Slip, 0.06),
        (9, Grade::Slip, 0.05),
    ];
    let (mut review, better) = (Review::new(end.clone()), rated(&end, "i1"));
    for number in (1..=end.moves().len()).rev() {
        let played = rated(&end, end.board().move_name(end.moves()[number - 1]));
        let mistake = marks.iter().find(|mark| mark.0 == number).map(|&(_, grade, cost)| Mistake {
            grade,
            cost,
            better: better.clone(),
            why: Fact::Wins(better.mv),
        });
        review.add(Judgement { number, before: played.odds(), played, mistake });
    }
    assert_eq!(review.mistakes().map(|(number, _)| number).collect::<Vec<_>>(), [1, 3, 4, 7]);
    assert_eq!(review.tally(Player::First), "1 mistake, 2 inaccuracies");
    assert_eq!(review.tally(Player::Second), "1 inaccuracy");
}

#[test]
fn a_plain_win_is_a_win_and_the_defence_knows_right_from_wrong() {
    let mut plain_wins = 0;
    for position in endgames(60) {
        let cells = empty_cells(&position);
        for &cell in cells.iter().step_by(3) {
            let next = after(&position, position.color_to_move(), cell);
            let defence = defend(&next, false, &Limits::threads(1), 1).unwrap();
            assert_eq!(
                !matches!(defence, Defence::Refutes { .. }),
                wins_after(&position, cell),
                "{defence:?}"
            );
            plain_wins += usize::from(matches!(defence, Defence::Beaten(links) if !links.is_empty()));
        }
    }
    assert!(plain_wins > 10);
}
