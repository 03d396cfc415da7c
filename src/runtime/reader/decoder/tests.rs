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
    let stream = "é\x1b[A\x1b_Gi=31;OK\x1b\\\x1b[E\x1b]11;rgb:ffff/0000/8080\x1b\\\x1bP>|xterm\x1b\\\x1b[?62;4c\x1bP!|00\x1b\\\
                  \x1b[<0;3;2M\x1b[<0;0;0M\x1b[200~q\x1b[c\x1b[201~\x1b[?1;3;0S\x1b[Z\x1bOP\r";
    let kind = MouseEventKind::Down(MouseButton::Left);
    let expected = [
        plain(KeyCode::Char('é')),
        plain(KeyCode::Up),
        Input::Answer(Answer::HasKitty),
        Input::Answer(Answer::Background([255, 0, 128])),
        Input::Answer(Answer::parse(b"\x1bP>|xterm\x1b\\").unwrap()),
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
    assert_eq!(decoder.time_out(), [plain(KeyCode::Esc)]);
}

/// One of every answer, with both ends of a string, and with refusals.
const ANSWERS: [&str; 13] = [
    "\x1b_Gi=31;OK\x1b\\",
    "\x1b_Gi=31;ENOTSUP:no such thing\x1b\\",
    "\x1bP>|Konsole 22.12.3\x1b\\",
    "\x1bP>|XTerm(379)\x1b\\",
    "\x1b[6;20;10t",
    "\x1b[4;480;800t",
    "\x1b[8;24;80t",
    "\x1b]11;rgb:1c1c/1e1e/2626\x1b\\",
    "\x1b]11;rgba:c3c3/d4d4/e5e5/ffff\x07",
    "\x1b[?1;0;256S",
    "\x1b[?1;3;0S",
    "\x1b[?62;4;22c",
    "\x1b[?62;c",
];

const DUE: Duration = Duration::from_secs(5);

/// Reads pieces as the reader does, with a pause after each. `due` is how much longer an answer may take.
fn read<'a>(
    decoder: &mut Decoder,
    pieces: impl IntoIterator<Item = &'a str>,
    pause: Duration,
    due: Duration,
) -> Vec<Input> {
    let mut inputs = Vec::new();
    for piece in pieces {
        inputs.extend(decoder.feed(piece.as_bytes()));
        if decoder.patience(due).is_some_and(|patience| patience <= pause) {
            inputs.extend(decoder.time_out());
        }
    }
    inputs
}

/// Reads pieces a second apart, while an answer is due.
fn read_slowly<'a>(decoder: &mut Decoder, pieces: impl IntoIterator<Item = &'a str>) -> Vec<Input> {
    read(decoder, pieces, Duration::from_secs(1), DUE)
}

fn read_at_once(text: &str) -> Vec<Input> {
    Decoder::default().feed(text.as_bytes())
}

