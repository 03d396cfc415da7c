//! Sixel. Its pixels replace what is on the screen, so each change is a patch painted over the old picture.

use std::fmt::Write;

use ratatui::layout::{Position, Rect};

use super::layer::{Layer, move_to};
use super::palette::{FULL, Palette};
use crate::drawing::smooth::raster::Image;

/// In pixels. xterm cuts off a larger image.
const LONGEST_SIDE: i32 = 1000;
/// A band is six rows of pixels, and a sixel is one column of a band.
const BAND: usize = 6;

pub struct Painter {
    palette: Palette,
    /// For each layer of the last frame, its area and the fingerprints of its characters.
    shown: Vec<(Rect, Vec<Option<u64>>)>,
}

impl Painter {
    pub fn new(palette: Palette) -> Self {
        Self { palette, shown: Vec::new() }
    }

    /// Text erases a picture that has gone, so there is nothing to do for those.
    pub fn paint(&mut self, layers: &[Layer], out: &mut String) {
        let mut before = std::mem::take(&mut self.shown).into_iter();
        for layer in layers {
            let area = layer.area();
            let prints: Vec<Option<u64>> = area.positions().map(|spot| layer.print(spot)).collect();
            let old = before.next().filter(|(old_area, _)| *old_area == area).unwrap_or_default().1;
            let has_changed = |spot: Position| {
                let at =
                    usize::from(spot.y - area.y) * usize::from(area.width) + usize::from(spot.x - area.x);
                prints[at].is_some() && old.get(at) != Some(&prints[at])
            };
            let most = |each: i32| (LONGEST_SIDE / each) as u16;
            let largest = (most(layer.char_size().width), most(layer.char_size().height));
            for patch in patches(area, largest, has_changed) {
                *out += &move_to(patch);
                encode(&layer.render(patch), &mut self.palette, out);
            }
            self.shown.push((area, prints));
        }
    }
}

/// Rectangles that cover just the changed characters: a row's runs, joined to equal runs above them.
fn patches(area: Rect, (widest, tallest): (u16, u16), has_changed: impl Fn(Position) -> bool) -> Vec<Rect> {
    let mut patches: Vec<Rect> = Vec::new();
    for y in area.top()..area.bottom() {
        let mut x = area.left();
        while x < area.right() {
            let run = (x..area.right()).take(widest.into()).take_while(|&x| has_changed(Position { x, y }));
            let width = run.count() as u16;
            let is_above = |patch: &&mut Rect| (patch.x, patch.width, patch.bottom()) == (x, width, y);
            match patches.iter_mut().rev().find(is_above) {
                _ if width == 0 => {}
                Some(above) if above.height < tallest => above.height += 1,
                _ => patches.push(Rect::new(x, y, width, 1)),
            }
            x += width.max(1);
        }
    }
    patches
}

/// Equal sixels side by side.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    length: usize,
    /// One bit for each row of the band, the top row's lowest.
    rows: u8,
}

fn encode(image: &Image, palette: &mut Palette, out: &mut String) {
    let mut bands = String::new();
    let mut is_used = [false; FULL];
    let mut runs: Vec<Vec<Run>> = vec![Vec::new(); FULL];
    let rows: Vec<&[[u8; 4]]> = image.rows().collect();
    for band in rows.chunks(BAND) {
        collect_runs(band, palette, &mut runs);
        // The band is painted once for each of its colours; `$` goes back to its start.
        for (register, runs) in runs.iter_mut().enumerate().filter(|(_, runs)| !runs.is_empty()) {
            is_used[register] = true;
            let _ = write!(bands, "#{register}");
            let mut x = 0;
            for run in runs.drain(..) {
                repeat(0, run.start - x, &mut bands);
                repeat(run.rows, run.length, &mut bands);
                x = run.start + run.length;
            }
            bands.push('$');
        }
        bands.push('-');
    }
    // The 1 leaves unpainted pixels as they are; then come square pixels, and the size.
    let _ = write!(out, "\x1bP0;1;0q\"1;1;{};{}", image.width, image.height());
    for register in (0..=u8::MAX).filter(|&register| is_used[usize::from(register)]) {
        let [red, green, blue] =
            palette.color(register).map(|channel| (u32::from(channel) * 100 + 127) / 255);
        let _ = write!(out, "#{register};2;{red};{green};{blue}");
    }
    // A last `-` would move down a band, and could scroll the screen.
    *out += bands.trim_end_matches(['-', '$']);
    *out += "\x1b\\";
}

/// Adds a band's sixels to the runs of their registers.
fn collect_runs(band: &[&[[u8; 4]]], palette: &mut Palette, runs: &mut [Vec<Run>]) {
    let width = band[0].len();
    let mut start = 0;
    while start < width {
        // Most of a picture is flat, so equal columns are taken together.
        let is_same = |&x: &usize| band.iter().all(|row| row[x] == row[start]);
        let length = 1 + (start + 1..width).take_while(is_same).count();
        let mut registers = [None; BAND];
        for (register, row) in registers.iter_mut().zip(band) {
            *register = palette.register(row[start]);
        }
        while let Some(register) = registers.iter().find_map(|&register| register) {
            let mut rows = 0;
            for (row, other) in
                registers.iter_mut().enumerate().filter(|(_, other)| **other == Some(register))
            {
                rows |= 1 << row;
                *other = None;
            }
            let own = &mut runs[usize::from(register)];
            match own.last_mut() {
                Some(run) if run.rows == rows && run.start + run.length == start => run.length += length,
                _ => own.push(Run { start, length, rows }),
            }
        }
        start += length;
    }
}

fn repeat(rows: u8, count: usize, out: &mut String) {
    let sixel = char::from(b'?' + rows);
    if count > 3 {
        let _ = write!(out, "!{count}{sixel}");
    } else {
        out.extend(std::iter::repeat_n(sixel, count));
    }
}

#[test]
fn a_small_image_is_written_as_the_standard_says() {
    use crate::drawing::smooth::colors::{CURSOR, WOOD};

    // Seven rows of wood, five wide, with a blue pixel at the top left and a gap at the bottom left.
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
    let mut pixels = [opaque(WOOD); 35];
    (pixels[0], pixels[30]) = (opaque(CURSOR), [0; 4]);
    let mut out = String::new();
    encode(&Image { width: 5, pixels: pixels.concat() }, &mut Palette::new(16, None), &mut out);
    assert_eq!(out, "\x1bP0;1;0q\"1;1;5;7#0;2;88;73;50#5;2;0;48;100#0}!4~$#5@$-#0?!4@\x1b\\");
}
