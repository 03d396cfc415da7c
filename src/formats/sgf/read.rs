//! SGF's nodes to a record. A fault on the main line refuses the file; one in a variation cuts that
//! variation short, with a remark.

use std::collections::BTreeSet;

use super::dialect::{Dialect, Style};
use super::game::{SgfGame, Wanted};
use super::syntax::Collection;
use super::words::{PASSES, SWAPS, plain_word, swaps_pieces};
use super::{markup, result, rules, start};
use crate::date::{self, Date};
use crate::input::{ReadError, ReadErrorKind as Kind, illegal_move, limits};
use crate::record::Record;
use crate::text;
use crate::y_core::{ByPlayer, Color, Game, IllegalMove, Move, NodeId, Player, TimeControl};

/// Properties of the root that a record holds, or that only describe the file.
const HEADER: [&str; 10] = ["FF", "GM", "SZ", "CA", "AP", "PB", "PW", "RE", "TM", "OT"];
/// How many variations a remark names. Any others are counted.
const NAMED_VARIATIONS: usize = 2;

pub(crate) fn read(text: &str, wanted: Wanted) -> Result<Record, ReadError> {
    let (file, asked) = (Collection::parse(text, wanted)?, wanted.game);
    let dialect = Dialect::of(&file, asked).map_err(|error| file.locate(0, error))?;
    check_moves_are_readable(&file)?;
    let mut record = Reader::read(&file, &dialect).map_err(|error| {
        let opens_as_hex =
            || Dialect::of(&file, Some(SgfGame::Hex)).and_then(|hex| Reader::read(&file, &hex)).is_ok();
        if dialect.is_guess && opens_as_hex() {
            error.prefixed("it opens with --as hex, but as Y, ")
        } else {
            error
        }
    })?;
    let mut guesses = Vec::new();
    if dialect.is_guess {
        guesses.push("read as Y, but it may be Hex: --as hex says so".to_owned());
    } else if asked.is_some_and(|asked| asked != dialect.game) {
        guesses.push(format!("the file says that it is {}, so --as is not used", dialect.game.name()));
    }
    if file.get(0, "SZ").is_none() {
        guesses.push(format!("SZ is missing, so the size is taken to be {}", dialect.size));
    }
    if let Some(line) = file.line_of_swallowed_move() {
        guesses.push(format!("the text on line {line} seems to run into a move: a ] may be missing"));
    }
    if let Some(property) = file.loose_bracket {
        let what = if matches!(property, "PB" | "PW") { "a player's name" } else { property };
        guesses.push(format!("a ] in {what} is taken for a part of it"));
    }
    if file.games > 1 {
        guesses.push(format!(
            "this is game {} of {}, and --game N opens another",
            wanted.index + 1,
            file.games
        ));
    }
    record.guesses.splice(..0, guesses);
    Ok(record)
}

/// A file whose moves are not in `B` and `W` must not open as an empty board.
fn check_moves_are_readable(file: &Collection) -> Result<(), ReadError> {
    let moves = (0..file.nodes.len()).filter(|&node| file.written_move(node).is_some()).count();
    limits::check("moves", moves, limits::MOVES)
        .map_err(|cause| file.locate(0, ReadError::too_large(cause)))?;
    if moves > 0 {
        return Ok(());
    }
    for node in (1..file.nodes.len()).filter(|&node| !file.sets_up(node)) {
        if let Some(name) = file.private_property(node) {
            let cause = format!("the moves are in a form that is not read: {name}[ ], not B[ ] and W[ ]");
            return Err(file.locate(node, ReadError::new(Kind::Unsupported, cause)));
        }
    }
    Ok(())
}

/// Where one of the file's nodes leads.
#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    /// Whether the file's colours are the reverse of ours from here on.
    exchanged: bool,
    /// Whether the file's Hex board is the mirror image of ours from here on.
    mirrored: bool,
    /// Whether a pass has left the file's turn with the other colour.
    has_passed: bool,
    resigned: Option<Player>,
}

