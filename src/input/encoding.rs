//! Turns a file's bytes into text, whichever editor wrote them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// `declared` is the charset that the file names. A byte-order mark overrides it.
pub fn decode(bytes: &[u8], declared: Option<&[u8]>) -> Result<Decoded, ReadError> {
    limits::check_file(bytes.len()).map_err(ReadError::too_large)?;
    // Both formats start with an ASCII character, so its zero bytes give a wide encoding away.
    let mut decoded = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, ..] => utf32(bytes, u32::from_be_bytes),
        [_, 0, ..] => decode_as(UTF_16LE, bytes),
        [0, ..] => decode_as(UTF_16BE, bytes),
        _ => match declared.and_then(Encoding::for_label_no_replacement) {
            // A label that could be read as ASCII is not in UTF-16, whatever it says.
            Some(encoding) => decode_as(encoding.output_encoding(), bytes),
            None => guess(bytes),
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

fn guess(bytes: &[u8]) -> Decoded {
    // The detector would take seconds over the whole of a large file.
    const SAMPLE_BYTES: usize = 1 << 16;
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(sample, sample.len() == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Allow);
    let (text, used, damaged) = guess.decode(bytes);
    let guessed = (used == guess && used != UTF_8).then(|| used.name());
    Decoded { text: text.into_owned(), guessed, damaged }
}

/// Works in place where it can, since a large file must be refused in little memory.
fn tidy(text: &mut String) {
    // DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        *text = with_plain_line_ends(text);
    }
}

/// CR, LF, CR-LF and LF-CR are each one line break.
fn with_plain_line_ends(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['\r', '\n']) {
        let is_a_pair = rest[at..].starts_with("\r\n") || rest[at..].starts_with("\n\r");
        plain.extend([&rest[..at], "\n"]);
        rest = &rest[at + 1 + usize::from(is_a_pair)..];
    }
    plain + rest
}
