//! The `convert` subcommand.

use std::path::Path;

use anyhow::Result;

use super::args::ReadArgs;
use super::usage::usage;
use crate::store::files::{self, Format};
use crate::text;

pub fn convert(input: &Path, output: &Path, reading: &ReadArgs) -> Result<()> {
    let format = Format::of(output)
        .ok_or_else(|| usage(files::file_error(output, "the name must end in .json, .sgf, .svg or .png")))?;
    let (mut record, _) = reading.load(input)?;
    super::source::mention(input, record.remarks());
    let mut dropped = record.omitted.clone();
    let had_conceded = record.game.is_conceded();
    reading.end_at_move(&mut record.game)?;
    if had_conceded && !record.game.is_conceded() {
        dropped.push("the result".to_owned());
    }
    if !dropped.is_empty() && files::resolve(input) == files::resolve(output) {
        let cause = format!("writing over it would drop {}; choose another name", dropped.join(", "));
        return Err(files::file_error(output, cause));
    }
    let content = format.write(&record).map_err(|cause| files::file_error(output, cause))?;
    if let Some(omissions) = format.omissions(&record) {
        text::complain(files::file_error(output, omissions));
    }
    files::write(output, &content).map_err(|cause| files::file_error(output, cause))
}
