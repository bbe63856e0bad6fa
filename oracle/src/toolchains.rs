//! The installed tools, probed once and shared by all threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::jdk::FlagNames;
use crate::machine::Machine;
use crate::process::{self, Status};
use crate::stages::{ArtInstall, HotSpot, R8Install, Role, Step, Surroundings, Template, modes};
use crate::{Case, Checked, Checker, CustomTarget, Error, Jdk, Result, Setup, health, helpers, stages, version_order};

pub struct Toolchains {
    /// Newest first.
    jdks: Vec<Jdk>,
    /// In the order of `jdks`.
    pub(crate) jvms: Vec<Jvm>,
    pub(crate) shrinkers: Vec<R8Support>,
    pub(crate) arts: Vec<ArtInstall>,
    pub(crate) custom: Vec<Custom>,
    pub(crate) checkers: Vec<(Checker, Template)>,
    /// The class path of the resident javac and runners.
    pub(crate) helpers: PathBuf,
}

/// A JDK, and the modes that it runs programs in.
pub(crate) struct Jvm {
    pub(crate) jdk: Jdk,
    pub(crate) flag_names: FlagNames,
    /// For every program.
    pub(crate) basic: Vec<HotSpot>,
    /// These take turns.
    pub(crate) extra: Vec<HotSpot>,
}

/// An R8, and what it accepts.
pub(crate) struct R8Support {
    pub(crate) install: R8Install,
    pub(crate) max_release: u8,
    pub(crate) sealed_types: bool,
}

pub(crate) struct Custom {
    pub(crate) config: CustomTarget,
    pub(crate) stages: Vec<Template>,
}

impl Toolchains {
    /// Finds every tool, and makes sure that each stage that is not a JDK's own runs a small program.
    pub fn probe(setup: &Setup) -> Result<Arc<Toolchains>> {
        let jvms = probe_jvms(setup)?;
        let jdks: Vec<Jdk> = jvms.iter().map(|jvm| jvm.jdk.clone()).collect();
        let helpers = helpers::for_jdks(&jdks[0])?;
        let host = setup.art.as_deref().map(ArtInstall::find);
        let arts = host
            .into_iter()
            .chain(setup.adb.as_deref().map(|serial| ArtInstall::connect(serial, setup.adb_program.as_deref())))
            .collect::<Result<_>>()?;
        let (shrinkers, custom, checkers) = Default::default();
        let mut toolchains = Toolchains { jdks, jvms, shrinkers, arts, custom, checkers, helpers };
        let mut machine = Machine::new(Arc::default())?;
        toolchains.shrinkers = toolchains.probe_shrinkers(&mut machine, setup)?;
        toolchains.suit_javac_to_r8();
        toolchains.add_templates(setup)?;
        health::require_working_stages(&mut machine, &toolchains)?;
        Ok(Arc::new(toolchains))
    }

    /// Newest first.
    pub fn jdks(&self) -> &[Jdk] {
        &self.jdks
    }

    /// The newest release that every tool accepts.
    pub fn max_release(&self) -> u8 {
        let others = self.shrinkers.iter().map(|r8| r8.max_release);
        let custom = self.custom.iter().filter_map(|custom| custom.config.max_release);
        self.jdks.iter().map(|jdk| jdk.feature).chain(others).chain(custom).min().unwrap_or(8)
    }

    /// Whether every tool accepts sealed classes, which from release 17 include enums with constant bodies.
    pub fn sealed_types(&self) -> bool {
        self.shrinkers.iter().all(|r8| r8.sealed_types)
    }

    /// Whether the newest JDK previews value classes, and no tool but JDKs would have to read them.
    pub fn value_classes(&self) -> bool {
        self.jvms[0].flag_names.contains("UseArrayFlattening") && !self.goes_beyond_jdks()
    }

    /// Whether any target needs more than a JDK.
    pub(crate) fn goes_beyond_jdks(&self) -> bool {
        self.has_r8() || !self.custom.is_empty() || !self.checkers.is_empty()
    }

    pub fn has_r8(&self) -> bool {
        !self.shrinkers.is_empty()
    }

    pub fn has_art(&self) -> bool {
        !self.arts.is_empty()
    }

    /// Whether any of HotSpot's compilers is tested.
    pub fn has_hotspot(&self) -> bool {
        self.jvms.iter().any(|jvm| !jvm.basic.is_empty() || !jvm.extra.is_empty())
    }

