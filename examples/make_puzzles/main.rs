//! Adds puzzles from self-play to a file, until it has enough of every kind. The puzzles that it holds stay as
//! they are, since players' progress names them. The file is written after each find, so a run can be resumed.
//!
//!     cargo run --release --example make_puzzles assets/puzzles.tsv

mod collection;
mod finding;
mod fingerprint;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use collection::Collection;

#[derive(Parser)]
struct Args {
    file: PathBuf,
}

fn main() -> Result<()> {
    let Args { file } = Args::parse();
    let mut collection = Collection::read(&file)?;
    // A resumed run must not play the games of the last one again.
    let mut seed = (collection.count() as u64) << 32;
    while let Some(board) = collection.board_to_search(seed)? {
        seed += 1;
        let mut candidates = Vec::new();
        for (position, answer) in finding::only_wins(finding::self_play(&board, seed)?) {
            if collection.lacks(&position) {
                candidates.extend(finding::puzzle(position, answer)?);
            }
        }
        // At most one from a game, so that no two are alike.
        if collection.add_most_wanted(candidates) {
            collection.write(&file)?;
            eprintln!("{} games: {}", seed as u32, collection.shortfall());
        }
    }
    Ok(())
}
