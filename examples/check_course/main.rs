//! Checks every task and every claim of the course and the glossary, by the solver or by a long search. It
//! prints what does not hold, and fails if there is any such thing.
//!
//!     cargo run --release --example check_course assets/course/*.txt

mod proofs;
mod searches;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use game_of_y::internals::course::{Claim, Objective, Page, read_script};

#[derive(Parser)]
struct Args {
    files: Vec<PathBuf>,
    /// Only the lessons and terms with these ids
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

/// What does not hold on a page.
fn faults(page: &Page) -> Vec<String> {
    let (position, budget) = (&page.position, proofs::budget());
    let of_claims = page.claims.iter().map(|claim| match claim {
        Claim::Favoured(color) => searches::check_favourite(position, *color),
        claim => proofs::check_claim(position, claim, &budget),
    });
    let of_task = page.task.iter().map(|task| match task.objective {
        Objective::JudgedMove => searches::check_task(position, task),
        _ => proofs::check_task(position, task, &budget),
    });
    let missing_links = page.links.len() - page.figure().picture.links.len();
    let of_links = (missing_links > 0).then(|| format!("{missing_links} of its links are not sure"));
    of_claims.chain(of_task).filter_map(Result::err).chain(of_links).collect()
}

fn main() -> Result<()> {
    let (args, mut checks, mut failures) = (Args::parse(), 0, 0);
    for file in &args.files {
        let text =
            std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        let mut chapters = read_script(text.leak())?;
        chapters.retain(|chapter| args.only.is_empty() || args.only.iter().any(|id| id == chapter.id));
        for chapter in chapters {
            for (number, page) in (1..).zip(&chapter.pages) {
                checks += page.claims.len() + page.links.len() + usize::from(page.task.is_some());
                for fault in faults(page) {
                    println!("{}, page {number}: {fault}", chapter.id);
                    failures += 1;
                }
            }
        }
    }
    ensure!(failures == 0, "{failures} of {checks} checks failed");
    println!("All {checks} tasks, claims and links hold.");
    Ok(())
}
