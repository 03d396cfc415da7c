//! The four looks, and how the environment picks one.

use ratatui::style::{Color as Ink, Style};

use crate::formats::diagram::stone_letter;
use crate::y_core::{Color, Side};

/// How the game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    /// Round stones on wood; needs 256 colours
    #[value(name = "wood", alias = "tiles")]
    Tiles,
    /// Stones on a net of lines, in 16 colours
    Lines,
    /// Lines without colour
    Mono,
    /// ASCII characters only, without colour
    Ascii,
}

impl Theme {
    /// Every theme, in the order that the theme key goes through them.
    pub const ALL: [Self; 4] = [Self::Tiles, Self::Lines, Self::Mono, Self::Ascii];

    /// The richest theme that the terminal's variables promise.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
        let term = set("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        // A locale such as `en_IN` names no charset, and is UTF-8 on current systems.
        let narrow =
            |name: &str| matches!(name, "c" | "posix") || (name.contains('.') && !name.contains("utf"));
        let few_colors = matches!(&*term, "xterm" | "screen" | "rxvt" | "ansi" | "cygwin")
            || ["-color", "-8color", "-16color", "-88color"].iter().any(|end| term.ends_with(end));
        // The Linux console's font has no braille.
        if locale.is_some_and(|name| narrow(&name))
            || matches!(&*term, "dumb" | "linux")
            || term.starts_with("vt1")
            || term.starts_with("vt2")
        {
            Self::Ascii
        } else if set("NO_COLOR").is_some() || term.ends_with("-mono") {
            Self::Mono
        } else if few_colors && set("COLORTERM").is_none() {
            Self::Lines
        } else {
            Self::Tiles
        }
    }

    /// Whether a terminal whose richest theme is `richest` can show this one.
    pub(crate) fn allowed_by(self, richest: Self) -> bool {
        Self::ALL.into_iter().skip_while(|&theme| theme != richest).any(|theme| theme == self)
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn name(self) -> &'static str {
        ["wood", "lines", "mono", "ascii"][self as usize]
    }

    pub(crate) fn colored(self, ink: Ink) -> Style {
        if matches!(self, Self::Tiles | Self::Lines) { Style::new().fg(ink) } else { Style::new().bold() }
    }

    pub(crate) fn accent(self) -> Style {
        self.colored(if self == Self::Tiles { palette::ACCENT } else { Ink::Magenta })
    }

    pub(crate) fn alert(self) -> Style {
        self.colored(if self == Self::Tiles { palette::ALERT } else { Ink::Red }).bold()
    }

    pub(crate) fn side(self, side: Side) -> Style {
        let basic = [Ink::LightBlue, Ink::Magenta, Ink::Green][side as usize];
        self.colored(if self == Self::Tiles { palette::BANDS[side as usize] } else { basic })
    }

    pub(crate) fn stone(self, color: Color) -> &'static str {
        if self == Self::Ascii { stone_letter(color) } else { ["●", "○"][color as usize] }
    }

    /// A stone for the panel, three columns wide. On tiles it brings its own background, so that
    /// black and white both show on any terminal.
    pub(crate) fn chip(self, color: Color) -> (String, Style) {
        if self == Self::Tiles {
            (" ● ".to_owned(), Style::new().fg(palette::STONES[color as usize][0]).bg(palette::EMPTY[0]))
        } else {
            (format!(" {} ", self.stone(color)), Style::new())
        }
    }
}

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const QUIET: Style = Style::new().dim();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const SELECTED: Style = Style::new().reversed();

/// The tiles' colours, from the fixed part of the 256-colour palette. What matters to play differs
/// in lightness or in shape, not in hue alone.
pub(crate) mod palette {
    use ratatui::style::Color::{self, Indexed};

