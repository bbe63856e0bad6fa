//! Experiments that narrow down what is to blame: versions, tier, methods, and the options that make it vanish.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::simplify::minimise;
use crate::stages::modes::{self, DIAGNOSTIC};
use crate::stages::{
    Art, ArtInstall, ArtMode, HotSpot, Output, Part, Shrinker, Step, keep_rules, native_frames, trace,
};
use crate::switches::{
    ART_INLINING, ART_PASSES, ART_SWITCHES, BROAD_ART_PASSES, BROAD_C2_SWITCHES, BROAD_R8_SWITCHES, C1_SWITCHES,
    C2_SWITCHES, DEX2OAT_FILTERS, GRAAL_SWITCHES, OPTIONAL_ART_PASSES, R8_SWITCHES, VALUE_SWITCHES,
};
use crate::trial::{Outcome, Pace, Trial};
use crate::{Case, Failure, Kind, Oracle, Result, Stage, Target, Tool, facts};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Culprit {
    pub tool: Tool,
    /// The toolchains that show the failure, and those that do not.
    pub failing_on: Vec<String>,
    pub passing_on: Vec<String>,
    /// Such as `C1`, `C2` or `ART's JIT`.
    pub tier: Option<String>,
    /// Compiling these methods alone is enough.
    pub methods: Vec<String>,
    /// Each of these flags, rules or options makes the failure vanish.
    pub cures: Vec<String>,
    /// The top of the crashing tool's stack.
    frames: Vec<String>,
    notes: Vec<String>,
}

const FRAMES: usize = 8;

impl Oracle {
    /// Takes some dozens of fresh runs, so it is best called on the reduced case.
    pub fn culprit(&mut self, case: &Case, failure: &Failure) -> Result<Culprit> {
        let (replays, toolchains) = (self.replay(case, failure)?, Arc::clone(&self.toolchains));
        let on = |shows| {
            replays.iter().filter(|replay| replay.shows == Some(shows)).map(|replay| replay.toolchain.clone()).collect()
        };
        let mut search = self.search(case, failure)?;
        (search.culprit.failing_on, search.culprit.passing_on) = (on(true), on(false));
        match (&failure.target.runtime, &failure.tool) {
            (Part::HotSpot(jvm), Tool::HotSpot) if !jvm.is_plain() => search.jit(jvm)?,
            (Part::HotSpot(jvm), Tool::HotSpot | Tool::Javac) if failure.kind == Kind::LinkError => {
                search.linker(jvm, toolchains.jdks())?
            }
            (Part::Art(art), Tool::Art) => search.art(art)?,
            _ => search.optimiser()?,
        }
        Ok(search.culprit)
    }

    /// `C1`, `C2` or `Graal`, for a failure of one of HotSpot's compilers. It takes one run at most.
    pub fn tier(&mut self, case: &Case, failure: &Failure) -> Result<Option<String>> {
        let mut search = self.search(case, failure)?;
        search.trial.pace.resident_runtime = failure.shows_resident;
        search.tier()
    }

    /// Which of a few broad switches make wrong output vanish: cheap evidence that two failures are different bugs.
    /// `tier` is that of [`tier`](Self::tier).
    pub fn broad_cures(&mut self, case: &Case, failure: &Failure, tier: Option<&str>) -> Result<Vec<String>> {
        let (mut search, target) = (self.search(case, failure)?, &failure.target);
        match (&failure.tool, &target.runtime, target.keep_rules()) {
            _ if failure.kind != Kind::WrongOutput => {}
            (Tool::HotSpot, ..) if tier == Some("C2") => {
                for switch in BROAD_C2_SWITCHES {
                    search.try_cure(switch, &target.with_jvm_flags(&[switch]))?;
                }
            }
            (Tool::R8, _, Some(rules)) => {
                search.trial.pace.resident_runtime = failure.shows_resident;
                for switch in BROAD_R8_SWITCHES {
                    search.try_cure(switch, &target.with_keep_rules(&format!("{rules}\n{switch}")))?;
                }
            }
            (Tool::Art, Part::Art(art), _) if art.mode != ArtMode::Interpreter => {
                search.art_passes(art, &BROAD_ART_PASSES)?
            }
            _ => {}
        }
        Ok(search.culprit.cures)
    }

