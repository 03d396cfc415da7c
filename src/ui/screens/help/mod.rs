//! The help: the goal and the first keys, then the other keys, then a lesson on each page.

mod key_list;
mod lessons;

use crossterm::event::KeyCode::{BackTab, Char, Enter, Esc, PageDown, PageUp, Tab};

use crate::drawing::canvas::{Spot, width, wrap};
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG};
use crate::drawing::{Notes, Scene};
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, KeyHelp, Topic, arrows, bind};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use lessons::{LESSONS, Lesson};

const WIDEST: i32 = 110;
/// The tabs and the gap under them.
const HEAD: i32 = 2;

pub struct Help {
    /// The keys of the screen behind.
    keys: Vec<KeyHelp>,
    /// Of [`pages`].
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

#[derive(Clone, Copy)]
enum Page {
    Goal(&'static Lesson),
    Keys,
    Lesson(&'static Lesson),
}

impl Page {
    fn tab(self) -> &'static str {
        match self {
            Self::Goal(lesson) | Self::Lesson(lesson) => lesson.tab,
            Self::Keys => "More keys",
        }
    }
}

fn pages() -> Vec<Page> {
    let [goal, others @ ..] = &LESSONS;
    [Page::Goal(goal), Page::Keys].into_iter().chain(others.iter().map(Page::Lesson)).collect()
}

fn page_width(window: Window) -> i32 {
    (window.size.0 - 2).min(WIDEST)
}

fn lesson_columns(columns: i32) -> i32 {
    (columns * 45 / 100).max(22)
}

impl Help {
    pub fn new(keys: Vec<KeyHelp>) -> Self {
        Self { keys, page: 0, scroll: 0 }
    }

    fn first_keys(&self) -> impl Iterator<Item = &KeyHelp> {
        self.keys.iter().filter(|key| key.topic == Topic::First)
    }

    /// How many rows of the page do not fit.
    fn overflow(&self, window: Window) -> i32 {
        let columns = page_width(window);
        let rows_of = |lesson: &Lesson| {
            wrap(&format!("{}\n\n{}", lesson.title, lesson.text), lesson_columns(columns)).len()
        };
        let rows = match pages()[self.page] {
            Page::Goal(lesson) => (rows_of(lesson) + 1 + self.first_keys().count()) as i32,
            Page::Keys => key_list::height(&self.keys, columns),
            Page::Lesson(lesson) => rows_of(lesson) as i32,
        };
        (rows + HEAD + 1 - window.size.1).max(0)
    }

    fn draw_goal(&self, lesson: &Lesson, surface: &mut Surface<Action>, window: Window) {
        let (x, below) = self.draw_lesson(lesson, surface, window);
        for (y, key) in (below + 1..).zip(self.first_keys()) {
            key_list::draw_key(key, surface, (x, y), 5, window.theme, Action::Press);
        }
    }

    /// Returns the place under the text.
    fn draw_lesson(&self, lesson: &Lesson, surface: &mut Surface<Action>, window: Window) -> Spot {
        let (columns, rows) = surface.size();
        let diagram_columns = columns - lesson_columns(columns) - 1;
        if let Some((position, marks)) = lesson.diagram() {
            let diagram = &mut surface.part((0, 0), (diagram_columns, rows.min(30)));
            let notes = Notes { ties: lesson.ties(position.board()), ..Notes::labelling(marks) };
            board::preview(diagram, &Scene { notes, ..Scene::of(&position) }, window);
        }
        let words = &mut surface.part((diagram_columns + 1, 0), (columns, rows));
        let y = words.paragraph(-self.scroll, lesson.title, STRONG);
        (diagram_columns + 1, words.paragraph(y + 1, lesson.text, PLAIN))
    }
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let pages = pages().len();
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
        let tabs: Vec<String> = pages().iter().map(|page| format!(" {} ", page.tab())).collect();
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
        match pages()[self.page] {
            Page::Goal(lesson) => self.draw_goal(lesson, surface, window),
            Page::Keys => key_list::draw(&self.keys, surface, -self.scroll, window.theme, Action::Press),
            Page::Lesson(lesson) => _ = self.draw_lesson(lesson, surface, window),
        }
    }
}
