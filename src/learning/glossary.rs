//! The terms that the course, the coach and the puzzles use, each with a picture.

use std::sync::LazyLock;

use anyhow::{Context, Result};

use super::course::lessons;
use super::page::Page;
use super::script::{self, Chapter};

pub struct Term {
    id: &'static str,
    pub title: &'static str,
    /// The forms that it takes in a sentence, with commas between them. A plural in `s` needs no entry.
    forms: &'static str,
    pub page: Page,
}

/// In alphabetical order. They are read when first needed, not at start-up.
pub fn terms() -> &'static [Term] {
    static ALL: LazyLock<Vec<Term>> = LazyLock::new(|| read().unwrap_or_default());
    &ALL
}

fn read() -> Result<Vec<Term>> {
    let term = |Chapter { id, title, topic, mut pages }| {
        Ok(Term { id, title, forms: topic, page: pages.pop().with_context(|| format!("{id} has no page"))? })
    };
    script::read(include_str!("../../assets/course/glossary.txt"))?.into_iter().map(term).collect()
}

/// In lower case, with a space on both sides of every word.
fn spaced(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" ").to_lowercase())
}

/// The terms that a text uses. Those that the course teaches last come first, since they need looking up most.
pub fn terms_in(text: &str) -> Vec<&'static Term> {
    let text = spaced(text);
    let mut found = Vec::from_iter(terms().iter().filter(|term| term.is_in(&text)));
    found.sort_by_key(|term| std::cmp::Reverse(term.taught_at().unwrap_or((usize::MAX, 0))));
    found
}

/// By its title or the start of that, or else by any of its forms. The error is a sentence for the player.
pub fn look_up(typed: &str) -> Result<&'static Term, String> {
    let wanted = spaced(typed);
    let by_title = |fits: &dyn Fn(&str) -> bool| terms().iter().find(|term| fits(&spaced(term.title)));
    by_title(&|title| title == wanted)
        .or_else(|| terms_in(typed).first().copied())
        .or_else(|| by_title(&|title| title.starts_with(wanted.trim_end())))
        .ok_or_else(|| format!("The glossary does not have {}.", crate::text::quoted(typed)))
}

impl Term {
    fn is_in(&self, spaced_text: &str) -> bool {
        let has = |form: String| spaced_text.contains(&spaced(&form));
        self.forms.split(", ").any(|form| has(form.to_owned()) || has(format!("{form}s")))
    }

    /// The lesson and its page that explain it, counted from 0.
    pub fn taught_at(&self) -> Option<(usize, usize)> {
        let teaches = |page: &Page| page.teaches.iter().any(|id| id == self.id);
        lessons()
            .iter()
            .enumerate()
            .find_map(|(at, lesson)| Some((at, lesson.pages.iter().position(teaches)?)))
    }

    pub fn is_known_by(&self, lesson_and_page: (usize, usize)) -> bool {
        self.taught_at().is_some_and(|taught| taught <= lesson_and_page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coach::Motif;
    use crate::learning::page::Objective;

    #[test]
    fn every_term_is_drawn_and_is_found_by_its_title() {
        let all = read().unwrap();
        assert!(all.is_sorted_by_key(|term| term.title.to_lowercase()));
        for Term { title, page, .. } in all {
            let marked = page.marks.picture.cells.len() + page.marks.right.len();
            assert!(marked > 0 || page.position.stones().iter().any(Option::is_some), "{title}");
            assert_eq!(page.figure().picture.links.len(), page.links.len(), "{title}");
            assert_eq!(look_up(title).unwrap().title, title);
        }
        assert_eq!(["zig", "Bridges"].map(|typed| look_up(typed).unwrap().title), ["Ziggurat", "Bridge"]);
        assert!(look_up("banana").is_err());
    }

    #[test]
    fn every_theme_and_every_named_link_is_a_term() {
        for motif in Motif::ALL {
            assert_eq!(look_up(motif.name()).unwrap().title.to_lowercase(), motif.name());
        }
        for term in terms().iter().filter(|term| term.id.starts_with("template-") || term.id == "ziggurat") {
            assert_eq!(spaced(term.page.figure().picture.links[0].name.unwrap()), spaced(term.title));
        }
    }

    #[test]
    fn no_term_is_used_before_it_is_taught() {
        for (at, lesson) in lessons().iter().enumerate() {
            for (number, page) in lesson.pages.iter().enumerate() {
                let mut words = page.text.clone();
                if let Some(task) = &page.task {
                    words.extend(task.remarks.iter().map(|(_, remark)| format!(" {remark}")));
                    words += &format!(" {}", task.afterword);
                    // A plain win is told by its links.
                    words += if task.objective == Objective::PlainWin { " link" } else { "" };
                }
                for term in terms_in(&words) {
                    assert!(term.is_known_by((at, number)), "{}, in {}: {words}", term.title, lesson.id);
                }
                assert!(
                    page.teaches.iter().all(|id| terms_in(&page.text).iter().any(|term| term.id == id)),
                    "{words}"
                );
            }
        }
    }
}
