//! The subcommand `gtp`.

use std::io;
use std::path::Path;

use anyhow::Result;

use super::args::GtpArgs;
use super::output::failure_of;
use super::usage::usage;
use crate::engine::{Engine, Level};
use crate::gtp::Gtp;
use crate::save::Wanted;
use crate::seed::fresh_seed;
use crate::store::files;
use crate::y_core::{Game, Position};

pub fn serve(args: &GtpArgs) -> Result<()> {
    let (mut engine, budget) = (Engine::new(fresh_seed()), args.effort.budget());
    let level = args.level.unwrap_or(Level::BEST);
    let wanted = Wanted::numbered(args.game_number);
    let choose = |position: &Position, time| engine.choose(position, level, &budget.clone().with_time(time));
    Gtp::new(args.rules.build()?, args.effort.time, choose)
        .with_loader(move |path| load(path, wanted).map_err(|cause| cause.to_string()))
        .with_coords(args.coords.unwrap_or_default())
        .map_err(|cause| usage(format_args!("--coords: {cause}")))?
        .serve(io::stdin().lock(), io::stdout().lock())
        .map_err(failure_of("standard input or output"))
}

fn load(path: &Path, wanted: Wanted) -> Result<Game> {
    // Reading a pipe could leave the controller waiting for ever.
    files::require_ordinary(path).map_err(|cause| files::file_error(path, cause))?;
    let (record, _) = files::load(path, wanted)?;
    super::source::mention(path, record.remarks());
    Ok(record.game)
}
