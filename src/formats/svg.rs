//! A game's final position as a diagram for print or the web.

use std::f64::consts::{FRAC_PI_3, TAU};

use crate::record::Record;
use crate::text;
use crate::y_core::{Board, Cell, Color, Point, Position, Side};

/// The mean length of a link, in the picture's units.
const SPACING: f64 = 56.0;
const MARGIN: f64 = 22.0;
const CAPTION_HEIGHT: f64 = 40.0;
const SIDE_COLORS: [&str; 3] = ["#2b7bba", "#cc6a96", "#1f9e7a"];
const INK: &str = "#1b1b1b";
const WINNING: &str = "#e8590c";

pub fn draw(record: &Record) -> String {
    let position = record.game.final_position();
    let board = position.board();
    let scale = SPACING / board.mean_spacing();
    let outlines: Vec<Vec<Point>> = board.cells().map(|cell| outline(board, cell)).collect();
    let (low, high) = Point::bounds(outlines.iter().flatten().copied());
    let caption = caption(record);
    let drawn = (high - low) * scale;
    let width = (drawn.x + 2.0 * MARGIN).max(320.0);
    let height = drawn.y + 2.0 * MARGIN + if caption.is_some() { CAPTION_HEIGHT } else { 0.0 };
    let origin = Point::new(low.x - (width - drawn.x) / 2.0 / scale, high.y + MARGIN / scale);
    let mut page = Page { position: &position, origin, scale, elements: Vec::new() };
    page.bands();
    page.tiles(&outlines);
    page.winning_chain();
    page.stones();
    if let Some(caption) = &caption {
        let size = (1.7 * width / caption.chars().count() as f64).min(18.0);
        page.text(Point::new(width / 2.0, height - CAPTION_HEIGHT / 2.0 - 6.0), size, INK, caption);
    }
    let title = escape(&caption.unwrap_or_else(|| format!("The game of Y: {board}")));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" \
         stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<title>{title}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}\n</svg>\n",
        page.elements.join("\n")
    )
}

/// An empty board is for printing and playing on, and has no caption.
fn caption(record: &Record) -> Option<String> {
    let position = record.game.final_position();
    let [black, white] = Color::BOTH.map(|color| record.name(position.player_of(color)));
    let swap = if position.swapped() { " Move 2 was the swap." } else { "" };
    let result = record.game.outcome().map(|outcome| format!(" {}.", record.describe(outcome)));
    let caption = format!("Black: {black}. White: {white}.{swap}{}", result.unwrap_or_default());
    (!position.moves().is_empty()).then_some(caption)
}

pub fn escape(raw: &str) -> String {
    text::printable(raw).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A tile's corners, clockwise: the centres of the faces round its cell, then its part of the rim.
fn outline(board: &Board, cell: Cell) -> Vec<Point> {
    let centre = |(a, b)| (board.point(cell) + board.point(a) + board.point(b)) * (1.0 / 3.0);
    board.faces_around(cell).map(centre).chain(outer_edge(board, cell)).collect()
}

/// The corners of a tile that lie outside the rim; on the triangle they complete a hexagon.
fn outer_edge(board: &Board, cell: Cell) -> Vec<Point> {
    let (true, [next, .., previous]) = (board.on_rim(cell), board.neighbors(cell)) else { return Vec::new() };
    let here = board.point(cell);
    let beyond = |from: Point, to: Point| {
        let along = to - from;
        (from + to) * 0.5 + Point::new(-along.y, along.x) * (0.5 / 3f64.sqrt()) - here
    };
    let (first, last) = (beyond(board.point(*previous), here), beyond(here, board.point(*next)));
    let sweep = last.cross(first).atan2(last.dot(first)).rem_euclid(TAU);
    let steps = (sweep / FRAC_PI_3).round().max(1.0);
    let corner = |step: usize| {
        let share = step as f64 / steps;
        let angle = first.y.atan2(first.x) - sweep * share;
        here + Point::new(angle.cos(), angle.sin()) * (first.length() * (1.0 - share) + last.length() * share)
    };
    (0..=steps as usize).map(corner).collect()
}

struct Page<'a> {
    position: &'a Position,
    /// The board's point at the page's top left.
    origin: Point,
    scale: f64,
    elements: Vec<String>,
}

