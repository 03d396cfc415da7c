//! What the two people on the new-game form have done against each other, and the handicap that it calls for.

use crate::club::{Pair, Results};
use crate::frontend::club_words;
use crate::frontend::settings::Choices;
use crate::series::{Handicap, Reason};
use crate::text;
use crate::y_core::{Player, Position};

#[derive(Default)]
pub struct Pairing {
    /// None unless the two have played each other.
    pub record: Option<String>,
    /// None if the form has it already.
    pub offer: Option<Handicap>,
}

impl Pairing {
    pub fn new(choices: &Choices, start: Option<&Position>, results: &Results) -> Self {
        let names = Player::BOTH.map(|player| choices.name(player).trim());
        let pair = Pair::of(results, names);
        if choices.computer().is_some() || pair.games() == 0 {
            return Self::default();
        }
        let offer = start.and_then(|start| pair.handicap().offer(start, Reason::EarlierGames));
        Self {
            record: Some(club_words::score(names, pair.wins)),
            offer: offer.map(|offer| Handicap { to: offer.first, stones: offer.start.rules().handicap() }),
        }
    }

    /// `2 stones to Ben`.
    pub fn offer_in_brief(&self, choices: &Choices) -> String {
        match self.offer {
            Some(Handicap { to, stones: stones @ 1.. }) => {
                format!("{} to {}", text::count(stones, "stone"), choices.name(to).trim())
            }
            _ => "no handicap".to_owned(),
        }
    }
}
