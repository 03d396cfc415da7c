//! An answer of which only the start has come. Its rest may follow after any pause, or never, and then
//! the next bytes are keys, though some of them could have been the answer's.

pub const ESCAPE: u8 = 0x1b;
/// No answer is longer.
const LONGEST_ANSWER: usize = 512;

/// How one kind of answer is written.
struct Form {
    start: &'static [u8],
    is_body: fn(&u8) -> bool,
    ends: &'static [&'static [u8]],
}

const STRING_ENDS: &[&[u8]] = &[b"\x1b\\", b"\x07"];

/// The answers to every question that the game asks.
const FORMS: [Form; 7] = [
    Form { start: b"\x1b[?", is_body: is_number, ends: &[b"c", b"S"] },
    // Home and Page Down begin as two of the sizes do, and end in a tilde.
    Form { start: b"\x1b[4", is_body: is_number, ends: &[b"t", b"~"] },
    Form { start: b"\x1b[6", is_body: is_number, ends: &[b"t", b"~"] },
    Form { start: b"\x1b[8", is_body: is_number, ends: &[b"t", b"~"] },
    Form { start: b"\x1b]11;", is_body: is_color, ends: STRING_ENDS },
    Form { start: b"\x1b_Gi=31", is_body: is_text, ends: STRING_ENDS },
    Form { start: b"\x1bP>|", is_body: is_text, ends: STRING_ENDS },
];

fn is_number(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b';')
}

fn is_color(byte: &u8) -> bool {
    byte.is_ascii_hexdigit() || b"rg:/#".contains(byte)
}

fn is_text(byte: &u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// How much of an answer some bytes are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    Start,
    Whole,
}

impl Form {
    fn fit(&self, bytes: &[u8]) -> Fit {
        let Some(rest) = bytes.strip_prefix(self.start) else {
            return if self.start.starts_with(bytes) { Fit::Start } else { Fit::None };
        };
        let end = &rest[rest.iter().take_while(|byte| (self.is_body)(byte)).count()..];
        if self.ends.contains(&end) {
            Fit::Whole
        } else if self.ends.iter().any(|whole| whole.starts_with(end)) {
            Fit::Start
        } else {
            Fit::None
        }
    }
}

fn fit(bytes: &[u8]) -> Fit {
    let best = FORMS.iter().map(|form| form.fit(bytes)).max();
    best.filter(|_| bytes.len() <= LONGEST_ANSWER).unwrap_or(Fit::None)
}

/// Keys come one at a time, though a slow line may bring a cell's name at once.
fn looks_typed(piece: &[u8]) -> bool {
    match piece.strip_prefix(b":").unwrap_or(piece) {
        [letter, digits @ ..] if piece.len() > 1 => {
            letter.is_ascii_alphabetic() && digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit)
        }
        _ => true,
    }
}

pub struct PartialAnswer {
    bytes: Vec<u8>,
    /// So many of the bytes are surely the terminal's. The others may have been typed.
    certain: usize,
}

/// What the next piece of input makes of a partial answer.
pub enum Outcome<'a> {
    Unfinished(PartialAnswer),
    Finished {
        sequence: Vec<u8>,
        rest: &'a [u8],
    },
    /// The answer will never be finished, and these bytes were not part of it.
    CutOff {
        held: Vec<u8>,
        rest: &'a [u8],
    },
}

impl PartialAnswer {
    /// None, unless an answer can start so.
    pub fn new(start: &[u8]) -> Option<Self> {
        let is_a_start = !start.is_empty() && fit(start) == Fit::Start;
        is_a_start.then(|| Self { bytes: start.to_vec(), certain: start.len() })
    }

    /// The bytes that are keys, unless the answer is finished after all.
    pub fn held_keys(&self) -> &[u8] {
        &self.bytes[self.certain..]
    }

    /// Takes the bytes of one read.
    pub fn add(mut self, piece: &[u8]) -> Outcome<'_> {
        let before = self.bytes.len();
        for (at, &byte) in piece.iter().enumerate() {
            self.bytes.push(byte);
            match fit(&self.bytes) {
                Fit::Start => {}
                Fit::Whole => return Outcome::Finished { sequence: self.bytes, rest: &piece[at + 1..] },
                Fit::None => {
                    self.bytes.truncate(before);
                    return self.cut_off(piece, at);
                }
            }
        }
        if !looks_typed(piece) {
            self.certain = self.bytes.len();
        }
        Outcome::Unfinished(self)
    }

    /// Gives up on the answer, since a piece stops fitting it at `misfit`.
    fn cut_off<'a>(&self, piece: &'a [u8], misfit: usize) -> Outcome<'a> {
        // A piece may bring more of this answer, and then break off for the next.
        match piece[..=misfit].iter().position(|&byte| byte == ESCAPE) {
            Some(next) if !looks_typed(&piece[..next]) => {
                Outcome::CutOff { held: Vec::new(), rest: &piece[next..] }
            }
            _ => Outcome::CutOff { held: self.held_keys().to_vec(), rest: piece },
        }
    }
}
