//! javac, as a command or resident and in memory.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{CLASSES, Job, SOURCES, Step, request, tool_jvm, trace};
use crate::command::{Arg, Command};
use crate::jdk::JAVAC_HOUSEKEEPING;
use crate::process::Exit;
use crate::target::Launch;
use crate::{Ending, Jdk, Result, Run, Stage, Tool};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Javac {
    pub(crate) jdk: Jdk,
}

/// How javac introduces its own stack trace.
const CRASH_BANNER: &str = "An exception has occurred in the compiler";

impl Step for Javac {
    fn tool(&self) -> Tool {
        Tool::Javac
    }

    fn mode(&self) -> String {
        "javac".to_owned()
    }

    fn name(&self) -> String {
        format!("{}/javac", self.jdk.name)
    }

    fn version(&self) -> Option<String> {
        Some(self.jdk.version.clone())
    }

    fn locations(&self) -> Vec<(&'static str, &Path)> {
        vec![("JAVAC_JDK", &self.jdk.home)]
    }

    fn commands(&self, launch: &Launch) -> Vec<Command> {
        let javac = self.jdk.javac(launch).args(["-d", CLASSES]);
        vec![javac.with(Arg::Files { folder: SOURCES, suffix: ".java" })]
    }

    fn read(&self, exit: Exit, _work: &Path) -> Run {
        Run::of(Stage::Compiler, exit, |status, exit| {
            let error = exit.stderr.lines().find_map(|line| Some(line.split_once("error: ")?.1));
            let crashed = status == 4 || exit.stderr.contains(CRASH_BANNER);
            match (status, error) {
                (0, _) => Ending::Exited(0),
                _ if status == 3 || trace::ran_out(&exit.stderr) => Ending::Exhausted,
                (_, Some(error)) if error.starts_with("error while writing") => Ending::Unavailable(error.to_owned()),
                // A crash while recovering from an error is not what we look for, and reduction would drift to it.
                (_, Some(error)) => Ending::Refused(error.to_owned()),
                _ if crashed => Ending::Crashed(trace::signature(&exit.stderr)),
                _ => Ending::Refused(exit.stderr.lines().next().unwrap_or_default().to_owned()),
            }
        })
    }

    fn resident(&self, job: &mut Job) -> Result<Option<Run>> {
        let options =
            [JAVAC_HOUSEKEEPING.map(str::to_owned).to_vec(), self.jdk.javac_options(job.launch)].concat().join("\n");
        let (release, case) = (self.jdk.release_argument(job.launch).unwrap_or_default(), job.case);
        let sources = case.java_sources().map(|(path, text)| (path.as_str(), text.as_bytes()));
        let export = "--add-exports=jdk.compiler/com.sun.tools.javac.platform=ALL-UNNAMED";
        let server = tool_jvm(&self.jdk).args((self.jdk.feature > 8).then_some(export)).args(["-cp"]);
        let server = server.path(&job.toolchains.helpers).args(["interfuzz.resident.Javac"]);
        job.build_resident(self, &server, &request(&[&options, &release], sources))
    }

    fn reads(&self, path: &str, _launch: &Launch) -> bool {
        path.starts_with(SOURCES)
    }

    fn slowness(&self) -> u32 {
        self.jdk.slowness()
    }
}
