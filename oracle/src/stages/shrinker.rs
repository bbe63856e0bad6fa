//! R8 and D8, through their command lines or resident. Only their public interfaces are used, so any version serves.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::{CLASSES, Job, MAPPING, OPTIMISED, Part, RULES, Step, TOOL_JVM_FLAGS, request, tool_jvm, trace};
use crate::command::{Arg, Command};
use crate::machine::below;
use crate::process::{self, Exit, Status};
use crate::target::Launch;
use crate::{Ending, Error, Jdk, Result, Run, Stage, Tool, version_order};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct R8Install {
    pub(crate) jar: PathBuf,
    /// Such as `3.3.75`.
    pub(crate) number: String,
    pub(crate) version: String,
    /// Runs it.
    pub(crate) jdk: Jdk,
    /// What class-file output is compiled against: that JDK's classes.
    pub(crate) java_library: PathBuf,
    pub(crate) android_library: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shrinker {
    pub(crate) install: R8Install,
    /// With rules it is R8, and without them D8.
    pub(crate) rules: Option<String>,
    pub(crate) output: Output,
    pub(crate) debug: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Output {
    ClassFiles,
    /// Class files that D8 has rewritten as it would for dex code of this level.
    Desugared {
        api: u8,
    },
    /// `newest` is the highest level that the runtime has; below it, more is desugared.
    Dex {
        api: u8,
        newest: u8,
    },
}

/// R8 ends with a stack trace even when it has only refused its input. These words mark such a refusal.
const REFUSALS: &[&str] = &[
    "not supported",
    "only supported",
    "nsupported",
    "Missing class",
    "defined multiple times",
    "Unknown option",
    "too large for class file",
    "Failed to read",
    RULES,
];

/// How R8 introduces an exception that it did not expect, whatever words that has in it.
const INTERNAL_ERROR: &str = "Compilation failed with an internal error";

impl R8Install {
    pub(crate) fn probe(jar: PathBuf, jdk: &Jdk, android_library: Option<&Path>) -> Result<R8Install> {
        let java = Command::new(jdk.tool("java")).args(TOOL_JVM_FLAGS).args(["-cp"]).path(&jar);
        let exit = process::ask(&java.args(["com.android.tools.r8.R8", "--version"]))?;
        let version = exit.stdout.lines().next().unwrap_or_default();
        let (Status::Code(0), Some(number)) = (exit.status, version.split(' ').nth(1)) else {
            let (jar, said) = (jar.display(), exit.stderr.lines().next().unwrap_or_default());
            let cure = "give --r8 an r8.jar, or the Android SDK's lib/d8.jar, and --jdk a JDK that can run it";
            return Err(Error::Input(format!("{jar} does not run as R8 on {} ({said}); {cure}", jdk.name)));
        };
        let java_library = jdk.home.clone();
        let android_library = android_library.map_or_else(|| java_library.clone(), Path::to_owned);
        Ok(R8Install {
            jar,
            number: number.to_owned(),
            version: version.to_owned(),
            jdk: jdk.clone(),
            java_library,
            android_library,
        })
    }
}

impl Shrinker {
    /// The same with class-file output, which takes ART out of the picture, and for R8 desugaring too.
    pub(crate) fn as_class_files(&self) -> Option<Part> {
        let Output::Dex { api, .. } = self.output else { return None };
        let output = if self.rules.is_some() { Output::ClassFiles } else { Output::Desugared { api } };
        Some(Part::Shrinker(Shrinker { output, ..self.clone() }))
    }

    /// The same with only `java.*` of `java.base` as its library, if it has a whole JDK now.
    pub(crate) fn with_core_library(&self) -> Result<Option<Shrinker>> {
        if !self.library().is_dir() {
            return Ok(None);
        }
        let core = crate::helpers::core_library(&self.install)?;
        let install = R8Install { java_library: core.clone(), android_library: core, ..self.install.clone() };
        Ok(Some(Shrinker { install, ..self.clone() }))
    }

    pub(crate) fn desugars_interfaces(&self) -> bool {
        matches!(self.output, Output::Dex { api, .. } | Output::Desugared { api } if api < 24)
    }

    fn library(&self) -> &Path {
        if self.output == Output::ClassFiles { &self.install.java_library } else { &self.install.android_library }
    }

    fn options(&self) -> Vec<String> {
        let mut options = vec![if self.debug { "--debug" } else { "--release" }.to_owned()];
        options.extend(match self.output {
            Output::ClassFiles => vec!["--classfile".to_owned()],
            Output::Desugared { api } => vec!["--classfile".to_owned(), "--min-api".to_owned(), api.to_string()],
            Output::Dex { api, .. } => vec!["--min-api".to_owned(), api.to_string()],
        });
        options
    }

    fn label(&self, version: &str) -> String {
        let tool = self.tool().to_string().to_lowercase();
        let debug = if self.debug { "-debug" } else { "" };
        match self.output {
            Output::ClassFiles => format!("{tool}{version}/classfile{debug}"),
            Output::Desugared { api } => format!("{tool}{version}/api{api}-classfile{debug}"),
            Output::Dex { api, .. } => format!("{tool}{version}/api{api}{debug}"),
        }
    }
}

impl Step for Shrinker {
    fn tool(&self) -> Tool {
        if self.rules.is_some() { Tool::R8 } else { Tool::D8 }
    }

    fn mode(&self) -> String {
        self.label("")
    }

    fn name(&self) -> String {
        self.label(&format!("-{}", self.install.number))
    }

    fn version(&self) -> Option<String> {
        Some(self.install.version.clone())
    }

    fn locations(&self) -> Vec<(&'static str, &Path)> {
        vec![("R8_JDK", &self.install.jdk.home), ("R8_JAR", &self.install.jar), ("R8_LIBRARY", self.library())]
    }

    fn commands(&self, _launch: &Launch) -> Vec<Command> {
        let java = Command::new(self.install.jdk.tool("java")).housekeeping(TOOL_JVM_FLAGS).args(["-cp"]);
        let mut command = java.path(&self.install.jar).args([format!("com.android.tools.r8.{}", self.tool())]);
        command = command.args(self.options()).args(["--lib"]).path(self.library()).args(["--output", OPTIMISED]);
        if self.rules.is_some() {
            command = command.args(["--pg-conf", RULES, "--pg-map-output", MAPPING]);
        }
        vec![command.with(Arg::Files { folder: CLASSES, suffix: ".class" })]
    }

    fn read(&self, exit: Exit, _work: &Path) -> Run {
        Run::of(Stage::Optimiser, exit, |status, exit| {
            let (cause, frames) = trace::root_cause(&exit.stderr);
            let is_refusal = |line: &&str| REFUSALS.iter().any(|words| line.contains(words));
            let is_internal = cause.starts_with("java.lang.") || exit.stderr.contains(INTERNAL_ERROR);
            let is_own_error = !is_internal || cause.contains("class file major version");
            match exit.stderr.lines().filter(|line| !line.starts_with("Warning")).find(is_refusal) {
                _ if status == 0 => Ending::Exited(0),
                _ if trace::ran_out(&exit.stderr) => Ending::Exhausted,
                Some(refusal) if is_own_error => Ending::Refused(refusal.trim().to_owned()),
                _ if frames.is_empty() || cause.starts_with("java.io.") || cause.starts_with("java.nio.") => {
                    Ending::Unavailable(exit.stderr.lines().next().unwrap_or_default().to_owned())
                }
                _ => Ending::Crashed(trace::signature(&exit.stderr)),
            }
        })
    }

    fn resident(&self, job: &mut Job) -> Result<Option<Run>> {
        let helpers = crate::helpers::for_r8(&self.install)?;
        let Ok(class_path) = env::join_paths([&helpers, &self.install.jar]) else { return Ok(None) };
        let (options, tool, library) =
            (self.options().join("\n"), self.tool().to_string(), self.library().to_string_lossy());
        let head = [&tool, &options, &*library, self.rules.as_deref().unwrap_or_default()];
        let inputs = job.files.clone();
        let request = request(&head, below(&inputs, CLASSES));
        let server = tool_jvm(&self.install.jdk).args(["-cp"]).path(class_path).args(["interfuzz.resident.Shrinker"]);
        job.build_resident(self, &server, &request)
    }

    fn reads(&self, path: &str, _launch: &Launch) -> bool {
        path.starts_with(CLASSES) || path == RULES
    }

    fn rules(&self) -> Option<&str> {
        self.rules.as_deref()
    }

    fn plainer(&self) -> Vec<Part> {
        let Output::Dex { api, newest } = self.output else { return Vec::new() };
        let variants = [
            self.rules.is_some().then(|| Shrinker { rules: None, ..self.clone() }),
            (api < newest).then(|| Shrinker { output: Output::Dex { api: newest, newest }, ..self.clone() }),
            (self.rules.is_none() && !self.debug).then(|| Shrinker { debug: true, ..self.clone() }),
        ];
        variants.into_iter().flatten().map(Part::Shrinker).collect()
    }

    fn is_plain(&self) -> bool {
        self.rules.is_none() && matches!(self.output, Output::Dex { .. }) && self.plainer().is_empty()
    }

    fn slowness(&self) -> u32 {
        self.install.jdk.slowness()
    }
}

/// The jar that `path` means: itself, or the newest one in an SDK. The word `sdk` means `ANDROID_HOME`.
pub(crate) fn find_r8_jar(path: &Path) -> Result<PathBuf> {
    let sdk = env::var_os("ANDROID_HOME").filter(|_| path == Path::new("sdk") && !path.exists());
    let path = sdk.as_ref().map_or(path, Path::new);
    let absent = |cause: String| {
        let cure = "give --r8 an r8.jar or an Android SDK, or set ANDROID_HOME and say `--r8 sdk`";
        Error::Input(format!("no R8 at {}: {cause}; {cure}", path.display()))
    };
    let real = path.canonicalize().map_err(|cause| absent(cause.to_string()))?;
    if real.is_file() {
        return Ok(real);
    }
    let jar =
        newest(&real.join("build-tools"), "lib/d8.jar").or_else(|| newest(&real.join("cmdline-tools"), "lib/r8.jar"));
    jar.ok_or_else(|| absent("it has neither build-tools/*/lib/d8.jar nor cmdline-tools/*/lib/r8.jar".to_owned()))
}

pub(crate) fn find_android_jar() -> Option<PathBuf> {
    newest(&PathBuf::from(env::var_os("ANDROID_HOME")?).join("platforms"), "android.jar")?.canonicalize().ok()
}

/// `file` in the subfolder with the highest version in its name.
fn newest(folder: &Path, file: &str) -> Option<PathBuf> {
    let versions = fs::read_dir(folder).ok()?.flatten().filter(|entry| entry.path().join(file).is_file());
    Some(versions.max_by_key(|entry| version_order(&entry.file_name().to_string_lossy()))?.path().join(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_build_tools_of_an_sdk_are_chosen_by_number() {
        let sdk = tempfile::tempdir().unwrap();
        for version in ["9.0.0", "35.0.1", "34.0.0"] {
            let lib = sdk.path().join("build-tools").join(version).join("lib");
            fs::create_dir_all(&lib).unwrap();
            fs::write(lib.join("d8.jar"), "").unwrap();
        }
        assert!(find_r8_jar(sdk.path()).unwrap().ends_with("35.0.1/lib/d8.jar"));
    }

    #[test]
    fn an_internal_error_is_a_crash_whatever_its_words() {
        let jdk = r#"{"name": "", "home": "", "version": "", "feature": 17}"#;
        let install = format!(
            r#"{{"jar": "", "number": "", "version": "", "jdk": {jdk}, "java_library": "", "android_library": ""}}"#
        );
        let install = serde_json::from_str(&install).unwrap();
        let r8 = Shrinker { install, rules: None, output: Output::ClassFiles, debug: false };
        let ending = |banner: &str| {
            let stderr = format!("{banner}\nCaused by: r8.a: Unsupported integer folding\n\tat r8.b.c(R8:1)\n");
            let exit = Exit::new(Status::Code(1), String::new(), stderr, Default::default());
            r8.read(exit, Path::new("")).ending
        };
        assert!(matches!(ending("Compilation failed with an internal error."), Ending::Crashed(_)));
        assert!(matches!(ending("Compilation failed"), Ending::Refused(_)));
    }

    #[test]
    fn a_folder_without_r8_gets_the_cure() {
        let message = find_r8_jar(tempfile::tempdir().unwrap().path()).unwrap_err().to_string();
        assert!(message.contains("ANDROID_HOME"), "{message}");
    }
}
