//! Asks the terminal what it can draw, and never waits to be told.
//!
//! Every round of questions ends with the one that all terminals answer, for their device attributes.
//! Answers come in order, so that one also says that no others are on their way.

use std::sync::Arc;

use super::answer::Answer;
use super::palette;
use super::unanswered::Unanswered;
use crate::drawing::smooth::CharSize;
use crate::drawing::smooth::colors::Rgb;

const ASK_ATTRIBUTES: &str = "\x1b[c";
const ASK_CHAR_SIZE: &str = "\x1b[16t";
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
    /// Whether the terminal may be asked at all, and about kitty's protocol in particular.
    may_ask: bool,
    may_ask_kitty: bool,
    has_begun: bool,
    pub unanswered: Arc<Unanswered>,
    has_kitty: bool,
    has_sixel: bool,
    char_size: Option<CharSize>,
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
        // These two speak both protocols, and have spoken sixel for longer.
        let prefers_sixel = is_set("KONSOLE_VERSION") || value("LC_TERMINAL") == "iTerm2";
        Self {
            choice,
            // On Windows the answers would come as keys.
            may_ask: cfg!(unix) && !is_unwanted && !matches!(&*term, "dumb" | "linux"),
            may_ask_kitty: choice == Graphics::Auto && !prefers_sixel,
            ..Self::default()
        }
    }

    /// The first round of questions, once. A terminal that does not know one may print it, so they are
    /// written in invisible ink, and the screen must be cleared after them.
    pub fn begin(&mut self) -> Option<String> {
        if !self.may_ask || std::mem::replace(&mut self.has_begun, true) {
            return None;
        }
        let kitty = if self.may_ask_kitty { ASK_KITTY } else { "" };
        Some(format!("\x1b[8m{}\x1b[0m", self.round(&[kitty, ASK_CHAR_SIZE, ASK_BACKGROUND, ASK_REGISTERS])))
    }

    /// Returns the question that follows from an answer, if there is one.
    pub fn on_answer(&mut self, answer: Answer) -> Option<String> {
        match answer {
            _ if !self.has_begun => {}
            Answer::HasKitty => self.has_kitty = true,
            Answer::CharSize(size) => self.char_size = Some(size),
            Answer::Background(color) => self.background = Some(color),
            Answer::Registers(count) => self.registers = Some(count),
            Answer::Attributes { has_sixel } => {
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

    /// A change of font is a resize, and a terminal that has told its size must be asked again.
    pub fn after_resize(&mut self) -> Option<String> {
        let depends_on_answer = self.char_size.is_some() && self.protocol().is_some();
        depends_on_answer.then(|| self.round(&[ASK_CHAR_SIZE]))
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
mod tests {
    use super::*;

    fn told(answers: &[&str]) -> (Probe, String) {
        let mut probe = Probe::new(Graphics::Auto, |_| None);
        probe.begin();
        let mut asked = String::new();
        for answer in answers.iter().filter_map(|answer| Answer::parse(answer.as_bytes())) {
            asked.extend(probe.on_answer(answer));
        }
        (probe, asked)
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
}
