//! `interfuzz report`: the page for an output folder, at any moment of its campaign.

use std::path::PathBuf;

use crate::error::{Outcome, Result};
use crate::report;
use crate::terminal::say;

/// Write DIR/report.html, one page with the findings and the campaign's progress
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  interfuzz report interfuzz-out")]
pub(crate) struct Args {
    /// An output folder. Its campaign may still be running
    dir: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<Outcome> {
    say!("{}", report::write(&args.dir)?.display());
    Ok(Outcome::Clean)
}
