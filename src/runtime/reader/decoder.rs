//! Cuts the terminal's bytes into whole sequences, however they were split on the way.
//! A sequence is an answer, or an event that `terminput` knows, or else is dropped whole.

use crossterm::event::Event;

use crate::runtime::graphics::Answer;
use crate::runtime::wake::Input;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Nothing but a paste is longer, so a sequence that never ends does not swallow the keyboard.
const LONGEST_SEQUENCE: usize = 512;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
}

/// What one more byte does to the pending ones.
enum Step {
    Continues,
    Completes,
    /// The byte is the start of something else.
    Interrupts,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        // Alt and a key arrive together. After a pause, Escape was a key of its own.
        if self.pending == [ESCAPE] && bytes.first().is_some_and(|byte| !b"[O]_P".contains(byte)) {
            inputs.extend(self.settle());
        }
        for &byte in bytes {
            self.take(byte, &mut inputs);
        }
        inputs
    }

    /// Whether the pending bytes are a key, Escape or one with Alt, unless more follow soon.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self.pending[..], [ESCAPE] | [ESCAPE, b'[' | b'O' | b']' | b'_' | b'P'])
    }

    /// Takes the pending bytes as they are.
    pub fn settle(&mut self) -> Option<Input> {
        let sequence = std::mem::take(&mut self.pending);
        Answer::parse(&sequence).map(Input::Answer).or_else(|| event(&sequence).map(Input::Event))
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
    // `terminput` would take the start of a string that nobody asked for as a key with Alt.
    let is_a_string = matches!(sequence, [ESCAPE, b']' | b'_' | b'P', _, ..]);
    if is_a_string || is_click_off_the_screen(sequence) {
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
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn key(code: KeyCode, modifiers: KeyModifiers) -> Input {
        Input::Event(Event::Key(KeyEvent::new(code, modifiers)))
    }

    fn plain(code: KeyCode) -> Input {
        key(code, KeyModifiers::NONE)
    }

    #[test]
    fn a_stream_reads_alike_wherever_it_is_split() {
        let stream = "é\x1b[A\x1b_Gi=31;OK\x1b\\\x1b[E\x1b]11;rgb:ffff/0000/8080\x1b\\\x1bP>|xterm\x1b\\\x1b[?62;4c\
                      \x1b[<0;3;2M\x1b[<0;0;0M\x1b[200~q\x1b[c\x1b[201~\x1b[?1;3;0S\x1b[Z\x1bOP\r";
        let kind = MouseEventKind::Down(MouseButton::Left);
        let expected = [
            plain(KeyCode::Char('é')),
            plain(KeyCode::Up),
            Input::Answer(Answer::HasKitty),
            Input::Answer(Answer::Background([255, 0, 128])),
            Input::Answer(Answer::Attributes { has_sixel: true }),
            Input::Event(Event::Mouse(MouseEvent { kind, column: 2, row: 1, modifiers: KeyModifiers::NONE })),
            Input::Event(Event::Paste("q\x1b[c".to_owned())),
            key(KeyCode::BackTab, KeyModifiers::SHIFT),
            plain(KeyCode::F(1)),
            plain(KeyCode::Enter),
        ];
        for cut in 0..stream.len() {
            let (start, rest) = stream.as_bytes().split_at(cut);
            let mut decoder = Decoder::default();
            let mut inputs = decoder.feed(start);
            inputs.extend(decoder.feed(rest));
            assert_eq!(inputs, expected, "cut at {cut}");
        }
    }

    #[test]
    fn escape_is_a_key_when_nothing_follows_at_once() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1bq"), [key(KeyCode::Char('q'), KeyModifiers::ALT)]);
        assert_eq!(decoder.feed(b"\x1b\x1b"), [plain(KeyCode::Esc)]);
        assert_eq!(decoder.feed(b"q"), [plain(KeyCode::Esc), plain(KeyCode::Char('q'))]);
        assert!(decoder.feed(b"\x1b").is_empty() && decoder.is_in_doubt());
        assert_eq!(decoder.settle(), Some(plain(KeyCode::Esc)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

        #[test]
        fn ctrl_c_gets_through_after_any_noise(noise in "(\x1b\\[?|[\\]_PGOM<?;01:u~m \x07\\\\é]){0,14}", stray: u8) {
            let mut decoder = Decoder::default();
            decoder.feed(&[noise.as_bytes(), &[stray]].concat());
            let inputs = decoder.feed(b"\x03");
            prop_assert_eq!(inputs.last(), Some(&key(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        }
    }
}
