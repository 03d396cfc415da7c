//! Rules for text that people wrote.

/// Whether a character could move the cursor, restyle the terminal or reorder a line.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with a space in place of each control character.
pub fn printable(text: &str) -> String {
    text.replace(is_control, " ")
}

/// The text in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

/// The text for a message, cut short if it is long.
pub fn shortened(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("{}{}", printable(&shown), if shown.len() < text.len() { "..." } else { "" })
}

/// A list for a message: `a, b and 3 more`.
pub fn first_few(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let shown = items.take(most).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}

/// `a, b or c`, with the last word given.
pub fn listed(items: &[impl AsRef<str>], last_word: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {last_word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// What all of some sorted words begin with. None if there are no words.
pub fn common_start(sorted: &[impl AsRef<str>]) -> Option<String> {
    let pairs = sorted.first()?.as_ref().chars().zip(sorted.last()?.as_ref().chars());
    Some(pairs.take_while(|(a, b)| a == b).map(|pair| pair.0).collect())
}

/// A rate from 0 to 1. Only certainty is rounded to 0% or 100%.
pub fn percent(rate: f32) -> String {
    let is_certain = rate <= 0.0 || rate >= 1.0;
    format!("{:.0}%", if is_certain { 100.0 * rate } else { (100.0 * rate).clamp(1.0, 99.0) })
}

/// A clock's whole seconds. They are rounded up, so that none is shown only when the time is gone.
pub fn seconds_shown(time: std::time::Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

/// A count with its noun: `1 move`, `2 moves`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    format!("{}{}", rest.next().unwrap_or(' ').to_uppercase(), rest.as_str())
}

/// The text with a capital first letter and a full stop.
pub fn sentence(text: impl ToString) -> String {
    capitalised(&text.to_string()) + "."
}

pub fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Reads `5`, and also `5.0`, `+5`, `05` and `5e0`.
pub fn whole_number(text: &str) -> Option<u64> {
    let is_exact = |number: &f64| number.fract() == 0.0 && (0.0..9e15).contains(number);
    text.trim().parse().ok().or_else(|| number(text).filter(is_exact).map(|number| number as u64))
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn complain(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "game-of-y: {}", printable(&message.to_string()));
}
