//! A game's link, with nothing beside it, so that it can be selected with the mouse.

use crossterm::event::KeyCode::{Enter, Esc};

use crate::drawing::theme::{PLAIN, STRONG};
use crate::formats::link::Link;
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::keys::{Binding, bind};
use crate::ui::widgets::surface::Surface;

const ADVICE: &str = "This link shows the game in a browser. It is on the clipboard now, if your terminal allows \
    that. Otherwise hold Shift and select it with the mouse.";
const TOO_LONG: &str =
    "The link is too long for this window. Save the game, and game-of-y link FILE prints it.";

pub struct SharedLink(pub Link);

#[derive(Clone, Copy)]
pub struct Back;

const KEYS: &[Binding<SharedLink, Back>] = &[bind("esc", &[(Esc, Back), (Enter, Back)]).always("back")];

impl Screen for SharedLink {
    type Action = Back;

    fn keys(&self) -> &'static [Binding<Self, Back>] {
        KEYS
    }

    fn act(&mut self, _: Back, cx: &mut Context<Self>) {
        cx.navigate(Navigation::Close);
    }

    fn view(&self, surface: &mut Surface<Back>, _: &Frame) {
        let (columns, rows) = surface.size();
        let Link { address, remark } = &self.0;
        let remark = remark.map(text::sentence).unwrap_or_default();
        let top = surface.paragraph(0, format!("{ADVICE} {remark}").trim_end(), PLAIN) + 1;
        // A browser drops the line breaks from a link that is pasted into it.
        let lines = address.as_bytes().chunks(columns.max(1) as usize);
        if top + lines.len() as i32 > rows {
            surface.paragraph(top, TOO_LONG, STRONG);
            return;
        }
        for (row, line) in (top..).zip(lines) {
            surface.text((0, row), &String::from_utf8_lossy(line), STRONG);
        }
    }
}
