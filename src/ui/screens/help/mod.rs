//! The help: the rules and keys on its first page, and a lesson on each of the others.

mod lessons;

use crossterm::event::KeyCode::{BackTab, Char, Enter, Esc, PageDown, PageUp, Tab};

use crate::drawing::Scene;
use crate::drawing::canvas::{width, wrap};
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG};
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, KeyHelp, arrows, bind};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use lessons::{LESSONS, Lesson};

const RULES: &str = "Place stones in turn. The first to join all three sides with one chain wins. A corner lies on two \
                     sides, and there are no draws. After the first stone, the second player may swap and take it as \
                     their own. Press → to learn more.";
const KEY_COLUMN: i32 = 38;
const WIDEST: i32 = 110;
/// The tabs and the gap under them.
const HEAD: i32 = 2;

pub struct Help {
    /// The keys of the screen behind.
    keys: Vec<KeyHelp>,
    /// 0 is the keys; the lessons follow.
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
    Back,
    Quit,
}

const NEXT: Action = Action::Step(Direction::Right);
const KEYS: &[Binding<Help, Action>] = &[
    bind("", arrows!(Action::Step)),
    bind("", &[(PageUp, Action::Leap(Direction::Up)), (PageDown, Action::Leap(Direction::Down))]),
    bind("→", &[(Tab, NEXT), (Enter, NEXT), (Char(' '), NEXT)]).always("next page"),
    bind("←", &[(BackTab, Action::Step(Direction::Left))]).always("previous page"),
    bind("esc", &[(Esc, Action::Back), (Char('?'), Action::Back)]).always("back to the game"),
    bind("q", &[(Char('q'), Action::Quit)]),
];

fn page_width(window: Window) -> i32 {
    (window.size.0 - 2).min(WIDEST)
}

fn lesson_columns(columns: i32) -> i32 {
    (columns * 42 / 100).max(18)
}

impl Help {
    pub fn new(keys: Vec<KeyHelp>) -> Self {
        Self { keys, page: 0, scroll: 0 }
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        LESSONS.get(self.page.checked_sub(1)?)
    }

    fn key_rows(&self, columns: i32) -> i32 {
        self.keys.len().div_ceil((columns / KEY_COLUMN).clamp(1, 2) as usize) as i32
    }

    /// How many rows of the page do not fit.
    fn overflow(&self, window: Window) -> i32 {
        let columns = page_width(window);
        let rows = match self.lesson() {
            None => wrap(RULES, columns).len() as i32 + 1 + self.key_rows(columns),
            Some(lesson) => {
                wrap(&format!("{}\n\n{}", lesson.title, lesson.text), lesson_columns(columns)).len() as i32
            }
        };
        (rows + HEAD + 1 - window.size.1).max(0)
    }

    fn draw_keys(&self, surface: &mut Surface<Action>, window: Window) {
        let top = surface.paragraph(-self.scroll, RULES, PLAIN) + 1;
        let rows = self.key_rows(surface.width());
        for (index, key) in (0..).zip(&self.keys) {
            let (x, y) = (index / rows * (KEY_COLUMN + 2), top + index % rows);
            surface.text((x + 8 - width(key.label), y), key.label, window.theme.accent());
            surface.text((x + 10, y), key.help, PLAIN);
            if key.can_be_clicked {
                surface.button((x, y), (KEY_COLUMN, 1), Action::Press(key.label));
            }
        }
    }

    fn draw_lesson(&self, lesson: &Lesson, surface: &mut Surface<Action>, window: Window) {
        let (columns, rows) = surface.size();
        let diagram_columns = columns - lesson_columns(columns) - 1;
        if let Some((position, marks)) = lesson.diagram() {
            let diagram = &mut surface.part((0, 0), (diagram_columns, rows.min(30)));
            board::preview(diagram, &Scene { marks, ..Scene::of(&position) }, window);
        }
        let words = &mut surface.part((diagram_columns + 1, 0), (columns, rows));
        let y = words.paragraph(-self.scroll, lesson.title, STRONG);
        words.paragraph(y + 1, lesson.text, PLAIN);
    }
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let pages = LESSONS.len() + 1;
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
        let names = ["Keys"].into_iter().chain(LESSONS.iter().map(|lesson| lesson.tab));
        let tabs: Vec<String> = names.map(|name| format!(" {name} ")).collect();
        // In a narrow window the tabs slide, so that the present one shows.
        let mut x = (columns - tabs[..=self.page].iter().map(|tab| width(tab) + 1).sum::<i32>()).min(0);
        for (page, tab) in tabs.iter().enumerate() {
            let style = if page == self.page { SELECTED } else { QUIET };
            x = surface.link((x, 0), tab, style, Action::Show(page)) + 1;
        }
        if self.scroll < self.overflow(window) {
            surface.link((columns - 6, 1), "↓ more", window.theme.accent(), Action::Leap(Direction::Down));
        }
        match self.lesson() {
            None => self.draw_keys(&mut surface.below(HEAD), window),
            Some(lesson) => self.draw_lesson(lesson, &mut surface.below(HEAD), window),
        }
    }
}
