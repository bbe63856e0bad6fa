//! A JVM in one mode, as a fresh process or as a resident runner.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::modes::QUIET;
use super::{CLASSES, Job, Part, Step, crash_log, modes, request, trace};
use crate::command::Command;
use crate::jdk::PREVIEW;
use crate::machine::{Death, Files, below};
use crate::process::{Exit, OUTPUT_LIMIT, Status};
use crate::target::Launch;
use crate::{Ending, Jdk, Leak, LeakKind, Result, Run, Stage, Tool};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HotSpot {
    pub(crate) jdk: Jdk,
    pub(crate) mode: String,
    pub(crate) flags: Vec<String>,
}

const INTERPRETER: &str = "interpreter";

/// JDK 8 and 11 never inline a method that they may not compile, not even `Object.<init>`, which ends escape analysis.
/// So there `-Xcomp` spares these packages, and compiles the core of `java.lang` along with the program.
const SPARED_BEFORE_17: [&str; 13] = [
    "java/io/",
    "java/lang/Class",
    "java/lang/Thr",
    "java/lang/invoke/",
    "java/lang/module/",
    "java/lang/ref",
    "java/net/",
    "java/nio/",
    "java/security/",
    "java/util/",
    "jdk/",
    "sun/",
    "interfuzz/resident/",
];

impl HotSpot {
    pub(crate) fn new(jdk: &Jdk, mode: &str, flags: Vec<String>) -> HotSpot {
        HotSpot { jdk: jdk.clone(), mode: mode.to_owned(), flags }
    }

    pub(crate) fn interpreter(jdk: &Jdk) -> HotSpot {
        HotSpot::new(jdk, INTERPRETER, vec!["-Xint".to_owned()])
    }

    /// The mode's flags, with `-Xcomp` kept to the program, and what the program itself needs.
    pub(crate) fn flags_for(&self, launch: &Launch) -> Vec<String> {
        let only = launch.scope.iter().map(|pattern| format!("-XX:CompileCommand=compileonly,{pattern}"));
        launch.preview.then(|| PREVIEW.to_owned()).into_iter().chain(self.restricted(only.collect())).collect()
    }

    /// The same mode, with only these methods compiled.
    pub(crate) fn compiling_only(&self, methods: &[String]) -> HotSpot {
        let only = methods.iter().map(|method| format!("-XX:CompileCommand=compileonly,{method}"));
        let flags = self.flags.iter().cloned().chain([QUIET.to_owned()]).chain(only).collect();
        HotSpot { flags, ..self.clone() }
    }

    /// A command that succeeds if the JVM starts in this mode.
    pub(crate) fn start_only(&self) -> Command {
        self.java().args(self.flags.iter().filter(|flag| *flag != "-Xcomp")).args(["-version"])
    }

    pub(crate) fn runner(&self, helpers: &Path, preview: bool) -> Command {
        // `compileonly` would need the names of all programs to come, and `exclude` would forbid inlining the library.
        let directives = format!("-XX:CompilerDirectivesFile={}", helpers.join("directives.json").display());
        let java = self.java().args(self.restricted(vec![modes::DIAGNOSTIC.to_owned(), directives]));
        // Soft references in the library's caches would keep old programs' loaders alive, which looks like a leak.
        let java = java.args(["-XX:SoftRefLRUPolicyMSPerMB=0", &format!("-Dinterfuzz.outputLimit={OUTPUT_LIMIT}")]);
        java.args(preview.then_some(PREVIEW)).args(["-cp"]).path(helpers).args(["interfuzz.resident.Runner"])
    }

    fn restricted(&self, restriction: Vec<String>) -> Vec<String> {
        let mut flags = self.flags.clone();
        if flags.iter().any(|flag| flag == "-Xcomp") && !flags.iter().any(|flag| flag.contains("compileonly")) {
            let spared = SPARED_BEFORE_17.map(|prefix| format!("-XX:CompileCommand=exclude,{prefix}*.*"));
            flags.extend((!flags.iter().any(|flag| flag == QUIET)).then(|| QUIET.to_owned()));
            flags.extend(if self.jdk.feature < 17 { spared.to_vec() } else { restriction });
        }
        flags
    }

    fn java(&self) -> Command {
        let java = Command::new(self.jdk.tool("java")).housekeeping(log_flags(&self.jdk)).housekeeping([
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData",
            "-Xms32m",
            "-Xmx512m",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.timezone=UTC",
        ]);
        java.args(self.default_collector())
    }

    /// The collector shapes compiled code with its barriers and safepoints, so it is never left to the machine.
    pub(crate) fn default_collector(&self) -> Option<&'static str> {
        let has_one = self.flags.iter().any(|flag| flag.starts_with("-XX:+Use") && flag.ends_with("GC"));
        (!has_one).then_some("-XX:+UseSerialGC")
    }

    /// The run of a program that its runner did not survive. After `System.exit`, its output is lost.
    fn read_death(&self, death: Death) -> Option<Run> {
        let run = self.read(Exit { stdout: String::new(), ..death.exit }, death.folder.path());
        matches!(run.ending, Ending::Crashed(_) | Ending::TimedOut | Ending::Flooded).then_some(run)
    }
}

