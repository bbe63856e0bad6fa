//! Verdicts, and the evidence for a failure.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::target::Launch;
use crate::{Case, Run, Target};

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The program ran on all its targets, and they agree.
    Agree,
    /// No javac accepts the program, with these words, or it has no `main`.
    Invalid(String),
    /// Nothing can be said, for this reason.
    Inconclusive(String),
    /// One entry for each different way in which the program fails. None is confirmed yet.
    Failures(Vec<Failure>),
}

/// One way in which one program fails, with all that it takes to try again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub kind: Kind,
    /// What is to blame, as far as swapping stages has shown.
    pub tool: Tool,
    /// The part of the symptom that survives reduction and renaming. Empty if only the output differs.
    pub signature: String,
    /// The names of all the targets that fail in this way, `target` first.
    pub failing: Vec<String>,
    pub target: Target,
    pub reference: Target,
    /// The reference's run. There is none when the reference itself fails.
    pub expected: Option<Run>,
    pub actual: Run,
    pub(crate) launch: Launch,
    /// Whether resident processes show it too, so that reduction may use them.
    pub(crate) shows_resident: bool,
    /// The last programs of the resident JVM that showed it, if one did, up to the failing one.
    #[serde(skip)]
    pub(crate) history: Vec<Arc<Case>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    WrongOutput,
    Crash,
    Hang,
    CompilerCrash,
    LinkError,
    RejectsValid,
    Checker,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Javac,
    HotSpot,
    D8,
    R8,
    Art,
    /// The configured target of this name.
    #[serde(untagged)]
    Custom(String),
}

impl Failure {
    /// One line, such as `jdk-17.0.3/c1: wrong output`.
    pub fn title(&self) -> String {
        let kind = self.kind.to_string().replace('-', " ");
        format!("{}: {kind}{}", self.target.name(), self.kind.aside(&self.signature))
    }

    /// The flags under which `java` shows it, if the failing target runs javac's output on HotSpot.
    pub fn jvm_flags(&self) -> Option<Vec<String>> {
        let jvm = self.target.plain_hotspot()?;
        Some(jvm.default_collector().map(str::to_owned).into_iter().chain(jvm.flags_for(&self.launch)).collect())
    }
}

impl Kind {
    /// A signature in brackets, for a title. What a link error's keeps of the message serves grouping, and is no sentence.
    pub fn aside(self, signature: &str) -> String {
        let shown =
            signature.split_once(": ").filter(|_| self == Kind::LinkError).map_or(signature, |(error, _)| error);
        if shown.is_empty() { String::new() } else { format!(" ({shown})") }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Kind::WrongOutput => "wrong-output",
            Kind::Crash => "crash",
            Kind::Hang => "hang",
            Kind::CompilerCrash => "compiler-crash",
            Kind::LinkError => "link-error",
            Kind::RejectsValid => "rejects-valid",
            Kind::Checker => "checker",
        })
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Tool::Javac => "javac",
            Tool::HotSpot => "HotSpot",
            Tool::D8 => "D8",
            Tool::R8 => "R8",
            Tool::Art => "ART",
            Tool::Custom(name) => name,
        })
    }
}
