//! The words of the command line that concern people: the standings, the club evening and renaming.
//! Each needs the kept games, so it is an errand that waits until they have been read.

use std::path::PathBuf;

use super::club::Errand;
use super::club_words;
use super::line::Verb;
use super::request::FileRequest;
use super::services::Services;
use super::settings::{Renaming, Setting};
use super::words::Notice;
use crate::club::{Evening, Format, Pair, Period, person};
use crate::input::limits;
use crate::record::{self, Record};
use crate::table::Command;
use crate::{save, text};

const NO_EVENING: &str = "No club evening is under way. Begin one with :club Ada,Ben,Cleo";
/// Each file is synced to disk, so renaming in more games than this takes seconds.
const MANY_GAMES: usize = 300;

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
    let Some(names) = services.club.next_pair().cloned() else { return end(evening, services) };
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

pub fn report_of_renaming(Renaming { old, new }: &Renaming, games: usize, failures: &[String]) -> Notice {
    let place = if games == 0 { String::new() } else { format!(" in {}", text::count(games, "game")) };
    let done = format!("{} is now {}{place}.", text::shortened(old), text::shortened(new));
    match failures {
        [] => Notice::plain(done),
        _ => Notice::warning(format!("{done} Not changed: {}", text::first_few(failures.iter().cloned(), 1))),
    }
}
