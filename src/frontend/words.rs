//! The table's events, questions and refusals, as sentences for players.

use std::path::Path;

use super::line::{STRICT, Verb};
use super::request::SaveResult;
use crate::club::person;
use crate::input::illegal_move;
use crate::record::Record;
use crate::series::Reason;
use crate::table::{Event, Question, Refusal, Table};
use crate::text;
use crate::y_core::{Ending, IllegalMove, Move, Rules};

/// Something that the player is told.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: true }
    }
}

pub struct Words<'a> {
    pub table: &'a Table,
    /// How a player of this front end asks for something, such as `press u`.
    pub how: &'a dyn Fn(Verb) -> String,
}

impl Words<'_> {
    pub const LEAVE_UNSAVED: &'static str = "This game is not saved. Leave it anyway?";

    pub fn how(&self, verb: Verb) -> String {
        (self.how)(verb)
    }

    /// `Press u to take it back.`
    pub fn offer(&self, verb: Verb, purpose: &str) -> String {
        text::sentence(format_args!("{} {purpose}", self.how(verb)))
    }

    /// What every front end says of an event.
    pub fn notice(&self, event: &Event) -> Option<Notice> {
        Some(Notice::plain(match *event {
            Event::Began { .. } => return self.table.record().remark().map(Notice::warning),
            Event::Refused(refusal) => return Some(self.refusal(refusal)),
            Event::Asks(ref question) => self.background(question)?,
            Event::ComputerSeated(color, level) => {
                let way_back = self.offer(Verb::Computer, "to take the seat back");
                format!("The computer plays {color}, at level {level}. {way_back}")
            }
            Event::ComputerLeft(color) => format!("{color} is yours to play."),
            Event::ReviewKept(comments) => {
                format!("Kept {} in the game, each with its better line.", text::count(comments, "comment"))
            }
            _ => return None,
        }))
    }

    pub fn question(&self, question: &Question) -> String {
        let name = |player| text::shortened(self.table.record().name(player));
        match question {
            Question::Resign(player) => format!("{}, do you resign?", name(*player)),
            Question::UndoResult => "Take the result back?".to_owned(),
            Question::ReplaceResult => "This takes the game's ending back. Go on?".to_owned(),
            Question::Delete => "Delete this move and those after it?".to_owned(),
            Question::HandOver(player) => format!("Let the computer play for {}?", name(*player)),
            Question::Rename(_) => "Change whose result this game is?".to_owned(),
            Question::Aid(_) => "This game will not count. Go on?".to_owned(),
            Question::Handicap(offer) => {
                let stones = offer.start.rules().handicap();
                let (weaker, offered) = (name(offer.first), text::count(stones, "stone"));
                match (self.table.game().start().rules().handicap(), stones) {
                    (_, 0) => "Play an even game now?".to_owned(),
                    (0, _) => format!("Give {weaker} a handicap of {offered}?"),
                    (now, _) => format!("Give {weaker} {offered} in place of {now}?"),
                }
            }
        }
    }

    /// What a player should know before answering.
    fn background(&self, question: &Question) -> Option<String> {
        let counts = person::would_count(self.table.record());
        let cost = if counts { " This game will not count, even if it ends again." } else { "" };
        match question {
            Question::UndoResult => {
                let instead = self.offer(Verb::Back, "to look back, and the result stays");
                Some(format!("Undo erases the result.{cost} {instead}"))
            }
            Question::ReplaceResult if counts => Some(cost.trim_start().to_owned()),
            Question::HandOver(_) if counts => Some("This game will not count.".to_owned()),
            Question::Aid(_) => {
                Some("A game with advice is kept, but stays out of the standings.".to_owned())
            }
            Question::Rename(_) => Some(
                "These names are for the game that has ended. To seat other people, start a new game first."
                    .to_owned(),
            ),
            Question::Handicap(offer) => Some(self.reason(offer.reason)),
            _ => None,
        }
    }

    fn reason(&self, reason: Reason) -> String {
        let name = |player| self.table.record().name(player);
        match reason {
            Reason::Leads { leader, won, lost } => {
                format!(
                    "{} leads {won} to {lost}. A few stones at the start would even the games out.",
                    name(leader)
                )
            }
            Reason::WinsRunning(leader, wins) => format!("{} has won {wins} games running.", name(leader)),
            Reason::EarlierGames => "Their earlier games call for a handicap.".to_owned(),
        }
    }

    fn refusal(&self, refusal: Refusal) -> Notice {
        let advise =
            |fact: &str, verb, purpose| Notice::plain(format!("{fact} {}", self.offer(verb, purpose)));
        match refusal {
            Refusal::Illegal(mv, cause, number) => Notice::warning(self.illegal(mv, cause, number)),
            Refusal::ComputersTurn => Notice::warning("It is the computer's turn."),
            Refusal::Strict => Notice::warning(STRICT),
            Refusal::OneTurnAtATime => {
                let unit = if self.table.position().stone_phrase().is_some() { "turn" } else { "move" };
                Notice::warning(format!("Against the computer, type one {unit} at a time."))
            }
            Refusal::ListCannotResign => Notice::warning(
                "A list can end in resign only at the end of an open game between two people.",
            ),
            Refusal::ComputerCannotResign => Notice::warning("The computer does not resign."),
            Refusal::AlreadyOver => Notice::warning("The game is already over."),
            Refusal::NotOver => advise("A rematch follows a finished game.", Verb::New, "for a new game"),
            Refusal::NothingToUndo => Notice::plain("There is nothing to undo."),
            Refusal::NothingToRedo => Notice::plain("There is nothing to redo."),
            Refusal::UndoAwayFromTheEnd => advise(
                "Undo works at the end of the game.",
                Verb::Game,
                "to go there, or try a variation from here",
            ),
            Refusal::NoClockRunning => Notice::plain("No clock is running."),
            Refusal::NoFork => {
                Notice::plain("There is no variation here. Step back and play a move to start one.")
            }
            Refusal::OnMainLine => Notice::plain("This is the main line, not a variation."),
            Refusal::NoSeatAtTheEnd => {
                Notice::plain("Step back first, and the computer can play on from there.")
            }
            Refusal::NoHintAtTheEnd => advise("The game is over.", Verb::Review, "to review it"),
            Refusal::NoLinesYet => advise("There is no line to show yet.", Verb::Hint, "for a hint"),
            Refusal::NoMistakeHere => {
                advise("No mistake is marked here.", Verb::Review, "to review the game and go to its lessons")
            }
            Refusal::NothingToReview => Notice::plain("There is no move to review yet."),
            Refusal::NoLessons { is_review_done: true } => {
                Notice::plain("The review found no mistake to learn from.")
            }
            Refusal::NoLessons { is_review_done: false } => {
                Notice::plain("The review has found no mistake so far.")
            }
            Refusal::NoFinishedReview => {
                advise("Only a finished review can be kept.", Verb::Review, "to start one")
            }
        }
    }

    fn illegal(&self, mv: Move, cause: IllegalMove, number: Option<usize>) -> String {
        let name = self.table.game().board().move_name(mv);
        match (number, cause) {
            (Some(number), _) => text::sentence(illegal_move(number, name, cause)),
            (None, IllegalMove::Occupied) => format!("{name} is occupied."),
            (None, IllegalMove::GameOver) if self.table.game().at_end() => {
                format!("The game is over. {}", self.offer(Verb::Rematch, "for a rematch"))
            }
            (None, IllegalMove::GameOver) => {
                format!("This line is over. {}", self.offer(Verb::Back, "to step back"))
            }
            (None, _) => text::sentence(cause),
        }
    }

    /// What follows "wins", in the position in view.
    pub fn how_it_ended(&self) -> String {
        let position = self.table.position();
        let moves = text::count(position.moves().len(), "move");
        let sides = if position.hex_size().is_some() { "both borders" } else { "all three sides" };
        match (position.joined(), position.rules()) {
            (None, _) => format!("{} after {moves}.", self.concession().unwrap_or_default()),
            (Some(color), Rules::Misere) => format!("{color} joined {sides}, and so lost, after {moves}."),
            (Some(color), _) => format!("{color} joined {sides} in {moves}."),
        }
    }

    fn concession(&self) -> Option<String> {
        let outcome = self.table.game().outcome()?;
        let deed = if outcome.by == Ending::Time { "lost on time" } else { "resigned" };
        Some(format!("{} {deed}", text::shortened(self.table.record().name(outcome.player.other()))))
    }

    pub fn progress_failure(cause: &str) -> String {
        format!("Progress is not being kept. {cause}")
    }

    /// For standard error, when the program ends with a game that is in no file.
    pub fn last_resort(Record { game, .. }: &Record) -> String {
        let moves: Vec<&str> = game.moves().into_iter().map(|mv| game.board().move_name(mv)).collect();
        format!("the game was not saved ({}). Its moves: {}", game.title(), moves.join(" "))
    }

    /// While the data folder cannot be written.
    pub fn autosave_failure(&self) -> Option<String> {
        self.table.autosave_failure().map(|cause| format!("Not kept: {cause}. Try :save PATH."))
    }

    /// For [`SaveResult::Ask`] this is the question.
    pub fn saved(path: &Path, result: &SaveResult) -> String {
        match result {
            SaveResult::Ask(question) => question.clone(),
            SaveResult::Exported(None) => format!("Saved a diagram as {}", path.display()),
            SaveResult::Exported(Some(omissions)) => {
                format!("Saved a diagram as {}, but {omissions}.", path.display())
            }
            SaveResult::Saved(None) => format!("Saved as {}", path.display()),
            SaveResult::Saved(Some(omissions)) => format!("Saved as {}, but {omissions}.", path.display()),
        }
    }
}
