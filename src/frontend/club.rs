//! The words of the command line that concern people: the standings, the club evening and renaming.
//! Each needs the kept games, so it is an errand that waits until they have been read.

use std::path::PathBuf;
use std::sync::Arc;

use super::club_words;
use super::line::Verb;
use super::request::FileRequest;
use super::services::Services;
use super::settings::{Renaming, Setting};
use crate::club::{Evening, Format, Pair, Period, Results, person};
use crate::input::limits;
use crate::record::{self, Record};
use crate::table::Command;
use crate::{save, text};

const NO_EVENING: &str = "No club evening is under way. Begin one with :club Ada,Ben,Cleo";
/// Each file is synced to disk, so renaming in more games than this takes seconds.
const MANY_GAMES: usize = 300;

/// What a front end knows of the kept games and the evening.
#[derive(Default)]
pub struct Club {
    /// Empty until somebody has asked for them to be read.
    results: Arc<Results>,
    evening: Option<Evening>,
    next_pair: Option<[String; 2]>,
    /// The pair that this run has seated last.
    seated: Option<[String; 2]>,
    pub(super) errand: Option<Errand>,
}

#[derive(Clone, Debug)]
pub enum Errand {
    /// With whether today's are asked for.
    Standings {
        is_today: bool,
    },
    Begin(Vec<String>),
    /// The evening's standings if there is one, and else those of all time.
    UsualStandings,
    ShowEvening,
    /// Seats the next pair, or ends the evening if there is none.
    Next,
    SetFormat(Format),
    Join(Vec<String>),
    Leave(Vec<String>),
    End,
    Rename(Renaming),
    /// These two are the front end's own: it completes the name that is being typed, or lists the games.
    CompleteName,
    List,
}

/// What a front end is to do for an errand.
pub enum Outcome {
    Say(String),
    Show(Period),
    /// Shows the table of an evening that has just ended.
    ShowFinal(Evening),
    /// Says this, and leaves the game for the one that the command begins.
    Seat(Option<String>, Command),
    /// Goes on with a kept game.
    Resume(PathBuf),
    /// Asks, and comes back to the errand after a yes.
    Ask(String, Confirmed),
    CompleteName,
    List,
}

/// What is done only after a yes.
pub enum Confirmed {
    Rename(Renaming),
    NewEvening(Vec<String>),
}

/// What comes next in a club evening.
pub enum UpNext {
    Pair([String; 2]),
    FinalTable,
}

impl UpNext {
    /// A sentence, and the purpose of the key or word that goes on to it.
    pub fn words(&self) -> (String, &'static str) {
        match self {
            Self::Pair(pair) => (club_words::next(Some(pair)), "to seat them"),
            Self::FinalTable => (club_words::next(None), "to end the evening with its table"),
        }
    }
}

impl Club {
    /// None unless there is an evening, and the board is free for its next game.
    pub fn up_next(&self, record: &Record) -> Option<UpNext> {
        let evening = self.evening()?;
        let is_seated =
            |name: &String| evening.is_present(name) && !person::seats_of(record, name).is_empty();
        let is_idle = record.game.moves().is_empty()
            && !self.seated.as_ref().is_some_and(|pair| pair.iter().all(is_seated));
        (record.game.is_over() || is_idle)
            .then(|| self.next_pair.clone().map_or(UpNext::FinalTable, UpNext::Pair))
    }

    /// The record of two people whose game has ended and counts.
    pub fn score_after(&self, record: &Record) -> Option<String> {
        let names = person::both(record).filter(|_| person::has_counted(record))?;
        Some(club_words::score(names, Pair::of(&self.results, names).wins))
    }

    pub fn results(&self) -> &Arc<Results> {
        &self.results
    }

    pub fn evening(&self) -> Option<&Evening> {
        self.evening.as_ref()
    }

    /// The first player's first.
    pub fn next_pair(&self) -> Option<&[String; 2]> {
        self.next_pair.as_ref()
    }

    pub fn set_results(&mut self, results: Arc<Results>) {
        self.results = results;
        self.find_next_pair();
    }

    pub fn set_evening(&mut self, evening: Option<Evening>) {
        self.evening = evening;
        self.find_next_pair();
    }

    fn find_next_pair(&mut self) {
        self.next_pair = self.evening.as_ref().and_then(|evening| evening.next_pair(&self.results));
    }

    /// Those who have played or are at the evening, and whose names begin so. They are sorted.
    pub fn names_beginning(&self, typed: &str) -> Vec<&str> {
        let known = self
            .results
            .people()
            .iter()
            .map(String::as_str)
            .chain(self.evening.iter().flat_map(Evening::present));
        let mut names =
            Vec::from_iter(known.filter(|name| name.to_lowercase().starts_with(&typed.to_lowercase())));
        names.sort_by_cached_key(|name| person::key(name));
        names.dedup_by_key(|name| person::key(name));
        names
    }

    /// A known person's name as it is usually spelt.
    fn spelling(&self, name: &str) -> String {
        self.results
            .people()
            .iter()
            .find(|known| person::is_same(known, name))
            .map_or(name, String::as_str)
            .to_owned()
    }
}

