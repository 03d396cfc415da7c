//! The real binary in a pseudo-terminal that answers its questions, or does not.

use std::thread::sleep;
use std::time::Duration;

use portable_pty::PtySize;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::pictures::Glass;
use crate::terminal::{Terminal, UNUSED_KEY};

const HAS_SIXEL: &str = "\x1b[6;20;10t\x1b]11;rgb:1c1c/1e1e/2626\x1b\\\x1b[?1;0;256S\x1b[?62;4c";
const HAS_KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c";
const HAS_NEITHER: &str = "\x1b[?62;22c";
const ASK_ATTRIBUTES: &str = "\x1b[c";
const SIXEL_IMAGE: &str = "\x1bP0;1;0q";
const END_OF_FRAME: &str = "\x1b[?2026l";

impl Terminal {
    fn count(&self, text: &str) -> usize {
        String::from_utf8_lossy(&self.output).matches(text).count()
    }

    /// Waits until so many frames with pictures have come.
    #[track_caller]
    fn pictures(&mut self, count: usize) -> &mut Self {
        self.until("a picture", |terminal| terminal.count(END_OF_FRAME) >= count)
    }

    fn live_images(&self) -> usize {
        Glass::new((10, 20)).take(&self.output).images.len()
    }

    fn resize(&mut self, (cols, rows): (u16, u16), (pixel_width, pixel_height): (u16, u16)) -> &mut Self {
        self.master.resize(PtySize { rows, cols, pixel_width, pixel_height }).unwrap();
        self
    }
}

#[test]
fn the_first_frame_is_text_and_a_late_answer_brings_pixels_without_acting_as_keys() {
    for (answers, image) in [(HAS_SIXEL, SIXEL_IMAGE), (HAS_KITTY, "\x1b_Ga=T")] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::game(home.path(), "");
        terminal.expect("a11").send(":c3\r:d").expect("1 c3");
        assert_eq!((terminal.count(ASK_ATTRIBUTES), terminal.count(image)), (1, 0));
        // The answers arrive in the middle of a typed move.
        terminal.send(answers).send("4\r").expect("2 d4").pictures(1);
        assert!(terminal.count(image) > 0 && !terminal.parser.screen().contents().contains("a11"));
        while terminal.read(200) > 0 {}
        assert_eq!(terminal.send(UNUSED_KEY).read(300), 0);
        assert_eq!(terminal.send("q").ends_restored(), 0);
        assert_eq!(terminal.live_images(), 0);
    }
}

/// Longer than the game waits for the rest of a key, so that the next bytes come in a read of their own.
const PAUSE: Duration = Duration::from_millis(50);

#[test]
fn answers_that_come_in_pieces_bring_pixels_and_press_no_key() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    terminal.send("\x1b");
    sleep(8 * PAUSE);
    // Were any Escape taken for the key, it would close this line.
    for piece in
        ["[6;20;10t:d", "\x1b", "]11;r", "gb:1c1c/1e1e/2626\x1b", "\\\x1b[", "?1;0;256", "S\x1b[?62;", "4c"]
    {
        terminal.send(piece);
        sleep(if piece == "\x1b" { 8 * PAUSE } else { PAUSE });
    }
    terminal.pictures(1).send("4\r").expect("1 d4").send("q").ends_restored();
    assert!(terminal.count(SIXEL_IMAGE) > 0 && !home.path().join("game-of-y/settings.json").exists());
}

#[test]
fn a_move_typed_after_a_cut_off_answer_is_played() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--no-pie");
    let cases = [
        ("\x1b[", "c1"),
        ("\x1b[6;20;1", "c2"),
        ("\x1b]11;rgb:1c", "c3"),
        ("\x1b_Gi=31;O", "c4"),
        ("\x1bP>|Kon", "c5"),
        ("\x1b[?62;2", "c6"),
        ("\x1b]11;rgb:1c", "c7"),
    ];
    for (number, (start, cell)) in (1..).zip(cases) {
        terminal.send(start);
        // The pause must come after the game has read the start, even on a busy machine.
        sleep(4 * PAUSE);
        terminal.send(&format!("{cell}\r")).expect(&format!("{number} {cell}"));
    }
}

