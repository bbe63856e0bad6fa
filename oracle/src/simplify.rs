//! Dropping the rules and flags of a target that a failure does not need.

use crate::stages::{HotSpot, Part, keep_rules};
use crate::{Case, Failure, Oracle, Result};

impl Oracle {
    /// The same failure on as plain a target, with as few keep rules and JVM flags as still show it.
    pub fn simplify(&mut self, case: &Case, failure: &Failure) -> Result<Failure> {
        let case = &Case { keep_rules: None, ..case.clone() };
        let failure = &self.on_plainest_android_target(case, failure)?;
        let mut best = failure.clone();
        if let Some(rules) = failure.target.keep_rules() {
            let is_essential =
                |line: &String| keep_rules::is_essential(line, &case.main_class) || self.toolchains.needs_rule(line);
            let (essential, optional): (Vec<_>, Vec<_>) =
                keep_rules::directives(rules).into_iter().partition(is_essential);
            let with = |kept: &[String]| {
                let rules: String = essential.iter().chain(kept).map(|line| format!("{line}\n")).collect();
                Failure { target: failure.target.with_keep_rules(&rules), ..failure.clone() }
            };
            best = with(&minimise(optional, |kept| self.still_fails(case, &with(kept)))?);
        } else if let Some(jvm) = failure.target.plain_hotspot().filter(|jvm| jvm.flags.len() > 2) {
            // The first flag picks the kind of compilation, and an unlocking flag goes when the JVM starts without it.
            let with = |kept: &[String]| {
                let flags = jvm.flags[..1].iter().chain(kept).cloned().collect();
                let target = failure.target.run_by(Part::HotSpot(HotSpot { flags, ..jvm.clone() }));
                Failure { target, shows_resident: false, ..failure.clone() }
            };
            let (seeds, others): (Vec<_>, Vec<_>) =
                jvm.flags[1..].iter().cloned().partition(|flag| flag.contains("StressSeed"));
            let seeded = |kept: &[String]| {
                let is_stressed = kept.iter().any(|flag| flag.contains("+Stress"));
                with(&[kept, if is_stressed { &seeds } else { &[] }].concat())
            };
            let needed = minimise(others, |kept| self.still_fails(case, &seeded(kept)))?;
            best = Failure { shows_resident: failure.shows_resident, ..seeded(&needed) };
            best.shows_resident &= self.still_fails(case, &best)?;
        }
        Ok(best)
    }

    /// A reduced case often fails in more modes and at more API levels than its original did.
    fn on_plainest_android_target(&mut self, case: &Case, failure: &Failure) -> Result<Failure> {
        let mut best = failure.clone();
        let mut trial = self.trial(case, failure.hasty_pace())?;
        let mut candidates = best.target.plainer(&best.reference);
        while let Some(plainer) = candidates.pop().filter(|_| failure.target.shrinker().is_some()) {
            if let Some(found) = trial.shows(&best, &plainer, &best.reference)?.filter(|found| found.tool == best.tool)
            {
                candidates = plainer.plainer(&best.reference);
                best = Failure { failing: best.failing, shows_resident: best.shows_resident, ..found };
            }
        }
        Ok(best)
    }
}

/// A part of `items` that satisfies `holds`, and from which no single item can be dropped. The whole must satisfy it.
pub(crate) fn minimise<T: Clone>(mut items: Vec<T>, mut holds: impl FnMut(&[T]) -> Result<bool>) -> Result<Vec<T>> {
    let mut chunk = items.len();
    while chunk > 0 {
        let (mut start, before) = (0, items.len());
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + chunk)..]].concat();
            if holds(&rest)? { items = rest } else { start += chunk }
        }
        if chunk > 1 || items.len() == before {
            chunk = if chunk == 1 { 0 } else { chunk.div_ceil(2).min(items.len()) };
        }
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minimising_keeps_exactly_what_is_needed() {
        for needed in [vec![], vec![0], vec![3, 17], vec![5, 6, 7, 39]] {
            let kept = minimise((0..40).collect(), |items| Ok(needed.iter().all(|item| items.contains(item))));
            assert_eq!(kept.unwrap(), needed);
        }
    }
}
