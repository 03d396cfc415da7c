//! Draws the game's own screen as SVG, for the README.
//!
//!     cargo run --example screenshot -- examples/games/official.json > assets/screenshot.svg

use anyhow::{Context, Result};
use game_of_y::internals::{Archive, Origin, Session, Theme};
use game_of_y::save;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

const WINDOW: (u16, u16) = (120, 40);
/// A character's size.
const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;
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

fn print_pixels(screen: &Buffer) {
    for y in 0..2 * WINDOW.1 {
        let pixel = |x| {
            let cell = &screen[(x, y / 2)];
            hex(if cell.symbol() == ["▀", "▄"][usize::from(y % 2)] { cell.fg } else { cell.bg })
        };
        let (row, mut x): (Vec<_>, _) = ((0..WINDOW.0).map(pixel).collect(), 0);
        for run in row.chunk_by(|a, b| a == b) {
            let (width, height) = (run.len() as u16 * WIDTH, HEIGHT / 2);
            if let Some(fill) = &run[0] {
                println!(r#"<path d="M{x} {}h{width}v{height}h-{width}z" fill="{fill}"/>"#, y * height);
            }
            x += width;
        }
    }
}

fn print_text(screen: &Buffer) {
    for spot in screen.area.positions().filter(|&spot| ![" ", "▀", "▄"].contains(&screen[spot].symbol()))
    {
        let cell = &screen[spot];
        let styles = [(Modifier::BOLD, r#" font-weight="bold""#), (Modifier::DIM, r#" opacity=".6""#)];
        let style: String =
            styles.iter().filter(|style| cell.modifier.contains(style.0)).map(|style| style.1).collect();
        let (x, y, fill) = (spot.x * WIDTH, spot.y * HEIGHT + 12, hex(cell.fg).unwrap_or(INK.to_owned()));
        println!(r#"<text x="{x}" y="{y}" fill="{fill}"{style}>{}</text>"#, cell.symbol());
    }
}

fn main() -> Result<()> {
    let record = save::read(&std::fs::read(std::env::args().nth(1).context("name a saved game")?)?)?;
    let folder = tempfile::TempDir::new()?;
    let mut screen = Buffer::empty(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    Session::new(record, Origin::Flags, Archive::at(folder.path()), Theme::Tiles, WINDOW, 1)
        .draw(&mut screen);
    let (width, height) = (WINDOW.0 * WIDTH + 24, WINDOW.1 * HEIGHT + 24);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-12 -12 {width} {height}""#
    );
    println!(
        r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13" shape-rendering="crispEdges">"#
    );
    println!(r#"<rect x="-12" y="-12" width="{width}" height="{height}" fill="{PAPER}"/>"#);
    print_pixels(&screen);
    print_text(&screen);
    println!("</svg>");
    Ok(())
}
