//! The tools that pipelines are made of. Any tool with a command line is a [`Template`], which takes no code: only
//! one that is to stay resident, or to have its own experiments, needs a file here and a variant of [`Part`].

mod art;
mod crash_log;
mod device;
#[cfg(fuzzing)]
pub mod fuzzing;
mod hotspot;
mod javac;
pub(crate) mod keep_rules;
pub(crate) mod modes;
mod shrinker;
mod template;
pub(crate) mod trace;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use art::{Art, ArtInstall, ArtMode};
pub(crate) use crash_log::native_frames;
pub(crate) use hotspot::{HotSpot, scope};
pub(crate) use javac::Javac;
pub(crate) use shrinker::{Output, R8Install, Shrinker, find_android_jar, find_r8_jar};
pub(crate) use template::{Role, Surroundings, Template};

use crate::command::Command;
use crate::machine::{Files, Machine};
use crate::process::Exit;
use crate::target::Launch;
use crate::{Case, Ending, Jdk, Result, Run, Stage, Tool, Toolchains};

/// The layout of a working folder, in our runs and in `repro.sh` alike.
pub(crate) const SOURCES: &str = "src";
pub(crate) const CLASSES: &str = "classes";
pub(crate) const OPTIMISED: &str = "out";
pub(crate) const RULES: &str = "keep.pro";
pub(crate) const MAPPING: &str = "mapping.txt";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Javac(Javac),
    Shrinker(Shrinker),
    HotSpot(HotSpot),
    Art(Art),
    Template(Template),
}

impl Part {
    pub(crate) fn step(&self) -> &dyn Step {
        match self {
            Part::Javac(step) => step,
            Part::Shrinker(step) => step,
            Part::HotSpot(step) => step,
            Part::Art(step) => step,
            Part::Template(step) => step,
        }
    }
}

pub(crate) trait Step {
    fn tool(&self) -> Tool;

    /// Its name without the version.
    fn mode(&self) -> String;

    fn name(&self) -> String {
        self.mode()
    }

    fn version(&self) -> Option<String>;

    /// The installed things that its commands mention, each with the variable that stands for it in `repro.sh`.
    fn locations(&self) -> Vec<(&'static str, &Path)>;

    /// How fresh processes do it. All but the last only prepare.
    fn commands(&self, launch: &Launch) -> Vec<Command>;

    /// What the end of one of its commands means.
    fn read(&self, exit: Exit, work: &Path) -> Run;

    /// Does it in a resident process, and adds what that makes to the job's files. `None` leaves it to fresh ones.
    fn resident(&self, _job: &mut Job) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Whether its commands read the file at this path of the working folder.
    fn reads(&self, path: &str, launch: &Launch) -> bool {
        path.starts_with(launch.class_path())
    }

    /// The text of the file [`RULES`].
    fn rules(&self) -> Option<&str> {
        None
    }

    /// Variants of it that do less to the program.
    fn plainer(&self) -> Vec<Part> {
        Vec::new()
    }

    /// Whether it does as little to the program as a tool in its place can.
    fn is_plain(&self) -> bool {
        false
    }

    /// How many times slower than usual it may be.
    fn slowness(&self) -> u32 {
        1
    }
}

/// One stage's work on one program.
pub(crate) struct Job<'a> {
    pub(crate) machine: &'a mut Machine,
    pub(crate) toolchains: &'a Toolchains,
    pub(crate) case: &'a Arc<Case>,
    pub(crate) launch: &'a Launch,
    pub(crate) files: &'a mut Files,
    pub(crate) limit: Duration,
}

impl Job<'_> {
    pub(crate) fn perform(&mut self, stage: Stage, step: &dyn Step, resident: bool) -> Result<Run> {
        if let Some(rules) = step.rules() {
            self.files.insert(RULES.to_owned(), rules.as_bytes().into());
        }
        if resident && let Some(run) = step.resident(self)? {
            return Ok(run);
        }
        let inputs = self.files.iter().filter(|(path, _)| step.reads(path, self.launch));
        let work = self.machine.folder(inputs, &[CLASSES, OPTIMISED])?;
        let mut commands = step.commands(self.launch).into_iter().peekable();
        let run = loop {
            let command = commands.next().unwrap_or_default();
            let mut run = step.read(self.machine.run(&step.name(), &command, work.path(), self.limit)?, work.path());
            match (&run.ending, commands.peek()) {
                (Ending::Exited(0), Some(_)) => continue,
                (Ending::Exited(_) | Ending::Threw(_), Some(_)) => run.ending = Ending::Unavailable(run.explain()),
                _ => {}
            }
            break run;
        };
        let products: &[&str] = match stage {
            Stage::Compiler => &[CLASSES],
            Stage::Optimiser => &[OPTIMISED, MAPPING],
            Stage::Runtime => &[],
        };
        for product in products {
            crate::machine::collect(work.path(), product, self.files)?;
        }
        Ok(run)
    }

    /// Asks a resident compiler or optimiser, which answers with an exit status, its messages and its files.
    /// One that dies leaves the matter to a fresh process.
    fn build_resident(&mut self, step: &dyn Step, server: &Command, request: &[&[u8]]) -> Result<Option<Run>> {
        let Ok(mut answer) = self.machine.call(&step.name(), server, self.case, request, self.limit)? else {
            return Ok(None);
        };
        let status = crate::process::Status::Code(answer.text().parse().unwrap_or(1));
        let exit = Exit::new(status, String::new(), answer.text(), answer.cpu);
        self.files.extend(answer.pairs().map(|(path, bytes)| (path, bytes.into())));
        let run = step.read(exit, Path::new(""));
        if matches!(run.ending, Ending::Exhausted) {
            self.machine.take(server);
        }
        Ok(Some(run))
    }
}

impl Launch {
    pub(crate) fn class_path(&self) -> &'static str {
        if self.optimised { OPTIMISED } else { CLASSES }
    }
}

/// The fields of a request: `head`, then each file's name and contents.
fn request<'a>(head: &[&'a str], files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Vec<&'a [u8]> {
    let files = files.flat_map(|(name, contents)| [name.as_bytes(), contents]);
    head.iter().map(|text| text.as_bytes()).chain(files).collect()
}

/// For a JVM that runs a tool. C2 would cost more CPU time than it saves, and has more bugs to trip over.
pub(crate) const TOOL_JVM_FLAGS: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Xmx1g",
    "-Duser.language=en",
];

/// For a resident tool. Left alone, the young generation would grow to hundreds of megabytes on a large machine.
fn tool_jvm(jdk: &Jdk) -> Command {
    let java = Command::new(jdk.tool("java")).args(TOOL_JVM_FLAGS).args(hotspot::log_flags(jdk));
    java.args(["-Xmn64m", "-Xms96m"])
}