struct Reader<'a> {
    file: &'a Collection<'a>,
    dialect: &'a Dialect,
    record: Record,
    last_set_up: usize,
    /// Whether the main line of a game of Hex swaps pieces. Our swap leaves the stone alone, so the game is
    /// then begun as that swap leaves it, and every later stone has its colour and its name in the file.
    starts_turned: bool,
    has_mirrored_lines: bool,
    marks: usize,
    /// The names of the properties that a record cannot hold.
    properties_left: BTreeSet<String>,
    other_things_left: BTreeSet<&'static str>,
    variations_left: usize,
}

impl<'a> Reader<'a> {
    fn read(file: &'a Collection<'a>, dialect: &'a Dialect) -> Result<Record, ReadError> {
        let start = start::read(file, dialect)?;
        let mut moves = file.main_line().filter(|&node| file.written_move(node).is_some());
        let starts_turned = dialect.game == SgfGame::Hex
            && start.position.pie_rule()
            && moves.nth(1).is_some_and(|node| swaps_pieces(file, dialect, node));
        let position = if starts_turned { start.position.with_pieces_swapped(true) } else { start.position };
        let mut reader = Self {
            file,
            dialect,
            record: Record::new(Game::new(position)),
            starts_turned,
            has_mirrored_lines: false,
            marks: 0,
            last_set_up: start.last_node,
            properties_left: BTreeSet::new(),
            other_things_left: BTreeSet::new(),
            variations_left: 0,
        };
        reader.set_time_control();
        let end = reader.walk()?;
        reader.finish(end).map_err(|error| file.locate(0, error))
    }

    fn set_time_control(&mut self) {
        let (base, overtime) = (self.file.get(0, "TM"), self.file.get(0, "OT"));
        let (increment, second) = overtime.as_deref().and_then(rules::read_overtime).unzip();
        let seconds = base.as_deref().and_then(text::number);
        let control = seconds.and_then(|seconds| TimeControl::new(seconds, increment.unwrap_or(0.0)).ok());
        if base.is_some() && control.is_none() {
            self.properties_left.insert("TM".to_owned());
        }
        if overtime.is_some() && control.and(increment).is_none() {
            self.properties_left.insert("OT".to_owned());
        }
        let controls = control.map(|first| ByPlayer { first, second: second.flatten().unwrap_or(first) });
        self.record.game.set_time_controls(controls);
    }

    /// Reads every node, and returns where the main line ends.
    fn walk(&mut self) -> Result<Step, ReadError> {
        let file = self.file;
        let main_length = file.main_line().count();
        let (exchanged, mirrored) =
            (self.dialect.exchanges_colors() != self.starts_turned, self.starts_turned);
        let first = Step { node: NodeId::ROOT, exchanged, mirrored, has_passed: false, resigned: None };
        let mut main_end = first;
        // None for a node that is left out, which takes all that follows it along.
        let mut steps: Vec<Option<Step>> = Vec::with_capacity(file.nodes.len());
        for (index, node) in file.nodes.iter().enumerate() {
            let mut before = node.parent.map_or(Some(first), |parent| steps[parent]);
            if before.is_some() && self.is_search_tree(index) {
                self.other_things_left.insert("morat's search tree");
                before = None;
            }
            let Some(before) = before else {
                steps.push(None);
                continue;
            };
            let on_main_line = index < main_length;
            // The sites allow a pass in Hex, so the game up to it is worth having.
            if on_main_line && self.dialect.game == SgfGame::Hex && self.moves_after_a_pass(index, before) {
                let number = self.record.game.tree()[before.node].depth + 1;
                self.record.omitted.push(format!("the moves after the pass at move {number}"));
                steps.push(None);
                continue;
            }
            let outcome = self.step(index, before);
            steps.push(outcome.as_ref().ok().copied());
            match outcome {
                Ok(step) if on_main_line => main_end = step,
                Ok(step) if step.resigned.is_some() => {
                    _ = self.other_things_left.insert("a resignation in a variation")
                }
                Ok(_) => {}
                Err(error) if on_main_line || error.kind() == Kind::TooLarge => {
                    return Err(file.locate(index, error));
                }
                Err(error) => self.leave_variation(index, error),
            }
        }
        Ok(main_end)
    }

