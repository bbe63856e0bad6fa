//! Seed code is text that nothing type-checks, so no new edge may change what a name in it means.

use super::{Verdict, require};
use crate::typing::closure;
use crate::{Access, Method, MethodId, Program, Ty, TypeId, UnitId, Written};

/// The direct supertypes that the seed itself gave a type.
pub(super) fn written_supertypes(program: &Program, id: TypeId) -> impl Iterator<Item = TypeId> {
    let declaration = &program[id];
    declaration.written.iter().flat_map(|written| {
        let superclass = declaration.superclass().filter(|_| written.superclass.is_some());
        superclass
            .into_iter()
            .chain(declaration.interfaces().iter().take(written.interfaces.len()))
            .filter_map(Ty::declared)
    })
}

pub(super) fn check(program: &Program, id: TypeId) -> Verdict {
    let original = closure([id], |id| written_supertypes(program, id));
    let gained =
        || program.ancestors(id).into_iter().filter(|id| program[*id].written.is_some() && !original.contains(id));
    // What a library type declares is unknown, so it could capture a name or leave a method abstract.
    let extends_library = |id: TypeId| program[id].supertypes().any(|ty| matches!(ty, Ty::Library(..)));
    require(!gained().any(extends_library), "inherits unknown members from the library")?;

    let Some(written) = &program[id].written else { return Ok(()) };
    // Its anonymous subclasses and lambdas could not implement a new method, and the seed's overloads were chosen
    // for the supertypes that it had.
    let is_abstract = |id: &MethodId| program[*id].body.is_seed() && program[*id].modifiers.is_abstract;
    require(
        !gained().flat_map(|id| program[id].methods()).any(is_abstract),
        "it would have to implement a method of the seed",
    )?;
    require(
        gained().all(|ancestor| !selects_overload(program, ancestor)),
        "an overload of the seed could become ambiguous",
    )?;
    require(!names_redundant_supertype(program, id, written), "an `I.super` of the seed could become redundant")?;
    // An inherited member hides those of the enclosing types (JLS 6.4.1, 15.12.1).
    require(gained().all(|ancestor| is_apart(program, ancestor, written)), "an inherited member could capture a name")?;
    if written.movable && program[id].outer().is_some() {
        let is_hidden = program.enclosing(id).any(|id| program[id].modifiers.access == Access::Private);
        require(!is_hidden, "a type is not accessible")?;
        let mut around = program.enclosing(id).skip(1).flat_map(|outer| program.ancestors(outer));
        require(around.all(|other| is_apart(program, other, written)), "an enclosing member could capture a name")?;
        require(
            has_one_unit(program, program.top_level(id), written.unit),
            "seed types with different imports in one file",
        )?;
    }
    Ok(())
}

/// `I.super.m()` needs an `I` that no other direct supertype extends (JLS 15.12.1).
fn names_redundant_supertype(program: &Program, id: TypeId, written: &Written) -> bool {
    let repeats_another = |supertype: TypeId| {
        let ancestors = program.ancestors(supertype);
        written_supertypes(program, id).any(|other| other != supertype && ancestors.contains(&other))
    };
    written.qualifies_super && program[id].supertypes().filter_map(Ty::declared).any(repeats_another)
}

/// Whether `written` uses no name of a member that the seed gave to `id`.
fn is_apart(program: &Program, id: TypeId, written: &Written) -> bool {
    let declaration = &program[id];
    let methods = declaration.methods().iter().map(|id| &program[*id].name);
    let fields = declaration.fields().iter().map(|id| &program[*id].name);
    let was_member = |id: &&TypeId| program[**id].written.as_ref().is_some_and(|written| !written.movable);
    let types = declaration.nested().iter().filter(was_member).map(|id| &program[*id].name);
    !methods.chain(fields).chain(types).any(|name| written.names.contains(name))
}

/// Whether an overloaded method or constructor of the seed has a parameter of this type.
fn selects_overload(program: &Program, id: TypeId) -> bool {
    let written = || program.methods().map(|id| &program[id]).take_while(|method| method.body.is_seed());
    let takes_it = |method: &&Method| {
        method.parameters.iter().any(|parameter| parameter.ty.contains(&|ty| ty.declared() == Some(id)))
    };
    written().filter(takes_it).any(|method| {
        written().any(|other| {
            other.name == method.name
                && other.parameters.len() == method.parameters.len()
                && other.parameters != method.parameters
        })
    })
}

fn has_one_unit(program: &Program, top: TypeId, unit: UnitId) -> bool {
    let within = closure([top], |id| program[id].nested().iter().copied());
    within.iter().filter_map(|id| program[*id].written.as_ref()).all(|written| written.unit == unit)
}
