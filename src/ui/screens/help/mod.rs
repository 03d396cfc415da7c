//! The help: the goal and the first keys, then the other keys, the ways to learn, and the other rules.

mod goal;
mod illustrated;
mod key_list;
mod other_rules;

use crossterm::event::KeyCode::{BackTab, Char, Enter, Esc, PageDown, PageUp, Tab};

use crate::drawing::canvas::width;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED};
use crate::frontend::Section;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, KeyHelp, arrows, bind};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::y_core::Position;
use other_rules::{HANDICAP, HEX, MASTER, MISERE, RulesPage};

const WIDEST: i32 = 110;
/// The tabs and the gap under them.
const HEAD: i32 = 2;

pub struct Help {
    /// The keys of the screen behind.
    keys: Vec<KeyHelp>,
    /// Whose lessons and puzzles it leads to.
    learner: String,
    /// Of [`PAGES`].
    page: usize,
    scroll: i32,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    Leap(Direction),
    Show(usize),
    /// Leaves the help, and does what the key with this label does.
    Press(&'static str),
    Enter(Section),
    Back,
    Quit,
}

const NEXT: Action = Action::Step(Direction::Right);
const KEYS: &[Binding<Help, Action>] = &[
    bind("", arrows!(Action::Step)),
    bind("", &[(PageUp, Action::Leap(Direction::Up)), (PageDown, Action::Leap(Direction::Down))]),
    bind("→", &[(Tab, NEXT), (Enter, NEXT), (Char(' '), NEXT)]).always("next page"),
    bind("←", &[(BackTab, Action::Step(Direction::Left))]),
    bind("c", &[(Char('c'), Action::Enter(Section::Course))]).always("course"),
    bind("p", &[(Char('p'), Action::Enter(Section::PUZZLES))]).always("puzzles"),
    bind("/", &[(Char('/'), Action::Enter(Section::Glossary(None)))]).always("glossary"),
    bind("g", &[(Char('g'), Action::Enter(Section::Progress))]).always("progress"),
    bind("esc", &[(Esc, Action::Back), (Char('?'), Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]),
];

#[derive(Clone, Copy)]
enum Page {
    Goal,
    Keys,
    Learn,
    Rules(&'static RulesPage),
}

const PAGES: [(Page, &str); 7] = [
    (Page::Goal, "Goal"),
    (Page::Keys, "More keys"),
    (Page::Learn, "Learn"),
    (Page::Rules(&HANDICAP), "Handicap"),
    (Page::Rules(&MASTER), "Master Y"),
    (Page::Rules(&MISERE), "Misère"),
    (Page::Rules(&HEX), "Hex"),
];

fn page_width(window: Window) -> i32 {
    (window.size.0 - 2).min(WIDEST)
}

impl Help {
    /// It opens on the page for the rules in play.
    pub fn new(keys: Vec<KeyHelp>, learner: &str, start: &Position) -> Self {
        let page =
            PAGES.iter().position(|(page, _)| matches!(page, Page::Rules(page) if page.is_about(start)));
        Self { keys, learner: learner.to_owned(), page: page.unwrap_or(0), scroll: 0 }
    }

    /// How many rows of the page do not fit.
    fn overflow(&self, window: Window) -> i32 {
        let rows = match PAGES[self.page].0 {
            Page::Goal => goal::height(&self.keys, page_width(window)),
            Page::Keys => key_list::height(&self.keys, page_width(window)),
            Page::Learn => 0,
            Page::Rules(page) => page.illustrated().height(page_width(window)),
        };
        (rows + HEAD + 1 - window.size.1).max(0)
    }
}

fn draw_sections(surface: &mut Surface<Action>, window: Window) {
    let mut y = 0;
    for (key, section) in ["c", "p", "/", "g"].into_iter().zip(Section::ALL) {
        let (name, about) = section.describe();
        surface.link((0, y), &format!("{key}  {name}"), window.theme.accent(), Action::Enter(section));
        y = surface.part((3, 0), (page_width(window), window.size.1)).paragraph(y + 1, about, PLAIN) + 1;
    }
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let pages = PAGES.len();
        match action {
            Action::Step(Direction::Left) => self.act(Action::Show((self.page + pages - 1) % pages), cx),
            Action::Step(Direction::Right) => self.act(Action::Show((self.page + 1) % pages), cx),
            Action::Step(direction) => self.scroll += direction.step().1,
            Action::Leap(direction) => self.scroll += direction.step().1 * cx.window.size.1 / 2,
            Action::Show(page) => (self.page, self.scroll) = (page, 0),
            Action::Press(label) => {
                cx.navigate(Navigation::Close);
                cx.navigate(Navigation::Press(label));
            }
            Action::Enter(section) => {
                cx.navigate(Navigation::Close);
                cx.navigate(Navigation::Enter(section, self.learner.clone()));
            }
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.act(Action::Step(direction), cx);
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.scroll = self.scroll.clamp(0, self.overflow(cx.window));
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (window, (all_columns, rows)) = (frame.window, surface.size());
        let columns = page_width(window);
        let surface = &mut surface.part(((all_columns - columns) / 2, 0), (columns, rows));
        let tabs: Vec<String> = PAGES.iter().map(|(_, tab)| format!(" {tab} ")).collect();
        // In a narrow window the tabs slide, so that the present one shows.
        let mut x = (columns - tabs[..=self.page].iter().map(|tab| width(tab) + 1).sum::<i32>()).min(0);
        for (page, tab) in tabs.iter().enumerate() {
            let style = if page == self.page { SELECTED } else { QUIET };
            x = surface.link((x, 0), tab, style, Action::Show(page)) + 1;
        }
        if self.scroll < self.overflow(window) {
            surface.link((columns - 6, 1), "↓ more", window.theme.accent(), Action::Leap(Direction::Down));
        }
        let surface = &mut surface.below(HEAD);
        match PAGES[self.page].0 {
            Page::Goal => goal::draw(&self.keys, surface, -self.scroll, window, Action::Press),
            Page::Keys => key_list::draw(&self.keys, surface, -self.scroll, window.theme, Action::Press),
            Page::Learn => draw_sections(surface, window),
            Page::Rules(page) => _ = page.illustrated().draw(surface, -self.scroll, window),
        }
    }
}
