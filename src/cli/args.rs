//! The flags and subcommands.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};

use crate::date::{self, Date};
use crate::engine::MOST_THREADS;
use crate::engine::coach::Motif;
use crate::gtp::Coords;
use crate::level::LevelChoice;
use crate::record::{self, Level};
use crate::save::SgfGame;
use crate::text;
use crate::ui::Theme;
use crate::y_core::{ByPlayer, Family, Player, Rules, TimeControl};

const BOARD_FLAGS: [&str; 5] = ["topology", "size", "seed", "board", "hex"];
const RULE_FLAGS: [&str; 3] = ["no_pie", "rules", "handicap"];

/// The game of Y: join all three sides of the board with one chain of your stones
#[derive(Debug, Parser)]
#[command(name = "game-of-y", bin_name = "game-of-y", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "In the game, ? shows the keys and teaches the rules.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print a position as text
    Show {
        #[command(flatten)]
        game: GameArgs,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a board's graph, as a board file
    Board(BoardArgs),
    /// Write a game as JSON or SGF, or draw it as SVG or PNG
    Convert {
        /// A JSON or SGF file, or a link
        #[arg(value_name = "IN", value_hint = ValueHint::FilePath)]
        input: PathBuf,
        /// A name that ends in .json, .sgf, .svg or .png
        #[arg(value_name = "OUT", value_hint = ValueHint::FilePath)]
        output: PathBuf,
        #[command(flatten)]
        reading: ReadArgs,
    },
    /// Print a link that shows a game of Y on the triangle, or of Hex, in a browser
    Link(GameArgs),
    /// Rate the moves of a position, for 2 seconds unless --time says otherwise
    Analyze {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        effort: Effort,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Prove who wins a position, however long it takes unless --time says otherwise
    Solve {
        #[command(flatten)]
        game: GameArgs,
        /// List every winning move
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        effort: Effort,
        /// The most megabytes for the solver
        #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
        memory: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List what is sure to connect, and where the player to move must play
    Explain {
        #[command(flatten)]
        game: GameArgs,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Find a game's mistakes and lessons; without --time, the same ones each time
    Review {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        effort: Effort,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the kept games, newest first
    Games {
        /// Only this player's
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        #[command(flatten)]
        report: ReportArgs,
    },
    /// Print each person's games, wins and rating, and who beat whom
    Standings(ReportArgs),
    /// Open the course
    Learn(LearnArgs),
    /// Open the puzzles
    Puzzles {
        #[command(flatten)]
        learn: LearnArgs,
        /// Only one theme, such as ladder or double-threat
        #[arg(long, value_name = "NAME")]
        theme_of: Option<Motif>,
        /// Puzzles around this rating, in place of your own
        #[arg(long, value_name = "N")]
        rating: Option<u32>,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show lessons done, the puzzle rating and the level reached
    Progress(LearnArgs),
    /// Play by the Go Text Protocol, at 2 seconds a move unless --time or a clock says otherwise
    Gtp(GtpArgs),
    /// Print a shell's completion script
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Resume the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = BOARD_FLAGS, conflicts_with_all = RULE_FLAGS, conflicts_with_all = ["file", "moves", "sgf_game", "game_number", "move_number"])]
    pub resume: bool,
    /// Minutes each, plus seconds a turn; or a clock for each player, such as 5+3,1+0
    #[arg(long, value_name = "10+5")]
    pub clock: Option<ByPlayer<TimeControl>>,
    /// Give the computer a seat
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = one_of(Player::BOTH, Player::key))]
    pub computer: Option<Player>,
    /// The computer's strength: 1 to 6 in tenths, or auto to follow your results [default: 3]
    #[arg(long, value_name = "N")]
    pub level: Option<LevelChoice>,
    /// Allow no advice, undo, set-up, variation or change of seats until the game ends
    #[arg(long)]
    pub strict: bool,
    /// Play by lines and sentences, for a screen reader or a script; TERM=dumb chooses it too
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct ReportArgs {
    /// Only games from this day on: 2026-11-03, or today
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub since: Option<NaiveDate>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Debug, Args)]
pub struct LookArgs {
    /// How to draw the game [default: chosen from the environment]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub theme: Option<Theme>,
    /// Write only ASCII characters, as --theme ascii does; also for terminals that draw stones too wide
    #[arg(long)]
    pub ascii: bool,
    /// How the wood theme draws the board
    #[arg(long, value_name = "HOW", ignore_case = true, default_value = "auto")]
    pub graphics: crate::runtime::Graphics,
}

#[derive(Debug, Args)]
pub struct LearnArgs {
    /// Whose progress it is [default: the first player of a plain start]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Go by lines and sentences, for a screen reader or a script; TERM=dumb chooses it too
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct GameArgs {
    /// A saved game in JSON or SGF, or a link to hexworld, trmph or hex-study
    #[arg(value_name = "GAME", value_hint = ValueHint::FilePath, conflicts_with_all = BOARD_FLAGS, conflicts_with_all = RULE_FLAGS, conflicts_with = "moves")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// Moves to start with, such as "c3 swap d4"
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The players' names, the first player's first
    #[arg(long, value_name = "Ada,Ben", value_parser = record::split_names)]
    pub players: Option<[String; 2]>,
    #[command(flatten)]
    pub reading: ReadArgs,
}

#[derive(Debug, Args)]
pub struct ReadArgs {
    /// What an SGF file is, where the file does not say
    #[arg(long = "as", value_name = "GAME", ignore_case = true, value_parser = one_of(SgfGame::ALL, SgfGame::key))]
    pub sgf_game: Option<SgfGame>,
    /// Which game of an SGF collection [default: 1]
    #[arg(long = "game", value_name = "N", value_parser = game_number)]
    pub game_number: Option<NonZeroUsize>,
    /// The position after N moves of the main line
    #[arg(long = "move", value_name = "N")]
    pub move_number: Option<usize>,
}

#[derive(Debug, Args)]
pub struct GtpArgs {
    #[command(flatten)]
    pub rules: RuleArgs,
    #[command(flatten)]
    pub effort: Effort,
    /// The strength, from 1 to 6 in tenths [default: 6]
    #[arg(long, value_name = "N")]
    pub level: Option<Level>,
    /// The controller's cell names [default: ours]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub coords: Option<Coords>,
    /// Which game of an SGF collection loadsgf takes [default: 1]
    #[arg(long = "game", value_name = "N", value_parser = game_number)]
    pub game_number: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct RuleArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Play without the pie rule
    #[arg(long)]
    pub no_pie: bool,
    /// In master a turn is two stones; in misere whoever joins the sides loses [default: standard]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Rules::NAMED, Rules::key))]
    pub rules: Option<Rules>,
    /// The first player's first turn is N stones, 1 to 9, and there is no pie rule
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Rules::MOST_HANDICAP as i64))]
    pub handicap: Option<u8>,
}

