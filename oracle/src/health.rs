//! Trying the targets on small programs, so that a fault of the set-up is never taken for a bug.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::machine::Machine;
use crate::plan::{Coverage, Plan};
use crate::stages::{Output, Part, R8Install, Shrinker, keep_rules};
use crate::toolchains::R8Support;
use crate::trial::{Outcome, Pace, Trial};
use crate::{Case, Error, Oracle, Result, Sources, Target, Toolchains, helpers};

#[derive(Clone, Debug)]
pub struct Health {
    pub target: String,
    /// What went wrong with a program that every working target runs.
    pub problem: Option<String>,
}

/// The releases at which R8 has come to accept newer class files.
const R8_RELEASES: [u8; 5] = [25, 21, 17, 11, 8];

impl Oracle {
    /// Tries every target.
    pub fn self_test(&mut self) -> Result<Vec<Health>> {
        let toolchains = Arc::clone(&self.toolchains);
        let case = smoke_case(&toolchains);
        let jvms = toolchains.jvms_for(&case)?;
        let reference = Target::interpreter(&jvms[0].jdk, &jvms[0].jdk);
        let plan = Plan {
            toolchains: &toolchains,
            jvms: &jvms,
            case: &case,
            coverage: Coverage::Everything,
            reference: &reference,
        };
        let mut targets = Vec::new();
        for jvm in &jvms {
            let interpreter = Target::interpreter(&jvm.jdk, &jvm.jdk);
            targets.extend([Target { tests_compiler: true, ..interpreter.clone() }, interpreter.clone()]);
            targets.extend(plan.compiled_modes(jvm, &interpreter));
        }
        targets.extend(plan.other_tools(&[]));
        let mut trial = self.trial(&case, Pace::CAREFUL)?;
        let mut report: Vec<Health> = Vec::new();
        for target in targets {
            if report.iter().all(|health| health.target != target.name()) {
                report.push(Health { target: target.name(), problem: problem(&mut trial, &target, &reference)? });
            }
        }
        Ok(report)
    }

    /// Fails unless `target` gets a trivial program right, at the given pace.
    pub(crate) fn require_working(
        &mut self,
        target: &Target,
        reference: &Target,
        release: u8,
        pace: Pace,
    ) -> Result<()> {
        let case = Case::smoke_test(release);
        // The target's own rules are about another program's classes.
        let options = keep_rules::directives(target.keep_rules().unwrap_or_default());
        let options: Vec<String> =
            options.into_iter().filter(|line| !line.contains("class ") && !line.contains("interface ")).collect();
        let target = target.with_keep_rules(&(keep_rules::minimal(&case, &[]) + &options.join("\n")));
        require(&mut self.trial(&case, pace)?, &target, reference)
    }
}

/// Tries the stages that depend on the user's set-up. A JDK has shown that it works by the time that it is probed.
pub(crate) fn require_working_stages(machine: &mut Machine, toolchains: &Toolchains) -> Result<()> {
    let case = smoke_case(toolchains);
    let jvms = toolchains.jvms_for(&case)?;
    let reference = Target::interpreter(&jvms[0].jdk, &jvms[0].jdk);
    let plan = Plan { toolchains, jvms: &jvms, case: &case, coverage: Coverage::Everything, reference: &reference };
    if !toolchains.goes_beyond_jdks() {
        return Ok(());
    }
    let mut trial = Trial::new(machine, toolchains, &case, Pace::CAREFUL)?;
    let mut tried: Vec<(bool, Part)> = Vec::new();
    for target in plan.other_tools(&[]) {
        let novelty = (target.shrinker().is_some(), target.runtime.clone());
        if !novelty.0 || !tried.contains(&novelty) {
            require(&mut trial, &target, &reference)?;
            tried.push(novelty);
        }
    }
    Ok(())
}

/// Finds the newest class files that this R8 reads, a library for it, and whether it takes sealed types.
pub(crate) fn probe_r8(
    machine: &mut Machine,
    toolchains: &Toolchains,
    jar: PathBuf,
    android_library: Option<&Path>,
) -> Result<R8Support> {
    let newest = &toolchains.jdks()[0];
    let mut install = R8Install::probe(jar, newest, android_library)?;

    let mut accepts = |case: &Case, install: &R8Install| {
        let rules = Some(keep_rules::minimal(case, &[]));
        let r8 = Part::Shrinker(Shrinker { install: install.clone(), rules, output: Output::ClassFiles, debug: false });
        let javac = Target::interpreter(newest, newest).compiler;
        Ok(Trial::new(machine, toolchains, case, Pace::RESIDENT)?.build(&javac, Some(&r8))?.map(drop))
    };
    let mut releases =
        std::iter::once(newest.feature).chain(R8_RELEASES.into_iter().filter(|release| *release < newest.feature));
    let mut complaint = String::new();
    let max_release = loop {
        let Some(release) = releases.next() else {
            return Err(Error::Environment(format!("with {}, a trivial program {complaint}", install.jar.display())));
        };
        match accepts(&Case::smoke_test(release), &install)? {
            Ok(()) => break release,
            Err(run) => complaint = run.explain(),
        }
    };
    let sealed = Sources::from([("Sealed.java".to_owned(), include_str!("../java/Sealed.java").to_owned())]);
    let sealed_types = max_release >= 17 && accepts(&Case::new(sealed, "Sealed", 17), &install)?.is_ok();
    // R8 cannot take a JDK as its library whose own class files are too new for it.
    let readable = toolchains.jdks().iter().find(|jdk| jdk.feature <= max_release);
    let library = match readable {
        Some(jdk) => jdk.home.clone(),
        None => helpers::core_library(&install)?,
    };
    if android_library.is_none() {
        install.android_library = library.clone();
    }
    install.java_library = library;
    Ok(R8Support { install, max_release, sealed_types })
}

fn smoke_case(toolchains: &Toolchains) -> Case {
    let mut case = Case::smoke_test(toolchains.max_release().max(8));
    case.keep_rules = Some(keep_rules::minimal(&case, &[]));
    case
}

fn problem(trial: &mut Trial, target: &Target, reference: &Target) -> Result<Option<String>> {
    Ok(match trial.examine(target, reference)? {
        Outcome::Passes => None,
        Outcome::Fails(failure) if failure.actual.succeeded() => {
            Some(format!("a trivial program prints the wrong output, though it {}", failure.actual.explain()))
        }
        Outcome::Fails(failure) => Some(format!("a trivial program goes wrong: it {}", failure.actual.explain())),
        Outcome::Unknown(reason) => Some(reason),
    })
}

fn require(trial: &mut Trial, target: &Target, reference: &Target) -> Result<()> {
    match problem(trial, target, reference)? {
        Some(problem) => Err(Error::Environment(format!(
            "{} does not work; mend its set-up, or leave it out: {problem}",
            target.name()
        ))),
        None => Ok(()),
    }
}