    fn moves_after_a_pass(&self, node: usize, before: Step) -> bool {
        let goes_on = |word: &str| !PASSES.contains(&word) && !matches!(word, "resign" | "forfeit");
        before.has_passed && self.file.written_move(node).is_some_and(|(_, it)| goes_on(&plain_word(&it)))
    }

    /// morat's `save_sgf` writes its search tree after the game, and labels every node of it.
    fn is_search_tree(&self, node: usize) -> bool {
        let is_label = |comment: &str| comment.starts_with("Agent") && comment.contains("::Node");
        self.dialect.style == Style::Morat
            && self.file.get(node, "C").is_some_and(|comment| is_label(&comment))
    }

    fn leave_variation(&mut self, node: usize, fault: ReadError) {
        self.variations_left += 1;
        if self.variations_left <= NAMED_VARIATIONS {
            self.record.omitted.push(format!("a variation from {}", self.file.locate(node, fault)));
        }
    }

    /// Nothing is added to the game unless the whole node is sound.
    fn step(&mut self, index: usize, before: Step) -> Result<Step, ReadError> {
        let file = self.file;
        let number = self.record.game.tree()[before.node].depth + 1;
        let refuse = |kind, cause: &str| Err(ReadError::new(kind, format_args!("move {number}: {cause}")));
        if index > self.last_set_up {
            if let Some((name, _)) =
                file.properties(index).find(|(name, _)| matches!(&**name, "AB" | "AW" | "AE"))
            {
                return refuse(
                    Kind::Unsupported,
                    &format!("{name} changes the board after the start of the game"),
                );
            } else if file.nodes[index].parent.is_some_and(|parent| parent < self.last_set_up) {
                return refuse(Kind::Unsupported, "it branches off before the stones are set up");
            }
        }
        if file.properties(index).filter(|(name, _)| matches!(&**name, "B" | "W")).count() > 1 {
            return refuse(Kind::Syntax, "a node holds two moves; a semicolon may be missing");
        }
        let written = file.written_move(index);
        let step = match &written {
            Some((color, value)) => self.play(index, *color, value, before)?,
            None => before,
        };
        let mover = written.map(|(color, _)| color).filter(|_| step.node != before.node);
        self.annotate(index, step, mover)?;
        Ok(step)
    }

    fn play(&mut self, index: usize, color: Color, written: &str, before: Step) -> Result<Step, ReadError> {
        self.record.game.go_to(before.node);
        let position = self.record.game.position();
        let number = position.moves().len() + 1;
        let numbered = |error: ReadError| error.prefixed(format_args!("move {number}: "));
        let ours = color.other_if(before.exchanged);
        let word = plain_word(written);
        let mv = match &*word {
            "resign" => return Ok(Step { resigned: Some(position.player_of(ours)), ..before }),
            "forfeit" => {
                self.other_things_left.insert("a forfeit");
                return Ok(before);
            }
            word if PASSES.contains(&word) => {
                return Ok(Step { has_passed: ours == position.color_to_move(), ..before });
            }
            _ if before.has_passed => {
                return Err(numbered(ReadError::new(Kind::Unsupported, "there is no passing in Y")));
            }
            word if SWAPS.contains(&word) => Move::Swap,
            _ => Move::Place(self.dialect.cell_named(written, before.mirrored).map_err(numbered)?),
        };
        let refuse =
            |kind, cause: &str| Err(ReadError::new(kind, format_args!("move {number} ({word}): {cause}")));
        if before.resigned.is_some() {
            return refuse(Kind::IllegalMove(IllegalMove::GameOver), "the game was already resigned");
        }
        if ours != position.color_to_move() && position.winner().is_none() {
            return refuse(Kind::OutOfTurn, &format!("{color} moves, but it is {}'s turn", color.other()));
        }
        let node =
            self.record.game.append(before.node, mv).map_err(|cause| illegal_move(number, &word, cause))?;
        self.has_mirrored_lines |= before.mirrored && number > 1 && mv != Move::Swap;
        if !swaps_pieces(self.file, self.dialect, index) {
            return Ok(Step { node, ..before });
        }
        // Our stone stays as it is, so what comes on one side of the swap is turned instead: the same game.
        let mirrored = self.dialect.game == SgfGame::Hex && !before.mirrored;
        Ok(Step { node, exchanged: !before.exchanged, mirrored, ..before })
    }

