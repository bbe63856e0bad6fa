//! A target is a pipeline: a compiler, perhaps an optimiser, and a runtime.

use serde::{Deserialize, Serialize};

use crate::stages::{Art, ArtInstall, HotSpot, Javac, Part, Shrinker, Step};
use crate::{Jdk, Run, Stage, Tool};

/// Describes itself in full, so that a stored failure can be tried again without the campaign's set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub(crate) compiler: Part,
    pub(crate) optimiser: Option<Part>,
    pub(crate) runtime: Part,
    /// Whether it differs from its reference in the compiler, and is named for that.
    pub(crate) tests_compiler: bool,
}

/// What commands need to know of the program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub(crate) main_class: String,
    pub(crate) release: u8,
    /// Whether javac and the JVM get `--enable-preview`.
    #[serde(default)]
    pub(crate) preview: bool,
    /// HotSpot method patterns that cover all the program's classes.
    pub(crate) scope: Vec<String>,
    /// Whether the runtime takes the optimiser's output, and not the compiler's.
    pub(crate) optimised: bool,
}

impl Target {
    /// The interpreter of `jvm`, on what the javac of `javac` makes.
    pub(crate) fn interpreter(javac: &Jdk, jvm: &Jdk) -> Target {
        let (compiler, runtime) = (Part::Javac(Javac { jdk: javac.clone() }), Part::HotSpot(HotSpot::interpreter(jvm)));
        Target { compiler, optimiser: None, runtime, tests_compiler: false }
    }

    pub(crate) fn compiled_by(&self, compiler: Part) -> Target {
        Target { compiler, tests_compiler: true, ..self.clone() }
    }

    pub(crate) fn optimised_by(&self, optimiser: Part) -> Target {
        Target { optimiser: Some(optimiser), ..self.clone() }
    }

    pub(crate) fn run_by(&self, runtime: Part) -> Target {
        Target { runtime, ..self.clone() }
    }

    /// Such as `jdk-17.0.3/c1`, `jdk-21/javac` or `r8-3.3.75/api29/art-jit`.
    pub fn name(&self) -> String {
        self.joined(|step| step.name())
    }

    /// The name without versions, such as `c1`, `javac` or `r8/api29/art-jit`.
    pub fn mode(&self) -> String {
        self.joined(|step| step.mode())
    }

    /// The exact version of each tool.
    pub fn versions(&self) -> Vec<String> {
        let mut versions: Vec<String> = self.steps().filter_map(|(_, step)| step.version()).collect();
        versions.dedup();
        versions
    }

    /// The rules that its optimiser gets.
    pub fn keep_rules(&self) -> Option<&str> {
        self.optimiser.as_ref()?.step().rules()
    }

    /// The same pipeline with other rules for its optimiser, as is needed when classes have been renamed.
    pub fn with_keep_rules(&self, rules: &str) -> Target {
        let mut target = self.clone();
        match &mut target.optimiser {
            Some(Part::Shrinker(Shrinker { rules: Some(old), .. })) => *old = rules.to_owned(),
            Some(Part::Template(template)) if template.rules.is_some() => template.rules = Some(rules.to_owned()),
            _ => {}
        }
        target
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = (Stage, &dyn Step)> {
        let optimiser = self.optimiser.iter().map(|part| (Stage::Optimiser, part.step()));
        let compiler = std::iter::once((Stage::Compiler, self.compiler.step()));
        compiler.chain(optimiser).chain([(Stage::Runtime, self.runtime.step())])
    }

    pub(crate) fn hotspot(&self) -> Option<&HotSpot> {
        if let Part::HotSpot(hotspot) = &self.runtime { Some(hotspot) } else { None }
    }

    pub(crate) fn shrinker(&self) -> Option<&Shrinker> {
        if let Some(Part::Shrinker(shrinker)) = &self.optimiser { Some(shrinker) } else { None }
    }

    /// The exceptions that its optimiser takes for never thrown.
    pub(crate) fn never_thrown(&self) -> &[String] {
        if let Some(Part::Template(template)) = &self.optimiser { &template.never_thrown } else { &[] }
    }

    pub(crate) fn is_on_device(&self) -> bool {
        matches!(self.runtime, Part::Art(Art { install: ArtInstall::Device(_), .. }))
    }

    pub(crate) fn plain_hotspot(&self) -> Option<&HotSpot> {
        self.hotspot().filter(|_| self.optimiser.is_none() && matches!(self.compiler, Part::Javac(_)))
    }

    /// The same target with more flags for its JVM.
    pub(crate) fn with_jvm_flags(&self, flags: &[&str]) -> Target {
        let mut target = self.clone();
        if let Part::HotSpot(hotspot) = &mut target.runtime {
            hotspot.flags.extend(flags.iter().map(|flag| (*flag).to_owned()));
        }
        target
    }

    /// Targets that differ in one stage, which is a plainer one. If one fails alike, this one's stage is not to blame.
    pub(crate) fn plainer(&self, reference: &Target) -> Vec<Target> {
        let mut plainer: Vec<Target> =
            self.runtime.step().plainer().into_iter().map(|part| self.run_by(part)).collect();
        if let Some(shrinker) = self.shrinker().filter(|_| !matches!(self.runtime, Part::Template(_))) {
            plainer.extend(shrinker.as_class_files().map(|part| reference.optimised_by(part)));
            plainer.extend(shrinker.plainer().into_iter().map(|part| self.optimised_by(part)));
        }
        plainer
    }

    /// Who is to blame for a failing run, given that no plainer target shares it.
    pub(crate) fn suspect(&self, run: &Run) -> Tool {
        let runtime = self.runtime.step();
        match (run.stage, self.optimiser.as_ref().map(Part::step)) {
            (Stage::Compiler, _) => self.compiler.step().tool(),
            (Stage::Optimiser, Some(optimiser)) => optimiser.tool(),
            (_, Some(optimiser)) if runtime.is_plain() && !optimiser.is_plain() => optimiser.tool(),
            _ if runtime.is_plain() && self.tests_compiler => self.compiler.step().tool(),
            (_, None) if runtime.is_plain() && run.shows_malformed_code() => self.compiler.step().tool(),
            _ => runtime.tool(),
        }
    }

    fn joined(&self, label: impl Fn(&dyn Step) -> String) -> String {
        let runs_as_reference = self.hotspot().is_some_and(HotSpot::is_plain);
        let mut labels: Vec<String> = Vec::new();
        for (stage, step) in self.steps() {
            let is_named = match stage {
                Stage::Compiler => self.tests_compiler,
                Stage::Optimiser => true,
                Stage::Runtime => labels.is_empty() || !runs_as_reference,
            };
            labels.extend(is_named.then(|| label(step)));
        }
        labels.dedup();
        labels.join("/")
    }
}
