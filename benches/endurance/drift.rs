//! Watches one long campaign for anything that grows or slows down.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::campaign::{Campaign, Summary};

const PARTS: u32 = 6;
/// Files come and go with each process, so a part shows the median of its looks.
const LOOKS: u32 = 15;

pub(crate) fn measure(campaign: &Campaign, time: Duration) -> Result<()> {
    let mut child = campaign.start(time + Duration::from_secs(15), &["--jobs=1"])?;
    let watched = watch(campaign, Path::new(&format!("/proc/{}", child.id())), time);
    child.wait()?;
    watched
}

fn watch(campaign: &Campaign, process: &Path, time: Duration) -> Result<()> {
    println!("| Minute | Programs | Per CPU-minute, without triage | Peak memory | Open files | Scratch |");
    let mut before = Summary::default();
    for _ in 0..PARTS {
        let look = |_| {
            thread::sleep(time / PARTS / LOOKS);
            fs::read_dir(process.join("fd")).map(Iterator::count)
        };
        let mut open_files = (0..LOOKS).map(look).collect::<Result<Vec<_>, _>>()?;
        open_files.sort_unstable();
        let now = campaign.summary()?;
        let fuzzing = |summary: &Summary| summary.cpu_seconds - summary.triage_cpu_seconds;
        let programs = now.programs_judged - before.programs_judged;
        let files = WalkDir::new(&campaign.scratch).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
        println!(
            "| {:.0} | {programs} | {:.0} | {} MB | {} | {} kB |",
            now.seconds / 60.0,
            60.0 * programs / (fuzzing(&now) - fuzzing(&before)),
            peak_kilobytes(process)? / 1000,
            open_files[open_files.len() / 2],
            files.map(|file| file.len()).sum::<u64>() / 1000,
        );
        before = now;
    }
    Ok(())
}

fn peak_kilobytes(process: &Path) -> Result<u64> {
    let status = fs::read_to_string(process.join("status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("the campaign has ended")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