    /// Takes a node's comment, marks and clock, and notes what else it has.
    fn annotate(&mut self, index: usize, step: Step, mover: Option<Color>) -> Result<(), ReadError> {
        let (game, node) = (&mut self.record.game, step.node);
        let mut seen = BTreeSet::new();
        for (name, value) in self.file.properties(index) {
            if let Some(marks) = markup::read(&name, &value, self.dialect, step.mirrored) {
                self.marks += marks.labels.len() + marks.symbols.len();
                limits::check("marks", self.marks, limits::MARKS).map_err(ReadError::too_large)?;
                game.markup_at(node).labels.extend(marks.labels);
                game.markup_at(node).symbols.extend(marks.symbols);
                continue;
            }
            let is_first = seen.insert(name.clone());
            let time = || text::number(&value).and_then(TimeControl::duration);
            match &*name {
                "C" => limits::check_comment(game.add_comment(node, &value)).map_err(ReadError::too_large)?,
                "B" | "W" => {}
                "AB" | "AW" | "AE" | "PL" if index <= self.last_set_up => {}
                "BL" | "WL" if mover == Color::parse(&name[..1]) && time().is_some() => {
                    game.set_time_after(node, time())
                }
                "BL" | "WL" if step.has_passed => {}
                // A record has one day, so a list of days or a year alone is left out.
                "DT" if index == 0 && is_first && date::parse_day(value.trim()).is_some() => {
                    self.record.started = date::parse_day(value.trim()).map(Date::Day)
                }
                "RU" if index == 0 && rules::is_understood(&value) => {}
                _ if index == 0 && is_first && HEADER.contains(&&*name) => {}
                _ => _ = self.properties_left.insert(name.into_owned()),
            }
        }
        Ok(())
    }

    fn finish(mut self, end: Step) -> Result<Record, ReadError> {
        let (file, style, record) = (self.file, self.dialect.style, &mut self.record);
        for color in Color::BOTH {
            let name = file.get(0, &format!("P{}", color.letter())).unwrap_or_default();
            let player =
                record.game.start().player_of(color.other_if((style == Style::Morat) != self.starts_turned));
            record.try_set_name(player, &name).map_err(ReadError::too_large)?;
        }
        record.game.end_at(end.node);
        if self.has_mirrored_lines {
            record.guesses.push("variations that swap otherwise than the game are shown mirrored".to_owned());
        }
        // Little Golem's result names a player as PB and PW do. Anyone else's names the winning stones.
        let (position, exchanged) = match style {
            Style::LittleGolem => (record.game.start().clone(), self.starts_turned),
            Style::HexGui | Style::Morat => (record.game.position().clone(), end.exchanged),
        };
        let player_of = |color: Color| position.player_of(color.other_if(exchanged));
        let stated = file.get(0, "RE").unwrap_or_default();
        let result_left = result::apply(&mut record.game, &stated, end.resigned, player_of)?;

        // Nobody here is playing another program's game, so no flag may fall while it is looked at.
        record.paused = !file.is_ours() && record.game.player_on_clock().is_some();

        let left = &mut record.omitted;
        if self.variations_left > NAMED_VARIATIONS {
            left.push(text::count(self.variations_left - NAMED_VARIATIONS, "more variation"));
        }
        left.extend(result_left);
        left.extend(self.other_things_left.into_iter().map(str::to_owned));
        if file.text_outside {
            left.push(if file.games > 1 { "the other games" } else { "the text around the game" }.to_owned());
        }
        if !self.properties_left.is_empty() {
            left.push(text::first_few(self.properties_left.into_iter(), 12));
        }
        Ok(self.record)
    }
}
