//! The Java side of the residents: embedded as source, compiled once, and kept in the user's cache folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::command::{Arg, Command};
use crate::process::{self, Status};
use crate::stages::R8Install;
use crate::target::Launch;
use crate::{Error, Jdk, Result};

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../java/interfuzz/resident/", $name)))),*] };
}

type Embedded = &'static [(&'static str, &'static str)];

const JDK_HELPERS: Embedded = embed!["Wire.java", "Javac.java", "Runner.java", "LeakDetector.java", "directives.json"];
const R8_HELPERS: Embedded = embed!["Wire.java", "Shrinker.java", "Library.java"];

/// The class path of the resident javac and runners. Every JDK can load it, whichever compiled it.
pub(crate) fn for_jdks(jdk: &Jdk) -> Result<PathBuf> {
    compiled(JDK_HELPERS, jdk, None)
}

/// The class path of the resident R8, compiled against that very jar.
pub(crate) fn for_r8(r8: &R8Install) -> Result<PathBuf> {
    compiled(R8_HELPERS, &r8.jdk, Some((&r8.jar, &r8.version)))
}

/// The core of the library of R8's JDK, as a jar of class files that claim to be old enough for that R8.
pub(crate) fn core_library(r8: &R8Install) -> Result<PathBuf> {
    let helpers = for_r8(r8)?;
    let jar = helpers.join(format!("library-{}.jar", r8.jdk.feature));
    if !jar.is_file() {
        let java = Command::new(r8.jdk.tool("java")).args(["-cp"]);
        let java = java.args([format!("{}:{}", helpers.display(), r8.jar.display())]);
        let exit = process::ask(&java.args(["interfuzz.resident.Library"]).path(&jar))?;
        if exit.status != Status::Code(0) {
            return Err(Error::Environment(format!("cannot write {}: {}", jar.display(), exit.stderr)));
        }
    }
    Ok(jar)
}

fn compiled(sources: Embedded, jdk: &Jdk, r8: Option<(&Path, &str)>) -> Result<PathBuf> {
    let mut hasher = blake3::Hasher::new();
    for text in sources.iter().map(|(_, text)| *text).chain(r8.map(|(_, version)| version)) {
        hasher.update(text.as_bytes());
    }
    let cache = cache()?;
    let folder = cache.join(format!("helpers-{}", &hasher.finalize().to_hex()[..16]));
    if folder.is_dir() {
        return Ok(folder);
    }
    let draft = tempfile::tempdir_in(&cache).map_err(Error::scratch(&cache))?;
    for (name, text) in sources {
        fs::write(draft.path().join(name), text).map_err(Error::scratch(draft.path()))?;
    }
    let oldest = Launch { release: 8, ..Launch::default() };
    let mut javac = jdk.javac(&oldest).args(["-d", "."]).with(Arg::Files { folder: "", suffix: ".java" });
    if let Some((jar, _)) = r8 {
        javac = javac.args(["-cp"]).path(jar);
    }
    let exit = process::run(&javac, draft.path(), std::time::Duration::from_secs(120), &false.into())?;
    if exit.status != Status::Code(0) {
        let javac = jdk.tool("javac");
        return Err(Error::Environment(format!("{} cannot compile our helpers:\n{}", javac.display(), exit.stderr)));
    }
    // Another process may have got there first, with the same contents.
    match fs::rename(draft.path(), &folder) {
        Err(cause) if !folder.is_dir() => Err(Error::scratch(&folder)(cause)),
        _ => Ok(folder),
    }
}

/// The first of the usual places that can be written to.
fn cache() -> Result<PathBuf> {
    let from = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = [from("XDG_CACHE_HOME"), from("HOME").map(|home| home.join(".cache"))];
    let mut candidates = usual.into_iter().flatten().map(|cache| cache.join("interfuzz"));
    let is_usable = |cache: &PathBuf| fs::create_dir_all(cache).is_ok() && tempfile::tempfile_in(cache).is_ok();
    match candidates.find(is_usable) {
        Some(cache) => Ok(cache),
        None => private_temporary_folder(),
    }
}

/// We run what we find in the cache, so a folder in a shared place must be ours alone.
fn private_temporary_folder() -> Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    let user = rustix::process::geteuid().as_raw();
    let folder = env::temp_dir().join(format!("interfuzz-cache-{user}"));
    fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder).map_err(Error::scratch(&folder))?;
    let metadata = fs::symlink_metadata(&folder).map_err(Error::scratch(&folder))?;
    if metadata.uid() != user {
        let folder = folder.display();
        return Err(Error::Environment(format!("{folder} is another user's; set XDG_CACHE_HOME to a folder of yours")));
    }
    Ok(folder)
}
