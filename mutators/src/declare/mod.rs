//! The building blocks of the variants: new types, members, bodies and supertypes.

mod enums;
mod family;
mod library;
mod members;
mod methods;
mod types;
mod values;

pub(crate) use family::family;
pub(crate) use methods::{Signature, call_overridden, named};