#[test]
fn where_pixels_are_unwanted_nothing_is_asked() {
    let home = TempDir::new().unwrap();
    for (variables, flags) in [
        ("", "--graphics off"),
        ("", "--theme lines"),
        ("", "--theme mono --graphics kitty"),
        ("", "--ascii"),
        ("NO_COLOR=1", ""),
        ("NO_COLOR=1", "--theme wood"),
        ("TMUX=socket", ""),
        ("TERM=screen-256color", ""),
    ] {
        let mut terminal = Terminal::run(home.path(), &format!("{variables} exec \"$Y\" {flags}"));
        terminal.expect("d4 empty").send(HAS_SIXEL).send(":c3\r").expect("1 c3").send("q").ends_restored();
        for start in [ASK_ATTRIBUTES, "\x1b_", "\x1bP", "\x1b]"] {
            assert_eq!(terminal.count(start), 0, "{variables} {flags}");
        }
    }
}

#[test]
fn a_silent_terminal_and_one_without_sound_pixels_keep_their_text() {
    let faulty_sixel = format!("\x1bP>|iTerm2 3.4.22\x1b\\{HAS_SIXEL}");
    let rounded_size = format!("\x1b[4;480;760t{HAS_SIXEL}");
    for answers in ["", HAS_NEITHER, &faulty_sixel, &rounded_size] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::game(home.path(), "");
        terminal.send(answers).send(":c3\r").expect("1 c3").expect("a11").send("q").ends_restored();
        assert_eq!((terminal.count(END_OF_FRAME), terminal.parser.screen().contents()), (0, String::new()));
    }
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::run(home.path(), "\"$Y\"; echo ready; read -r line; echo \"got <$line>\"");
    terminal.expect("q quit").send(&format!("q{HAS_KITTY}")).expect("ready");
    terminal.send("ls\r").expect("got <ls>");
}

#[test]
fn ctrl_z_frees_the_images_and_continuing_sends_them_again() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    let shown = terminal.send(HAS_KITTY).pictures(1).live_images();
    terminal.send("\x1a").until("the suspension", Terminal::is_restored);
    assert!(shown > 0 && terminal.live_images() == 0);
    terminal.until("the repaint", |terminal| terminal.signal(Signal::CONT).count(END_OF_FRAME) > 1);
    assert_eq!(terminal.signal(Signal::TERM).ends_restored(), 143);
    assert!(terminal.count("a=T") >= 2 * shown && terminal.live_images() == 0);
}

#[test]
fn a_report_of_the_focus_repaints_sixel_without_asking_for_another() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    terminal.send(HAS_SIXEL).pictures(1).send("\x1b[I").pictures(2);
    assert_eq!(terminal.count("\x1b[?1004h"), 1);
}

#[test]
fn a_change_of_font_sends_the_picture_at_its_new_size() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    terminal.send(HAS_SIXEL).pictures(1);
    let has_rows_of =
        |height: usize| move |terminal: &mut Terminal| terminal.count(&format!(";{height}#")) > 0;
    // This terminal tells its size only when it is asked, and then through the system too.
    terminal.signal(Signal::WINCH).until("the question", |terminal| terminal.count(ASK_ATTRIBUTES) == 2);
    terminal.send("\x1b[6;17;8t\x1b[?62;4c").until("a smaller picture", has_rows_of(17));
    terminal.resize((80, 24), (80 * 13, 24 * 27)).until("a larger picture", has_rows_of(27));
}

#[test]
fn a_resize_is_noticed_after_an_unknown_key_and_at_any_size() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--graphics off");
    terminal.send("\x1b[E").resize((30, 8), (0, 0)).expect("needs 40x14");
    terminal
        .resize((u16::MAX, u16::MAX), (0, 0))
        .until("a frame", |terminal| terminal.count("\x1b[400;") > 0);
    assert_eq!(terminal.send("q").ends_restored(), 0);
}