    fn search<'a>(&'a mut self, case: &Case, failure: &'a Failure) -> Result<Search<'a>> {
        let (failing_on, passing_on, tier, methods, cures, notes) = Default::default();
        let (tool, frames) = (failure.tool.clone(), frames(failure));
        let culprit = Culprit { tool, failing_on, passing_on, tier, methods, cures, frames, notes };
        let pace =
            Pace { resident_runtime: false, reference_limit: Pace::CAREFUL.reference_limit, ..failure.hasty_pace() };
        Ok(Search { trial: self.trial(case, pace)?, failure, culprit })
    }
}

struct Search<'a> {
    trial: Trial<'a>,
    failure: &'a Failure,
    culprit: Culprit,
}

impl Search<'_> {
    /// `None` if the experiment says nothing, as when the JVM does not have the flag.
    fn shows_on(&mut self, target: &Target) -> Result<Option<bool>> {
        let reference = if self.failure.expected.is_some() { &self.failure.reference } else { target };
        Ok(match self.trial.examine(target, reference)? {
            Outcome::Fails(found) => (found.kind == self.failure.kind).then_some(true),
            Outcome::Passes => Some(false),
            Outcome::Unknown(_) => None,
        })
    }

    fn try_cure(&mut self, cure: &str, target: &Target) -> Result<()> {
        if self.shows_on(target)? == Some(false) {
            self.culprit.cures.push(cure.to_owned());
        }
        Ok(())
    }

    fn tier(&mut self) -> Result<Option<String>> {
        let Failure { target, tool: Tool::HotSpot, .. } = self.failure else { return Ok(None) };
        let Some(jvm) = target.hotspot().filter(|jvm| !jvm.is_plain()) else { return Ok(None) };
        let has = |flag: &str| jvm.flags.iter().any(|own| own == flag);
        let without_c2 = target.with_jvm_flags(&["-XX:TieredStopAtLevel=3"]);
        let is_c1 = has("-XX:TieredStopAtLevel=1")
            || !has("-XX:-TieredCompilation") && self.shows_on(&without_c2)? == Some(true);
        let top = if jvm.jdk.is_graal() && !has("-XX:-UseJVMCICompiler") { "Graal" } else { "C2" };
        Ok(Some(if is_c1 { "C1" } else { top }.to_owned()))
    }

    fn jit(&mut self, jvm: &HotSpot) -> Result<()> {
        let target = &self.failure.target;
        self.culprit.tier = self.tier()?;
        let switches = match self.culprit.tier.as_deref() {
            Some("C1") => C1_SWITCHES,
            Some("C2") => C2_SWITCHES,
            _ => GRAAL_SWITCHES,
        };
        if self.failure.actual.is_stuck_compiling() {
            self.culprit.notes.push("The time goes to a compiler thread, and not to the compiled code.".to_owned());
        }
        self.methods(jvm)?;
        let of_values = VALUE_SWITCHES.iter().filter(|_| self.failure.launch.preview);
        for switch in switches.iter().chain(of_values) {
            self.try_cure(switch, &target.with_jvm_flags(&[DIAGNOSTIC, switch]))?;
        }
        if self.culprit.cures.is_empty() {
            self.culprit.notes.push("No optimisation flag makes it vanish, so only the tier is known.".to_owned());
        }
        if modes::BASIC.iter().all(|mode| mode.name != jvm.mode) {
            self.culprit
                .notes
                .push(format!("It was seen under {}, and not alike in a basic mode.", jvm.flags.join(" ")));
        }
        Ok(())
    }

    /// `compileonly` names the guilty method where `exclude` would not: excluding a callee also stops its inlining.
    fn methods(&mut self, jvm: &HotSpot) -> Result<()> {
        let compiled = self.trial.build(&self.failure.target.compiler, None)?.unwrap_or_default();
        let mut methods: Vec<String> = Vec::new();
        for class in facts::classes(&compiled) {
            let names = class
                .methods
                .iter()
                .filter(|method| method.has_code)
                .map(|method| format!("{}.{}", class.name, method.name));
            methods.extend(names.filter(|name| name.is_ascii()));
        }
        methods.sort();
        methods.dedup();
        let mut is_enough = |methods: &[String]| {
            let target = self.failure.target.run_by(Part::HotSpot(jvm.compiling_only(methods)));
            Ok(!methods.is_empty() && self.shows_on(&target)? == Some(true))
        };
        if is_enough(&methods)? {
            let guilty = minimise(methods, is_enough)?;
            self.culprit.methods = guilty.iter().map(|method| method.replace('.', "::").replace('/', ".")).collect();
        } else {
            self.culprit.notes.push("It does not show when only the program's own methods are compiled.".to_owned());
        }
        Ok(())
    }

    /// A link error under the interpreter is javac's or the JVM's. Swapping one of them for another JDK's tells which.
    fn linker(&mut self, jvm: &HotSpot, jdks: &[crate::Jdk]) -> Result<()> {
        let target = &self.failure.target;
        let (mut javac_cures, mut jvm_cures) = (false, false);
        for jdk in jdks.iter().filter(|jdk| jdk.feature >= self.failure.launch.release) {
            let other = Target::interpreter(jdk, jdk);
            javac_cures |= self.shows_on(&other.run_by(Part::HotSpot(jvm.clone())))? == Some(false);
            jvm_cures |= self.shows_on(&target.run_by(other.runtime))? == Some(false);
        }
        let is_malformed = self.failure.actual.shows_malformed_code();
        let (tool, note) = match (javac_cures, jvm_cures) {
            (true, _) => (Tool::Javac, "Another javac's class files link on the same JVM."),
            (false, true) => (Tool::HotSpot, "The same class files link on another JVM."),
            (false, false) if is_malformed => {
                (Tool::Javac, "No other JDK tells javac from the JVM; this error points to javac.")
            }
            (false, false) => (Tool::HotSpot, "No other JDK tells javac from the JVM; this error points to the JVM."),
        };
        self.culprit.tool = tool;
        self.culprit.notes.push(note.to_owned());
        Ok(())
    }

    fn art(&mut self, art: &Art) -> Result<()> {
        let (tier, filters): (_, &[&str]) = match art.mode {
            ArtMode::Interpreter => {
                self.culprit
                    .notes
                    .push("It shows in ART's interpreter, on the plainest dex code that D8 makes.".to_owned());
                return Ok(());
            }
            ArtMode::Jit => ("ART's JIT", &[]),
            ArtMode::Aot => ("dex2oat", &DEX2OAT_FILTERS),
        };
        self.culprit.tier = Some(tier.to_owned());
        for option in ART_SWITCHES.iter().chain(filters) {
            let art = Art { options: vec![(*option).to_owned()], ..art.clone() };
            self.try_cure(option, &self.failure.target.run_by(Part::Art(art)))?;
        }
        self.art_passes(art, &OPTIONAL_ART_PASSES)?;
        if self.culprit.cures.is_empty() {
            self.culprit.notes.push("No compiler option makes it vanish.".to_owned());
        }
        Ok(())
    }

    /// The JIT and dex2oat are one compiler, and only dex2oat can be told which passes to run.
    fn art_passes(&mut self, art: &Art, optional: &[&str]) -> Result<()> {
        let target = &self.failure.target;
        let without = |left_out: &str, inlining: Option<&str>| {
            let passes = ART_PASSES.into_iter().filter(|pass| *pass != left_out).collect();
            let options = inlining.into_iter().map(str::to_owned).collect();
            target.run_by(Part::Art(Art { mode: ArtMode::Aot, passes, options, ..art.clone() }))
        };
        for inlining in ART_INLINING.into_iter().filter(|_| matches!(art.install, ArtInstall::Host(_))) {
            if self.shows_on(&without("", inlining))? == Some(true) {
                let try_pass =
                    |pass: &&str| self.try_cure(&format!("dex2oat without its pass {pass}"), &without(pass, inlining));
                return optional.iter().try_for_each(try_pass);
            }
        }
        Ok(())
    }

    fn optimiser(&mut self) -> Result<()> {
        let target = &self.failure.target;
        if let Some(rules) = target.keep_rules() {
            let lines = keep_rules::directives(rules);
            for line in lines.iter().filter(|line| !keep_rules::is_essential(line, &self.failure.launch.main_class)) {
                let others: Vec<&str> = lines.iter().filter(|other| *other != line).map(String::as_str).collect();
                self.try_cure(&format!("leaving out {line}"), &target.with_keep_rules(&others.join("\n")))?;
            }
            for switch in R8_SWITCHES.iter().filter(|switch| !lines.iter().any(|line| line == *switch)) {
                self.try_cure(switch, &target.with_keep_rules(&format!("{rules}\n{switch}")))?;
            }
        }
        if let Some(shrinker) = target.shrinker() {
            let mut variants = vec![("--debug".to_owned(), Shrinker { debug: true, ..shrinker.clone() })];
            if let Output::Dex { api, newest } = shrinker.output {
                let api = if api == newest { crate::plan::OLD_API } else { newest };
                variants.push((
                    format!("--min-api {api}"),
                    Shrinker { output: Output::Dex { api, newest }, ..shrinker.clone() },
                ));
            }
            for (cure, variant) in variants {
                self.try_cure(&cure, &target.optimised_by(Part::Shrinker(variant)))?;
            }
        }
        if self.failure.tool == Tool::R8
            && matches!(target.runtime, Part::Art(_))
            && self.failure.actual.stage == Stage::Runtime
        {
            let note =
                "R8's class files do not show it, and only ART has run this dex code, so the fault could be ART's.";
            self.culprit.notes.push(note.to_owned());
        }
        if target.optimiser.is_some() && self.culprit.cures.is_empty() {
            self.culprit.notes.push("No rule or option makes it vanish.".to_owned());
        }
        Ok(())
    }
}

