//! The playing screen's part in the standings, the club evening and people's names.

use super::events::send;
use super::leaving::{leave_for, leave_game};
use super::state::Play;
use crate::club::Period;
use crate::frontend::club::Errand;
use crate::frontend::errands::{self, Outcome};
use crate::frontend::{FileRequest, line};
use crate::text;
use crate::ui::host::open;
use crate::ui::screen::Context;
use crate::ui::screens::games::Games;
use crate::ui::screens::standings::StandingsScreen;
use crate::ui::widgets::line_edit::LineEdit;

pub fn run_errand(play: &mut Play, cx: &mut Context<Play>) {
    match errands::run_errand(cx, play.record()) {
        Some(Ok(outcome)) => carry_out(play, outcome, cx),
        Some(Err(cause)) => cx.warn(cause),
        None => {}
    }
}

fn carry_out(play: &mut Play, outcome: Outcome, cx: &mut Context<Play>) {
    match outcome {
        Outcome::Say(text) => cx.tell(text),
        Outcome::Show(period) => show_standings(play, period, cx),
        Outcome::ShowFinal(evening) => show_standings(play, Period::Evening(evening), cx),
        Outcome::Seat(text, command) => leave_game(play, cx, |play, cx| {
            text.into_iter().for_each(|text| cx.tell(text));
            send(play, command, cx);
        }),
        Outcome::Resume(path) => leave_game(play, cx, |_, cx| cx.request(FileRequest::Resume(path))),
        Outcome::Ask(question, confirmed) => cx.ask(question, |play, cx| {
            if let Some(outcome) = errands::confirm(confirmed, cx, play.record()) {
                carry_out(play, outcome, cx);
            }
        }),
        Outcome::CompleteName => complete_name(play, cx),
        Outcome::List => leave_for(play, cx, |_, cx| open(Games::new(cx))),
    }
}

/// A pair's games can be opened from there.
fn show_standings(play: &mut Play, period: Period, cx: &mut Context<Play>) {
    leave_for(play, cx, |_, cx| open(StandingsScreen::new(period, cx)));
}

/// Returns whether a name is being typed, which is completed once the results have been read.
pub fn start_to_complete(play: &Play, typed: &str, cx: &mut Context<Play>) -> bool {
    let is_a_name = line::name_in(typed, play.table.game().board()).is_some();
    if is_a_name {
        cx.with_results(Errand::CompleteName);
    }
    is_a_name
}

fn complete_name(play: &Play, cx: &mut Context<Play>) {
    let typed = cx.line().get().map(|line| line.edit.text().to_owned()).unwrap_or_default();
    let Some(start) = line::name_in(&typed, play.table.game().board()) else { return };
    let names = cx.club.names_beginning(start);
    let common = text::common_start(&names).filter(|common| common.len() >= start.len());
    let remark = match names.len() {
        0 => Some("Nobody with such a name has played here yet.".to_owned()),
        1 => None,
        _ => Some(text::first_few(names.into_iter().map(text::shortened), 12)),
    };
    if let (Some(common), Some(line)) = (common, cx.line().edit()) {
        *line = LineEdit::new(&format!("{}{common}", &typed[..typed.len() - start.len()]));
    }
    remark.into_iter().for_each(|remark| cx.tell(remark));
}
