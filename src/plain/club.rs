//! The standings and the club evening, in sentences.

use super::conversation::Conversation;
use super::kept_games;
use crate::club::{Period, Standing, Standings};
use crate::frontend::errands::{self, Outcome};
use crate::frontend::{FileRequest, club_words};
use crate::text;

/// Does any errand that has waited for the results, or else says who is next.
pub fn on_results(talk: &mut Conversation) {
    match talk.with_record(errands::run_errand) {
        Some(Ok(outcome)) => carry_out(talk, outcome),
        Some(Err(cause)) => talk.say(cause),
        None => {
            if let Some((next, purpose)) =
                talk.services.club.up_next(talk.table().record()).map(|next| next.words())
            {
                talk.say(format!("{next} Type club next {purpose}."));
            }
        }
    }
}

fn carry_out(talk: &mut Conversation, outcome: Outcome) {
    match outcome {
        Outcome::Say(text) => talk.say(text),
        Outcome::Show(period) => {
            if let Period::Evening(evening) = &period {
                let club = &talk.services.club;
                let parts = [
                    club_words::format(evening, club.results()),
                    club_words::next(club.next_pair()),
                    club_words::present(evening),
                ];
                talk.say(parts.join(" "));
            }
            tell_standings(talk, &Standings::new(talk.services.club.results(), &period), &period);
        }
        Outcome::ShowFinal(evening) => {
            let period = Period::Evening(evening);
            let standings = Standings::new(talk.services.club.results(), &period);
            talk.say(club_words::end(&standings));
            tell_standings(talk, &standings, &period);
        }
        Outcome::Seat(text, command) => talk.leave_game(|talk| {
            text.into_iter().for_each(|text| talk.say(text));
            talk.send(command);
        }),
        Outcome::Resume(path) => talk.leave_game(|talk| talk.services.request(FileRequest::Resume(path))),
        Outcome::Ask(question, confirmed) => talk.ask(&question, |talk| {
            if let Some(outcome) =
                talk.with_record(|services, record| errands::confirm(confirmed, services, record))
            {
                carry_out(talk, outcome);
            }
        }),
        Outcome::List => kept_games::list(talk),
        Outcome::CompleteName => {}
    }
}

fn tell_standings(talk: &mut Conversation, standings: &Standings, period: &Period) {
    if standings.rows.is_empty() {
        talk.say(club_words::no_results(period));
    }
    for (place, Standing { name, games, wins, rating, is_unsure, .. }) in (1..).zip(&standings.rows) {
        let (games, doubt) =
            (text::count(*games as usize, "game"), if *is_unsure { ", which is still unsure" } else { "" });
        talk.say(format!("{place}. {name} has won {wins} of {games}, and is rated {rating}{doubt}."));
    }
    standings.pairs().for_each(|(row, other)| talk.say(club_words::pair(standings, row, other)));
    club_words::uncounted(standings, period).into_iter().for_each(|note| talk.say(note));
    if let Some(remark) = talk.services.club.results().remark_on_damage() {
        talk.say(text::sentence(remark));
    }
}