impl Errand {
    /// None if the verb is none of these. The error is a sentence for the player.
    pub fn parse(verb: Verb, rest: &str) -> Option<Result<Self, String>> {
        Some(match (verb, &*rest.to_lowercase()) {
            (Verb::Standings, "") => Ok(Self::UsualStandings),
(Verb::Standings, "all") => Ok(Self::Standings { is_today: false }),
            (Verb::Standings, "today") => Ok(Self::Standings { is_today: true }),
            (Verb::Standings, _) => Err("Say standings, standings today or standings all.".to_owned()),
            (Verb::Club, "") => Ok(Self::ShowEvening),
            (Verb::Club, "next") => Ok(Self::Next),
            (Verb::Club, "all") => Ok(Self::SetFormat(Format::AllPlayAll)),
            (Verb::Club, "winner") => Ok(Self::SetFormat(Format::WinnerStaysOn)),
            (Verb::Club, "end") => Ok(Self::End),
            (Verb::Club, _) => names(rest).and_then(|names| match names.len() {
                ..2 => Err("Name two people or more, with commas, as in :club Ada,Ben,Cleo. Or say club next, all, winner or end.".to_owned()),
                _ => Ok(Self::Begin(names)),
            }),
            (Verb::Join | Verb::Leave, "") => Err(format!("Say who, as in :{} Ada", verb.word())),
            (Verb::Join, _) => names(rest).map(Self::Join),
            (Verb::Leave, _) => names(rest).map(Self::Leave),
            (Verb::Rename, _) => renaming(rest).map(Self::Rename),
            _ => return None,
        })
    }
}

fn name(typed: &str) -> Result<String, String> {
    let name = text::printable(typed).trim().to_owned();
    limits::check_name(&name).map_err(text::sentence)?;
    if person::is_a_name(&name) {
        Ok(name)
    } else {
        Err(format!("{} is not a person's name.", text::quoted(&name)))
    }
}

fn names(typed: &str) -> Result<Vec<String>, String> {
    let mut names: Vec<String> = Vec::new();
    for typed in typed.split(',').filter(|typed| !typed.trim().is_empty()) {
        if names.iter().any(|earlier| person::is_same(earlier, typed)) {
            return Err(format!("{} is named twice.", text::shortened(typed.trim())));
        }
        names.push(name(typed)?);
        check_room(names.len())?;
    }
    if names.is_empty() { Err("There is no name here.".to_owned()) } else { Ok(names) }
}

fn check_room(members: usize) -> Result<(), String> {
    limits::check("people", members, Evening::MOST_MEMBERS).map_err(text::sentence)
}

fn renaming(typed: &str) -> Result<Renaming, String> {
    let advice = |_| "Give the name as it is, and as it should be, as in :rename Adda,Ada".to_owned();
    let [old, new] = record::split_names(typed).map_err(advice)?;
    Ok(Renaming { old: name(&old)?, new: name(&new)? })
}

/// Does the errand that has waited for the results, if there is one. The error is a sentence for the player.
pub fn run_errand(services: &mut Services, in_play: &Record) -> Option<Result<Outcome, String>> {
    Some(match services.club.errand.take()? {
        Errand::Standings { is_today: true } => Ok(Outcome::Show(Period::Since(services.now.day()))),
        Errand::Standings { is_today: false } => Ok(Outcome::Show(Period::AllTime)),
        Errand::UsualStandings => {
            Ok(Outcome::Show(services.club.evening.clone().map_or(Period::AllTime, Period::Evening)))
        }
        Errand::Begin(names) if services.club.evening.is_some() => Ok(Outcome::Ask(
            "End the evening that is under way, and begin another?".to_owned(),
            Confirmed::NewEvening(names),
        )),
        Errand::Begin(names) => Ok(begin(&names, in_play, services)),
        Errand::Rename(renaming) => offer_to_rename(renaming, services),
        Errand::CompleteName => Ok(Outcome::CompleteName),
        Errand::List => Ok(Outcome::List),
        errand => match services.club.evening.clone() {
            Some(evening) => change_evening(errand, evening, in_play, services),
            None => Err(NO_EVENING.to_owned()),
        },
    })
}

pub fn confirm(confirmed: Confirmed, services: &mut Services, in_play: &Record) -> Option<Outcome> {
    match confirmed {
        Confirmed::NewEvening(names) => Some(begin(&names, in_play, services)),
        Confirmed::Rename(renaming) => {
            services.request(FileRequest::Rename(renaming));
            None
        }
    }
}

/// Brings all that is in memory into line with the files. Returns the command for the game on the board.
pub fn follow_renaming(renaming: Renaming, services: &mut Services) -> Command {
    services.settings.apply(Setting::Renamed(renaming.clone()));
    if let Some(evening) = &mut services.club.evening {
        evening.rename(&renaming.old, &renaming.new);
    }
    services.request(FileRequest::ReadProgress);
    services.request(FileRequest::ReadResults);
    Command::MendName { old: renaming.old, new: renaming.new }
}