fn frames(failure: &Failure) -> Vec<String> {
    let run = &failure.actual;
    let mut frames = match (&run.crash_log, failure.kind) {
        (Some(log), _) => native_frames(log),
        (None, Kind::CompilerCrash) => trace::root_cause(&run.stderr).1.into_iter().map(str::to_owned).collect(),
        // ART's own dump: `#03 pc 00123 libart.so (symbol+12)`.
        (None, Kind::Crash) if run.stage == Stage::Runtime => run
            .stderr
            .lines()
            .filter(|line| line.contains(" pc "))
            .filter_map(|line| Some(line[line.find('#')?..].to_owned()))
            .collect(),
        (None, _) => Vec::new(),
    };
    frames.truncate(FRAMES);
    frames
}

impl Culprit {
    /// What is known, one fact to a line.
    pub fn lines(&self) -> Vec<String> {
        let tier = self.tier.as_ref().map(|tier| format!(" ({tier})")).unwrap_or_default();
        let lists = [
            ("Fails on", &self.failing_on),
            ("Does not fail on", &self.passing_on),
            ("Enough to compile", &self.methods),
            ("Vanishes with any of", &self.cures),
        ];
        let lists = lists
            .iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(label, list)| format!("{label}: {}", list.join(", ")));
        std::iter::once(format!("To blame: {}{tier}", self.tool))
            .chain(lists)
            .chain(self.notes.iter().cloned())
            .collect()
    }
}
