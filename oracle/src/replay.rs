//! Trying a failure on other installations of the tool that is to blame.

use crate::stages::{Art, HotSpot, Javac, Part, Shrinker, Step, modes};
use crate::toolchains::{Jvm, R8Support};
use crate::trial::{Outcome, Pace};
use crate::{Case, Failure, Kind, Oracle, Result, Target, Tool, Toolchains};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Such as `jdk-21.0.2` or `r8-8.5.35`.
    pub toolchain: String,
    /// `None` if it cannot tell, as when the JDK is too old for the program, lacks a flag, or fails in another way.
    pub shows: Option<bool>,
}

/// A toolchain's name, the newest release that it takes, and the target and reference that try the failure there.
type Variant = (String, u8, Option<(Target, Target)>);

impl Oracle {
    /// Tries `failure` on each of this oracle's JDKs, R8s or ARTs, whichever it is about. No path stored in it is used.
    pub fn replay(&mut self, case: &Case, failure: &Failure) -> Result<Vec<Replay>> {
        let mut replays = Vec::new();
        let is_debug_crash = failure.kind == Kind::Crash && is_debug(&failure.target);
        for (toolchain, newest, pair) in variants(&self.toolchains, case, failure) {
            // A reduced case seldom needs the release of its chain. If it does, it fails to compile, which tells nothing.
            let mut trial = self.trial(&Case { release: case.release.min(newest), ..case.clone() }, Pace::CAREFUL)?;
            let finding = pair.as_ref().map(|(target, reference)| trial.examine(target, reference)).transpose()?;
            let shows = match finding {
                // Messages and frames change from version to version, so the kind must do.
                Some(Outcome::Fails(found)) if found.kind == failure.kind => Some(true),
                // What stopped a debug build may be a check that a product build leaves out, bug or no bug.
                Some(Outcome::Passes)
                    if is_debug_crash && pair.as_ref().is_some_and(|(target, _)| !is_debug(target)) =>
                {
                    None
                }
                // Where one JDK contradicted another, the reference here may have the bug too, and only the record can tell.
                Some(Outcome::Passes) => {
                    match (&pair, failure.expected.as_ref().filter(|_| is_between_jdks(failure))) {
                        (Some((_, reference)), Some(expected)) => {
                            Some(!trial.run_reference(reference)?.behaves_like(expected))
                        }
                        _ => Some(false),
                    }
                }
                _ => None,
            };
            replays.push(Replay { toolchain, shows });
        }
        Ok(replays)
    }
}

fn is_debug(target: &Target) -> bool {
    target.hotspot().is_some_and(|jvm| jvm.jdk.is_debug())
}

fn is_between_jdks(failure: &Failure) -> bool {
    failure.target.plain_hotspot().is_some_and(|jvm| jvm.is_plain())
}

fn variants(toolchains: &Toolchains, case: &Case, failure: &Failure) -> Vec<Variant> {
    let newest = &toolchains.jvms[0];
    if failure.target.plain_hotspot().is_some() {
        let on = |jvm: &Jvm| {
            let newest = if case.is_preview() { jvm } else { newest };
            (jvm.jdk.name.clone(), jvm.jdk.feature, on_jdk(failure, jvm, newest))
        };
        return toolchains.jvms.iter().map(on).collect();
    }
    let reference = Target::interpreter(&newest.jdk, &newest.jdk);
    let moved =
        |r8: usize, art: usize| Some((elsewhere(toolchains, &failure.target, &reference, r8, art)?, reference.clone()));
    let release = toolchains.max_release();
    let variants: Vec<Variant> = match &failure.tool {
        Tool::Art => {
            toolchains.arts.iter().enumerate().map(|(index, art)| (art.name(), release, moved(0, index))).collect()
        }
        Tool::Custom(name) => vec![(name.clone(), release, moved(0, 0))],
        Tool::R8 | Tool::D8 | Tool::Javac | Tool::HotSpot => {
            let on = |(index, r8): (usize, &R8Support)| {
                (format!("r8-{}", r8.install.number), r8.max_release, moved(index, 0))
            };
            toolchains.shrinkers.iter().enumerate().map(on).collect()
        }
    };
    if variants.is_empty() { vec![(failure.tool.to_string(), release, None)] } else { variants }
}

/// The JDK under test compiles too, as it would for somebody who follows the report.
fn on_jdk(failure: &Failure, jvm: &Jvm, newest: &Jvm) -> Option<(Target, Target)> {
    let failing = failure.target.hotspot()?;
    let flags: Vec<String> = failing.flags.iter().filter(|flag| modes::has(&jvm.flag_names, flag)).cloned().collect();
    let interpreter = Target::interpreter(&jvm.jdk, &jvm.jdk);
    // These need no reference, and the newest JDK here might have the bug too.
    let is_self_evident = failing.is_plain() && matches!(failure.kind, Kind::LinkError | Kind::CompilerCrash);
    Some(if failure.expected.is_none() || is_self_evident {
        (interpreter.clone(), interpreter)
    } else if failure.target.tests_compiler {
        let reference = Target::interpreter(&newest.jdk, &newest.jdk);
        (reference.compiled_by(Part::Javac(Javac { jdk: jvm.jdk.clone() })), reference)
    } else if failing.is_plain() {
        (interpreter, Target::interpreter(&jvm.jdk, &newest.jdk))
    } else {
        let has_all = flags.len() == failing.flags.len();
        has_all
            .then(|| (interpreter.run_by(Part::HotSpot(HotSpot::new(&jvm.jdk, &failing.mode, flags))), interpreter))?
    })
}

/// `target` with each stage taken from these toolchains.
fn elsewhere(toolchains: &Toolchains, target: &Target, reference: &Target, r8: usize, art: usize) -> Option<Target> {
    let local = |part: &Part| match part {
        Part::Javac(_) => Some(reference.compiler.clone()),
        Part::HotSpot(_) => Some(reference.runtime.clone()),
        Part::Shrinker(old) => {
            Some(Part::Shrinker(Shrinker { install: toolchains.shrinkers.get(r8)?.install.clone(), ..old.clone() }))
        }
        Part::Art(old) => Some(Part::Art(Art { install: toolchains.arts.get(art)?.clone(), ..old.clone() })),
        Part::Template(old) => {
            let stages = toolchains.custom.iter().flat_map(|custom| &custom.stages);
            let mut all = stages.chain(toolchains.checkers.iter().map(|(_, template)| template));
            let mut new = all.find(|new| new.mode() == old.mode() && new.role == old.role)?.clone();
            new.rules = old.rules.clone();
            Some(Part::Template(new))
        }
    };
    let optimiser = match &target.optimiser {
        Some(part) => Some(local(part)?),
        None => None,
    };
    Some(Target { compiler: local(&target.compiler)?, optimiser, runtime: local(&target.runtime)?, ..*target })
}
