//! The file of puzzles, and what it still lacks.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail};
use game_of_y::internals::coach::Motif;
use game_of_y::internals::puzzle_id;
use game_of_y::y_core::{Board, Move, Position, Topology};

use crate::finding::Puzzle;
use crate::fingerprint;

const HEADING: &str = "id\ttopology\tsize\tmoves\tsolution\trating\tthemes\n";

/// The boards that are searched, and how many puzzles each must have.
const BOARDS: [(&str, usize, usize); 4] =
    [("triangle", 11, 330), ("official", 9, 270), ("triangle", 9, 190), ("official", 7, 130)];
const OF_EACH_THEME: usize = 60;
/// So many must be rated so high.
const HARD: (usize, u32) = (150, 1600);
/// Easy positions abound, so no more than this share of a board's puzzles may be rated lower than this.
const EASY: (f32, u32) = (0.27, 1000);

struct Row {
    line: String,
    /// Its topology and its size.
    board: (String, usize),
    rating: u32,
    themes: String,
}

pub struct Collection {
    rows: Vec<Row>,
    fingerprints: HashSet<u64>,
}

fn board(topology: &str, size: usize) -> Result<Board> {
    Ok(match topology {
        "triangle" => Board::triangle(size)?,
        "official" => Board::official(size)?,
        _ => bail!("{topology} is not triangle or official"),
    })
}

fn topology_and_size(board: &Board) -> (&'static str, usize) {
    match board.topology() {
        Topology::Official { size } => ("official", size),
        Topology::Triangle { size } => ("triangle", size),
        _ => unreachable!("no other board is searched"),
    }
}

fn names(board: &Board, moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|&mv| board.move_name(mv))).join(" ")
}

impl Collection {
    pub fn read(path: &Path) -> Result<Self> {
        let mut collection = Self { rows: Vec::new(), fingerprints: HashSet::new() };
        let text =
            std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for line in text.lines().skip(1) {
            collection.add(line).with_context(|| format!("bad line: {line}"))?;
        }
        Ok(collection)
    }

    /// The easiest first.
    pub fn write(&mut self, path: &Path) -> Result<()> {
        self.rows.sort_by(|a, b| (a.rating, &a.line).cmp(&(b.rating, &b.line)));
        let lines = String::from_iter(self.rows.iter().flat_map(|row| [&row.line, "\n"]));
        std::fs::write(path, HEADING.to_owned() + &lines)
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let [_, topology, size, moves, _, rating, themes] = Vec::from_iter(line.split('\t'))[..] else {
            bail!("it does not have seven fields");
        };
        let mut position = Position::new(board(topology, size.parse()?)?, true);
        for name in moves.split(' ') {
            position.play(position.board().parse_move(name)?)?;
        }
        self.fingerprints.insert(fingerprint::of(&position));
        self.rows.push(Row {
            line: line.to_owned(),
            board: (topology.to_owned(), size.parse()?),
            rating: rating.parse()?,
            themes: themes.to_owned(),
        });
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// Whether neither this position nor a mirror image of it is a puzzle yet.
    pub fn lacks(&self, position: &Position) -> bool {
        !self.fingerprints.contains(&fingerprint::of(position))
    }

    fn rows_on(&self, board: (&str, usize)) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| (&*row.board.0, row.board.1) == board)
    }

    fn wanted_on(&self, board: (&str, usize)) -> usize {
        let target = BOARDS.iter().find(|it| (it.0, it.1) == board).map_or(0, |it| it.2);
        target.saturating_sub(self.rows_on(board).count())
    }

    fn wanted_of(&self, motif: Motif) -> usize {
        let have = self.rows.iter().filter(|row| row.themes.split(',').any(|name| name == motif.name()));
        if motif == Motif::Reading { 0 } else { OF_EACH_THEME.saturating_sub(have.count()) }
    }

    fn hard_ones_wanted(&self) -> usize {
        HARD.0.saturating_sub(self.rows.iter().filter(|row| row.rating >= HARD.1).count())
    }

    /// The boards take turns, for as long as each can still give something that is wanted.
    pub fn board_to_search(&self, turn: u64) -> Result<Option<Board>> {
        let can_give = |&&(topology, size, _): &&(&str, usize, usize)| {
            let is_wanted =
                |motif| self.wanted_of(motif) > 0 && (motif != Motif::Pentagon || topology == "official");
            self.wanted_on((topology, size)) + self.hard_ones_wanted() > 0
                || Motif::ALL.into_iter().any(is_wanted)
        };
        let boards = Vec::from_iter(BOARDS.iter().filter(can_give));
        // Levels take turns too, three to a round, and every board is to meet each.
        let chosen = boards.get((turn / 3) as usize % boards.len().max(1));
        chosen.map(|&&(topology, size, _)| board(topology, size)).transpose()
    }

    /// How many of the shortfalls a puzzle helps with. A rare kind counts for more than a board.
    fn worth(&self, puzzle: &Puzzle) -> usize {
        let board = topology_and_size(puzzle.position.board());
        let easy_ones = self.rows_on(board).filter(|row| row.rating < EASY.1).count();
        let is_one_too_many =
            puzzle.rating < EASY.1 && easy_ones as f32 >= EASY.0 * self.rows_on(board).count() as f32;
        let rare_themes = puzzle.themes.iter().filter(|&&motif| self.wanted_of(motif) > 0).count();
        let is_hard = puzzle.rating >= HARD.1 && self.hard_ones_wanted() > 0;
        2 * (rare_themes + usize::from(is_hard)) + usize::from(self.wanted_on(board) > 0 && !is_one_too_many)
    }

    /// Returns whether any was wanted.
    pub fn add_most_wanted(&mut self, mut candidates: Vec<Puzzle>) -> bool {
        // Of equals the last is taken. That is the earliest in its game, or every third time the latest, which is easier.
        if self.count().is_multiple_of(3) {
            candidates.reverse();
        }
        let best = candidates.iter().max_by_key(|puzzle| self.worth(puzzle));
        let Some(Puzzle { position, solution, rating, themes }) =
            best.filter(|puzzle| self.worth(puzzle) > 0)
        else {
            return false;
        };
        let (board, (topology, size)) = (position.board(), topology_and_size(position.board()));
        let game = format!("{topology}\t{size}\t{}", names(board, position.moves()));
        let themes = Vec::from_iter(themes.iter().map(|motif| motif.name())).join(",");
        self.add(&format!("{}\t{game}\t{}\t{rating}\t{themes}", puzzle_id(&game), names(board, solution)))
            .is_ok()
    }

    /// What is still wanted, for a line of progress.
    pub fn shortfall(&self) -> String {
        let boards = BOARDS
            .map(|(topology, size, _)| (format!("{topology} {size}"), self.wanted_on((topology, size))));
        let themes = Motif::ALL.map(|motif| (motif.name().to_owned(), self.wanted_of(motif)));
        let all = boards.into_iter().chain(themes).chain([("hard".to_owned(), self.hard_ones_wanted())]);
        Vec::from_iter(all.filter(|&(_, count)| count > 0).map(|(kind, count)| format!("{count} {kind}")))
            .join(", ")
    }
}
