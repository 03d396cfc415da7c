//! Draws the game's own screen as SVG, as a terminal with pixels shows it, for the README.
//!
//!     cargo run --example screenshot -- examples/games/official.json > assets/screenshot.svg

use anyhow::{Context, Result};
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

/// A colour of the fixed part of the 256-colour palette; none for the terminal's own.
fn hex(color: Color) -> Option<String> {
    let Color::Indexed(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn print_backgrounds(screen: &Buffer) {
    for spot in screen.area.positions() {
        if let Some(fill) = hex(screen[spot].bg) {
            let (x, y) = (spot.x * WIDTH, spot.y * HEIGHT);
            println!(
                r#"<path d="M{x} {y}h{WIDTH}v{HEIGHT}h-{WIDTH}z" fill="{fill}" shape-rendering="crispEdges"/>"#
            );
        }
    }
}

fn print_text(screen: &Buffer) {
    // The characters under the board hold a stand-in that is no letter.
    for spot in screen.area.positions().filter(|&spot| ![" ", "\u{ffff}"].contains(&screen[spot].symbol())) {
        let cell = &screen[spot];
        let styles = [(Modifier::BOLD, r#" font-weight="bold""#), (Modifier::DIM, r#" opacity=".6""#)];
        let style: String =
            styles.iter().filter(|style| cell.modifier.contains(style.0)).map(|style| style.1).collect();
        let (x, y, fill) = (spot.x * WIDTH, spot.y * HEIGHT + 15, hex(cell.fg).unwrap_or(INK.to_owned()));
        println!(r#"<text x="{x}" y="{y}" fill="{fill}"{style}>{}</text>"#, cell.symbol());
    }
}

fn main() -> Result<()> {
    let record = save::read(&std::fs::read(std::env::args().nth(1).context("name a saved game")?)?)?;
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
    _ = session.handle(Message::Pixels(CharSize::new(WIDTH.into(), HEIGHT.into())));
    // The cursor leaves the last stone, to show a ghost of the next.
    for key in [KeyCode::Down; 2] {
        _ = session.handle(Message::Input(Event::Key(key.into())));
    }
    let board = session.draw(&mut screen).pop().context("the screen has no board")?;
    let (width, height) = (WINDOW.0 * WIDTH + 24, WINDOW.1 * HEIGHT + 24);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-12 -12 {width} {height}""#
    );
    println!(r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.5">"#);
    println!(r#"<rect x="-12" y="-12" width="{width}" height="{height}" fill="{PAPER}"/>"#);
    let (x, y) = (board.origin.0 * i32::from(WIDTH), board.origin.1 * i32::from(HEIGHT));
    println!(r#"<g transform="translate({x} {y})">{}</g>"#, board.to_svg("The board"));
    print_backgrounds(&screen);
    print_text(&screen);
    println!("</svg>");
    Ok(())
}