impl Step for HotSpot {
    fn tool(&self) -> Tool {
        Tool::HotSpot
    }

    fn mode(&self) -> String {
        self.mode.clone()
    }

    fn name(&self) -> String {
        format!("{}/{}", self.jdk.name, self.mode)
    }

    fn version(&self) -> Option<String> {
        Some(self.jdk.version.clone())
    }

    fn locations(&self) -> Vec<(&'static str, &Path)> {
        vec![("JDK", &self.jdk.home)]
    }

    fn commands(&self, launch: &Launch) -> Vec<Command> {
        vec![self.java().args(self.flags_for(launch)).args(["-cp", launch.class_path(), &launch.main_class])]
    }

    fn read(&self, exit: Exit, work: &Path) -> Run {
        let mut run = Run::of(Stage::Runtime, exit, |status, exit| {
            let reason = exit.stderr.lines().chain(exit.stdout.lines()).find(|line| {
                line.contains("Could not create the Java Virtual Machine") || line.contains("during initialization of")
            });
            match reason.filter(|_| status == 1) {
                Some(reason) => Ending::Unavailable(reason.to_owned()),
                None => trace::ending(status, &exit.stderr),
            }
        });
        if !run.succeeded() {
            run.crash_log = crash_log::find(work);
            run.ending = run.crash_log.as_deref().map_or(run.ending, crash_log::ending);
        }
        run
    }

    fn resident(&self, job: &mut Job) -> Result<Option<Run>> {
        let runner = self.runner(&job.toolchains.helpers, job.launch.preview);
        let (name, program) = (self.name(), job.case.fingerprint());
        let request = request(&[&program, &job.launch.main_class], below(job.files, job.launch.class_path()));
        let mut answer = match job.machine.call(&name, &runner, job.case, &request, job.limit)? {
            Ok(answer) => answer,
            Err(death) => return Ok(self.read_death(death)),
        };
        let (status, stdout, stderr) = (answer.text(), answer.text(), answer.text());
        let leaks: Vec<Leak> = answer.text().lines().filter_map(|line| Leak::parse(line, &name)).collect();
        // A thread that is still running may have more to print, and what else has changed may be the runner's streams.
        let spoilt = leaks.iter().any(|leak| !matches!(leak.kind, LeakKind::ClassLoader | LeakKind::CodeCache));
        if !leaks.is_empty() || status.starts_with("flooded") || trace::ran_out(&stderr) {
            job.machine.take(&runner);
        }
        leaks.into_iter().for_each(|leak| job.machine.note_leak(leak));
        let status = match status.parse() {
            Ok(code) if !spoilt => Status::Code(code),
            _ if status == "flooded" => Status::Flooded,
            _ => return Ok(None),
        };
        let exit = Exit::new(status, stdout, stderr, answer.cpu);
        Ok(Some(Run::of(Stage::Runtime, exit, |status, exit| trace::ending(status, &exit.stderr))))
    }

    fn plainer(&self) -> Vec<Part> {
        let basic = modes::BASIC.iter().take_while(|mode| mode.name != self.mode);
        // C1 and C2 are separate compilers: a bug of one does not explain a failure of the other.
        let is_single = self.is_plain() || self.mode == "c2";
        basic.filter(|_| !is_single).map(|mode| Part::HotSpot(mode.on(&self.jdk))).collect()
    }

    fn is_plain(&self) -> bool {
        self.mode == INTERPRETER
    }

    fn slowness(&self) -> u32 {
        self.jdk.slowness()
    }
}

/// From 9 on, the VM's warnings would go to standard output.
pub(super) fn log_flags(jdk: &Jdk) -> Vec<&'static str> {
    if jdk.feature > 8 { vec!["-Xlog:disable", "-Xlog:all=warning:stderr"] } else { Vec::new() }
}

/// Method patterns that cover all the compiled classes: one for each package, and for each top-level class outside one.
pub(crate) fn scope(files: &Files) -> Vec<String> {
    let prefixes = below(files, CLASSES).map(|(path, _)| {
        let name = path.rfind('/').map_or(path, |slash| &path[..=slash]);
        // HotSpot's parser takes only these characters in a pattern.
        name.split(|c: char| !c.is_ascii_alphanumeric() && !"_/".contains(c)).next().unwrap_or_default()
    });
    let mut covering: Vec<&str> = Vec::new();
    for prefix in prefixes.collect::<BTreeSet<_>>() {
        if covering.last().is_none_or(|last| !prefix.starts_with(last)) {
            covering.push(prefix);
        }
    }
    covering.iter().map(|prefix| format!("{prefix}*.*")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scope_covers_every_class_with_few_patterns() {
        let names = ["Main", "Main$1", "MainHelper", "Grüße", "p/A", "p/q/B"];
        let files = names.map(|name| (format!("{CLASSES}/{name}.class"), [].into())).into();
        assert_eq!(scope(&files), ["Gr*.*", "Main*.*", "p/*.*"]);
    }
}