fn keep_evening(evening: Option<Evening>, services: &mut Services) {
    services.club.set_evening(evening.clone());
    services.request(FileRequest::WriteEvening(evening));
}

fn begin(names: &[String], in_play: &Record, services: &mut Services) -> Outcome {
    let mut evening = Evening::new(services.now, Format::AllPlayAll);
    names.iter().for_each(|name| evening.join(&services.club.spelling(name)));
    services.club.set_evening(Some(evening.clone()));
    let welcome = format!(
        "{} For winner stays on, type :club winner",
        club_words::format(&evening, services.club.results())
    );
    seat_next(Some(welcome), evening, in_play, services)
}

/// The next game is like the one on the board if that is the evening's, and else like the last that was seated.
fn go_on(evening: Evening, in_play: &Record, services: &mut Services) -> Result<Outcome, String> {
    let (game, club) = (&in_play.game, &services.club);
    let has_begun = game.is_over() || !game.moves().is_empty();
    let people = person::both(in_play).filter(|_| has_begun);
    if !game.is_over() && people.is_some_and(|people| people.iter().all(|name| evening.is_present(name))) {
        return Err("This game is still being played. Finish it, resign, or say who has left.".to_owned());
    }
    if let Some(game) = club.next_pair().and_then(|pair| evening.game_to_finish(club.results(), pair)) {
        return Ok(Outcome::Resume(game.file.clone()));
    }
    let is_the_evenings = people.is_some_and(|people| people.iter().any(|name| evening.is_present(name)));
    let stored = evening.terms.parse::<Record>().ok().filter(|_| !is_the_evenings || in_play.is_studied);
    Ok(seat_next(None, evening, stored.as_ref().unwrap_or(in_play), services))
}

fn seat_next(words: Option<String>, mut evening: Evening, like: &Record, services: &mut Services) -> Outcome {
    let Some(names) = services.club.next_pair.clone() else { return end(evening, services) };
    let (record, pair) = (like.between(&names), Pair::of(services.club.results(), [&names[0], &names[1]]));
    evening.terms = save::to_json(&like.between(&Default::default())).unwrap_or_default();
    keep_evening(Some(evening), services);
    services.club.seated = Some(names);
    Outcome::Seat(words, Command::Seat(Box::new(record), pair.handicap()))
}

fn end(evening: Evening, services: &mut Services) -> Outcome {
    keep_evening(None, services);
    Outcome::ShowFinal(evening)
}

fn change_evening(
    errand: Errand,
    mut evening: Evening,
    in_play: &Record,
    services: &mut Services,
) -> Result<Outcome, String> {
    let news = match errand {
        Errand::Next => return go_on(evening, in_play, services),
        Errand::End => return Ok(end(evening, services)),
        Errand::SetFormat(format) => {
            evening.format = format;
            String::new()
        }
        Errand::Join(names) => {
            if let Some(name) = names.iter().find(|name| evening.is_present(name)) {
                return Err(format!("{} is here already.", text::shortened(name)));
            }
            names.iter().for_each(|name| evening.join(&services.club.spelling(name)));
            check_room(evening.members())?;
            format!("Welcome, {}. ", text::listed(&names, "and"))
        }
        Errand::Leave(names) => {
            if let Some(name) = names.iter().find(|name| !evening.is_present(name)) {
                return Err(format!(
                    "Nobody here is called {}. {}",
                    text::quoted(name),
                    club_words::present(&evening)
                ));
            }
            names.iter().for_each(|name| evening.leave(name));
            format!("Goodbye, {}. ", text::listed(&names, "and"))
        }
        _ => return Ok(Outcome::Show(Period::Evening(evening))),
    };
    let news = news + &club_words::format(&evening, services.club.results());
    keep_evening(Some(evening), services);
    Ok(Outcome::Say(news))
}

fn offer_to_rename(renaming: Renaming, services: &Services) -> Result<Outcome, String> {
    let (results, Renaming { old, new }) = (services.club.results(), &renaming);
    let games = results.games_with(&[old]);
    let is_elsewhere = services.progress.names().any(|name| person::is_same(name, old))
        || services.settings.mentions(old)
        || services.club.evening().is_some_and(|evening| evening.is_present(old));
    if games == 0 && !is_elsewhere {
        return Err(format!("Nobody called {} has played here.", text::quoted(old)));
    }
    let is_merger = !person::is_same(old, new) && results.games_with(&[new]) > 0;
    let [old_name, new_name] = [old, new].map(|name| text::shortened(name));
    if is_merger && results.games_with(&[old, new]) > 0 {
        return Err(format!("{old_name} and {new_name} have played each other, so they are two people."));
    }
    let mut question = format!("Rename {old_name} to {new_name} everywhere?");
    if games > 0 {
        question += &format!(
            " That changes {}{}.",
            text::count(games, "game"),
            if games > MANY_GAMES { ", which takes a while" } else { "" }
        );
    }
    if is_merger {
        question += &format!(" {new_name} has games too, and the two become one.");
    }
    Ok(Outcome::Ask(question, Confirmed::Rename(renaming)))
}
