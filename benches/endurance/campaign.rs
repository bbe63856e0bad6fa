//! A campaign's process, seen from outside.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;

pub(crate) struct Campaign {
    pub(crate) out: PathBuf,
    /// The `TMPDIR`, in which all its children work.
    pub(crate) scratch: PathBuf,
    log: PathBuf,
    options: Vec<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Summary {
    pub(crate) seconds: f64,
    pub(crate) cpu_seconds: f64,
    pub(crate) triage_cpu_seconds: f64,
    pub(crate) programs_judged: f64,
}

impl Campaign {
    pub(crate) fn new(folder: &Path, options: &[String]) -> Result<Self> {
        let [out, scratch, log] = ["out", "tmp", "log"].map(|name| folder.join(name));
        fs::create_dir_all(&scratch)?;
        Ok(Self { out, scratch, log, options: options.to_vec() })
    }

    pub(crate) fn start(&self, time: Duration, options: &[&str]) -> Result<Child> {
        let log = File::options().create(true).append(true).open(&self.log)?;
        let mut fuzz = Command::new(env!("CARGO_BIN_EXE_interfuzz"));
        fuzz.args(["fuzz", &format!("--time={}s", time.as_secs()), "--out"]).arg(&self.out);
        fuzz.args(&self.options).args(options).env("TMPDIR", &self.scratch);
        Ok(fuzz.stdout(log.try_clone()?).stderr(log).spawn()?)
    }

    pub(crate) fn summary(&self) -> Result<Summary> {
        let text = fs::read(self.out.join("summary.json"));
        let text = text.with_context(|| fs::read_to_string(&self.log).unwrap_or_default())?;
        Ok(serde_json::from_slice(&text)?)
    }
}
