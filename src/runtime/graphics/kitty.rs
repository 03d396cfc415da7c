//! kitty's graphics protocol. A picture is a grid of small images, and only those that change are replaced.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

use super::layer::{Layer, move_to};
use crate::drawing::smooth::raster::Image;
use crate::runtime::fingerprint::fingerprint;

/// About how many images high a picture is. More would slow the terminal, and fewer send more for each change.
const ROWS_OF_IMAGES: u16 = 12;
/// In pixels. Larger images are compressed for speed, and not for size.
const SMALL_IMAGE: usize = 80 * 80;
/// The protocol's limit on one command's data.
const CHUNK: usize = 4096;
/// Far from the small numbers that other programs give their images.
const FIRST_ID: u32 = 0x5900_0000;
const ID_COUNT: u32 = 1 << 24;

#[derive(Default)]
pub struct Painter {
    /// By the fingerprint of a piece and its place: its image, unless it is wholly transparent.
    shown: BTreeMap<u64, Option<u32>>,
    sent: u32,
}

impl Painter {
    pub fn paint(&mut self, layers: &[Layer], out: &mut String) {
        let mut stale = std::mem::take(&mut self.shown);
        for layer in layers {
            for piece in pieces(layer.area()) {
                let prints: Vec<Option<u64>> = piece.positions().map(|spot| layer.print(spot)).collect();
                let key = fingerprint((piece, prints));
                let image = stale.remove(&key).unwrap_or_else(|| self.send(layer, piece, out));
                self.shown.insert(key, image);
            }
        }
        // The old images go after the new ones have come, so there is no moment without a board.
        // The capital `I` frees an image's memory as well.
        for id in stale.into_values().flatten() {
            *out += &format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
        }
    }

    fn send(&mut self, layer: &Layer, piece: Rect, out: &mut String) -> Option<u32> {
        let image = layer.render(piece);
        if image.rows().flatten().all(|&[.., opacity]| opacity == 0) {
            return None;
        }
        let id = FIRST_ID + self.sent;
        self.sent = (self.sent + 1) % ID_COUNT;
        let data = STANDARD.encode(compress(image));
        // Send a PNG and show it on so many characters, without moving the cursor or answering.
        let mut keys = format!("a=T,f=100,i={id},c={},r={},C=1,", piece.width, piece.height);
        *out += &move_to(piece);
        let mut rest = data.as_str();
        while !rest.is_empty() {
            let (chunk, after) = rest.split_at(rest.len().min(CHUNK));
            *out += &format!("\x1b_G{keys}q=2,m={};{chunk}\x1b\\", u8::from(!after.is_empty()));
            keys.clear();
            rest = after;
        }
        Some(id)
    }
}

/// Six bits of each colour look the same as eight, and make a cursor step a fifth smaller.
fn compress(mut image: Image) -> Vec<u8> {
    for pixel in image.pixels.as_chunks_mut::<4>().0 {
        *pixel = [pixel[0] & !3, pixel[1] & !3, pixel[2] & !3, pixel[3]];
    }
    let is_small = image.width * image.height() <= SMALL_IMAGE;
    if is_small && image.rows().flatten().all(|&[.., opacity]| opacity == 255) {
        image.to_small_png()
    } else {
        image.into_png(png::Compression::Fast)
    }
}

/// Cuts an area into pieces that are about square.
fn pieces(area: Rect) -> impl Iterator<Item = Rect> {
    let rows = area.height.div_ceil(ROWS_OF_IMAGES).max(1);
    let columns = 2 * rows;
    (area.top()..area.bottom()).step_by(rows.into()).flat_map(move |y| {
        let piece = move |x| Rect::new(x, y, columns, rows).intersection(area);
        (area.left()..area.right()).step_by(columns.into()).map(piece)
    })
}
