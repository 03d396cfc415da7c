//! Frames of SVG elements as one looping picture, in which an element that stays is written once.

const SECONDS_A_FRAME: f64 = 0.7;
/// The last frame stays for as long as so many others.
const LAST_FRAME: usize = 6;

/// An element, with the first and the last of the frames that it is in.
struct Stay<'a> {
    element: &'a str,
    frames: (usize, usize),
}

pub fn merge(frames: &[Vec<String>]) -> String {
    let stays = stays(frames);
    let group = |stays: &[Stay]| {
        let elements = String::from_iter(stays.iter().map(|stay| format!("{}\n", stay.element)));
        shown_during(stays[0].frames, frames.len(), elements)
    };
    stays.chunk_by(|a, b| a.frames == b.frames).map(group).collect()
}

/// In an order that keeps each frame's own, since later elements cover earlier ones.
fn stays(frames: &[Vec<String>]) -> Vec<Stay<'_>> {
    let mut stays: Vec<Stay> = Vec::new();
    for (now, elements) in frames.iter().enumerate() {
        let mut next = 0;
        for element in elements {
            match stays[next..].iter().position(|stay| stay.frames.1 + 1 == now && stay.element == element) {
                Some(ahead) => {
                    next += ahead;
                    stays[next].frames.1 = now;
                }
                None => stays.insert(next, Stay { element, frames: (now, now) }),
            }
            next += 1;
        }
    }
    stays
}

/// A viewer that does not animate shows the last frame.
fn shown_during((first, last): (usize, usize), frames: usize, elements: String) -> String {
    let stays_to_the_end = last + 1 == frames;
    if first == 0 && stays_to_the_end {
        return elements;
    }
    let length = (frames - 1 + LAST_FRAME) as f64;
    let (from, until) =
        (first as f64 / length, if stays_to_the_end { 1.0 } else { (last + 1) as f64 / length });
    let (still, seconds) = (if stays_to_the_end { "visible" } else { "hidden" }, length * SECONDS_A_FRAME);
    format!(
        "<g visibility=\"{still}\"><animate attributeName=\"visibility\" values=\"hidden;visible;hidden\" \
         keyTimes=\"0;{from:.3};{until:.3}\" dur=\"{seconds:.1}s\" repeatCount=\"indefinite\"/>\n{elements}</g>\n"
    )
}
