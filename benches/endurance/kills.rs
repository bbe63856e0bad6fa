//! Kills a campaign at random moments and resumes it. The targets must have bugs, or there is nothing to lose.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use crate::campaign::Campaign;

const KILLS: u32 = 20;
const GRACE: Duration = Duration::from_secs(1);

pub(crate) fn measure(campaign: &Campaign) -> Result<()> {
    let (mut rng, mut found) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    for kill in 1..=KILLS {
        let has_begun = campaign.out.join("campaign.json").exists();
        let mut child =
            campaign.start(Duration::from_secs(600), &[if has_begun { "--resume" } else { "--rng-seed=2" }])?;
        let life = Duration::from_millis(rng.random_range(200..20_000));
        thread::sleep(life);
        ensure!(child.try_wait()?.is_none(), "run {kill} has ended by itself");
        child.kill()?;
        child.wait()?;
        thread::sleep(GRACE);
        ensure!(processes(campaign)? == 0, "kill {kill} has left processes");
        let now = failures(campaign)?;
        ensure!(now.is_superset(&found), "kill {kill} has lost {:?}", found.difference(&now));
        found = now;
        let programs = campaign.summary().map_or(0.0, |summary| summary.programs_judged);
        println!(
            "kill {kill:>2} after {:>4.1} s: {programs} programs, {} filed failures",
            life.as_secs_f64(),
            found.len()
        );
    }
    ensure!(!found.is_empty(), "nothing was found, so nothing could be lost");
    println!("No finding was lost or half written, and no process was left.");
    Ok(())
}

fn processes(campaign: &Campaign) -> Result<usize> {
    let folders = fs::read_dir("/proc")?.filter_map(|process| fs::read_link(process.ok()?.path().join("cwd")).ok());
    Ok(folders.filter(|folder| folder.starts_with(&campaign.scratch)).count())
}

/// The failures that the bundles stand for. A bundle that joins another leaves its id there.
fn failures(campaign: &Campaign) -> Result<BTreeSet<String>> {
    #[derive(Deserialize)]
    struct Finding {
        examined: Vec<String>,
    }
    let mut failures = BTreeSet::new();
    for bundle in fs::read_dir(campaign.out.join("findings")).into_iter().flatten() {
        let bundle = bundle?.path();
        for part in ["report.md", "repro.sh", "original"] {
            ensure!(bundle.join(part).exists(), "{} has no {part}", bundle.display());
        }
        let finding = serde_json::from_slice::<Finding>(&fs::read(bundle.join("finding.json"))?);
        failures.extend(finding.with_context(|| bundle.display().to_string())?.examined);
    }
    Ok(failures)
}
