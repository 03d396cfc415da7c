//! The four looks, and how the environment picks one.

use ratatui::style::{Color as Ink, Style};

use super::palette::Palette;
use super::shape::Edge;
use crate::formats::diagram::stone_letter;
use crate::y_core::{Color, Side};

/// How `TERM` begins on terminals that always have 256 colours. On Windows it is not set.
const RICH_TERMINALS: [&str; 17] = [
    "",
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "gnome",
    "iterm2",
    "kitty",
    "konsole",
    "mintty",
    "mlterm",
    "ms",
    "rio",
    "st",
    "tmux",
    "vte",
    "wezterm",
];

/// How the game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    /// Round stones on tiles of wood; needs 256 colours
    #[value(name = "wood", alias = "tiles")]
    Tiles,
    /// The same in 16 colours
    Lines,
    /// X and O on a net of lines, without colour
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
        let is_vt =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        // The Linux console's font has few blocks, and `screen.linux` is the same console.
        let is_console = term.split(['.', '-']).any(|part| part == "linux");
        // Plain `xterm` and `mlterm` are names that others borrow, but the real ones set a variable too.
        let is_rich = match term.split(['-', '.']).next().unwrap_or_default() {
            "xterm" if term == "xterm" => ["XTERM_VERSION", "MLTERM"].into_iter().find_map(set).is_some(),
            "xterm" => !term.ends_with("color") && !term.starts_with("xterm-r"),
            family => RICH_TERMINALS.contains(&family) && !term.ends_with("color"),
        };
        // rxvt sets `COLORTERM` to its own name, and may have only 88 colours.
        let has_256_colors = is_rich
            || ["256col", "direct"].iter().any(|word| term.contains(word))
            || set("COLORTERM").is_some_and(|value| !value.starts_with("rxvt"));
        let is_forced = set("CLICOLOR_FORCE").is_some_and(|value| value != "0");
        let is_declined =
            set("NO_COLOR").is_some() || set("CLICOLOR").is_some_and(|on| on == "0") && !is_forced;
        if locale.is_some_and(|name| narrow(&name)) || term == "dumb" || is_console || is_vt {
            Self::Ascii
        } else if is_declined || term.ends_with("-mono") || term.ends_with("-m") {
            Self::Mono
        } else if has_256_colors {
            Self::Tiles
        } else {
            Self::Lines
        }
    }

    /// Whether a terminal whose richest theme is `richest` can show this one.
    pub(crate) fn allowed_by(self, richest: Self) -> bool {
        Self::ALL.into_iter().skip_while(|&theme| theme != richest).any(|theme| theme == self)
    }

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Tiles => Self::Lines,
            Self::Lines => Self::Mono,
            Self::Mono => Self::Ascii,
            Self::Ascii => Self::Tiles,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tiles => "wood",
            Self::Lines => "lines",
            Self::Mono => "mono",
            Self::Ascii => "ascii",
        }
    }

    pub(super) fn has_color(self) -> bool {
        matches!(self, Self::Tiles | Self::Lines)
    }

    pub(crate) fn colored(self, ink: Ink) -> Style {
        if self.has_color() { Style::new().fg(ink) } else { Style::new().bold() }
    }

    pub(crate) fn accent(self) -> Style {
        self.colored(if self == Self::Tiles { ACCENT } else { Ink::Magenta })
    }

    pub(crate) fn alert(self) -> Style {
        self.colored(if self == Self::Tiles { ALERT } else { Ink::Red }).bold()
    }

    /// The colours of a board in text, if it has any.
    pub(super) fn palette(self, has_true_color: bool) -> Option<&'static Palette> {
        match self {
            Self::Tiles if has_true_color => Some(&Palette::TRUE_WOOD),
            Self::Tiles => Some(&Palette::WOOD),
            Self::Lines => Some(&Palette::SIXTEEN),
            Self::Mono | Self::Ascii => None,
        }
    }

    pub(crate) fn side(self, side: Side) -> Style {
        self.palette(false).map_or(STRONG, |palette| Style::new().fg(palette.border(Edge::Side(side), false)))
    }

    /// A stone for the panel, three columns wide. It brings its own wood, so that black and white both
    /// show on any terminal.
    pub(crate) fn chip(self, color: Color) -> (String, Style) {
        match self.palette(false) {
            Some(palette) => (" ● ".to_owned(), Style::new().fg(palette.inks(color).stone).bg(palette.wood)),
            None => (format!(" {} ", stone_letter(color)), PLAIN),
        }
    }
}

/// Whether the terminal's variables announce 24-bit colour.
pub(crate) fn has_true_color(variable: impl Fn(&str) -> Option<String>) -> bool {
    variable("COLORTERM").is_some_and(|value| matches!(&*value.to_lowercase(), "truecolor" | "24bit"))
}

/// These two read on light and dark backgrounds alike.
const ACCENT: Ink = Ink::Indexed(32);
const ALERT: Ink = Ink::Indexed(167);

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const QUIET: Style = Style::new().dim();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const SELECTED: Style = Style::new().reversed();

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
        ("TERM=vt320", Theme::Ascii),
        ("TERM=vt525 COLORTERM=truecolor", Theme::Ascii),
        ("TERM=screen.linux", Theme::Ascii),
        ("TERM=linux-16color", Theme::Ascii),
        ("TERM=screen.xterm-256color", Theme::Tiles),
        ("TERM=screen.rxvt", Theme::Lines),
        ("TERM=rxvt-unicode COLORTERM=rxvt-xpm", Theme::Lines),
        ("TERM=rxvt-unicode-256color COLORTERM=rxvt", Theme::Tiles),
        ("TERM=xterm-88color", Theme::Lines),
        ("TERM=xterm XTERM_VERSION=XTerm(379)", Theme::Tiles),
        ("TERM=xterm-kitty", Theme::Tiles),
        ("TERM=foot", Theme::Tiles),
        ("TERM=vte", Theme::Tiles),
        ("TERM=unheard-of", Theme::Lines),
        ("TERM=xterm-256color CLICOLOR=0", Theme::Mono),
        ("TERM=xterm-256color CLICOLOR=1", Theme::Tiles),
        ("TERM=xterm-256color CLICOLOR=0 CLICOLOR_FORCE=1", Theme::Tiles),
        ("TERM=xterm-256color LANG=en_US.utf8 LC_ALL=C", Theme::Ascii),
        ("TERM=xterm-256color LANG=de_DE.ISO-8859-1", Theme::Ascii),
    ] {
        let lookup = |name: &str| {
            variables.split(' ').find_map(|pair| pair.strip_prefix(&format!("{name}="))).map(str::to_owned)
        };
        assert_eq!(Theme::detect(lookup), theme, "{variables}");
    }
}

#[test]
fn only_colorterm_announces_true_color() {
    for (value, is_announced) in [("truecolor", true), ("24bit", true), ("rxvt", false), ("", false)] {
        assert_eq!(has_true_color(|name| (name == "COLORTERM").then(|| value.to_owned())), is_announced);
    }
    assert!(!has_true_color(|_| None));
}
