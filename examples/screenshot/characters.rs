//! A screen of characters as elements of SVG.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

/// A character's size.
pub const WIDTH: u16 = 10;
pub const HEIGHT: u16 = 20;
const INK: &str = "#d7d7d7";

/// Each fills the quarters of a character that are set in its index, from the top left one.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

pub fn elements(screen: &Buffer) -> Vec<String> {
    [blocks(screen), letters(screen)].concat()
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
fn blocks(screen: &Buffer) -> Vec<String> {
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
    let element = |(fill, path)| format!(r#"<path d="{path}" fill="{fill}" shape-rendering="crispEdges"/>"#);
    paths.into_iter().map(element).collect()
}

fn letters(screen: &Buffer) -> Vec<String> {
    // The characters under the board hold a stand-in that is no letter.
    let is_letter = |symbol: &str| symbol != "\u{ffff}" && !BLOCKS.contains(symbol);
    let mut letters = Vec::new();
    for spot in screen.area.positions().filter(|&spot| is_letter(screen[spot].symbol())) {
        let cell = &screen[spot];
        let styles = [(Modifier::BOLD, r#" font-weight="bold""#), (Modifier::DIM, r#" opacity=".6""#)];
        let style: String =
            styles.iter().filter(|style| cell.modifier.contains(style.0)).map(|style| style.1).collect();
        let (x, y, fill) = (spot.x * WIDTH, spot.y * HEIGHT + 15, hex(cell.fg).unwrap_or(INK.to_owned()));
        let letter = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
        letters.push(format!(r#"<text x="{x}" y="{y}" fill="{fill}"{style}>{letter}</text>"#));
    }
    letters
}
