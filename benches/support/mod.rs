//! What the benchmarks share.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

/// A pinned toolchain, such as `["jdk", "17.0.3"]` or `["r8"]`, installed on first use.
pub(crate) fn toolchain(name: &[&str]) -> Result<PathBuf> {
    let mut get = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/toolchains/get"));
    let output = get.args(name).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cannot install {}", name.join(" "));
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

/// The options of `interfuzz` for R8 and ART without HotSpot's compilers.
pub(crate) fn android_targets() -> Result<Vec<String>> {
    let option = |name, get: &[&str]| Ok::<_, anyhow::Error>(format!("--{name}={}", toolchain(get)?.display()));
    let config = concat!("--config=", env!("CARGO_MANIFEST_DIR"), "/examples/android.toml");
    Ok(vec![option("jdk", &["jdk", "17.0.3"])?, option("r8", &["r8"])?, option("art", &["art"])?, config.to_owned()])
}
