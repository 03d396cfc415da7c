//! Figures as pixels, and pixels as PNG.

use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, RadialGradient, Shader,
    SpreadMode, Stroke, Transform,
};

use super::colors::{self, Rgb};
use super::figure::{Figure, Frame, HIGHLIGHT, SHADING_REACH, SHADOW_FADE};
use super::font;
use crate::y_core::Point;

/// Red, green, blue and opacity, row by row. The colours are already multiplied by the opacity.
pub struct Image {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Image {
    pub fn height(&self) -> usize {
        self.pixels.len() / 4 / self.width.max(1)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.pixels.as_chunks().0.chunks(self.width.max(1))
    }

    /// Makes a rectangle transparent.
    pub fn erase(&mut self, frame: Frame) {
        for y in frame.top..frame.bottom() {
            let start = 4 * (y as usize * self.width + frame.left as usize);
            self.pixels[start..start + 4 * frame.width as usize].fill(0);
        }
    }

    pub fn into_png(mut self, compression: png::Compression) -> Vec<u8> {
        for [red, green, blue, opacity] in self.pixels.as_chunks_mut().0 {
            if !matches!(opacity, 0 | 255) {
                for channel in [red, green, blue] {
                    *channel = (u16::from(*channel) * 255 / u16::from(*opacity)).min(255) as u8;
                }
            }
        }
        self.encode(&self.pixels, |encoder| {
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(compression);
        })
    }

    /// A PNG without opacity, which is smaller than a fast one and as quick to make if the image is small.
    pub fn to_small_png(&self) -> Vec<u8> {
        let color = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
        let colors: Vec<u8> = self.rows().flatten().flat_map(color).collect();
        self.encode(&colors, |encoder| {
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_deflate_compression(png::DeflateCompression::Level(1));
            encoder.set_filter(png::Filter::Up);
        })
    }

    fn encode(&self, data: &[u8], set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>)) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        set_up(&mut encoder);
        // Memory takes every write, and only an empty image is refused; it makes an empty file.
        let _ = encoder.write_header().and_then(|mut writer| writer.write_image_data(data));
        file
    }
}

/// Draws the part of some figures that lies in a frame, on a transparent ground.
pub fn render<'a>(figures: impl IntoIterator<Item = &'a Figure>, frame: Frame) -> Image {
    let Some(pixmap) = Pixmap::new(frame.width as u32, frame.height as u32) else {
        return Image { width: 0, pixels: Vec::new() };
    };
    let mut painter = Painter { pixmap, frame };
    for figure in figures {
        painter.paint(figure);
    }
    Image { width: frame.width as usize, pixels: painter.pixmap.take() }
}

struct Painter {
    pixmap: Pixmap,
    frame: Frame,
}

impl Painter {
    fn paint(&mut self, figure: &Figure) {
        match *figure {
            Figure::Tile { ref outline, color } => self.fill(line(outline), flat(color, 1.0)),
            Figure::Area { ref outline, color, opacity } => self.fill(line(outline), flat(color, opacity)),
            Figure::Trail { ref points, width, color } => self.stroke(line(points), width, color),
            Figure::Dot { centre, radius, color, opacity } => {
                self.fill(circle(centre, radius), flat(color, opacity));
            }
            Figure::Ring { centre, radius, width, color } => {
                self.stroke(circle(centre, radius), width, color)
            }
            Figure::Shadow { centre, radius } => {
                let stops =
                    SHADOW_FADE.map(|(at, opacity)| GradientStop::new(at, ink(colors::SHADOW, opacity)));
                self.fill(circle(centre, radius), radial(centre, radius, &stops));
            }
            Figure::Stone { centre, radius, color } => {
                let stops = colors::shading(color).map(|(at, shade)| GradientStop::new(at, ink(shade, 1.0)));
                let shading = radial(centre + HIGHLIGHT * radius, SHADING_REACH * radius, &stops);
                self.fill(circle(centre, radius), shading);
            }
            Figure::Text { centre, size, ref text, color } => {
                font::draw(text, centre, size, |x, y, share| self.blend(x, y, color, share));
            }
        }
    }

    fn shift(&self) -> Transform {
        Transform::from_translate(-self.frame.left as f32, -self.frame.top as f32)
    }

    fn fill(&mut self, path: Option<Path>, shader: Shader) {
        if let Some(path) = path {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.shift(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f64, color: Rgb) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)), flat(color, 1.0));
    }

    /// Letters always lie on something opaque, so the opacity stays as it is.
    fn blend(&mut self, x: i32, y: i32, color: Rgb, share: f32) {
        let Frame { left, top, width, height } = self.frame;
        let (x, y) = (x - left, y - top);
        if share > 0.004 && (0..width).contains(&x) && (0..height).contains(&y) {
            let pixel = &mut self.pixmap.data_mut()[4 * (y * width + x) as usize..][..3];
            let mixed = colors::mix([pixel[0], pixel[1], pixel[2]], color, share.min(1.0));
            pixel.copy_from_slice(&mixed);
        }
    }
}

fn line(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::with_capacity(points.len(), points.len());
    path.move_to(first.x as f32, first.y as f32);
    for point in rest {
        path.line_to(point.x as f32, point.y as f32);
    }
    path.finish()
}

fn circle(centre: Point, radius: f64) -> Option<Path> {
    PathBuilder::from_circle(centre.x as f32, centre.y as f32, radius as f32)
}

fn ink([red, green, blue]: Rgb, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

fn flat(color: Rgb, opacity: f32) -> Shader<'static> {
    Shader::SolidColor(ink(color, opacity))
}

fn radial(centre: Point, radius: f64, stops: &[GradientStop]) -> Shader<'static> {
    let centre = tiny_skia::Point::from_xy(centre.x as f32, centre.y as f32);
    RadialGradient::new(
        centre,
        0.0,
        centre,
        radius as f32,
        stops.to_vec(),
        SpreadMode::Pad,
        Transform::identity(),
    )
    .unwrap_or(Shader::SolidColor(tiny_skia::Color::TRANSPARENT))
}
