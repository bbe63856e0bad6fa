//! The results on one set of targets, as Markdown.

use std::collections::BTreeSet;

use crate::Trial;
use crate::campaign::Effort;

pub(crate) fn print(bugs: &BTreeSet<String>, rng_seeds: &[u64], trials: &[Trial]) {
    let row = |title: &str, cells: Vec<String>, last: &str| println!("| {title} | {} | {last} |", cells.join(" | "));
    let each = |cell: &dyn Fn(&Trial) -> String| trials.iter().map(cell).collect();
    let firsts = |title: &str, first: &dyn Fn(&Trial) -> Option<Effort>| {
        row(title, each(&|trial| cell(first(trial))), &cell(median(trials.iter().map(first).collect())));
    };

    row("First hit: CPU time (programs)", rng_seeds.iter().map(|seed| format!("rng seed {seed}")).collect(), "median");
    row("---", each(&|_| "---:".to_owned()), "---:");
    for bug in bugs {
        firsts(bug, &|trial| trial.hits.get(bug).copied());
    }
    for failure in BTreeSet::from_iter(trials.iter().flat_map(|trial| trial.unmatched.keys())) {
        firsts(&format!("unmatched: {}", failure.replace('|', "\\|")), &|trial| trial.unmatched.get(failure).copied());
    }
    firsts("whole campaign", &|trial| Some(trial.summary.effort));
    row("failing programs", each(&|trial| trial.summary.programs_failing.to_string()), "");
    if trials.iter().any(|trial| trial.summary.findings > 0) {
        row("bundles", each(&|trial| trial.summary.findings.to_string()), "");
    } else {
        row("failures that did not confirm", each(&|trial| trial.unconfirmed.to_string()), "");
    }
    row("invalid programs", each(&|trial| trial.summary.programs_invalid.to_string()), "");
    row("inconclusive programs", each(&|trial| trial.summary.programs_inconclusive.to_string()), "");
}

pub(crate) fn cell(effort: Option<Effort>) -> String {
    effort.map_or("not hit".to_owned(), |effort| format!("{:.0} s ({})", effort.cpu_seconds, effort.programs_judged))
}

/// A miss ranks above every hit. Of two middle values, this is the slower.
fn median(mut efforts: Vec<Option<Effort>>) -> Option<Effort> {
    let seconds = |effort: &Option<Effort>| effort.map_or(f64::INFINITY, |effort| effort.cpu_seconds);
    efforts.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    efforts[efforts.len() / 2]
}
