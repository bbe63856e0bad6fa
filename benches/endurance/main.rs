//! How a campaign holds up: over time, under `kill -9`, and on more cores.

mod campaign;
mod drift;
mod kills;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::campaign::Campaign;

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// The rate, the memory and the open files, in six parts of one campaign
    Drift,
    /// What is lost or left by twenty kills, each followed by --resume
    Kills,
    /// The rate of two jobs against that of one; needs an idle machine
    Jobs,
}

/// Measures whole campaigns
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench endurance --")]
struct Args {
    measure: Measure,

    /// How long each campaign runs [default: 1h for drift, 1m for jobs]
    #[arg(long)]
    time: Option<humantime::Duration>,

    /// Work in this folder, and keep it
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,

    /// Further options for `interfuzz fuzz`, such as `-- --jdk HOME`
    #[arg(last = true)]
    fuzz: Vec<String>,
}

fn main() -> Result<()> {
    // Cargo adds `--bench` after the user's arguments.
    let args = Args::parse_from(std::env::args().filter(|arg| arg != "--bench"));
    let scratch = tempfile::tempdir()?;
    let folder = std::path::absolute(args.keep.as_deref().unwrap_or(scratch.path()))?;
    let time = |seconds| args.time.map_or(Duration::from_secs(seconds), Into::into);
    match args.measure {
        Measure::Drift => drift::measure(&Campaign::new(&folder, &args.fuzz)?, time(3600)),
        Measure::Kills => kills::measure(&Campaign::new(&folder, &args.fuzz)?),
        Measure::Jobs => {
            let rate = |jobs: &str| {
                let campaign = Campaign::new(&folder.join(jobs), &args.fuzz)?;
                campaign.start(time(60), &["--jobs", jobs, "--rng-seed=1", "--collect-failures"])?.wait()?;
                campaign.summary().map(|summary| 60.0 * summary.programs_judged / summary.seconds)
            };
            let (one, two) = (rate("1")?, rate("2")?);
            println!("Programs per minute: {one:.0} with one job, {two:.0} with two, {:.2} times as many", two / one);
            Ok(())
        }
    }
}
