//! SGF's nodes to a record.

use std::collections::BTreeSet;

use super::syntax::{self, Collection};
use super::turn_row;
use crate::input::{ReadError, encoding, limits};
use crate::record::{self, Record};
use crate::text::{self, quoted};
use crate::y_core::{Board, Cell, Color, Ending, Family, Game, Move, NodeId, Player, Position, TimeControl};

/// Properties of the root that a record holds, or that only describe the file.
const HEADER: [&str; 10] = ["FF", "GM", "SZ", "CA", "AP", "PB", "PW", "RE", "TM", "OT"];

pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let text = encoding::decode(bytes, syntax::declared_charset(bytes))?;
    let file = Collection::parse(&text)?;
    let is_move = |&node: &usize| written_move(&file, node).is_some();
    let moves = (0..file.nodes.len()).filter(is_move).count();
    limits::check("moves", moves, limits::MOVES).map_err(|cause| file.error(0, cause))?;
    let mut reader = Reader::new(&file).map_err(|cause| file.error(0, cause))?;
    let (start, preamble) = reader.start()?;
    let mut record = Record::new(Game::new(start));
    record.game.set_time_control(reader.time_control());

    let mut steps: Vec<Step> = Vec::new();
    // Nodes come depth first, so the main line is the run of nodes that follow their parents.
    let mut main_end = 0;
    for (index, node) in file.nodes.iter().enumerate() {
        let before = node
            .parent
            .map_or(Step { node: NodeId::ROOT, exchanged: reader.morat, conceded: None }, |at| steps[at]);
        let step = reader.step(index, before, index < preamble, &mut record.game);
        steps.push(step.map_err(|cause| file.error(index, cause))?);
        if index == main_end + 1 && node.parent == Some(main_end) {
            main_end = index;
        } else if index > 0 && steps[index].conceded.is_some() {
            reader.left_behind.insert("a resignation in a variation".to_owned());
        }
    }
    reader.finish(steps[main_end], &mut record).map_err(|cause| file.error(0, cause))?;
    Ok(record)
}

fn written_move(file: &Collection, node: usize) -> Option<(Color, String)> {
    Color::BOTH.into_iter().find_map(|color| Some((color, file.get(node, color.letter())?)))
}

/// Where one of the file's nodes leads.
#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    /// Whether the file's colours are the reverse of ours from here on.
    exchanged: bool,
    /// Who gave up.
    conceded: Option<Player>,
}

struct Reader<'a> {
    file: &'a Collection<'a>,
    board: Board,
    size: usize,
    morat: bool,
    left_behind: BTreeSet<String>,
}

impl<'a> Reader<'a> {
    fn new(file: &'a Collection) -> Result<Self, String> {
        let game = file.get(0, "GM").unwrap_or_else(|| "11".to_owned());
        let morat = game.trim().eq_ignore_ascii_case("y");
        if !morat && text::whole_number(&game) != Some(11) {
            return Err(format!("this is not a game of Y: GM is {}, not 11 or y", quoted(&game)));
        }
        let size = match file.get(0, "SZ") {
            None => Family::Triangle.default_size(),
            Some(written) => {
                let (columns, rows) = written.split_once(':').unwrap_or((&written, &written));
                let size = text::whole_number(columns).filter(|&size| text::whole_number(rows) == Some(size));
                let size = size.and_then(|size| usize::try_from(size).ok());
                size.ok_or_else(|| format!("SZ must be the triangle's side, not {}", quoted(&written)))?
            }
        };
        let board = Board::triangle(size).map_err(|cause| cause.to_string())?;
        let outside = if file.more_games { "the other games" } else { "the text around the game" };
        let left_behind = file.text_outside.then(|| outside.to_owned()).into_iter().collect();
        Ok(Self { file, board, size, morat, left_behind })
    }

    fn cell(&self, written: &str) -> Result<Cell, String> {
        let name = written.trim().to_ascii_lowercase();
        let place =
            name.split_at_checked(1).and_then(|(letter, row)| Some((letter, row.trim().parse().ok()?)));
        let in_rhombus = |&(letter, row): &(&str, usize)| {
            (1..=self.size).contains(&row) && self.board.cell(&format!("{letter}1")).is_some()
        };
        match place.filter(in_rhombus) {
            Some((letter, row)) if !self.morat => self
                .board
                .cell(&format!("{letter}{}", turn_row(row, self.size)))
                .ok_or_else(|| format!("{name} is outside the triangle, so this looks like a game of Hex")),
            _ => self.board.parse_cell(written).map_err(|cause| cause.to_string()),
        }
    }

    /// The starting position, and how many nodes at the start of the file may set it up.
    fn start(&self) -> Result<(Position, usize), ReadError> {
        let file = self.file;
        let mut stones = vec![None; self.board.cell_count()];
        let (mut to_move, mut preamble) = (None, 0);
        while file.nodes.get(preamble).is_some_and(|node| node.parent == preamble.checked_sub(1)) {
            for (name, value) in file.properties(preamble) {
                let stone = match &*name {
                    "AB" | "AW" | "AE" => Color::parse(&name[1..]).map(|color| color.other_if(self.morat)),
                    "PL" => {
                        let color =
                            Color::parse(&value).ok_or_else(|| file.error(preamble, "PL must be B or W"))?;
                        to_move = Some(color.other_if(self.morat));
                        continue;
                    }
                    _ => continue,
                };
                let cell = self
                    .cell(&value)
                    .map_err(|cause| file.error(preamble, format_args!("in {name}, {cause}")))?;
                stones[cell.index()] = stone;
            }
            preamble += 1;
            if let Some((color, _)) = written_move(file, preamble - 1) {
                to_move =
                    to_move.or(stones.iter().any(Option::is_some).then_some(color.other_if(self.morat)));
                break;
            }
        }
        let pie_rule =
            !self.morat && !file.get(0, "RU").is_some_and(|rules| rules.to_lowercase().contains("no pie"));
        Ok((
            Position::from_stones(self.board.clone(), pie_rule, &stones, to_move.unwrap_or_default()),
            preamble,
        ))
    }

