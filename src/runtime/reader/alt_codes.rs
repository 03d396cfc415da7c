//! On Windows a character can be typed by holding Alt and giving its number on the number pad. That
//! comes only as the release of a key, which was never pressed.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

/// A dead key is released without a press too, and only adds its accent to the next letter.
const DEAD_KEYS: &str = "`´^~¨'\"°¸ˇ˘˙˛˝¯΄΅";

#[derive(Default)]
pub struct AltCodes {
    /// The keys that are down, by what they typed.
    held: Vec<KeyCode>,
}

impl AltCodes {
    /// Turns such a release into a press, and passes everything else on.
    pub fn mend(&mut self, event: Event) -> Event {
        let Some(KeyEvent { code: code @ KeyCode::Char(typed), kind, .. }) = event.as_key_event() else {
            return event;
        };
        let at = self.held.iter().position(|&held| held == code);
        match (kind, at) {
            (KeyEventKind::Release, Some(at)) => _ = self.held.remove(at),
            // If Shift is let go first, a key that went down as `?` comes up as `/`.
            (KeyEventKind::Release, None) if self.held.pop().is_some() => {}
            (KeyEventKind::Release, None) if !DEAD_KEYS.contains(typed) => return Event::Key(code.into()),
            (KeyEventKind::Press | KeyEventKind::Repeat, None) => self.held.push(code),
            _ => {}
        }
        event
    }
}

#[test]
fn only_a_release_without_a_press_is_typed() {
    // Each character follows `+` for a press or `-` for a release.
    let typed = |script: &str| {
        let (mut codes, chars) = (AltCodes::default(), Vec::from_iter(script.chars()));
        let event = |pair: &[char]| {
            let kind = if pair[0] == '+' { KeyEventKind::Press } else { KeyEventKind::Release };
            Event::Key(KeyEvent { kind, ..KeyCode::Char(pair[1]).into() })
        };
        let presses = chars.chunks(2).filter_map(|pair| codes.mend(event(pair)).as_key_press_event());
        presses.filter_map(|key| key.code.as_char()).collect::<String>()
    };
    assert_eq!(typed("+Z-z+o-o-ë"), "Zoë");
    assert_eq!(typed("+a+b-a-b+?-/+h+h+h-h-é-é"), "ab?hhhéé");
    assert_eq!(typed("-¨+ë-e"), "ë");
}
