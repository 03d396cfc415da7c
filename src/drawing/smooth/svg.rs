//! Figures as SVG.

use super::colors::{self, Rgb};
use super::figure::{Figure, HIGHLIGHT, SHADING_REACH, SHADOW_FADE};
use super::font::BASELINE;
use crate::text;
use crate::y_core::{Color, Point};

pub fn document(title: &str, Point { x: width, y: height }: Point, figures: &[Figure]) -> String {
    let mut lines = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"Helvetica, Arial, sans-serif\" \
             text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\">"
        ),
        format!("<title>{}</title>", escape(title)),
        format!("<defs>\n{}\n{}\n{}\n</defs>", shading(Color::Black), shading(Color::White), shadow()),
    ];
    lines.extend(figures.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn escape(raw: &str) -> String {
    text::printable(raw).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Only a tile is a `polygon`, and only a stone a `circle`, so that a style sheet or a script can find them.
fn element(figure: &Figure) -> String {
    let ellipse = |Point { x, y }: Point, radius: f64, style: String| {
        format!(r#"<ellipse cx="{x:.1}" cy="{y:.1}" rx="{radius:.1}" ry="{radius:.1}" {style}/>"#)
    };
    match *figure {
        Figure::Tile { ref outline, color } => {
            format!(r#"<polygon points="{}" {}/>"#, list(outline), fill(color, 1.0))
        }
        Figure::Area { ref outline, color, opacity } => {
            format!(r#"<path d="M{}z" {}/>"#, list(outline), fill(color, opacity))
        }
        Figure::Trail { ref points, width, color } => {
            format!(r#"<polyline points="{}" class="winning" {}/>"#, list(points), stroke(color, width))
        }
        Figure::Dot { centre, radius, color, opacity } => ellipse(centre, radius, fill(color, opacity)),
        Figure::Ring { centre, radius, width, color } => ellipse(centre, radius, stroke(color, width)),
        Figure::Shadow { centre, radius } => ellipse(centre, radius, r#"fill="url(#shadow)""#.to_owned()),
        Figure::Stone { centre: Point { x, y }, radius, color } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="url(#{})"/>"#, id(color))
        }
        Figure::Text { centre: Point { x, y }, size, ref text, color } => {
            let (baseline, fill, text) = (y + BASELINE * size, fill(color, 1.0), escape(text));
            format!(r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" {fill}>{text}</text>"#)
        }
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn fill(color: Rgb, opacity: f32) -> String {
    let faint = if opacity < 1.0 { format!(r#" fill-opacity="{opacity}""#) } else { String::new() };
    format!(r#"fill="{}"{faint}"#, hex(color))
}

fn stroke(color: Rgb, width: f64) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{width:.1}""#, hex(color))
}

fn id(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// A gradient is measured in shares of the stone's width, from its top left.
fn shading(color: Color) -> String {
    let stop = |(at, shade)| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, hex(shade));
    let (x, y, reach) = (0.5 + HIGHLIGHT.x / 2.0, 0.5 + HIGHLIGHT.y / 2.0, SHADING_REACH / 2.0);
    let (id, stops) = (id(color), colors::shading(color).map(stop).concat());
    format!(r#"<radialGradient id="{id}" cx="{x:.2}" cy="{y:.2}" r="{reach:.2}">{stops}</radialGradient>"#)
}

fn shadow() -> String {
    let color = hex(colors::SHADOW);
    let stop =
        |(at, opacity)| format!(r#"<stop offset="{at}" stop-color="{color}" stop-opacity="{opacity}"/>"#);
    format!(r#"<radialGradient id="shadow">{}</radialGradient>"#, SHADOW_FADE.map(stop).concat())
}
