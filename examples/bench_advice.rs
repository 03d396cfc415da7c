//! Holds the course's advice against the engine's own games: how often does the side that goes on to win
//! follow it, and how often would a move at random?

use anyhow::{Context, Result};
use clap::Parser;
use game_of_y::engine::{Budget, Engine, Level};
use game_of_y::internals::Target;
use game_of_y::internals::coach::Explanation;
use game_of_y::y_core::{Board, Cell, Color, Position, Side};

#[derive(Parser)]
struct Args {
    /// Games on each board
    #[arg(long, default_value_t = 100)]
    games: u64,
}

/// For a position, the cells that follow a piece of advice. None where it does not apply.
type Advice = fn(&Position, &Explanation) -> Option<Vec<Cell>>;

const ADVICE: [(&str, Advice); 3] = [
    ("With two sides sure, play towards the third", towards_the_third_side),
    ("Play a stone that builds and hinders", with_two_purposes),
    ("Answer an intrusion into a link of two cells", answering_an_intrusion),
];

fn empty_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.legal_moves().into_iter().filter_map(|mv| mv.cell())
}

fn steps_to(board: &Board, side: Side) -> Vec<usize> {
    let mut steps =
        Vec::from_iter(board.cells().map(|cell| if board.sides_of(cell).contains(side) { 0 } else { 99 }));
    for _ in 0..board.side(side).len() {
        for cell in board.cells() {
            let through_a_neighbour = board.neighbors(cell).iter().map(|next| steps[next.index()] + 1);
            steps[cell.index()] = through_a_neighbour.fold(steps[cell.index()], usize::min);
        }
    }
    steps
}

/// The cells that are nearer to the third side than any stone of a chain that is sure of the other two.
fn towards_the_third_side(position: &Position, known: &Explanation) -> Option<Vec<Cell>> {
    let mut stones =
        position.board().cells().filter(|&it| position.stone(it) == Some(position.color_to_move()));
    stones.find_map(|stone| {
        let is_sure = |side| {
            position.sides_reached(stone).contains(side)
                || known.link(position, stone, Target::Side(side)).is_some()
        };
        let &[third] = &Vec::from_iter(Side::ALL.into_iter().filter(|&side| !is_sure(side)))[..] else {
            return None;
        };
        let steps = steps_to(position.board(), third);
        let nearest = position.group(stone).iter().map(|it| steps[it.index()]).min()?;
        Some(empty_cells(position).filter(|cell| steps[cell.index()] < nearest).collect())
    })
}

/// The cells that touch or bridge to one of the mover's stones, and lie in one of the opponent's named links.
fn with_two_purposes(position: &Position, known: &Explanation) -> Option<Vec<Cell>> {
    let (board, mover) = (position.board(), position.color_to_move());
    let builds = |cell: Cell| {
        board.cells().filter(|&stone| position.stone(stone) == Some(mover)).any(|stone| {
            let is_between =
                |it: &&Cell| position.stone(**it).is_none() && board.neighbors(stone).contains(it);
            board.neighbors(cell).contains(&stone)
                || board.neighbors(cell).iter().filter(is_between).count() == 2
        })
    };
    let theirs =
        Vec::from_iter(known.connections.iter().filter(|link| link.color != mover && link.name.is_some()));
    let hinders = |cell: Cell| theirs.iter().any(|link| link.needs.contains(&cell));
    Some(Vec::from_iter(empty_cells(position).filter(|&cell| builds(cell) && hinders(cell))))
        .filter(|it| !it.is_empty())
}

fn answering_an_intrusion(position: &Position, _: &Explanation) -> Option<Vec<Cell>> {
    let mut earlier = position.clone();
    let intrusion = earlier.undo()?.cell()?;
    let mut links = Explanation::of(&earlier).connections;
    links.retain(|link| {
        link.color == position.color_to_move() && link.needs.len() == 2 && link.needs.contains(&intrusion)
    });
    let answers = links.iter().flat_map(|link| link.needs.clone()).filter(|&cell| cell != intrusion);
    Some(Vec::from_iter(answers)).filter(|it| !it.is_empty())
}

/// Level 3 makes the first moves, so that the games differ.
fn self_play(board: &Board, seed: u64) -> Result<(Position, Color)> {
    let (mut position, mut engine) = (Position::new(board.clone(), true), Engine::new(seed));
    loop {
        let level = Level::new(if position.moves().len() < 4 { 3 } else { 5 }).context("no such level")?;
        match (position.winner(), engine.choose(&position, level, &Budget::unlimited())) {
            (Some(winner), _) => return Ok((position, winner)),
            (None, mv) => position.play(mv.context("no move")?)?,
        }
    }
}

fn main() -> Result<()> {
    let Args { games } = Args::parse();
    for (name, board) in [("Triangle 11", Board::triangle(11)?), ("Official 9", Board::official(9)?)] {
        // For each piece of advice: the moves where it applied, those that followed it, and those that would by chance.
        let mut counts = [(0.0, 0.0, 0.0); ADVICE.len()];
        for seed in 0..games {
            let (mut position, winner) = self_play(&board, seed)?;
            while let Some(played) = position.undo().filter(|_| position.moves().len() >= 4) {
                let known = Explanation::of(&position);
                // Once the win is plain, no advice is needed.
                if position.color_to_move() != winner || known.plain_win(&position, winner).is_some() {
                    continue;
                }
                for ((_, advice), (applied, followed, by_chance)) in ADVICE.iter().zip(&mut counts) {
                    if let Some(cells) = advice(&position, &known) {
                        *applied += 1.0;
                        *followed += f32::from(played.cell().is_some_and(|cell| cells.contains(&cell)));
                        *by_chance += cells.len() as f32 / empty_cells(&position).count() as f32;
                    }
                }
            }
        }
        for ((advice, _), (applied, followed, by_chance)) in ADVICE.iter().zip(counts) {
            let [followed, by_chance] = [followed, by_chance].map(|count| 100.0 * count / applied);
            println!("{name}: {advice}: {followed:.0}% of {applied} moves; {by_chance:.0}% at random");
        }
    }
    Ok(())
}
