//! Help, version, completions and wrong usage.

use std::fs::File;
use std::process::Command;

use crate::support::{Ran, command, interfuzz};

#[test]
fn the_version_is_the_packages() {
    interfuzz(&[&"--version"]).exits(0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn an_unknown_option_is_wrong_usage() {
    interfuzz(&[&"--frobnicate"]).exits(2).says("--frobnicate");
}

#[test]
fn bash_accepts_its_completion_script() {
    let script = interfuzz(&[&"completions", &"bash"]).exits(0).stdout;
    Ran::of(Command::new("bash").arg("-c").arg(script + "\ncomplete -p")).exits(0).says("interfuzz");
}

#[test]
fn output_that_cannot_be_written_is_a_broken_environment() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    Ran::of(command().args(["completions", "bash"]).stdout(full)).exits(3).says("cannot write to standard output");
}
