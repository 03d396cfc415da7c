//! Asks the terminal what it can draw, and never waits to be told.
//!
//! Every round of questions ends with the one that all terminals answer, for their device attributes.
//! Answers come in order, so that one also says that no others are on their way.

use std::sync::Arc;

use super::answer::{Answer, Emulator};
use super::palette;
use super::unanswered::Unanswered;
use crate::drawing::smooth::CharSize;
use crate::drawing::smooth::colors::Rgb;

const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Unlike a variable, the answer also crosses ssh.
const ASK_NAME: &str = "\x1b[>0q";
/// A character in pixels, and the window in pixels and in characters.
const ASK_SIZES: &str = "\x1b[16t\x1b[14t\x1b[18t";
const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const ASK_REGISTERS: &str = "\x1b[?1;1;0S";
/// Offers an image of one pixel, which is not kept.
const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const RAISE_REGISTERS: &str = "\x1b[?1;3;256S";
const RESET_REGISTERS: &str = "\x1b[?1;2;0S";

/// How the board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    /// In pixels if the terminal says that it has them
    #[default]
    Auto,
    /// In pixels, by kitty's protocol
    Kitty,
    /// In pixels, by sixel
    Sixel,
    /// In text
    Off,
}

/// How pictures are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { registers: usize, background: Option<Rgb> },
}

/// What has been asked, and what is known so far.
#[derive(Default)]
pub struct Probe {
    choice: Graphics,
    may_ask: bool,
    has_begun: bool,
    pub unanswered: Arc<Unanswered>,
    has_kitty: bool,
    has_sixel: bool,
    /// By its own word, or else by its variables, which may be those of the terminal that started it.
    emulator: Option<Emulator>,
    char_size: Option<CharSize>,
    /// The window as told in the round that is being answered.
    window_pixels: Option<(u32, u32)>,
    window_chars: Option<(u32, u32)>,
    /// Whether the last round's sizes did not add up.
    has_false_sizes: bool,
    background: Option<Rgb>,
    registers: Option<usize>,
    has_raised_registers: bool,
}

impl Probe {
    pub fn new(choice: Graphics, variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let is_set = |name| !value(name).is_empty();
        let term = value("TERM");
        // A multiplexer answers for itself, not for the terminal, and takes kitty's question for a title.
        let is_relayed =
            is_set("TMUX") || is_set("STY") || ["tmux", "screen"].iter().any(|name| term.starts_with(name));
        let is_unwanted = match choice {
            Graphics::Auto => is_relayed || is_set("NO_COLOR"),
            Graphics::Kitty | Graphics::Sixel => false,
            Graphics::Off => true,
        };
        let emulator = if is_set("KONSOLE_VERSION") {
            Some(Emulator::Konsole)
        } else {
            (value("LC_TERMINAL") == "iTerm2" || value("TERM_PROGRAM") == "iTerm.app")
                .then_some(Emulator::ITerm2)
        };
        Self {
            choice,
            // On Windows the answers would come as keys.
            may_ask: cfg!(unix) && !is_unwanted && !matches!(&*term, "dumb" | "linux"),
            emulator,
            ..Self::default()
        }
    }

    /// The first round of questions, once. A terminal that does not know one may print it, so they are
    /// written in invisible ink, and the screen must be cleared after them.
    pub fn begin(&mut self) -> Option<String> {
        if !self.may_ask || std::mem::replace(&mut self.has_begun, true) {
            return None;
        }
        let kitty = if self.choice == Graphics::Auto { ASK_KITTY } else { "" };
        let questions = self.round(&[kitty, ASK_NAME, ASK_SIZES, ASK_BACKGROUND, ASK_REGISTERS]);
        Some(format!("\x1b[8m{questions}\x1b[0m"))
    }

    /// Returns the question that follows from an answer, if there is one. `window` is in columns and rows.
    pub fn on_answer(&mut self, answer: Answer, window: (u16, u16)) -> Option<String> {
        match answer {
            _ if !self.has_begun => {}
            Answer::HasKitty => self.has_kitty = true,
            Answer::CharSize(size) => self.char_size = Some(size),
            Answer::Name(emulator) => self.emulator = Some(emulator),
            Answer::WindowPixels(width, height) => self.window_pixels = Some((width, height)),
            Answer::WindowChars(columns, rows) => self.window_chars = Some((columns, rows)),
            Answer::Background(color) => self.background = Some(color),
            Answer::Registers(count) => self.registers = Some(count),
            Answer::Attributes { has_sixel } => {
                self.check_sizes(window);
                let has_sixel = has_sixel && !self.has_faulty_sixel();
                // xterm starts with a VT340's 16 colours, and gives more when it is asked.
                let has_few = self.registers.is_some_and(|count| count < palette::FULL);
                if has_sixel && has_few && !self.has_raised_registers {
                    self.has_raised_registers = true;
                    return Some(self.round(&[RAISE_REGISTERS]));
                }
                self.has_sixel = has_sixel;
            }
        }
        None
    }

