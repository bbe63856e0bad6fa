//! Which targets a program runs on, and the reference of each.

use std::slice;

use crate::classfile::Class;
use crate::stages::{Art, Javac, Output, Part, R8Install, Role, Shrinker, keep_rules};
use crate::toolchains::{Custom, Jvm};
use crate::{Case, Checked, Target, Toolchains};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// The basic targets, and those others that the case's draw picks.
    Drawn,
    Everything,
}

pub(crate) struct Plan<'a> {
    pub(crate) toolchains: &'a Toolchains,
    /// Those that can run the case, newest first.
    pub(crate) jvms: &'a [&'a Jvm],
    pub(crate) case: &'a Case,
    pub(crate) coverage: Coverage,
    /// The interpreter that has run the program cleanly.
    pub(crate) reference: &'a Target,
}

/// One program in so many also runs in an extra mode, or is also compiled by a second javac.
const EXTRA_MODE_PERIOD: usize = 2;
const SECOND_JAVAC_PERIOD: usize = 8;
/// ART's compiled modes share the interpreter's verifier and linker, where its bugs are.
const ART_INTERPRETER_PERIOD: usize = 4;
/// Below 24, D8 and R8 rewrite default and static interface methods.
pub(crate) const OLD_API: u8 = 21;
/// How many sets of rules are drawn for a program that is checked without rules of its own.
const DRAWN_RULES_IN_CHECK: usize = 3;

