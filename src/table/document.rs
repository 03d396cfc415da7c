//! The game's record, with a revision number that every change raises.

use std::time::Duration;

use super::command::{Source, Step};
use super::event::{Event, Refusal, Response};
use crate::record::Record;
use crate::y_core::{Game, NodeId};

/// The only way to change the record is [`edit`](Self::edit), so no change can miss the autosave.
pub(super) struct Document {
    record: Record,
    revision: u64,
    source: Source,
}

impl Document {
    pub fn new(record: Record, source: Source) -> Self {
        Self { record, revision: 0, source }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// 0 until the first change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn edit(&mut self) -> &mut Record {
        self.revision += 1;
        &mut self.record
    }

    /// Advice on a player's file is no reason to keep a copy of it, so there the mark waits for a real change.
    pub fn mark_as_aided(&mut self) {
        self.record.is_aided = true;
        self.revision += u64::from(self.source != Source::File || self.revision > 0);
    }

    /// Looking is no change.
    pub fn look(&mut self, step: Step) -> Response {
        let game = &mut self.record.game;
        let before = game.view();
        match step {
            Step::Back => _ = game.step_back(),
            Step::Forward => _ = game.step_forward(),
            Step::Start => game.go_to(NodeId::ROOT),
            Step::End => while game.step_forward() {},
            Step::Game => game.go_to(game.end()),
            Step::To(node) => game.go_to(node),
            Step::Variation { forward } => {
                if !game.switch_variation(forward) {
                    return Err(Refusal::NoFork);
                }
            }
        }
        Ok(Vec::from_iter((game.view() != before).then_some(Event::Looked)))
    }

    /// Nor is a running clock, until its flag falls.
    pub fn spend(&mut self, time: Duration) {
        self.record.game.spend(time);
        self.revision += u64::from(self.record.game.is_over());
    }
}
