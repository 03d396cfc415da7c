use super::*;

fn told(answers: &[&str]) -> (Probe, String) {
    let mut probe = Probe::new(Graphics::Auto, |_| None);
    probe.begin();
    let asked = tell(&mut probe, answers);
    (probe, asked)
}

fn tell(probe: &mut Probe, answers: &[&str]) -> String {
    let mut asked = String::new();
    for answer in answers.iter().filter_map(|answer| Answer::parse(answer.as_bytes())) {
        asked.extend(probe.on_answer(answer, (80, 24)));
    }
    asked
}

#[test]
fn the_answers_pick_the_protocol() {
    let sixel = Protocol::Sixel { registers: 256, background: None };
    let (size, usual) = (CharSize::new(9, 17).unwrap(), CharSize::USUAL);
    for (answers, verdict) in [
        (&["\x1b[6;17;9t", "\x1b[?62;4;22c"][..], Some((sixel, size))),
        (&["\x1b[6;17;9t", "\x1b[?64;14;42c"], None),
        (&["\x1b[6;17;9t", "\x1b[?4;6c"], None),
        (&["\x1b[6;0;0t", "\x1b[?62;4c"], None),
        (&["\x1b_Gi=31;OK\x1b\\", "\x1b[?62;4;c"], Some((Protocol::Kitty, usual))),
        (&["\x1b_Gi=31;ENOTSUP:no\x1b\\", "\x1b[?62;c"], None),
    ] {
        assert_eq!(told(answers).0.verdict(None), verdict, "{answers:?}");
    }
}

#[test]
fn a_windows_margins_do_not_count_towards_a_characters_size() {
    let (probe, _) = told(&["\x1b[6;24;11t", "\x1b[?62;4c"]);
    for (measured, used) in [((11, 25), (11, 24)), ((8, 17), (8, 17)), ((22, 48), (22, 48))] {
        let verdict = probe.verdict(CharSize::new(measured.0, measured.1));
        assert_eq!(verdict.map(|(_, size)| size), CharSize::new(used.0, used.1));
    }
}

#[test]
fn sixel_waits_for_more_colours_and_gives_them_back() {
    let answers = ["\x1b]11;rgb:1c1c/1e1e/2626\x07", "\x1b[?1;0;16S", "\x1b[?63;4c"];
    let (probe, asked) = told(&answers);
    assert_eq!((probe.protocol(), &*asked), (None, "\x1b[?1;3;256S\x1b[c"));
    let (probe, _) = told(&[&answers[..], &["\x1b[?1;0;256S", "\x1b[?63;4c"]].concat());
    let background = Some([0x1c, 0x1e, 0x26]);
    assert_eq!(probe.protocol(), Some(Protocol::Sixel { registers: 256, background }));
    assert_eq!(probe.farewell(), RESET_REGISTERS);
}

const HAS_KITTY: &str = "\x1b_Gi=31;OK\x1b\\";
const HAS_SIXEL: &str = "\x1b[?62;4c";
const CHAR_SIZE: &str = "\x1b[6;17;8t";
const XTERM: &str = "\x1bP>|XTerm(379)\x1b\\";
const SIXEL: Protocol = Protocol::Sixel { registers: 256, background: None };

fn protocol_used(probe: &Probe) -> Option<Protocol> {
    probe.verdict(None).map(|(protocol, _)| protocol)
}

#[test]
fn konsole_and_iterm2_get_kittys_protocol_or_text() {
    for (variable, name) in [
        (("KONSOLE_VERSION", "221203"), ""),
        (("LC_TERMINAL", "iTerm2"), ""),
        (("TERM_PROGRAM", "iTerm.app"), ""),
        (("", ""), "\x1bP>|Konsole 22.12.3\x1b\\"),
        (("", ""), "\x1bP>|iTerm2 3.5.11\x1b\\"),
    ] {
        for (kitty, protocol) in [(HAS_KITTY, Some(Protocol::Kitty)), ("", None)] {
            let mut probe =
                Probe::new(Graphics::Auto, |key| (key == variable.0).then(|| variable.1.to_owned()));
            assert!(probe.begin().unwrap().contains(ASK_KITTY));
            tell(&mut probe, &[kitty, name, CHAR_SIZE, HAS_SIXEL]);
            assert_eq!(protocol_used(&probe), protocol, "{variable:?} {name:?}");
        }
    }
}

#[test]
fn an_xterm_started_from_konsole_keeps_its_sixel() {
    let mut probe = Probe::new(Graphics::Auto, |key| (key == "KONSOLE_VERSION").then(|| "221203".to_owned()));
    probe.begin();
    tell(&mut probe, &[XTERM, CHAR_SIZE, HAS_SIXEL]);
    assert_eq!(protocol_used(&probe), Some(SIXEL));
}

#[test]
fn sixel_needs_sizes_that_add_up() {
    for (name, window, protocol) in [
        ("", "\x1b[4;408;640t", Some(SIXEL)),
        ("", "\x1b[4;0;0t", Some(SIXEL)),
        // Characters that are 7.5 or 8.05 pixels wide, or 16.5 high.
        ("", "\x1b[4;408;600t", None),
        ("", "\x1b[4;408;644t", None),
        ("", "\x1b[4;396;640t", None),
        ("\x1bP>|xterm.js(6.1.0)\x1b\\", "\x1b[4;408;644t", None),
        (XTERM, "\x1b[4;412;644t", Some(SIXEL)),
        (XTERM, "\x1b[4;408;600t", None),
    ] {
        assert_eq!(
            protocol_used(&told(&[name, CHAR_SIZE, window, HAS_SIXEL]).0),
            protocol,
            "{name:?} {window:?}"
        );
    }
}

#[test]
fn kittys_protocol_needs_true_sizes_only_in_xterm_js() {
    for (name, window, protocol) in [
        ("\x1bP>|xterm.js(6.1.0)\x1b\\", "\x1b[4;408;640t", Some(Protocol::Kitty)),
        ("\x1bP>|xterm.js(6.1.0)\x1b\\", "\x1b[4;408;600t", None),
        ("\x1bP>|kitty(0.26.5)\x1b\\", "\x1b[4;408;600t", Some(Protocol::Kitty)),
    ] {
        let (probe, _) = told(&[HAS_KITTY, name, CHAR_SIZE, window, HAS_SIXEL]);
        assert_eq!(protocol_used(&probe), protocol, "{name:?} {window:?}");
    }
}

#[test]
fn the_sizes_are_checked_again_after_a_change_of_font() {
    let (mut probe, _) = told(&[CHAR_SIZE, "\x1b[4;408;600t", HAS_SIXEL]);
    for (window, protocol) in [("\x1b[4;340;560t", Some(SIXEL)), ("\x1b[4;340;525t", None)] {
        assert!(probe.after_resize().is_some());
        tell(&mut probe, &[CHAR_SIZE, window, "\x1b[8;20;70t", HAS_SIXEL]);
        assert_eq!(protocol_used(&probe), protocol);
    }
}

#[test]
fn sixel_can_be_forced_on_any_terminal() {
    let mut probe = Probe::new(Graphics::Sixel, |_| None);
    probe.begin();
    tell(&mut probe, &["\x1bP>|Konsole 22.12.3\x1b\\", CHAR_SIZE, "\x1b[4;408;600t", HAS_SIXEL]);
    assert_eq!(protocol_used(&probe), Some(SIXEL));
}
