//! What a terminal with pixels is left showing, by a model of one that reads our bytes.

use std::collections::BTreeMap;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use game_of_y::internals::{CharSize, Display, Message, Protocol};
use game_of_y::y_core::Board;
use ratatui::layout::Rect;

use crate::driver::Driver;
use crate::support::*;

/// The pictures on a screen. As in xterm, text erases sixel.
#[derive(Default)]
pub struct Glass {
    /// A character's size in pixels.
    char_size: (usize, usize),
    cursor: (usize, usize),
    /// By column and row, a character's pixels, in percent of red, green and blue.
    sixels: BTreeMap<(usize, usize), Vec<Option<[usize; 3]>>>,
    /// By their numbers, kitty's images, each with its place and data.
    pub images: BTreeMap<usize, ((usize, usize), String)>,
    last_image: usize,
}

/// Takes the numbers that some text starts with.
fn numbers(text: &mut &str) -> Vec<usize> {
    let (list, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(text.len()));
    *text = rest;
    list.split(';').filter_map(|number| number.parse().ok()).collect()
}

impl Glass {
    pub fn new(char_size: (usize, usize)) -> Self {
        Self { char_size, ..Self::default() }
    }

    pub fn take(&mut self, bytes: &[u8]) -> &mut Self {
        for piece in String::from_utf8_lossy(bytes).split('\x1b') {
            if let Some(data) = piece.strip_prefix("P0;1;0q\"") {
                self.sixel(data);
            } else if let Some(command) = piece.strip_prefix("_G") {
                self.kitty(command);
            } else if let Some(mut rest) = piece.strip_prefix('[') {
                let parameters = numbers(&mut rest);
                let (command, text) = rest.split_at(rest.find(char::is_alphabetic).map_or(0, |at| at + 1));
                match (command, &parameters[..]) {
                    ("H", &[row, column]) => self.cursor = (column - 1, row - 1),
                    ("J", [2]) => self.sixels.clear(),
                    _ => {}
                }
                for _ in text.chars() {
                    self.sixels.remove(&self.cursor);
                    self.cursor.0 += 1;
                }
            }
        }
        self
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let value = |key| keys.split(',').find_map(|pair| pair.strip_prefix(key));
        let id = value("i=").map_or(self.last_image, |id| id.parse().unwrap());
        match (value("a="), value("d=")) {
            (Some("T"), _) => {
                assert!(self.images.insert(id, (self.cursor, data.to_owned())).is_none());
                self.last_image = id;
            }
            (Some("d"), Some("I")) => assert!(self.images.remove(&id).is_some()),
            (None, _) => self.images.get_mut(&id).unwrap().1 += data,
            other => assert_eq!(other, (Some("q"), None)),
        }
    }

    fn sixel(&mut self, mut data: &str) {
        numbers(&mut data);
        let (mut registers, mut color, mut count) = (BTreeMap::new(), [0; 3], 1);
        let (mut x, mut y) = (0, 0);
        while let Some(byte) = data.bytes().next() {
            data = &data[1..];
            match byte {
                b'#' => match numbers(&mut data)[..] {
                    [register, 2, red, green, blue] => _ = registers.insert(register, [red, green, blue]),
                    [register] => color = registers[&register],
                    _ => panic!("a bad colour"),
                },
                b'!' => count = numbers(&mut data)[0],
                b'$' => x = 0,
                b'-' => (x, y) = (0, y + 6),
                _ => {
                    for row in (0..6).filter(|row| (byte - b'?') >> row & 1 == 1) {
                        (x..x + count).for_each(|x| self.set(x, y + row, color));
                    }
                    (x, count) = (x + count, 1);
                }
            }
        }
    }

    fn set(&mut self, x: usize, y: usize, color: [usize; 3]) {
        let (width, height) = self.char_size;
        let spot = (self.cursor.0 + x / width, self.cursor.1 + y / height);
        let pixels = self.sixels.entry(spot).or_insert_with(|| vec![None; width * height]);
        pixels[y % height * width + x % width] = Some(color);
    }