    fn time_control(&mut self) -> Option<TimeControl> {
        let (base, overtime) = (self.file.get(0, "TM"), self.file.get(0, "OT"));
        let increment = overtime.as_ref().and_then(|overtime| {
            text::number(overtime.to_lowercase().replace("fischer", "").trim().trim_start_matches('+'))
        });
        let control = base.as_deref().and_then(text::number);
        let control = control.and_then(|base| TimeControl::new(base, increment.unwrap_or(0.0)).ok());
        if base.is_some() && control.is_none() {
            self.left_behind.insert("TM".to_owned());
        }
        if overtime.is_some() && control.and(increment).is_none() {
            self.left_behind.insert("OT".to_owned());
        }
        control
    }

    fn step(&mut self, index: usize, before: Step, sets_up: bool, game: &mut Game) -> Result<Step, String> {
        let written = written_move(self.file, index);
        let step = match &written {
            Some((color, value)) => self.play(*color, value, before, game)?,
            None => before,
        };
        let mover = written.map(|(color, _)| color.letter());
        let mut seen = BTreeSet::new();
        for (name, value) in self.file.properties(index) {
            let is_first = seen.insert(name.clone());
            let time = || text::number(&value).and_then(TimeControl::duration);
            match &*name {
                "C" => limits::check_comment(game.add_comment(step.node, &value))?,
                "B" | "W" if is_first && mover == Some(&name) => {}
                "B" | "W" => return Err("a node holds two moves; a semicolon may be missing".to_owned()),
                "AB" | "AW" | "AE" | "PL" if sets_up => {}
                "AB" | "AW" | "AE" => {
                    return Err(format!("{name} changes the board after the start of the game"));
                }
                "BL" | "WL" if step.node != before.node && mover == Some(&name[..1]) && time().is_some() => {
                    game.set_time_after(step.node, time());
                }
                "RU" if index == 0 && ["y", "y, no pie"].contains(&&*value.trim().to_lowercase()) => {}
                _ if index == 0 && is_first && HEADER.contains(&&*name) => {}
                _ => drop(self.left_behind.insert(name)),
            }
        }
        Ok(step)
    }

    fn play(&self, color: Color, written: &str, before: Step, game: &mut Game) -> Result<Step, String> {
        game.go_to(before.node);
        let position = game.position();
        let number = position.moves().len() + 1;
        let ours = color.other_if(before.exchanged);
        let word = written.trim().to_ascii_lowercase();
        let mv = match &*word {
            "resign" | "forfeit" => return Ok(Step { conceded: Some(position.player_of(ours)), ..before }),
            "swap-sides" | "swap-pieces" | "swap" => Move::Swap,
            "" | "pass" => return Err(format!("move {number}: there is no passing in Y")),
            _ => Move::Place(self.cell(written).map_err(|cause| format!("move {number}: {cause}"))?),
        };
        if before.conceded.is_some() {
            return Err(format!("move {number} ({word}): the game was already resigned"));
        }
        if ours != position.color_to_move() && position.winner().is_none() {
            return Err(format!("move {number} ({word}): {color} moves, but it is {}'s turn", color.other()));
        }
        let node = game.append(before.node, mv).map_err(|cause| record::refusal(number, &word, cause))?;
        Ok(Step { node, exchanged: before.exchanged != (word == "swap-pieces"), conceded: None })
    }

    fn finish(mut self, last: Step, record: &mut Record) -> Result<(), String> {
        for color in Color::BOTH {
            let name = self.file.get(0, &format!("P{}", color.letter())).unwrap_or_default();
            record.try_set_name(record.game.start().player_of(color.other_if(self.morat)), &name)?;
        }
        let game = &mut record.game;
        game.end_at(last.node);
        let result = self.file.get(0, "RE").unwrap_or_default();
        let stated = result.split_once('+').and_then(|(winner, how)| {
            let winner = game.position().player_of(Color::parse(winner)?.other_if(last.exchanged));
            let on_time = how.trim().starts_with(['T', 't']);
            Some((winner.other(), if on_time { Ending::Time } else { Ending::Resignation }))
        });
        if let Some((loser, by)) = stated.or(last.conceded.map(|loser| (loser, Ending::Resignation))) {
            // Some programs resign after the winning move.
            if game.concede(loser, by).is_err()
                && game.outcome().is_some_and(|outcome| outcome.player == loser)
            {
                return Err("the stated result names the side that has lost on the board".to_owned());
            }
        }
        let how = result.split_once('+').filter(|_| stated.is_some()).map_or(&*result, |(_, how)| how);
        if !["", "?", "r", "resign", "t", "time"].contains(&&*how.trim().to_lowercase()) {
            self.left_behind.insert("RE".to_owned());
        }
        record.left_behind = self.left_behind.into_iter().take(12).collect();
        Ok(())
    }
}
