//! From "the oracle saw a failure" to a short list of small, distinct, explained bugs on disk.
//!
//! An [`Occurrence`] is one program that fails in one way. A [`Bundle`] is one bug: a folder with its best occurrence,
//! the reduced case and a few others. The [`Store`] files each occurrence by its symptom, which costs nothing, and
//! corrects that as `triage` finds the time to reduce them. `docs/findings.md` has the rules and the reasons.

mod budget;
mod bundle;
mod disk;
mod event;
mod finding;
mod group;
mod jtreg;
mod likeness;
mod merge;
mod occurrence;
mod reduction;
mod report;
mod script;
mod script_bundle;
mod shape;
mod shelves;
mod store;
mod symptom;
#[cfg(test)]
mod tests;
mod text;
mod triage;

pub(crate) use bundle::Bundle;
pub(crate) use event::Event;
pub(crate) use finding::Finding;
pub(crate) use merge::merge;
pub(crate) use occurrence::{Occurrence, Origin};
pub(crate) use script::Script;
pub(crate) use store::{Counts, Store};
pub(crate) use symptom::toolchain_of;
pub(crate) use text::difference;