    pub const EMPTY: [Color; 5] = [Indexed(179), Indexed(180), Indexed(137), Indexed(173), Indexed(138)];
    pub const STONES: [[Color; 3]; 2] =
        [[Indexed(16), Indexed(233), Indexed(234)], [Indexed(231), Indexed(255), Indexed(254)]];
    pub const BANDS: [Color; 3] = [Indexed(32), Indexed(168), Indexed(36)];
    pub const LIT_BANDS: [Color; 3] = [Indexed(81), Indexed(213), Indexed(85)];
    pub const CURSOR: Color = Indexed(45);
    /// The cursor's colour as text on a black stone and on a white one.
    pub const CURSOR_INK: [Color; 2] = [Indexed(45), Indexed(25)];
    pub const LAST_MOVE: [Color; 2] = [Indexed(209), Indexed(160)];
    pub const WINNING: Color = Indexed(202);
    pub const MARKED: [Color; 3] = [Indexed(227), Indexed(220), Indexed(228)];
    /// These two are for text, and read on light and dark backgrounds alike.
    pub const ACCENT: Color = Indexed(32);
    pub const ALERT: Color = Indexed(167);
    pub const NAME: Color = Indexed(239);
    pub const SEAM: Color = Indexed(246);
    pub const INK: Color = Indexed(16);
    /// From bad to good: purple to green reads alike with every common colour blindness.
    pub const RATING: [Color; 7] =
        [Indexed(96), Indexed(139), Indexed(181), Indexed(187), Indexed(151), Indexed(114), Indexed(77)];
}

/// What stands in for a character when only ASCII may be written.
pub(crate) fn to_ascii(c: char) -> char {
    const LOOKALIKES: [(&str, char); 28] = [
        ("►→", '>'),
        ("◄←", '<'),
        ("▲↑", '^'),
        ("▼↓", 'v'),
        ("─–—", '-'),
        ("│", '|'),
        ("█▇▆▅▀■", '#'),
        ("•◆", '*'),
        ("▄▃▂▁", '_'),
        ("…·", '.'),
        ("‘’", '\''),
        ("àáâãäå", 'a'),
        ("èéêë", 'e'),
        ("ìíîï", 'i'),
        ("òóôõöø", 'o'),
        ("ùúûü", 'u'),
        ("ç", 'c'),
        ("ñ", 'n'),
        ("ýÿ", 'y'),
        ("ß", 's'),
        ("ÀÁÂÃÄÅ", 'A'),
        ("ÈÉÊË", 'E'),
        ("ÌÍÎÏ", 'I'),
        ("ÒÓÔÕÖØ", 'O'),
        ("ÙÚÛÜ", 'U'),
        ("Ç", 'C'),
        ("Ñ", 'N'),
        ("“”", '"'),
    ];
    if c.is_ascii() {
        c
    } else {
        LOOKALIKES.iter().find(|(set, _)| set.contains(c)).map_or('?', |pair| pair.1)
    }
}

#[test]
fn the_environment_picks_the_theme() {
    for (variables, theme) in [
        ("TERM=xterm-256color LANG=en_GB.UTF-8", Theme::Tiles),
        ("TERM=xterm-256color NO_COLOR=", Theme::Tiles),
        ("TERM=xterm COLORTERM=truecolor", Theme::Tiles),
        ("", Theme::Tiles),
        ("TERM=xterm", Theme::Lines),
        ("TERM=rxvt-16color", Theme::Lines),
        ("TERM=xterm-256color NO_COLOR=1", Theme::Mono),
        ("TERM=vt100", Theme::Ascii),
        ("TERM=xterm-256color LANG=en_US.utf8 LC_ALL=C", Theme::Ascii),
        ("TERM=xterm-256color LANG=de_DE.ISO-8859-1", Theme::Ascii),
    ] {
        let lookup = |name: &str| {
            variables.split(' ').find_map(|pair| pair.strip_prefix(&format!("{name}="))).map(str::to_owned)
        };
        assert_eq!(Theme::detect(lookup), theme, "{variables}");
    }
}