impl Page<'_> {
    fn project(&self, point: Point) -> Point {
        Point::new(point.x - self.origin.x, self.origin.y - point.y) * self.scale
    }

    fn shape(&mut self, element: &str, points: &[Point], style: &str) {
        let points =
            points.iter().map(|&point| self.project(point)).map(|Point { x, y }| format!("{x:.1},{y:.1}"));
        self.elements
            .push(format!("<{element} points=\"{}\" {style}/>", points.collect::<Vec<_>>().join(" ")));
    }

    fn text(&mut self, Point { x, y }: Point, size: f64, color: &str, content: &str) {
        let (baseline, content) = (y + 0.35 * size, escape(content));
        self.elements.push(format!(
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\" fill=\"{color}\">{content}</text>"
        ));
    }

    fn bands(&mut self) {
        let board = self.position.board();
        for side in Side::ALL {
            let cells = board.side(side);
            let mut points = Vec::new();
            for (at, &cell) in cells.iter().enumerate() {
                // The two sides at a corner meet in the middle of its edge.
                let edge = outer_edge(board, cell);
                let middle = (edge[(edge.len() - 1) / 2] + edge[edge.len() / 2]) * 0.5;
                match at {
                    0 => points.extend([middle].iter().chain(&edge[edge.len() / 2..])),
                    _ if at + 1 == cells.len() => {
                        points.extend(edge[..edge.len() / 2].iter().chain([&middle]))
                    }
                    _ => points.extend(edge),
                }
            }
            let style =
                format!("fill=\"none\" stroke=\"{}\" stroke-width=\"14\"", SIDE_COLORS[side as usize]);
            self.shape("polyline", &points, &style);
        }
    }

    fn tiles(&mut self, outlines: &[Vec<Point>]) {
        let board = self.position.board();
        let winning = self.position.winning_group();
        for (cell, outline) in board.cells().zip(outlines) {
            let plain = if board.is_pentagon(cell) { "#e3cb98" } else { "#f4e7c8" };
            let fill = if winning.contains(&cell) { "#ffcf8f" } else { plain };
            self.shape(
                "polygon",
                outline,
                &format!("fill=\"{fill}\" stroke=\"#6f5b3a\" stroke-width=\"1.2\""),
            );
        }
    }

    fn winning_chain(&mut self) {
        for arm in self.position.winning_arms().into_iter().flatten() {
            let points: Vec<Point> = arm.iter().map(|&cell| self.position.board().point(cell)).collect();
            let style = format!("class=\"winning\" fill=\"none\" stroke=\"{WINNING}\" stroke-width=\"12\"");
            self.shape("polyline", &points, &style);
        }
    }

    fn stones(&mut self) {
        let board = self.position.board();
        for cell in board.cells() {
            let at = self.project(board.point(cell));
            let radius = (0.39 * board.spacing_at(cell) * self.scale).min(0.39 * SPACING);
            let Some(color) = self.position.stone(cell) else {
                self.text(at, radius.min(17.0) * 0.72, "#8a7652", board.name(cell));
                continue;
            };
            let [fill, ink] = if color == Color::Black { [INK, "#fff"] } else { ["#fff", INK] };
            self.elements.push(format!(
                "<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"{radius:.1}\" fill=\"{fill}\" stroke=\"{INK}\" stroke-width=\"1.4\"/>",
                at.x, at.y
            ));
            if let Some(index) = self.position.moves().iter().position(|mv| mv.cell() == Some(cell)) {
                self.text(at, radius * 0.9, ink, &(index + 1).to_string());
            }
        }
    }
}