    #[track_caller]
    fn assert_looks_like(&self, other: &Self, case: &str) {
        let placed = |glass: &Self| BTreeMap::from_iter(glass.images.values().cloned());
        assert!(self.images.len() == other.images.len() && placed(self) == placed(other), "{case}");
        let blank = vec![None; self.char_size.0 * self.char_size.1];
        for spot in self.sixels.keys().chain(other.sixels.keys()) {
            let [ours, theirs] = [self, other].map(|glass| glass.sixels.get(spot).unwrap_or(&blank));
            // An edge is smoothed a little differently where a patch cuts it.
            let differ = |(a, b): &(&Option<[usize; 3]>, &Option<[usize; 3]>)| match (a, b) {
                (Some(a), Some(b)) => a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > 20),
                _ => a != b,
            };
            assert!(ours.iter().zip(theirs).filter(differ).count() <= 3, "{spot:?} after {case}");
        }
    }
}

const SIXEL: Protocol = Protocol::Sixel { registers: 256, background: None };

/// Draws the next frame, and returns its bytes.
fn frame(driver: &Driver, display: &mut Display, graphics: (Protocol, CharSize)) -> Vec<u8> {
    let (mut sent, area) = (Vec::new(), Rect::new(0, 0, driver.window.0, driver.window.1));
    display.set_graphics(&mut sent, Some(graphics)).unwrap();
    display.draw(&mut sent, area, |buffer| driver.session.draw(buffer)).unwrap();
    sent
}

fn official() -> Driver {
    Driver::new(game_on(Board::official(9).unwrap(), "d7 e3 d6 f3"))
}

#[test]
fn patches_leave_what_a_whole_picture_would() {
    for protocol in [SIXEL, Protocol::Kitty] {
        let (mut driver, mut display) = (official(), Display::default());
        let mut glass = Glass::new((8, 16));
        for step in "j k \n u hover click ? →→→ ⎋ n → ⎋ o ⎋ e b ⎋ narrow kkkkkkkk wide font t ttt".split(' ')
        {
            match step {
                "hover" => _ = driver.mouse(MouseEventKind::Moved, (20, 10)),
                "click" => _ = driver.mouse(MouseEventKind::Down(MouseButton::Left), (30, 6)),
                "narrow" => _ = driver.send(Event::Resize(40, 14)),
                "wide" => _ = driver.send(Event::Resize(84, 25)),
                "font" => glass.char_size = (7, 15),
                keys => _ = driver.keys(keys),
            }
            let char_size = CharSize::new(glass.char_size.0 as u32, glass.char_size.1 as u32).unwrap();
            driver.tell(Message::Pixels(Some(char_size)));
            glass.take(&frame(&driver, &mut display, (protocol, char_size)));
            let whole = frame(&driver, &mut Display::default(), (protocol, char_size));
            glass.assert_looks_like(Glass::new(glass.char_size).take(&whole), step);

            assert_eq!(glass.images.is_empty() && glass.sixels.is_empty(), step == "t", "{step}");
            assert!(
                glass.sixels.keys().all(|&(_, row)| row + 1 < driver.window.1.into()),
                "sixel would scroll"
            );
            assert!(frame(&driver, &mut display, (protocol, char_size)).is_empty(), "{step}");
        }
    }
}

#[test]
fn a_cursor_step_is_small_and_erases_nothing() {
    for protocol in [SIXEL, Protocol::Kitty] {
        let crowded = game_of_y::save::read(include_bytes!("../../examples/games/official.json")).unwrap();
        let (mut driver, mut display) = (Driver::new(crowded.game), Display::default());
        driver.tell(Message::Pixels(Some(CharSize::USUAL)));
        frame(&driver, &mut display, (protocol, CharSize::USUAL));
        let mut total = 0;
        for key in "j j h h h h h h k k k k l l l l j j j j j j h h h k k k".split(' ') {
            let sent = frame(driver.keys(key), &mut display, (protocol, CharSize::USUAL));
            total += sent.len();
            assert!(sent.len() < 20_000, "{} bytes", sent.len());
            let sent = String::from_utf8(sent).unwrap();
            assert!(
                !sent.contains("\x1b[2J")
                    && sent.find("a=d").is_none_or(|freed| Some(freed) > sent.rfind("a=T"))
            );
        }
        assert!(total > 20_000, "the cursor hardly moved");
    }
}
