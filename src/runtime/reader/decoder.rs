//! Cuts the terminal's bytes into whole sequences, however they were split on the way.
//! A sequence is an answer, or an event that `terminput` knows, or else is dropped whole.

use std::time::Duration;

use crossterm::event::Event;

use super::partial_answer::{ESCAPE, Outcome, PartialAnswer};
use crate::runtime::graphics::Answer;
use crate::runtime::wake::Input;

const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Nothing but a paste is longer, so a sequence that never ends does not swallow the keyboard.
const LONGEST_SEQUENCE: usize = 512;

/// How long the rest of a key may take to follow its Escape.
const KEY_GAP: Duration = Duration::from_millis(10);
/// The same while an answer is due, which may have a network to cross.
const ANSWER_GAP: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    /// Takes the place of `pending` when the input has stopped in what may be an answer.
    partial: Option<PartialAnswer>,
    /// A letter that came by itself and finished an answer. If a digit follows, it began a cell's name.
    last_letter: Option<u8>,
    /// Whether the terminal has answered, and its last answer was whole.
    is_answering: bool,
}

/// What one more byte does to the pending ones.
enum Step {
    Continues,
    Completes,
    /// The byte is the start of something else.
    Interrupts,
}

impl Decoder {
    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        if bytes.first().is_some_and(|&byte| self.ends_before(byte)) {
            inputs.extend(self.end_doubt());
        }
        match self.partial.take().map(|partial| partial.add(bytes)) {
            None => self.take_all(bytes, &mut inputs),
            Some(Outcome::Unfinished(partial)) => self.partial = Some(partial),
            Some(Outcome::Finished { sequence, rest }) => {
                let is_one_byte = bytes.len() == rest.len() + 1;
                self.last_letter =
                    sequence.last().copied().filter(|end| is_one_byte && end.is_ascii_alphabetic());
                self.pending = sequence;
                inputs.extend(self.settle());
                self.take_all(rest, &mut inputs);
            }
            Some(Outcome::CutOff { held, rest }) => {
                self.is_answering = false;
                self.take_all(&held, &mut inputs);
                inputs.extend(self.feed(rest));
            }
        }
        inputs
    }

    pub fn is_within_answer(&self) -> bool {
        self.partial.is_some()
    }

    /// How long to wait for more bytes before [`time_out`](Self::time_out), if any that are held may be keys.
    /// `due` is how much longer an answer may take.
    pub fn patience(&self, due: Duration) -> Option<Duration> {
        let holds_keys = self.partial.as_ref().is_some_and(|partial| !partial.held_keys().is_empty());
        if holds_keys || (self.is_answering && self.pending == [ESCAPE]) {
            Some(due.max(KEY_GAP))
        } else {
            // This terminal may never answer, and its Escape key must not wait to find out.
            self.is_in_doubt().then(|| due.clamp(KEY_GAP, ANSWER_GAP))
        }
    }

    /// Nothing more has come, so the bytes that are held were keys.
    pub fn time_out(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(partial) = self.partial.take_if(|partial| !partial.held_keys().is_empty()) {
            self.take_all(partial.held_keys(), &mut inputs);
        }
        if self.is_in_doubt() {
            inputs.extend(self.end_doubt());
        }
        inputs
    }

    /// Whether the pending bytes are a key, Escape or one with Alt, unless more follow soon.
    fn is_in_doubt(&self) -> bool {
        matches!(self.pending[..], [ESCAPE] | [ESCAPE, b'[' | b'O' | b']' | b'_' | b'P'])
    }

    /// Whether a byte that comes in a later read cannot belong to a key that is in doubt.
    fn ends_before(&self, byte: u8) -> bool {
        match self.pending[..] {
            // Alt and a key arrive together. After a pause, Escape was a key of its own.
            [ESCAPE] => !b"[O]_P".contains(&byte),
            [ESCAPE, b'['] => !matches!(byte, b'A'..=b'[' | b'0'..=b'9' | b'<'),
            _ => false,
        }
    }

    /// Takes the pending bytes for a key, but still knows the rest of an answer if that follows them.
    fn end_doubt(&mut self) -> Option<Input> {
        self.partial = PartialAnswer::new(&self.pending);
        self.settle()
    }

    /// Takes the pending bytes as they are.
    fn settle(&mut self) -> Option<Input> {
        let sequence = std::mem::take(&mut self.pending);
        let answer = Answer::parse(&sequence);
        self.is_answering |= answer.is_some();
        answer.map(Input::Answer).or_else(|| event(&sequence).map(Input::Event))
    }

    fn take_all(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) {
        for &byte in bytes {
            if let Some(letter) = self.last_letter.take().filter(|_| byte.is_ascii_digit()) {
                self.take(letter, inputs);
            }
            self.take(byte, inputs);
        }
        if !self.is_in_doubt() {
            self.partial = PartialAnswer::new(&self.pending).inspect(|_| self.pending.clear());
        }
    }

    fn take(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        match step(&self.pending, byte) {
            Step::Continues => self.pending.push(byte),
            Step::Completes => {
                self.pending.push(byte);
                inputs.extend(self.settle());
            }
            Step::Interrupts => {
                // An Escape that was to end a string may begin the next sequence.
                let begins_next = self.pending.len() > 2 && self.pending.ends_with(&[ESCAPE]);
                if self.is_in_doubt() {
                    inputs.extend(self.settle());
                }
                self.pending.clear();
                self.pending.extend(begins_next.then_some(ESCAPE));
                self.take(byte, inputs);
            }
        }
    }
}