fn one_by_one(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// After the terminal's first answer.
fn answering() -> Decoder {
    let mut decoder = Decoder::default();
    decoder.feed(ANSWERS[0].as_bytes());
    decoder
}

fn keys_of(mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.retain(|input| matches!(input, Input::Event(_)));
    inputs
}

#[test]
fn an_answer_is_read_wherever_it_is_cut_and_however_late_its_rest_is() {
    for answer in ANSWERS {
        for cut in 1..answer.len() {
            let pieces = [&answer[..cut], &answer[cut..]];
            assert_eq!(read_slowly(&mut answering(), pieces), read_at_once(answer), "{pieces:?}");

            // An Escape alone cannot be told from the key, once the terminal has been silent for long.
            let mut expected = Vec::from_iter((cut == 1).then(|| plain(KeyCode::Esc)));
            expected.extend(read_at_once(answer));
            for due in [DUE, Duration::ZERO] {
                assert_eq!(read(&mut Decoder::default(), pieces, Duration::MAX, due), expected, "{pieces:?}");
            }
        }
    }
}

#[test]
fn every_key_after_a_cut_off_answer_arrives() {
    for answer in ANSWERS {
        for start in (2..answer.len()).map(|cut| &answer[..cut]) {
            for keys in ["c3\r", "t12\r", ":d4\r", "r1\r", "b2\x1b[A", "hjkl\r", "?\r", ":save é\r", "\x03"]
            {
                let (name, last) = keys.split_at(keys.find(char::is_control).unwrap());
                let mut ways = vec![vec![keys], one_by_one(name).chain([last]).collect()];
                ways.extend(name.ends_with(|last: char| last.is_ascii_digit()).then(|| vec![name, last]));
                for pieces in ways {
                    for due in [DUE, Duration::ZERO] {
                        let pieces = [start].into_iter().chain(pieces.iter().copied());
                        let inputs = read(&mut answering(), pieces, Duration::from_secs(1), due);
                        assert_eq!(keys_of(inputs), read_at_once(keys), "{start:?} {keys:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_key_that_could_be_part_of_an_answer_is_held_only_while_one_is_due() {
    let mut decoder = Decoder::default();
    assert!(decoder.feed(b"\x1bP>|Kon").is_empty() && decoder.patience(DUE).is_none());
    assert!(decoder.feed(b"q").is_empty());
    assert_eq!([DUE, Duration::ZERO].map(|due| decoder.patience(due)), [Some(DUE), Some(KEY_GAP)]);
    assert_eq!(decoder.time_out(), read_at_once("q"));
    assert_eq!((decoder.feed(b"q"), decoder.patience(DUE)), (read_at_once("q"), None));
}

#[test]
fn escape_waits_long_only_for_a_terminal_that_is_answering() {
    let mut broken_off = answering();
    read_slowly(&mut broken_off, ["\x1b[?62", "j"]);
    for (mut decoder, wait) in
        [(Decoder::default(), ANSWER_GAP), (answering(), DUE), (broken_off, ANSWER_GAP)]
    {
        decoder.feed(b"\x1b");
        assert_eq!([DUE, Duration::ZERO].map(|due| decoder.patience(due)), [Some(wait), Some(KEY_GAP)]);
        assert_eq!(decoder.time_out(), [plain(KeyCode::Esc)]);
        assert_eq!(decoder.patience(DUE), None, "an idle game must not wake");
        assert_eq!(read(&mut decoder, ["["], KEY_GAP, Duration::ZERO), read_at_once("["));
    }
}

#[test]
fn escape_after_a_cut_off_answer_is_not_alt() {
    let inputs = read_slowly(&mut answering(), ["\x1b]11;rgb:1c", "\x1b", "q"]);
    assert_eq!(inputs, [plain(KeyCode::Esc), plain(KeyCode::Char('q'))]);
}

#[test]
fn the_answer_after_a_cut_off_one_is_read() {
    let pieces = ["\x1b]11;r", "gb:1c1c/1e\x1b[6;2", "0;10t"];
    assert_eq!(read_slowly(&mut answering(), pieces), read_at_once("\x1b[6;20;10t"));
}

#[test]
fn a_key_that_begins_like_an_answer_is_still_a_key() {
    assert_eq!(read_slowly(&mut answering(), ["\x1b[6", "~"]), [plain(KeyCode::PageDown)]);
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

    #[test]
    fn answers_in_any_pieces_are_no_keys(
        answers in prop::collection::vec(prop::sample::select(&ANSWERS[..]), 1..5),
        lengths in prop::collection::vec(prop_oneof![Just(1), 1..20_usize], 1..8),
        keys in "([a-z][1-9]\r){0,2}",
    ) {
        let stream = answers.concat();
        let (mut rest, mut lengths, mut pieces) = (&*stream, lengths.iter().cycle(), Vec::new());
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.len().min(*lengths.next().unwrap()));
            pieces.push(piece);
            rest = after;
        }
        let inputs = read_slowly(&mut answering(), pieces.into_iter().chain(one_by_one(&keys)));
        prop_assert_eq!(inputs, read_at_once(&(stream + &keys)));
    }

    #[test]
    fn any_moves_after_any_cut_off_answer_arrive(
        answer in prop::sample::select(&ANSWERS[..]),
        cut: prop::sample::Index,
        moves in "(:?[a-z][1-9][0-9]?\r){1,3}",
    ) {
        let start = &answer[..2 + cut.index(answer.len() - 2)];
        let inputs = read_slowly(&mut answering(), [start].into_iter().chain(one_by_one(&moves)));
        prop_assert_eq!(keys_of(inputs), read_at_once(&moves));
    }
}
