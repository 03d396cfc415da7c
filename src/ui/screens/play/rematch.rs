//! The next game of a series, and the change of handicap that may be offered before it.

use super::learning;
use super::state::Play;
use crate::record::Record;
use crate::series::Offer;
use crate::text;
use crate::ui::screen::Context;
use crate::y_core::Player;

/// The game begins as it would have, so a no needs nothing more.
pub fn begin(play: &mut Play, cx: &mut Context<Play>) {
    let mut rematch = play.record.rematch();
    learning::follow_results(&mut rematch, cx);
    let offer = rematch.take_offer();
    play.begin(rematch, false, cx);
    if let Some(offer) = offer {
        cx.tell(reason(&play.record, &offer));
        cx.ask(question(&play.record, &offer), move |play, cx| {
            play.begin(play.record.next_game(offer.start, offer.first), false, cx);
        });
    }
}

fn reason(record: &Record, &Offer { leader, .. }: &Offer) -> String {
    let (name, series) = (record.name(leader), record.series);
    match series.streak[leader] {
        0 => format!(
            "{name} leads {} to {}. A few stones at the start would even the games out.",
            series.wins[leader],
            series.wins[leader.other()]
        ),
        wins => format!("{name} has won {wins} games running."),
    }
}

fn question(record: &Record, offer: &Offer) -> String {
    let (now, offered) = (record.game.start().rules().handicap(), offer.start.rules().handicap());
    let name = |player: Player| text::shortened(record.name(player));
    let stones = text::count(offered, "stone");
    match () {
        _ if offered == 0 => "Play an even game now?".to_owned(),
        _ if now == 0 => format!("Give {} a handicap of {stones}?", name(offer.first)),
        _ => format!("Give {} {stones} in place of {now}?", name(offer.first)),
    }
}