fn step(pending: &[u8], byte: u8) -> Step {
    let ends_if = |is_whole| if is_whole { Step::Completes } else { Step::Continues };
    if pending.starts_with(PASTE_START) {
        return ends_if(byte == b'~' && pending.ends_with(&PASTE_END[..PASTE_END.len() - 1]));
    }
    match (pending, byte) {
        _ if pending.len() >= LONGEST_SEQUENCE => Step::Interrupts,
        ([], ESCAPE) | ([ESCAPE], b'[' | b'O' | b']' | b'_' | b'P') => Step::Continues,
        ([ESCAPE], ESCAPE) => Step::Interrupts,

        // Strings, which answers about colours and images are.
        ([ESCAPE, b']' | b'P'], b'0'..=b'9' | b'>' | b'!') | ([ESCAPE, b'_'], b'G') => Step::Continues,
        ([ESCAPE, b']' | b'_' | b'P'], _) => Step::Interrupts,
        ([ESCAPE, b']' | b'_' | b'P', .., ESCAPE], b'\\') => Step::Completes,
        ([ESCAPE, b']' | b'_' | b'P', .., ESCAPE], _) => Step::Interrupts,
        ([ESCAPE, b']' | b'_' | b'P', ..], BELL | ESCAPE | b' '..) => ends_if(byte == BELL),

        // An old mouse's three raw bytes, and the Linux console's function keys.
        ([ESCAPE, b'[', b'M', raw @ ..], b' '..) => ends_if(raw.len() == 2),
        ([ESCAPE, b'['], b'M' | b'[') => Step::Continues,
        // Any other control sequence has parameters, and then one final byte.
        (b"\x1b[200", b'~') => Step::Continues,
        ([ESCAPE, b'[' | b'O', ..], b' '..=b'~') => ends_if(byte >= b'@'),
        ([ESCAPE, b'[' | b'O' | b']' | b'_' | b'P', ..], _) => Step::Interrupts,

        // A letter in UTF-8, perhaps after the Escape that means Alt.
        _ => {
            let letter = [pending.strip_prefix(&[ESCAPE]).unwrap_or(pending), &[byte]].concat();
            match str::from_utf8(&letter).map_err(|fault| fault.error_len()) {
                Err(None) => Step::Continues,
                Err(Some(_)) if letter.len() > 1 => Step::Interrupts,
                _ => Step::Completes,
            }
        }
    }
}

fn event(sequence: &[u8]) -> Option<Event> {
    // `terminput` would take the start of an answer, or of any string, as a key with Alt.
    let is_a_start = matches!(sequence, [ESCAPE, b'['] | [ESCAPE, b']' | b'_' | b'P', ..]);
    if is_a_start || is_click_off_the_screen(sequence) {
        return None;
    }
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence).ok()??).ok()
}

/// Columns and rows count from 1, and `terminput` overflows on a 0.
fn is_click_off_the_screen(sequence: &[u8]) -> bool {
    match sequence {
        [ESCAPE, b'[', b'M', _, place @ ..] => place.contains(&b' '),
        [ESCAPE, b'[', parameters @ .., b'M' | b'm'] => {
            String::from_utf8_lossy(parameters).split(';').skip(1).any(|number| number.parse() == Ok(0_u16))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests;
