use super::{LESSONS, Objective};
use crate::engine::{Budget, Engine, Goal};
use crate::y_core::{Move, Position};

fn winning_moves(position: &Position) -> Vec<Move> {
    let solution = Engine::new(1).solve(position, Goal::EveryWin, &Budget::unlimited());
    assert!(solution.complete);
    solution.winning
}

#[test]
fn the_solver_confirms_every_right_answer_and_every_wrong_one() {
    for (lesson, task) in
        LESSONS.iter().flat_map(|lesson| lesson.tasks.iter().map(move |task| (lesson, task)))
    {
        let position = task.position().unwrap();
        let mut right = winning_moves(&position);
        if task.goal == Objective::FairOpening {
            let is_worth_swapping = |mv: Move| {
                let mut after = position.clone();
                after.advance(mv);
                winning_moves(&after).contains(&Move::Swap)
            };
            right = position.legal_moves().into_iter().filter(|&mv| !is_worth_swapping(mv)).collect();
        }
        let mut answers = task.answers(position.board());
        answers.sort_unstable();
        assert_eq!(answers, right, "{}: {}", lesson.id, task.prompt);
        assert!(!right.is_empty() && right.len() < position.legal_moves().len(), "{}", task.prompt);
    }
}