    /// One line for each tool that was found.
    pub fn describe(&self) -> Vec<String> {
        let jdks = self.jdks.iter().map(|jdk| format!("{} at {}: {}", jdk.name, jdk.home.display(), jdk.version));
        let shrinkers = self.shrinkers.iter().map(|R8Support { install, max_release, sealed_types }| {
            let sealed = if *sealed_types { "" } else { ", no sealed types" };
            format!("R8 {} at {}: up to release {max_release}{sealed}", install.number, install.jar.display())
        });
        let arts = self.arts.iter().filter_map(|art| art.modes().first()?.version());
        let custom = self.custom.iter().map(|custom| {
            let version = custom.stages.iter().find_map(Step::version);
            format!(
                "target {}{}",
                custom.config.name,
                version.map(|version| format!(": {version}")).unwrap_or_default()
            )
        });
        let checkers = self.checkers.iter().map(|(checker, _)| format!("checker {}", checker.name));
        jdks.chain(shrinkers).chain(arts).chain(custom).chain(checkers).collect()
    }

    /// The JVMs that can run the case, newest first. There is at least one.
    pub(crate) fn jvms_for(&self, case: &Case) -> Result<Vec<&Jvm>> {
        let (release, newest) = (case.release, self.jdks[0].feature);
        // The class files of a preview run only on the release that made them.
        let oldest = if case.is_preview() { release.max(newest) } else { release };
        let able: Vec<&Jvm> = self.jvms.iter().filter(|jvm| jvm.jdk.feature >= oldest).collect();
        if able.is_empty() || release < 8 {
            return Err(Error::Input(format!(
                "no JDK here compiles release {release}; use 8 to {newest}, or add a --jdk"
            )));
        }
        Ok(able)
    }

    /// Whether a checker's property holds only under this keep rule.
    pub(crate) fn needs_rule(&self, rule: &String) -> bool {
        self.checkers.iter().any(|(checker, _)| checker.rules.contains(rule))
    }

    fn probe_shrinkers(&self, machine: &mut Machine, setup: &Setup) -> Result<Vec<R8Support>> {
        let mut jars = setup.r8.iter().map(|path| stages::find_r8_jar(path)).collect::<Result<Vec<_>>>()?;
        if jars.is_empty() && self.has_art() {
            let cure = "ART needs D8 to make dex files: add --r8 with its jar, or set ANDROID_HOME to an Android SDK";
            jars.push(stages::find_r8_jar(Path::new("sdk")).map_err(|_| Error::Input(cure.to_owned()))?);
        }
        jars.dedup();
        let given = setup.android_library.as_ref().map(|jar| {
            jar.canonicalize()
                .map_err(|cause| Error::Input(format!("no Android library at {}: {cause}", jar.display())))
        });
        let library = given
            .transpose()?
            .or_else(|| self.arts.iter().find_map(ArtInstall::library))
            .or_else(stages::find_android_jar);
        jars.into_iter().map(|jar| health::probe_r8(machine, self, jar, library.as_deref())).collect()
    }

    /// From 21 on, javac lists hidden parameters without names, at any release, and an R8 from before then crashes on
    /// that. With `-parameters` they have names.
    fn suit_javac_to_r8(&mut self) {
        let has_old_r8 = self.shrinkers.iter().any(|r8| r8.max_release < 21);
        let of_modes = self
            .jvms
            .iter_mut()
            .flat_map(|jvm| jvm.basic.iter_mut().chain(&mut jvm.extra).map(|mode| &mut mode.jdk).chain([&mut jvm.jdk]));
        for jdk in of_modes.chain(&mut self.jdks) {
            jdk.names_parameters = has_old_r8 && jdk.feature >= 21;
        }
    }

    fn add_templates(&mut self, setup: &Setup) -> Result<()> {
        let config = std::path::absolute(
            setup.config_dir.as_deref().filter(|dir| *dir != Path::new("")).unwrap_or(Path::new(".")),
        );
        let surroundings = Surroundings {
            jdk: self.jdks[0].home.clone(),
            config: config.map_err(|cause| Error::Environment(format!("cannot find the current folder: {cause}")))?,
            r8: self.shrinkers.first().map(|r8| r8.install.jar.clone()),
        };
        for target in &setup.targets {
            let commands =
                [(Role::Compile, &target.compile), (Role::Optimise, &target.optimise), (Role::Run, &target.run)];
            let mut stages = Vec::new();
            for (role, words) in commands.iter().filter_map(|(role, words)| Some((*role, words.as_ref()?))) {
                let mut template = Template::new(&target.name, role, words, &surroundings)?;
                template.never_thrown.clone_from(&target.never_thrown);
                stages.push(match &target.version {
                    Some(query) if stages.is_empty() => template.with_version(query)?,
                    _ => template,
                });
            }
            if stages.is_empty() {
                return Err(Error::Input(format!("the target {} needs one of compile, optimise and run", target.name)));
            }
            check_never_thrown(target, &self.jdks[0])?;
            self.custom.push(Custom { config: target.clone(), stages });
        }
        for checker in &setup.checkers {
            if checker.after != Checked::Javac && !self.has_r8() {
                return Err(Error::Input(format!(
                    "the checker {} judges the output of R8 or D8: add --r8",
                    checker.name
                )));
            }
            self.checkers
                .push((checker.clone(), Template::new(&checker.name, Role::Check, &checker.command, &surroundings)?));
        }
        Ok(())
    }
}

