use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Limits;
use crate::record::Computer;
use crate::save;
use crate::y_core::{Board, ByPlayer, Move, Random, Rules};

/// A table, with what a front end would have done for its events.
struct Sitting {
    table: Table,
    /// The record as it was last written.
    kept: Option<Record>,
    /// The results that the game on the board has added to progress: whether each was a win.
    counted: Vec<bool>,
    question: Option<Question>,
    job: Option<Box<(Task, Position)>>,
    refusal: Option<Refusal>,
}

impl Sitting {
    fn new(record: Record) -> Self {
        let table = Table::new(record, Source::New);
        let mut sitting =
            Self { table, kept: None, counted: Vec::new(), question: None, job: None, refusal: None };
        sitting.apply(Command::Attend(true));
        sitting
    }

    /// `rest` is the rest of a saved game on the triangle of side 5.
    fn of(moves: &str, rest: &str) -> Self {
        Self::new(format!(r#"{{"board": {{"size": 5}}, "moves": "{moves}"{rest}}}"#).parse().unwrap())
    }

    fn against_computer(moves: &str) -> Self {
        Self::of(moves, r#", "pie_rule": false, "computer": {"player": "second", "level": 1}"#)
    }

    fn apply(&mut self, command: Command) -> &mut Self {
        (self.question, self.refusal) = (None, None);
        for event in self.table.apply(command, Date::default()) {
            match event {
                Event::Began { .. } => (self.kept, self.counted) = (None, Vec::new()),
                Event::WantsAutosave => self.kept = Some(self.table.record().clone()),
                Event::Counted { won, .. } => self.counted.push(won),
                Event::Asks(question) => self.question = Some(question),
                Event::WantsEngine(job) => self.job = job,
                Event::Refused(refusal) => self.refusal = Some(refusal),
                _ => {}
            }
        }
        self
    }

    fn named(&self, name: &str) -> Move {
        self.table.game().board().parse_move(name).unwrap()
    }

    fn play(&mut self, name: &str) -> &mut Self {
        self.apply(Command::play(self.named(name)))
    }

    fn computer_plays(&mut self, name: &str) -> &mut Self {
        self.apply(Command::EngineReported(Report::Move(self.named(name))))
    }

    #[track_caller]
    fn confirm(&mut self) -> &mut Self {
        let question = self.question.clone().expect("nothing was asked");
        self.apply(Command::Confirm(question))
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.apply(Command::TimePassed(Duration::from_secs(seconds)))
    }

    fn clocks(&self) -> [u64; 2] {
        Player::BOTH.map(|player| self.table.game().time_left(player).unwrap().as_secs())
    }
}

/// Black wins with a5.
const ALMOST_WON: &str = "a1 c1 a2 c2 a3 c3 a4 d1";

#[test]
fn the_first_command_asks_for_the_computers_first_move() {
    let sitting = Sitting::of("", r#", "computer": {"player": "first", "level": 2}"#);
    assert!(matches!(sitting.job.as_deref(), Some((Task::Move(..), _))));
}

#[test]
fn a_result_is_erased_only_after_a_yes_and_is_not_counted_again() {
    let mut sitting = Sitting::against_computer(ALMOST_WON);
    assert!(sitting.play("a5").apply(Command::Undo).table.game().is_over());
    assert!(!sitting.confirm().table.game().is_over());
    assert!(sitting.play("a5").table.game().is_over());
    assert_eq!(sitting.counted, [true]);
}

#[test]
fn a_variation_replaces_a_result_only_after_a_yes() {
    let mut sitting = Sitting::of(&format!("{ALMOST_WON} a5"), "");
    sitting.apply(Command::Look(Step::Back)).play("e1").apply(Command::Promote);
    assert!(sitting.table.game().is_over());
    assert!(!sitting.confirm().table.game().is_over());
}

#[test]
fn a_win_from_a_variation_does_not_count() {
    let variation =
        r#", "computer": {"player": "second", "level": 1}, "variations": [{"move": 8, "moves": "a5"}]"#;
    let by_redo = [Command::Redo].to_vec();
    for commands in [by_redo, vec![Command::Look(Step::Variation { forward: true }), Command::Promote]] {
        let mut sitting = Sitting::of(ALMOST_WON, variation);
        commands.into_iter().for_each(|command| _ = sitting.apply(command));
        assert!(sitting.table.game().is_over() && sitting.counted.is_empty());
    }
}

#[test]
fn a_game_counts_only_if_the_person_placed_a_stone_and_the_seats_stayed() {
    let resigned = |sitting: &mut Sitting| sitting.apply(Command::Resign(None)).confirm().counted.clone();
    assert_eq!(resigned(Sitting::against_computer("").play("b2").computer_plays("c2")), [false]);
    assert!(resigned(&mut Sitting::against_computer("")).is_empty());
    let mut swapper = Sitting::of("b2", r#", "computer": {"player": "first", "level": 1}"#);
    assert!(resigned(swapper.play("swap")).is_empty());
    assert!(resigned(Sitting::of("b2 c2", "").apply(Command::SeatComputer(Player::Second, None))).is_empty());
}

#[test]
fn either_person_can_resign_but_not_the_computer() {
    let mut sitting = Sitting::of("b2", "");
    sitting.apply(Command::Resign(Some(Player::First))).confirm();
    assert_eq!(sitting.table.game().outcome().map(|outcome| outcome.player), Some(Player::Second));
    let mut sitting = Sitting::against_computer("b2");
    assert_eq!(
        sitting.apply(Command::Resign(Some(Player::Second))).refusal,
        Some(Refusal::ComputerCannotResign)
    );
}

#[test]
fn neither_redo_nor_a_promotion_gives_thinking_time_back() {
    let mut sitting = Sitting::of("", r#", "clock": "1+5""#);
    assert_eq!(sitting.play("b2").wait(10).play("c2").apply(Command::Undo).clocks(), [60, 60]);
    assert_eq!(sitting.wait(30).apply(Command::Redo).clocks(), [60, 35]);
    sitting.wait(20).apply(Command::Look(Step::Back)).play("a1").apply(Command::Promote);
    assert_eq!(sitting.clocks(), [40, 35]);
}

#[test]
fn a_game_is_written_from_its_first_move_and_a_failed_write_is_tried_again() {
    let mut sitting = Sitting::of("", "");
    assert!(sitting.apply(Command::Rename(["Ada", "Ben"].map(str::to_owned))).kept.is_none());
    assert_eq!(sitting.play("b2").kept.take().unwrap().name(Player::First), "Ada");
    assert!(sitting.apply(Command::Look(Step::Back)).apply(Command::Flush).kept.is_none());
    assert!(sitting.apply(Command::Written(Err("full".to_owned()))).apply(Command::Flush).kept.is_some());
}

fn random_record(random: &mut Random) -> Record {
    let rules = [Rules::Standard, Rules::Standard, Rules::Master, Rules::Misere, Rules::Handicap(2)];
    let start = Position::new(Board::triangle(3 + random.below(3)).unwrap(), true);
    let mut record = Record::new(Game::new(start.with_rules(rules[random.below(rules.len())]).unwrap()));
    record.game.set_time_controls(["", "1+5", "1+5,2+0"][random.below(3)].parse().ok());
    if let Some(&player) = Player::BOTH.get(random.below(3)) {
        record.seat_computer(Computer { player, level: Level::DEFAULT, is_auto: true });
    }
    record
}

fn random_command(sitting: &Sitting, random: &mut Random) -> Command {
    let cells = sitting.table.game().board().cell_count();
    let any_move = Move::Place(crate::y_core::Cell::new(random.below(cells)));
    let player = Player::BOTH[random.below(2)];
    let wishes =
        [Wish::Hint, Wish::Odds, Wish::Follow, Wish::Review, Wish::Retry, Wish::BetterMove, Wish::KeepReview];
    let steps =
        [Step::Back, Step::Back, Step::Forward, Step::Start, Step::Game, Step::Variation { forward: true }];
    match (random.below(40), &sitting.question) {
        (..30, Some(question)) => Command::Confirm(question.clone()),
        (..10, _) => Command::play(any_move),
        (10..15, _) => Command::EngineReported(Report::Move(any_move)),
        (15..19, _) => Command::TimePassed(Duration::from_millis(random.below(15_000) as u64)),
        (19..23, _) => Command::Look(steps[random.below(steps.len())]),
        (23..26, _) => Command::Advise(wishes[random.below(wishes.len())]),
        (26..28, _) => Command::Undo,
        (28..30, _) => Command::Redo,
        (30, _) => Command::Promote,
        (31, _) => Command::Delete,
        (32, _) => Command::play(Move::Swap),
        (33, _) => Command::Resign(Some(player)),
        (34, _) => Command::Pause,
        (35, _) => Command::Comment(["", "Good."][random.below(2)].to_owned()),
        (36, _) => Command::Rename(["Ada".to_owned(), random.below(9).to_string()]),
        (37, _) => Command::Rematch { auto_level: Level::DEFAULT, history: None },
        (38, _) => Command::Attend(random.below(4) > 0),
        _ => {
            [Command::HandOver, Command::SeatComputer(player, None), Command::Flush][random.below(3)].clone()
        }
    }
}

/// The saved form of all that must be kept. The view and a running clock are written only in passing.
fn lasting_part(record: &Record) -> String {
    let mut record = record.clone();
    record.game.go_to(record.game.end());
    if let Some(player) = record.game.player_on_clock() {
        record.game.set_time_left(player, Duration::from_secs(1));
    }
    save::to_json(&record).unwrap()
}

/// The most that each clock may show once the main line has grown from one game to another.
fn most_time(before: &Game, after: &Game) -> Option<ByPlayer<Duration>> {
    let mut most = ByPlayer::from_fn(|player| before.time_left(player).unwrap_or_default());
    for number in before.moves().len() + 1..=after.moves().len() {
        let player = after.start().player_of_move(number);
        if after.start().player_of_move(number + 1) != player {
            most[player] += after.time_controls()?[player].increment();
        }
    }
    Some(most)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_commanded_results_count_once_clocks_gain_nothing_and_all_is_kept(seed: u64) {
        let mut random = Random::new(seed);
        let mut sitting = Sitting::new(random_record(&mut random));
        for _ in 0..200 {
            let (command, before) = (random_command(&sitting, &mut random), sitting.table.game().clone());
            let sets_the_clocks_anew = matches!(
                command,
                Command::Undo
                    | Command::Rematch { .. }
                    | Command::Confirm(Question::UndoResult | Question::ReplaceResult | Question::Handicap(_))
            );
            sitting.apply(command.clone());
            if let Some((task @ (Task::Hint | Task::Review), position)) = sitting.job.as_deref().cloned() {
                let limits = Limits::threads(1).at_most(8);
                task.run(&position, &limits, 1, |report| _ = sitting.apply(Command::EngineReported(report)));
            }

            let game = sitting.table.game();
            prop_assert!(sitting.counted.len() <= 1, "{command:?}");
            if let Some(most) = most_time(&before, game).filter(|_| !sets_the_clocks_anew) {
                prop_assert!(Player::BOTH.iter().all(|&it| game.time_left(it) <= Some(most[it])), "{command:?}");
            }
            match &sitting.kept {
                Some(kept) => prop_assert_eq!(lasting_part(kept), lasting_part(sitting.table.record()), "{:?}", command),
                None => prop_assert!(game.line_in_view().is_empty() && !game.is_over(), "{command:?}"),
            }
        }
    }
}
