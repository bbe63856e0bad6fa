//! `interfuzz completions`: the script that teaches a shell our commands and options.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;
use crate::error::{Outcome, Result};
use crate::terminal;

/// Print a completion script for a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  source <(interfuzz completions bash)")]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(args: Args) -> Result<Outcome> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "interfuzz", &mut script);
    terminal::print(format_args!("{}", String::from_utf8_lossy(&script)));
    Ok(Outcome::Clean)
}