fn check_never_thrown(target: &CustomTarget, newest: &Jdk) -> Result<()> {
    let problem = match target.never_thrown.iter().find(|class| !class.contains('.')) {
        Some(class) => format!("names {class} without its package; write it as in java.lang.NullPointerException"),
        None if target.never_thrown.is_empty() => return Ok(()),
        None if target.optimise.is_none() => "is for an optimiser; add `optimise`, or leave it out".to_owned(),
        None if newest.feature == 8 => "needs a log that JDK 8 lacks; add a newer JDK to --jdk".to_owned(),
        None => return Ok(()),
    };
    Err(Error::Input(format!("in the configuration of {}: never_thrown {problem}", target.name)))
}

fn probe_jvms(setup: &Setup) -> Result<Vec<Jvm>> {
    check_names(setup)?;
    let mut found = setup.jdks.iter().map(|path| Jdk::probe(path)).collect::<Result<Vec<_>>>()?;
    if found.is_empty() {
        found.push(Jdk::find_default()?);
    }
    found.sort_by_cached_key(|(jdk, _)| (std::cmp::Reverse(version_order(&jdk.name)), jdk.slowness()));
    let mut jvms: Vec<Jvm> = Vec::new();
    for (mut jdk, flag_names) in found {
        if jvms.iter().any(|jvm| jvm.jdk.home == jdk.home) {
            continue;
        }
        if jvms.iter().any(|jvm| jvm.jdk.name == jdk.name) {
            jdk.name = format!("{}-{}", jdk.name, jvms.len() + 1);
        }
        jvms.push(Jvm::probe(jdk, flag_names, setup)?);
    }
    for set in &setup.flag_sets {
        if !jvms.iter().flat_map(|jvm| &jvm.basic).any(|mode| mode.mode == set.name) {
            let said = process::ask(&HotSpot::new(&jvms[0].jdk, &set.name, set.flags.clone()).start_only())?;
            let said = said.stderr.lines().chain(said.stdout.lines()).take(2).collect::<Vec<_>>().join(" ");
            return Err(Error::Input(format!("no JDK starts with the flag set {}: {said}", set.name)));
        }
    }
    Ok(jvms)
}

fn check_names(setup: &Setup) -> Result<()> {
    let built_in: Vec<&str> = modes::BASIC.iter().chain(modes::EXTRA).map(|mode| mode.name).collect();
    if let Some(unknown) = setup.modes.iter().flatten().find(|name| !built_in.contains(&name.as_str())) {
        return Err(Error::Input(format!("there is no mode {unknown}; the modes are {}", built_in.join(", "))));
    }
    let mut taken = [built_in, vec!["interpreter", "javac", "hotspot", "r8", "d8", "art"]].concat();
    let targets = setup.targets.iter().map(|target| &target.name);
    for name in setup
        .flag_sets
        .iter()
        .map(|set| &set.name)
        .chain(targets)
        .chain(setup.checkers.iter().map(|checker| &checker.name))
    {
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_word || taken.contains(&name.as_str()) {
            let cure = "give each flag set, target and checker a name of its own, of letters, digits and dashes";
            return Err(Error::Input(format!("the name {name:?} cannot be used; {cure}")));
        }
        taken.push(name);
    }
    Ok(())
}

impl Jvm {
    fn probe(jdk: Jdk, flag_names: FlagNames, setup: &Setup) -> Result<Jvm> {
        let offered = |table: &[modes::Mode]| -> Vec<HotSpot> {
            let is_wanted =
                |mode: &&modes::Mode| setup.modes.as_ref().is_none_or(|only| only.iter().any(|name| name == mode.name));
            table.iter().filter(is_wanted).filter_map(|mode| mode.offered_by(&jdk, &flag_names)).collect()
        };
        let (mut basic, mut extra) = (offered(modes::BASIC), Vec::new());
        let starts = |mode: &HotSpot| Ok(process::ask(&mode.start_only())?.status == Status::Code(0));
        for mode in offered(modes::EXTRA) {
            // A build may list an experimental flag, and yet be without the collector.
            if !mode.flags.iter().any(|flag| flag == modes::EXPERIMENTAL) || starts(&mode)? {
                // A mode that was asked for by name is wanted for every program.
                if setup.modes.is_some() { &mut basic } else { &mut extra }.push(mode);
            }
        }
        for set in &setup.flag_sets {
            let mode = HotSpot::new(&jdk, &set.name, set.flags.clone());
            if starts(&mode)? {
                basic.push(mode);
            }
        }
        Ok(Jvm { jdk, flag_names, basic, extra })
    }
}
