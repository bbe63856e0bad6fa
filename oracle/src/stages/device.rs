//! A phone or an emulator, reached through adb.

use std::env;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::art::{Art, ArtMode, DEX};
use crate::command::{Arg, Command, quote};
use crate::jdk::on_path;
use crate::process::{self, Exit, Status};
use crate::target::Launch;
use crate::{Ending, Error, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Device {
    pub(super) adb: PathBuf,
    pub(super) serial: String,
    pub(super) api: u8,
    pub(super) fingerprint: String,
    instruction_set: String,
    /// The compiler's command, if the shell may run it.
    pub(super) dex2oat: Option<String>,
}

/// The one place that adb's shell may write to on any device.
const SCRATCH: &str = "/data/local/tmp";
/// Ends a program on the device that we have given up on, in CPU seconds. Before Android 11, `timeout` would hide a crash.
const LONGEST_RUN: u32 = 600;
/// From this level on, ART can be told to write its last words to standard error, and not to logcat.
const STDERR_LOGGER: u8 = 28;

impl Device {
    pub(super) fn connect(serial: &str, adb: Option<&Path>) -> Result<Device> {
        let in_sdk = env::var_os("ANDROID_HOME").map(|sdk| PathBuf::from(sdk).join("platform-tools/adb"));
        let adb = adb.map(Path::to_owned).or_else(|| on_path("adb")).or(in_sdk.filter(|adb| adb.is_file()));
        let missing = "--adb needs adb: put Android's platform-tools on PATH, or set ANDROID_HOME";
        let adb =
            adb.and_then(|adb| std::path::absolute(adb).ok()).ok_or_else(|| Error::Environment(missing.to_owned()))?;
        let ask = |words: &[&str]| {
            let exit = process::ask(&Command::new(&adb).args(["-s", serial]).args(words.iter().copied()))?;
            match exit.status {
                Status::Code(0) => Ok(exit.stdout.trim().to_owned()),
                _ => Err(Error::Environment(format!(
                    "cannot reach the device {serial}: {}; `adb devices` lists those that are ready",
                    exit.stderr.trim()
                ))),
            }
        };
        if !ask(&["features"])?.contains("shell_v2") {
            let reason = "its adb shell returns no exit status; use Android 7 or later";
            return Err(Error::Environment(format!("cannot use the device {serial}: {reason}")));
        }
        let property = |name: &str| ask(&["shell", "getprop", name]);
        let instruction_set = match property("ro.product.cpu.abi")?.as_str() {
            "arm64-v8a" => "arm64".to_owned(),
            abi if abi.starts_with("armeabi") => "arm".to_owned(),
            abi => abi.to_owned(),
        };
        // SELinux may let the shell see the compiler, and not run it.
        let find = r#"for name in dex2oat64 dex2oat; do [ -x "$(command -v $name)" ] && command -v $name && break; done; true"#;
        let dex2oat = ask(&["shell", find])?;
        let api = property("ro.build.version.sdk")?.parse().unwrap_or(24);
        let (fingerprint, dex2oat) = (property("ro.build.fingerprint")?, Some(dex2oat).filter(|path| !path.is_empty()));
        Ok(Device { adb, serial: serial.to_owned(), api, fingerprint, instruction_set, dex2oat })
    }

    /// Pushes the dex file into a folder of its own, runs it there, and removes the folder.
    pub(super) fn commands(&self, art: &Art, launch: &Launch) -> Vec<Command> {
        let words = |words: Vec<String>| words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
        let isa = quote(&self.instruction_set);
        let logger =
            |prefix| if self.api >= STDERR_LOGGER { format!("{prefix}-Xuse-stderr-logger ") } else { String::new() };
        let compile = self.dex2oat.as_ref().filter(|_| art.mode == ArtMode::Aot).map(|dex2oat| {
            let files = format!("--dex-file=$PWD/classes.dex --oat-file=$PWD/oat/{isa}/classes.odex");
            format!(
                "mkdir -p oat/{isa} && {} {files} --instruction-set={isa} {}{} >&2 && ",
                quote(dex2oat),
                logger("--runtime-arg "),
                words(art.compiler_flags())
            )
        });
        let (compile, flags, main) =
            (compile.unwrap_or_default(), words(art.runtime_flags()), quote(&launch.main_class));
        let run = format!("dalvikvm {}{flags} -cp $PWD/classes.dex {main}", logger(""));
        let after = format!("; ulimit -t {LONGEST_RUN}; cd $d && {compile}{run}; status=$?; rm -rf $d; exit $status");
        let adb = Command::new(&self.adb).args(["-s", &self.serial]);
        let folder = format!("{SCRATCH}/interfuzz-");
        vec![
            adb.clone()
                .args(["push", DEX])
                .with(Arg::Unique { before: folder.clone(), after: "/classes.dex".to_owned() }),
            adb.args(["shell"]).with(Arg::Unique { before: format!("d={folder}"), after }),
        ]
    }

    /// The endings that come from adb or the device's shell, and not from the program.
    pub(super) fn read(status: i32, exit: &Exit) -> Option<Ending> {
        let mut lines = exit.stderr.lines().chain(exit.stdout.lines());
        let complaint = lines.find(|line| line.starts_with("adb: ") || line.starts_with("error: "));
        match (status, complaint) {
            (0, _) => None,
            (_, Some(complaint)) => Some(Ending::Unavailable(complaint.to_owned())),
            // The shell adds 128 to a signal's number: these are SIGILL to SIGFPE, and SIGSEGV.
            (132..=136 | 139, _) => Some(Ending::Crashed(format!("signal {}", status - 128))),
            // adb exits 255 when the connection breaks in mid-run.
            (126.., _) => Some(Ending::Unavailable(format!("the device's shell ended with status {status}"))),
            _ => None,
        }
    }
}