#[derive(Clone, Debug, Args)]
pub struct BoardArgs {
    /// The kind of board [default: triangle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Family::TOPOLOGIES, Family::key))]
    pub topology: Option<Family>,
    /// Cells on a side: triangle 2 to 26 [default: 11]; official odd, 3 to 25; mudcrack 5 to 19 [default: 9]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// Which Mudcrack board [default: any]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A board file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["topology", "size", "seed", "hex"])]
    pub board: Option<PathBuf>,
    /// The game of Hex on N by N cells, 2 to 19, as a position of Y
    #[arg(long, value_name = "N", conflicts_with_all = ["topology", "size", "seed"])]
    pub hex: Option<usize>,
}

#[derive(Debug, Args)]
pub struct Effort {
    /// Seconds to think, which may be a fraction
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Threads to think on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS as i64))]
    pub threads: Option<u16>,
}

fn seconds(written: &str) -> Result<Duration, &'static str> {
    let time = text::number(written).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a time is a number of seconds above 0")
}

fn day(written: &str) -> Result<NaiveDate, &'static str> {
    let today = written.trim().eq_ignore_ascii_case("today").then(|| Date::now().day());
    today.or_else(|| date::parse_day(written.trim())).ok_or("a date is a day such as 2026-11-03, or today")
}

fn one_of<T, const N: usize>(values: [T; N], key: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.map(key)).try_map(move |name| {
        values
            .into_iter()
            .find(|&value| name.eq_ignore_ascii_case(key(value)))
            .ok_or("it is not one of the names")
    })
}

fn game_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "the games of a collection are numbered 1, 2, 3 and so on")
}
