//! The rules of value classes (JEP 401), whose instances have no identity and never change.

use super::{Verdict, require};
use crate::{Body, MethodKind, Node, Program, Stmt, Ty, TypeId};

pub(super) fn check_header(program: &Program, id: TypeId) -> Verdict {
    let declaration = &program[id];
    let has_no_identity = |ty: &Ty| ty.declared().is_some_and(|parent| program[parent].modifiers.is_value);
    let is_as_written = declaration.written.as_ref().is_some_and(|written| written.superclass.is_some());
    require(
        !declaration.modifiers.is_value || is_as_written || declaration.superclass().is_none_or(has_no_identity),
        "a value class extends an identity class",
    )
}

pub(super) fn check_member(program: &Program, member: Node) -> Verdict {
    match member {
        _ if !program[program.owner(member)].modifiers.is_value => Ok(()),
        Node::Type(_) => Ok(()),
        Node::Field(id) => {
            let (modifiers, is_seed) = (program[id].modifiers, program[id].body.is_seed());
            require(modifiers.is_static || modifiers.is_final || is_seed, "a mutable field in a value class")
        }
        Node::Method(id) => {
            let method = &program[id];
            require(method.modifiers.is_static || !method.modifiers.is_synchronized, "a lock on a value object")?;
            // Without a call of another constructor the whole body would run before `this` exists.
            let lacks_call = match (&method.body, method.kind) {
                (Body::Generated(code), MethodKind::Constructor) => !code.opening.iter().any(Stmt::is_delegation),
                _ => false,
            };
            require(!lacks_call, "a value object is used before it is constructed")
        }
    }
}
