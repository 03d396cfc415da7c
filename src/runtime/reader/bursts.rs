//! Windows reports a paste as keys, which would act as commands. Nobody types two letters in one
//! instant, so letters that arrive together are taken for a paste.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// The longest pause within a paste.
const PAUSE: Duration = Duration::from_millis(30);

/// The first event and those that came with it. `next` waits so long for another.
pub fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut text = String::from_iter(typed(&first));
    let mut events = vec![first];
    // A single key waits for nothing.
    while let Some(event) = next(if is_paste(&text) { PAUSE } else { Duration::ZERO })? {
        text.extend(typed(&event));
        events.push(event);
    }
    if is_paste(&text) {
        events.retain(|event| typed(event).is_none() && !event.is_key_release());
        events.insert(0, Event::Paste(text));
    }
    Ok(events)
}

/// A key that is held down may arrive several times at once, too.
fn is_paste(text: &str) -> bool {
    text.chars().any(|letter| !text.starts_with(letter))
}

fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)?;
    // Ctrl and Alt together are AltGr, which types.
    let is_command =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if !is_command => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[test]
fn letters_that_come_together_are_a_paste() {
    let key = |letter| Event::Key(if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) }.into());
    // A space stands for a pause of 20 ms.
    let gathered = |script: &str| {
        let mut rest = script.chars().skip(1);
        let next = |patience: Duration| {
            Ok(match rest.next() {
                Some(' ') if patience < Duration::from_millis(20) => None,
                Some(' ') => rest.next().map(key),
                letter => letter.map(key),
            })
        };
        gather(key(script.chars().next().unwrap()), next).unwrap()
    };
    assert_eq!(gathered("qu it\n"), [Event::Paste("quit\n".to_owned())]);
    assert_eq!(gathered("e 4"), [key('e')]);
    assert_eq!(gathered("hhh"), [key('h'), key('h'), key('h')]);
}