impl Plan<'_> {
    /// The compilers of one JVM. Their reference is that JVM's own interpreter.
    pub(crate) fn compiled_modes(&self, jvm: &Jvm, interpreter: &Target) -> Vec<Target> {
        let extra = self.some_of("extra mode", &jvm.extra, EXTRA_MODE_PERIOD);
        jvm.basic.iter().chain(extra).map(|mode| interpreter.run_by(Part::HotSpot(mode.clone()))).collect()
    }

    pub(crate) fn other_javacs(&self) -> Vec<Target> {
        let javacs = self.jvms.iter().map(|jvm| Part::Javac(Javac { jdk: jvm.jdk.clone() }));
        let others: Vec<Part> = javacs.filter(|javac| *javac != self.reference.compiler).collect();
        self.some_of("second javac", &others, SECOND_JAVAC_PERIOD)
            .map(|javac| self.reference.compiled_by(javac.clone()))
            .collect()
    }

    /// The targets that are no JDK's own.
    pub(crate) fn other_tools(&self, classes: &[Class]) -> Vec<Target> {
        let rule_sets = self.rule_sets(classes);
        // Desugaring changes when such an interface is initialised, so a run for an old API would mostly say nothing.
        let desugars =
            self.coverage == Coverage::Everything || !classes.iter().any(Class::is_initialised_with_implementers);
        let mut targets = Vec::new();
        for r8 in &self.toolchains.shrinkers {
            targets.extend(self.android(&r8.install, &rule_sets, desugars));
        }
        targets.extend(self.toolchains.custom.iter().map(|custom| self.custom(custom, classes)));
        targets.extend(self.checkers(&rule_sets));
        targets
    }

    fn android(&self, install: &R8Install, rule_sets: &[String], desugars: bool) -> Vec<Target> {
        let shrinker = |rules: Option<&String>, output, debug| {
            self.reference.optimised_by(Part::Shrinker(Shrinker {
                install: install.clone(),
                rules: rules.cloned(),
                output,
                debug,
            }))
        };
        // In a campaign, class files and dex code get a set of rules each.
        let (for_class_files, for_dex) = match rule_sets {
            [first, second] if self.coverage == Coverage::Drawn => (slice::from_ref(first), slice::from_ref(second)),
            _ => (rule_sets, rule_sets),
        };
        let mut targets: Vec<Target> =
            for_class_files.iter().map(|rules| shrinker(Some(rules), Output::ClassFiles, false)).collect();
        for art in &self.toolchains.arts {
            let (newest, modes) = (art.api(), art.modes());
            let [new, old] = [newest, if desugars { OLD_API } else { newest }].map(|api| Output::Dex { api, newest });
            let on = |target: &Target, mode: &Art| target.run_by(Part::Art(mode.clone()));
            // Release mode comes twice, since it is what ships.
            for (output, debug) in self.some_of("d8", &[(new, true), (new, false), (new, false), (old, false)], 1) {
                let (interpreter, compilers) = modes.split_at(1);
                let modes = self.some_of("art interpreter", interpreter, ART_INTERPRETER_PERIOD).chain(compilers);
                targets.extend(modes.map(|mode| on(&shrinker(None, *output, *debug), mode)));
            }
            for rules in for_dex {
                for output in self.some_of("r8 api", &[new, new, new, old], 1) {
                    let r8 = shrinker(Some(rules), *output, false);
                    targets.extend(self.some_of("r8 mode", &modes, 1).map(|mode| on(&r8, mode)));
                }
            }
        }
        targets
    }

    fn custom(&self, custom: &Custom, classes: &[Class]) -> Target {
        let mut target = self.reference.clone();
        for mut template in custom.stages.iter().cloned() {
            target = match template.role {
                Role::Compile => target.compiled_by(Part::Template(template)),
                Role::Optimise => {
                    let kept = self.case.keep_rules.clone().unwrap_or_else(|| keep_rules::minimal(self.case, classes));
                    template.rules = Some(with_lines(&kept, &custom.config.rules));
                    target.optimised_by(Part::Template(template))
                }
                Role::Run | Role::Check => target.run_by(Part::Template(template)),
            };
        }
        target
    }

    fn checkers(&self, rule_sets: &[String]) -> Vec<Target> {
        let mut targets = Vec::new();
        for (checker, template) in &self.toolchains.checkers {
            let period = checker.every.unwrap_or(1).max(1) as usize;
            if self.some_of(&checker.name, &[()], period).next().is_none() {
                continue;
            }
            let target = self.reference.run_by(Part::Template(template.clone()));
            let newest = self.toolchains.arts.first().map_or(29, |art| art.api());
            let (output, rules) = match checker.after {
                Checked::Javac => {
                    targets.push(target);
                    continue;
                }
                Checked::R8 => (Output::ClassFiles, Some(with_lines(&rule_sets[0], &checker.rules))),
                Checked::R8Dex => {
                    (Output::Dex { api: newest, newest }, Some(with_lines(&rule_sets[0], &checker.rules)))
                }
                Checked::D8 => (Output::Dex { api: newest, newest }, None),
            };
            // The checker gets the first R8 as `{r8}`, so that is the one whose output it can judge.
            targets.extend(self.toolchains.shrinkers.first().map(|r8| {
                target.optimised_by(Part::Shrinker(Shrinker {
                    install: r8.install.clone(),
                    rules,
                    output,
                    debug: false,
                }))
            }));
        }
        targets
    }

    fn rule_sets(&self, classes: &[Class]) -> Vec<String> {
        let drawn = |variant| keep_rules::drawn(self.case, classes, variant);
        match (&self.case.keep_rules, self.coverage) {
            (Some(rules), _) => vec![rules.clone()],
            (None, Coverage::Drawn) => vec![drawn(0), drawn(1)],
            (None, Coverage::Everything) => std::iter::once(keep_rules::minimal(self.case, classes))
                .chain((0..DRAWN_RULES_IN_CHECK).map(drawn))
                .collect(),
        }
    }

    /// All of `choices`; or, for one drawn case in `period`, one of them.
    fn some_of<'b, T>(&self, topic: &str, choices: &'b [T], period: usize) -> slice::Iter<'b, T> {
        if self.coverage == Coverage::Everything || choices.is_empty() {
            return choices.iter();
        }
        let index = self.case.pick(topic, choices.len() * period);
        choices.get(index..=index).unwrap_or_default().iter()
    }
}

fn with_lines(rules: &str, lines: &[String]) -> String {
    rules.lines().chain(lines.iter().map(String::as_str)).map(|line| format!("{line}\n")).collect()
}
