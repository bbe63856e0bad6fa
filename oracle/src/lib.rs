//! Runs a Java program on compilers and runtimes, and judges their differences.
//!
//! A [`Target`] is a pipeline: a compiler, perhaps an optimiser, and a runtime with its flags. [`Toolchains`] holds
//! what the user has installed and is shared; each thread has its own [`Oracle`], which owns the resident processes.

mod case;
mod classfile;
mod command;
mod compare;
mod confirm;
mod culprit;
mod description;
mod error;
mod facts;
mod failure;
mod health;
mod helpers;
mod jdk;
mod judge;
mod lawful;
mod leak;
mod machine;
mod plan;
mod process;
mod procfs;
mod replay;
mod repro;
mod resident;
mod run;
mod setup;
mod simplify;
mod stages;
mod switches;
mod target;
mod toolchains;
mod trial;
mod version;

pub use case::{Case, Sources};
pub use confirm::Confirmation;
pub use culprit::Culprit;
pub use error::{Error, Result};
pub use failure::{Failure, Kind, Tool, Verdict};
pub use health::Health;
pub use jdk::Jdk;
pub use judge::Oracle;
pub use leak::{Leak, LeakKind};
pub use replay::Replay;
pub use run::{Ending, Run, Stage};
pub use setup::{Checked, Checker, CustomTarget, FlagSet, Setup};
#[cfg(fuzzing)]
pub use stages::fuzzing;
pub use target::Target;
pub use toolchains::Toolchains;
pub use version::version_order;
