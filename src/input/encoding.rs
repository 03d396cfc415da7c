//! Turns a file's bytes into text, whichever editor wrote them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ReadError, limits};

/// Decodes a file and makes every line end a `\n`. `declared` is the charset that the file names.
pub fn decode(bytes: &[u8], declared: Option<&[u8]>) -> Result<String, ReadError> {
    limits::check_file(bytes.len()).map_err(ReadError::new)?;
    let mut text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, ..] => utf32(bytes, u32::from_be_bytes),
        [_, 0, ..] => UTF_16LE.decode(bytes).0.into_owned(),
        [0, ..] => UTF_16BE.decode(bytes).0.into_owned(),
        // A byte-order mark overrides this choice.
        _ => byte_encoding(bytes, declared)?.decode(bytes).0.into_owned(),
    };
    // In place, since a large file must be refused in little memory. DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.trim().is_empty() {
        return Err(ReadError::at_line(1, "the file is empty"));
    }
    let mut bytes = text.into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let follows_return = std::mem::replace(&mut previous, *byte) == b'\r' && *byte == b'\n';
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !follows_return
    });
    String::from_utf8(bytes).map_err(ReadError::new)
}

fn byte_encoding(bytes: &[u8], declared: Option<&[u8]>) -> Result<&'static Encoding, ReadError> {
    // Editors re-save as UTF-8 and leave the label, and other text is hardly ever valid UTF-8.
    if !bytes.is_ascii() && str::from_utf8(bytes).is_ok() {
        return Ok(UTF_8);
    }
    match declared.map(|label| Encoding::for_label_no_replacement(label).ok_or(label)) {
        Some(Ok(encoding)) if encoding.output_encoding() != UTF_8 => Ok(encoding),
        Some(Err(label)) if !bytes.is_ascii() && Encoding::for_bom(bytes).is_none() => {
            Err(ReadError::new(format_args!("the charset in CA[{}] is unknown", label.escape_ascii())))
        }
        _ => Ok(WINDOWS_1252),
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let decode = |&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.as_chunks().0.iter().map(decode).collect()
}
