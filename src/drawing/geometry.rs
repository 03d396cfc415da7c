//! Steps and lines in the plane.

use crate::y_core::Point;

pub fn between(from: Point, to: Point, share: f64) -> Point {
    from + (to - from) * share
}

pub fn unit(step: Point) -> Point {
    step * (1.0 / step.length().max(f64::MIN_POSITIVE))
}

pub fn left_of(step: Point) -> Point {
    Point::new(-step.y, step.x)
}

/// A step turned clockwise, where `y` points up.
pub fn turned(step: Point, angle: f64) -> Point {
    step * angle.cos() - left_of(step) * angle.sin()
}

pub fn nearest_on_segment(from: Point, to: Point, point: Point) -> Point {
    let along = to - from;
    between(from, to, ((point - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
}

/// None for a line of fewer than two points.
pub fn nearest_on_line(line: &[Point], point: Point) -> Option<Point> {
    let feet = line.windows(2).map(|pair| nearest_on_segment(pair[0], pair[1], point));
    feet.min_by(|&a, &b| (a - point).length().total_cmp(&(b - point).length()))
}
