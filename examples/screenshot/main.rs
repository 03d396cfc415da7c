//! Draws the game's own screen as SVG, as a terminal with or without pixels shows it, for the README.
//!
//!     cargo run --example screenshot -- examples/games/official.json > assets/screenshot.svg
//!     cargo run --example screenshot -- examples/games/official.json --text > assets/screenshot-text.svg

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use crossterm::event::{Event, KeyCode};
use game_of_y::internals::{Archive, CharSize, Folders, Message, Origin, Session, Store, Theme};
use game_of_y::save;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

const WINDOW: (u16, u16) = (100, 30);
/// A character's size.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PAPER: &str = "#1c1e26";
const INK: &str = "#d7d7d7";

/// Each fills the quarters of a character that are set in its index, from the top left one.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

#[derive(Parser)]
struct Args {
    /// A saved game.
    game: PathBuf,
    /// Shows a terminal without pixels.
    #[arg(long)]
    text: bool,
}

/// None for a colour that the terminal chooses.
fn hex(color: Color) -> Option<String> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => return None,
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The colour of one quarter of a character, by its column and row in such quarters.
fn quarter(screen: &Buffer, x: u16, y: u16) -> Option<String> {
    let cell = &screen[(x / 2, y / 2)];
    let filled = BLOCKS.chars().position(|block| cell.symbol().starts_with(block)).unwrap_or(0);
    let is_filled = filled >> (x % 2 + 2 * (y % 2)) & 1 == 1;
    if is_filled { hex(cell.fg).or(Some(INK.to_owned())) } else { hex(cell.bg) }
}

/// Backgrounds and block characters, as one path for each colour. A font's blocks would leave gaps.
fn print_blocks(screen: &Buffer) {
    let (width, height) = (WIDTH / 2, HEIGHT / 2);
    let mut paths = BTreeMap::<String, String>::new();
    for y in 0..2 * screen.area.height {
        let row = Vec::from_iter((0..2 * screen.area.width).map(|x| (x, quarter(screen, x, y))));
        for run in row.chunk_by(|a, b| a.1 == b.1) {
            if let (x, Some(fill)) = &run[0] {
                let (x, y, length) = (x * width, y * height, run.len() as u16 * width);
                *paths.entry(fill.clone()).or_default() += &format!("M{x} {y}h{length}v{height}h-{length}z");
            }
        }
    }
    for (fill, path) in paths {
        println!(r#"<path d="{path}" fill="{fill}" shape-rendering="crispEdges"/>"#);
    }
}

fn print_text(screen: &Buffer) {
    // The characters under the board hold a stand-in that is no letter.
    let is_letter = |symbol: &str| symbol != "\u{ffff}" && !BLOCKS.contains(symbol);
    for spot in screen.area.positions().filter(|&spot| is_letter(screen[spot].symbol())) {
        let cell = &screen[spot];
        let styles = [(Modifier::BOLD, r#" font-weight="bold""#), (Modifier::DIM, r#" opacity=".6""#)];
        let style: String =
            styles.iter().filter(|style| cell.modifier.contains(style.0)).map(|style| style.1).collect();
        let (x, y, fill) = (spot.x * WIDTH, spot.y * HEIGHT + 15, hex(cell.fg).unwrap_or(INK.to_owned()));
        println!(r#"<text x="{x}" y="{y}" fill="{fill}"{style}>{}</text>"#, cell.symbol());
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let record = save::read(&std::fs::read(&args.game)?)?;
    let folder = tempfile::TempDir::new()?;
    let mut screen = Buffer::empty(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    let mut session = Session::new(
        record,
        Origin::Flags,
        Store::new(Archive::at(folder.path()), Folders::of_this_process()),
        Theme::Tiles,
        WINDOW,
        1,
    );
    _ = session.start();
    _ = session.handle(Message::TrueColor);
    _ = session.handle(Message::Pixels(CharSize::new(WIDTH.into(), HEIGHT.into()).filter(|_| !args.text)));
    // The cursor leaves the last stone, to show a ghost of the next.
    for key in [KeyCode::Down; 2] {
        _ = session.handle(Message::Input(Event::Key(key.into())));
    }
    let board = session.draw(&mut screen).pop();
    let (width, height) = (WINDOW.0 * WIDTH + 24, WINDOW.1 * HEIGHT + 24);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-12 -12 {width} {height}""#
    );
    println!(r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.5">"#);
    println!(r#"<rect x="-12" y="-12" width="{width}" height="{height}" fill="{PAPER}"/>"#);
    if let Some(board) = board {
        let (x, y) = (board.origin.0 * i32::from(WIDTH), board.origin.1 * i32::from(HEIGHT));
        println!(r#"<g transform="translate({x} {y})">{}</g>"#, board.to_svg("The board"));
    }
    print_blocks(&screen);
    print_text(&screen);
    println!("</svg>");
    Ok(())
}