    /// Konsole fills a sixel image's gaps, and does not erase it under text. iTerm2's has no transparency.
    fn has_faulty_sixel(&self) -> bool {
        matches!(self.emulator, Some(Emulator::Konsole | Emulator::ITerm2))
    }

    /// In xterm.js a character may be 7.5 pixels wide. It tells a rounded size, and patches drawn by that
    /// would tear. Its window has no margins, so the size is true if the characters fill it exactly.
    /// Not every version tells its name; a terminal that tells another may count its margins.
    fn check_sizes(&mut self, (columns, rows): (u16, u16)) {
        // The terminal's own count cannot be behind its other answers while the window is being dragged.
        let (columns, rows) = self.window_chars.take().unwrap_or((columns.into(), rows.into()));
        let window = self.window_pixels.take().filter(|&(width, height)| width > 0 && height > 0);
        let Some(((width, height), char_size)) = window.zip(self.char_size) else { return };
        let spare =
            |pixels: u32, count: u32, each: i32| i64::from(pixels) - i64::from(count) * i64::from(each);
        let margins = [spare(width, columns, char_size.width), spare(height, rows, char_size.height)];
        self.has_false_sizes =
            if self.may_be_xterm_js() { margins != [0, 0] } else { margins.iter().any(|&margin| margin < 0) };
    }

    fn may_be_xterm_js(&self) -> bool {
        matches!(self.emulator, None | Some(Emulator::XtermJs))
    }

    /// A change of font is a resize, and a terminal that has told its size must be asked again.
    pub fn after_resize(&mut self) -> Option<String> {
        let depends_on_answer = self.char_size.is_some() && self.protocol().is_some();
        depends_on_answer.then(|| self.round(&[ASK_SIZES]))
    }

    /// Undoes what the questions have changed, when the terminal is given back.
    pub fn farewell(&self) -> &'static str {
        if self.has_raised_registers { RESET_REGISTERS } else { "" }
    }

    /// Changes it again, when the terminal is taken once more.
    pub fn after_return(&mut self) -> Option<String> {
        self.has_raised_registers.then(|| self.round(&[RAISE_REGISTERS]))
    }

    /// How to draw, given the size of a character if the system knows it. None means text.
    pub fn verdict(&self, measured: Option<CharSize>) -> Option<(Protocol, CharSize)> {
        let protocol = self.protocol()?;
        // kitty's images are stretched over their characters, but sixel must know their true size.
        let may_guess = protocol == Protocol::Kitty || self.choice == Graphics::Sixel;
        // xterm.js rounds the stretched images too, and leaves gaps between them.
        let would_tear = self.has_false_sizes && (!may_guess || self.emulator == Some(Emulator::XtermJs));
        if would_tear && self.choice == Graphics::Auto {
            return None;
        }
        Some((protocol, self.true_char_size(measured).or(may_guess.then_some(CharSize::USUAL))?))
    }

    /// The system's measure may count the window's margins, and a picture drawn by it would then scroll the
    /// screen. So an answer that is a little smaller wins. Any other may date from before a change of font.
    fn true_char_size(&self, measured: Option<CharSize>) -> Option<CharSize> {
        let Some((measured, told)) = measured.zip(self.char_size) else { return measured.or(self.char_size) };
        let is_near = |told: i32, measured: i32| (3 * measured / 4..=measured).contains(&told);
        let is_told_true = is_near(told.width, measured.width) && is_near(told.height, measured.height);
        Some(if is_told_true { told } else { measured })
    }

    fn protocol(&self) -> Option<Protocol> {
        let sixel = Protocol::Sixel {
            registers: self.registers.unwrap_or(palette::FULL),
            background: self.background,
        };
        match self.choice {
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto => self.has_sixel.then_some(sixel),
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(sixel),
            Graphics::Off => None,
        }
    }

    fn round(&self, questions: &[&str]) -> String {
        self.unanswered.open_one();
        questions.concat() + ASK_ATTRIBUTES
    }
}

#[cfg(all(test, unix))]
mod tests;
