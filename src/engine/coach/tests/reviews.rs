//! Marks, lessons, and that a review is the same each time.

use super::support::*;
use crate::engine::coach::grade::{Grade, Loss};
use crate::engine::coach::mirrors::Mirrors;
use crate::engine::coach::odds::Rate;
use crate::engine::coach::*;
use crate::engine::solver::Waste;
use crate::engine::{Focus, Limits, RatedMove, triangle};
use crate::record::Record;
use crate::y_core::{Game, Move, Player, Position};

const GAME: &str = "c2 d3 e3 d4 b4 c4 c3 d2 e1 b5";

fn reviewed(end: &Position) -> Review {
    let mut review = Review::new(end.clone());
    let limits = Limits::threads(1).at_most(150);
    judge_moves(end, end.moves().len(), None, &limits, |judgement| review.add(judgement));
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
    let mut large_falls = 0;
    for moves in ["c3 swap e3 d4 d3 c4 c2 d2 e4 d5 d6 e5 e1 d1 b5 a4 a1 b3", "c2 d4 c4 a1 d3 i1 e3 c5"] {
        let review = reviewed(&triangle(9, true, moves));
        let judgements: Vec<&Judgement> = review.judgements().collect();
        for pair in judgements.windows(2) {
            let (before, now) = (pair[0].played.odds().reversed(), &pair[1].played);
            let cost = (before.win_rate - now.win_rate).max(before.practical - now.practical);
            assert!(cost < 0.2 || pair[1].mistake.is_some(), "{:?}", pair[1]);
            large_falls += usize::from(cost >= 0.2);
        }
        assert!(review.mistakes().all(|(number, it)| it.better.mv != review.end.moves()[number - 1]));
    }
    assert!(large_falls > 0);
}

#[test]
fn throwing_away_a_proven_win_is_the_one_blunder() {
    let review = reviewed(&triangle(5, false, "b2 b3 a5 c2"));
    let wins: Vec<_> = review.judgements().map(|judgement| judgement.played.wins).collect();
    assert_eq!(wins, [true, false, false, true].map(Some));
    assert_eq!(review.tally(Player::First), "1 blunder");
    let blunder = review.mistake(3).unwrap();
    assert_eq!((blunder.loss.cost, blunder.better.wins), (1.0, Some(true)));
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
            loss: Loss { grade, cost, rate: Rate::Win },
            better: better.clone(),
            why: Fault { played: played.mv, better: better.mv, reason: Reason::Wasted(Waste::Dead) },
        });
        review.add(Judgement { number, before: played.odds(), played, mistake });
    }
    assert_eq!(review.mistakes().map(|(number, _)| number).collect::<Vec<_>>(), [1, 3, 4, 7]);
    assert_eq!(review.tally(Player::First), "1 mistake, 2 inaccuracies");
    assert_eq!(review.tally(Player::Second), "1 inaccuracy");
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let end = triangle(8, true, GAME);
    let on_threads = |threads| {
        let mut all = Vec::new();
        judge_moves(&end, usize::MAX, None, &Limits::threads(threads).at_most(60), |it| all.push(it));
        assert!(all.iter().any(|judgement| judgement.mistake.is_some()));
        format!("{all:?}")
    };
    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn the_mirror_image_of_a_game_gets_the_same_figures_and_marks() {
    let end = triangle(8, true, GAME);
    let [a1, a8] = ["a1", "a8"].map(|name| end.board().parse_move(name).unwrap());
    let image = Mirrors::of_board(end.board()).between(a1, a8).unwrap().position(&end);
    assert_ne!(image.moves(), end.moves());
    let verdicts = |end: &Position| {
        let verdict = |it: &Judgement| {
            (it.played.odds(), it.mistake.as_ref().map(|it| (it.loss.grade, it.better.odds())))
        };
        Vec::from_iter(reviewed(end).judgements().map(verdict))
    };
    assert_eq!(verdicts(&image), verdicts(&end));
}

#[test]
fn a_better_move_is_better_by_the_figure_shown_and_has_no_lower_win_rate() {
    let review = reviewed(&triangle(8, false, GAME));
    assert!(review.mistakes().count() > 1);
    for (number, Mistake { loss, better, .. }) in review.mistakes() {
        let played = &review.judgement(number).unwrap().played;
        assert!(better.odds().by(loss.rate) > played.odds().by(loss.rate) + 0.02);
        assert!(better.win_rate > played.win_rate - 0.01);
    }
}

#[test]
fn openings_have_one_scale_and_only_those_clearly_below_the_fairest_are_marked() {
    let start = triangle(6, true, "");
    let scale = |seed| {
        let moves = analyse(&start, Focus::Every, &Limits::threads(1).at_most(20), seed).moves;
        Vec::from_iter(moves.iter().map(|rated| (rated.mv, rated.practical)))
    };
    let (odds, mut marked) = (scale(1), Vec::new());
    assert_eq!(odds, scale(2));
    for &(mv, practical) in &odds {
        let review = reviewed(&start.after(mv));
        assert_eq!(review.judgement(1).unwrap().played.practical, practical);
        assert_eq!(review.mistake(1).is_some(), odds[0].1 - practical >= 0.05);
        marked.extend(review.mistake(1).map(|_| start.board().move_name(mv)));
    }
    assert!(marked.contains(&"c2") && marked.len() < odds.len(), "{marked:?}");
    let of = |name| odds.iter().find(|(mv, _)| start.board().move_name(*mv) == name).unwrap().1;
    assert_eq!(["e1", "a2", "a5", "b5", "e2"].map(of), [of("b1"); 5]);
}

#[test]
fn moves_that_mirror_each_other_share_their_figures() {
    let position = triangle(9, false, "c3");
    let moves = analysis(&position, 100).moves;
    let of = |name| moves.iter().find(|rated| position.board().move_name(rated.mv) == name).unwrap().odds();
    assert_eq!((moves.len(), of("d3"), of("b6")), (44, of("c4"), of("f2")));
    assert_ne!(of("d3"), of("f2"));
}

/// A review of nine moves, in which some cost so much, with a better move that has this name and win rate.
fn review_with(marks: &[(usize, f32, &str, f32)]) -> (Review, Record) {
    let end = triangle(9, false, "a1 c3 a2 d4 a3 e3 a4 c5 a5");
    let mut review = Review::new(end.clone());
    for number in (1..=end.moves().len()).rev() {
        let mv: Move = end.moves()[number - 1];
        let played = RatedMove { win_rate: 0.01, ..rated(&end, end.board().move_name(mv)) };
        let mistake = marks.iter().find(|mark| mark.0 == number).map(|&(_, cost, name, win_rate)| {
            let better = RatedMove { win_rate, ..rated(&end, name) };
            let why = Fault { played: mv, better: better.mv, reason: Reason::Wasted(Waste::Dead) };
            Mistake { loss: Loss { grade: Grade::Mistake, cost, rate: Rate::Practical }, better, why }
        });
        review.add(Judgement { number, before: played.odds(), played, mistake });
    }
    (review, Record::new(Game::new(end)))
}

#[test]
fn a_hopeless_position_is_a_lesson_only_where_there_is_no_other_and_no_answer_comes_twice() {
    let lessons = |marks: &[_]| {
        let (review, record) = review_with(marks);
        review.lessons_of(&record)
    };
    let hopeless = (9, 0.9, "i1", 0.02);
    assert_eq!(lessons(&[hopeless]), [9]);
    assert_eq!(lessons(&[(3, 0.2, "h1", 0.3), (5, 0.3, "h1", 0.4), (7, 0.2, "g1", 0.3), hopeless]), [5, 7]);
}
