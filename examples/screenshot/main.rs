//! Draws the game's own screen as SVG, for the README and the manual. `docs/development.md` has the command
//! for each picture.

mod animation;
mod characters;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use crossterm::event::{Event, KeyCode};
use game_of_y::internals::{
    Archive, CharSize, Control, Folders, Limits, Message, Origin, Session, Store, Theme,
};
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Game, Position};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use characters::{HEIGHT, WIDTH};

const WINDOW: (u16, u16) = (80, 24);
/// The most for a search, so that a picture is the same each time.
const SIMULATIONS: u64 = 2000;
const PAPER: &str = "#1c1e26";

#[derive(Parser)]
struct Args {
    /// A saved game [default: a new one]
    game: Option<PathBuf>,
    /// Show a terminal without pixels
    #[arg(long)]
    text: bool,
    /// Play the game from its start, as an animation
    #[arg(long)]
    replay: bool,
    /// Keys to type first, with a semicolon for Enter
    #[arg(long, default_value = "")]
    keys: String,
}

/// The elements of SVG on one screen.
struct Shot {
    /// What opens the board's picture, if it is in pixels.
    board_header: Option<String>,
    board: Vec<String>,
    characters: Vec<String>,
}

/// Lets the engine finish whatever a message starts.
fn send(session: &mut Session, message: Message) {
    for control in session.handle(message) {
        if let Control::Think(Some(job)) = control {
            let report = |report| send(session, Message::Engine(job.id, report));
            job.task.run(&job.position, &Limits::threads(1).at_most(SIMULATIONS), 1, report);
        }
    }
}

fn type_keys(session: &mut Session, keys: &str) {
    for key in keys.chars().map(|key| if key == ';' { KeyCode::Enter } else { KeyCode::Char(key) }) {
        send(session, Message::Input(Event::Key(key.into())));
    }
}

fn shoot(session: &mut Session) -> Shot {
    let mut screen = Buffer::empty(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    let (mut board_header, mut board) = (None, Vec::new());
    if let Some(picture) = session.draw(&mut screen).pop() {
        let (x, y) = (picture.origin.0 * i32::from(WIDTH), picture.origin.1 * i32::from(HEIGHT));
        let svg = picture.to_svg("The board").replacen("<svg ", &format!(r#"<svg x="{x}" y="{y}" "#), 1);
        let (header, elements) = svg.split_once("</defs>\n").unwrap_or_default();
        board_header = Some(format!("{header}</defs>"));
        board.extend(elements.lines().filter(|&line| line != "</svg>").map(str::to_owned));
    }
    Shot { board_header, board, characters: characters::elements(&screen) }
}

fn print(shots: Vec<Shot>) {
    let (width, height) = (WINDOW.0 * WIDTH + 24, WINDOW.1 * HEIGHT + 24);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-12 -12 {width} {height}""#
    );
    println!(r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.5">"#);
    println!(r#"<rect x="-12" y="-12" width="{width}" height="{height}" fill="{PAPER}"/>"#);
    let header = shots.first().and_then(|shot| shot.board_header.clone());
    let (boards, characters): (Vec<_>, Vec<_>) =
        shots.into_iter().map(|it| (it.board, it.characters)).unzip();
    if let Some(header) = header {
        println!("{header}\n{}</svg>", animation::merge(&boards));
    }
    println!("{}</svg>", animation::merge(&characters));
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut record = match &args.game {
        Some(path) => save::read(&std::fs::read(path)?)?,
        None => Record::new(Game::new(Position::new(Board::triangle(11)?, true))),
    };
    let mut lines = Vec::new();
    if args.replay {
        lines.extend(
            record.game.moves().into_iter().map(|mv| format!(":{};", record.game.board().move_name(mv))),
        );
        record.game = Game::new(record.game.start().clone());
    }
    let folder = tempfile::TempDir::new()?;
    let store = Store::new(Archive::at(folder.path()), Folders::of_this_process());
    let mut session = Session::new(record, Origin::Flags, store, Theme::Tiles, WINDOW, 1);
    _ = session.start();
    send(&mut session, Message::TrueColor);
    send(&mut session, Message::Pixels(CharSize::new(WIDTH.into(), HEIGHT.into()).filter(|_| !args.text)));
    let shot_after = |keys: String| {
        type_keys(&mut session, &keys);
        shoot(&mut session)
    };
    print([args.keys].into_iter().chain(lines).map(shot_after).collect());
    Ok(())
}
