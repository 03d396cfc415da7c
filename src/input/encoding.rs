//! Turns a file's bytes into text, whichever editor wrote them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ReadError, ReadErrorKind, limits};

/// A file's text, in which every line ends in `\n`.
pub struct Decoded {
    pub text: String,
    /// The name of the charset, if it had to be guessed.
    guessed: Option<&'static str>,
    /// Whether some bytes made no character, and were replaced by U+FFFD.
    damaged: bool,
}

impl Decoded {
    /// `remedy` says how the format names its charset.
    pub fn remark_on_guess(&self, remedy: &str) -> Option<String> {
        self.guessed.map(|charset| format!("the charset was guessed to be {charset}; {remedy}"))
    }

    /// Where bytes were lost, in words.
    pub fn damage(&self) -> Option<String> {
        let at = self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.damaged)?;
        Some(format!("damaged bytes, the first on line {}", self.text[..at].matches('\n').count() + 1))
    }
}

/// What a file's format can tell about its charset.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    /// The charset that the file names.
    pub declared: Option<&'a [u8]>,
    /// How much of a text makes sense in the format. It tests a guess.
    pub sense: fn(&str) -> usize,
}

impl Hints<'_> {
    pub const NONE: Self = Self { declared: None, sense: |_| 0 };
}

pub fn decode(bytes: &[u8], hints: Hints) -> Result<Decoded, ReadError> {
    limits::check_file(bytes.len()).map_err(ReadError::too_large)?;
    // Both formats start with an ASCII character, so its zero bytes give a wide encoding away.
    let mut decoded = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, ..] => utf32(bytes, u32::from_be_bytes),
        [_, 0, ..] => decode_as(UTF_16LE, bytes),
        [0, ..] => decode_as(UTF_16BE, bytes),
        _ => match known_encoding(bytes, hints.declared) {
            Some(encoding) => decode_as(encoding, bytes),
            None => guess(bytes, hints.sense),
        },
    };
    tidy(&mut decoded.text);
    if decoded.text.trim().is_empty() {
        return Err(ReadError::new(ReadErrorKind::Syntax, "the file is empty").on_line(1));
    }
    Ok(decoded)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Decoded {
    let (text, _, damaged) = encoding.decode(bytes);
    Decoded { text: text.into_owned(), guessed: None, damaged }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Decoded {
    let characters = bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)));
    let damaged = characters.clone().any(|character| character.is_none());
    let text = characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    Decoded { text, guessed: None, damaged }
}

fn known_encoding(bytes: &[u8], declared: Option<&[u8]>) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return Some(marked);
    }
    // Editors re-save as UTF-8 and leave the label, and other text is hardly ever valid UTF-8.
    if !bytes.is_ascii() && str::from_utf8(bytes).is_ok() {
        return Some(UTF_8);
    }
    // They also re-save the other way, so a label that says UTF-8 is not trusted either.
    let labelled = declared.and_then(Encoding::for_label_no_replacement);
    if let Some(encoding) = labelled.filter(|encoding| encoding.output_encoding() != UTF_8) {
        return Some(encoding);
    }
    // ISO-2022-JP is all ASCII, and shifts to Japanese with this sequence.
    let is_iso_2022 = bytes.contains(&0x1b) && bytes.windows(3).any(|three| three == b"\x1b$B");
    (is_mostly_utf8(bytes) && !is_iso_2022).then_some(UTF_8)
}

/// Whether UTF-8's longer characters are at least as many as the damaged spots.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut characters, mut spots) = (0, 0);
    for (at, chunk) in bytes.utf8_chunks().enumerate() {
        characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        let continues_a_spot = at > 0 && chunk.valid().is_empty();
        spots += usize::from(!chunk.invalid().is_empty() && !continues_a_spot);
    }
    characters >= spots
}

fn guess(bytes: &[u8], sense: fn(&str) -> usize) -> Decoded {
    const SAMPLE_BYTES: usize = 1 << 16;
    let ascii_start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let sample = &bytes[..bytes.len().min(ascii_start + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(sample, sample.len() == bytes.len());
    let mut best = detector.guess(None, Utf8Detection::Deny);

    // A few names are little to go on. In three charsets a character may end in the byte of `\` or
    // `]`, so a wrong guess for or against one of them swallows part of the file.
    let mut most_sense = sense(&best.decode(bytes).0);
    for rival in [WINDOWS_1252, SHIFT_JIS, GBK, BIG5] {
        let text = rival.decode_without_bom_handling_and_without_replacement(bytes);
        let rival_sense = text.map_or(0, |text| sense(&text));
        if rival_sense > most_sense {
            (best, most_sense) = (rival, rival_sense);
        }
    }
    Decoded { guessed: Some(best.name()), ..decode_as(best, bytes) }
}

/// Works in place where it can, since a large file must be refused in little memory.
fn tidy(text: &mut String) {
    // DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        *text = text.replace("\r\n", "\n");
        *text = text.replace('\r', "\n");
    }
}
