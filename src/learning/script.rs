//! Reads the text in which the lessons and the glossary are written. `docs/development.md` describes it.

use anyhow::{Context, Result, bail};

use super::page::{Claim, Objective, Page, Question};
use crate::engine::Target;
use crate::y_core::{BoardChoice, Cell, Color, Family, Move, Position, Side};

/// A lesson, or a term of the glossary.
pub struct Chapter {
    pub id: &'static str,
    pub title: &'static str,
    /// The line under the heading, if there is one.
    pub topic: &'static str,
    pub pages: Vec<Page>,
}

/// The error names the chapter and the line.
pub fn read(text: &'static str) -> Result<Vec<Chapter>> {
    let mut chapters: Vec<Chapter> = Vec::new();
    let lines = Vec::from_iter(text.lines().map(str::trim));
    for paragraph in lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty()) {
        if let Some(heading) = paragraph[0].strip_prefix("# ") {
            let (id, title) = heading.split_once(": ").with_context(|| format!("{heading} has no title"))?;
            chapters.push(Chapter { id, title, topic: paragraph.get(1).unwrap_or(&""), pages: Vec::new() });
        } else {
            let chapter = chapters.last_mut().context("a page stands before the first heading")?;
            let page = page(paragraph, chapter.pages.last()).with_context(|| chapter.id)?;
            chapter.pages.push(page);
        }
    }
    Ok(chapters)
}

/// A page goes on from the position of the one before, unless it begins with a board.
fn page(lines: &[&str], previous: Option<&Page>) -> Result<Page> {
    let (position, lines) = match lines[0].strip_prefix("@board ") {
        Some(name) => (empty_board(name)?, &lines[1..]),
        None => (previous.context("the first page has no board")?.position.clone(), lines),
    };
    let (orders, text): (Vec<&str>, Vec<&str>) = lines.iter().partition(|line| line.starts_with('@'));
    let mut page = Page::new(position, text.join(" "));
    for line in orders {
        let (order, rest) = line[1..].split_once(' ').unwrap_or((&line[1..], ""));
        obey(&mut page, order, rest).with_context(|| line.to_owned())?;
    }
    Ok(page)
}

fn empty_board(name: &str) -> Result<Position> {
    let (name, pie_rule) = name.strip_suffix(" pie").map_or((name, false), |name| (name, true));
    let (family, size) = match name.split_once(' ') {
        Some(("triangle", size)) => (Family::Triangle, size),
        Some(("official", size)) => (Family::Official, size),
        Some(("hex", size)) => (Family::Hex, size),
        _ => bail!("there is no board called {name}"),
    };
    Ok(BoardChoice::new(family, Some(size.parse()?), 0).start(pie_rule)?)
}

fn obey(page: &mut Page, order: &str, rest: &str) -> Result<()> {
    let Page { position, marks, claims, .. } = page;
    let color = || Color::parse(rest).context("that is no colour");
    match order {
        "black" | "white" | "empty" => {
            let mut stones = position.stones().to_vec();
            cells(position, rest)?.into_iter().for_each(|cell| stones[cell.index()] = Color::parse(order));
            *position = position.restarted(false, &stones, position.color_to_move());
        }
        "turn" => *position = position.restarted(false, position.stones(), color()?),
        "play" => moves(position, rest)?.into_iter().try_for_each(|mv| position.play(mv))?,
        "undo" => {
            (0..rest.parse::<usize>()?).try_for_each(|_| position.undo().map(drop).context("no move"))?
        }

        "mark" => marks.picture.cells = cells(position, rest)?,
        "right" => marks.right = cells(position, rest)?,
        "wrong" => marks.wrong = cells(position, rest)?,
        "line" => marks.picture.line = position.stones_of_line(&moves(position, rest)?),
        "link" => rest.split(", ").try_for_each(|ends| link(position, ends).map(|it| page.links.push(it)))?,
        "teaches" => page.teaches = rest.split(' ').map(str::to_owned).collect(),

        "proven" => claims.push(Claim::Proven(color()?)),
        "favoured" => claims.push(Claim::Favoured(color()?)),
        "only-wins" => claims.push(Claim::OnlyWins(moves(position, rest)?)),
        "wins" => claims.push(Claim::Wins(moves(position, rest)?)),
        "loses" => claims.push(Claim::Loses(moves(position, rest)?)),

        "task" => page.task = Some(Question::new(objective(rest)?)),
        _ => add_to_task(page.task.as_mut().context("there is no task")?, position, order, rest)?,
    }
    Ok(())
}

fn add_to_task(task: &mut Question, position: &Position, order: &str, rest: &str) -> Result<()> {
    match order {
        "answers" => task.answers = moves(position, rest)?,
        "also" => task.beside_the_point = moves(position, rest)?,
        "if" => {
            let (names, remark) = rest.split_once(": ").context("there is no remark")?;
            task.remarks.push((moves(position, names)?, remark.to_owned()));
        }
        "else" => task.remarks.push((Vec::new(), rest.to_owned())),
        "then" => task.afterword = rest.to_owned(),
        _ => bail!("there is no such order"),
    }
    Ok(())
}

fn objective(name: &str) -> Result<Objective> {
    Ok(match name {
        "finish" => Objective::FinishedY,
        "plain" => Objective::PlainWin,
        "proven" => Objective::ProvenMove,
        "judged" => Objective::JudgedMove,
        "pick" => Objective::Pick,
        _ => bail!("there is no such kind of task"),
    })
}

fn link(position: &Position, ends: &str) -> Result<(Cell, Target)> {
    let (from, to) = ends.split_once(' ').context("a link has two ends")?;
    let side = Side::ALL.into_iter().find(|side| side.to_string() == to).map(Target::Side);
    Ok((cell(position, from)?, side.map_or_else(|| cell(position, to).map(Target::Chain), Ok)?))
}

fn cell(position: &Position, name: &str) -> Result<Cell> {
    position.board().cell(name).with_context(|| format!("there is no cell {name}"))
}

fn cells(position: &Position, names: &str) -> Result<Vec<Cell>> {
    names.split_whitespace().map(|name| cell(position, name)).collect()
}

fn moves(position: &Position, names: &str) -> Result<Vec<Move>> {
    names.split_whitespace().map(|name| Ok(position.board().parse_move(name)?)).collect()
}

#[test]
fn a_page_goes_on_from_the_one_before() {
    let text = "# a: A\nbridge\n\n@board triangle 4\n@black a1\n@play b1 b2\nOne\ntwo.\n\n@undo 1\n@task pick\n@else No.\nThree.";
    let Chapter { topic, pages, .. } = read(text).unwrap().remove(0);
    assert_eq!((topic, &*pages[0].text), ("bridge", "One two."));
    assert_eq!(pages[1].position, pages[0].position.after_first(1));
    assert_eq!(pages[1].task.as_ref().unwrap().remark_on(Move::Swap), Some("No."));
}

#[test]
fn a_slip_is_refused_with_its_place() {
    let refusal = |text| format!("{:#}", read(text).err().unwrap());
    assert_eq!(refusal("# a: A\n\n@board triangle 4\n@mark z9"), "a: @mark z9: there is no cell z9");
    assert_eq!(refusal("# a: A\n\n@board triangle 4\n@answers a1"), "a: @answers a1: there is no task");
}
