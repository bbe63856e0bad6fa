//! A whole small hierarchy around one method, drawn at once. Which declaration a call reaches depends on the kind,
//! package and access of every type on the way, and single edits seldom line up enough of them.

use hpg::{
    Access, Expr, Lineage, Method, MethodId, MethodKind, Modifiers, Rank, Receiver, Ty, TypeId, TypeKind, Use,
    Violation,
};

use super::named;
use crate::edit::{Attempt, Edit, is_concrete, is_interface};
use crate::names::Noun;
use crate::writer::Writer;

/// A few interfaces, then a few classes. Each may declare the method again, in any way that Java allows.
pub(crate) fn family(edit: &mut Edit) -> Attempt {
    let (name, waiting) = (edit.name(Noun::Method), edit.unused.len());
    let parameters = named(if edit.dice.chance(0.3) { vec![Ty::INT] } else { Vec::new() });
    let interfaces = edit.dice.one_of([0, 1, 1, 2, 2, 2, 3]);
    let count = interfaces + if interfaces == 0 { edit.dice.int(3..=4) } else { edit.dice.int(2..=3) };
    let (mut types, mut methods) = (Vec::new(), Vec::new());
    for position in 0..count {
        let kind = if position < interfaces { TypeKind::Interface } else { TypeKind::Class };
        let id = add_member(edit, kind, &types, position + 1 == count)?;
        // Classes that only inherit are what tools get wrong most, as long as there is something to inherit.
        let odds = if kind == TypeKind::Class && interfaces > 0 { 0.3 } else { 0.8 };
        if position == 0 || edit.dice.chance(odds) {
            let blank = Method::new(id, name.clone(), MethodKind::Method, Modifiers::default());
            let method = Method { parameters: parameters.clone(), result: Ty::INT, rank: Rank::Leaf, ..blank };
            methods.push(declare_again(edit, method, &methods)?);
        }
        types.push(id);
    }
    edit.repair()?;
    edit.unused.truncate(waiting);
    types.retain(|id| is_concrete(edit.program, *id));
    let mut is_any_called = false;
    for class in types.into_iter().rev().take(3) {
        is_any_called |= call(edit, class, &methods);
    }
    if is_any_called { Ok(()) } else { Err(Violation("nothing could use it")) }
}

/// A type in any package, below some of the earlier ones.
fn add_member(edit: &mut Edit, kind: TypeKind, earlier: &[TypeId], is_last: bool) -> Attempt<TypeId> {
    let id = edit.new_type(kind, None);
    let access = if edit.dice.chance(if kind == TypeKind::Class { 0.9 } else { 0.7 }) {
        Access::Public
    } else {
        Access::Package
    };
    let is_abstract = kind == TypeKind::Interface || (!is_last && edit.dice.chance(0.35));
    edit.program.edit_type(id).modifiers = Modifiers { is_abstract, ..access.into() };
    let visible = earlier.iter().rev().copied().filter(|other| edit.program.can_name(id, *other));
    let (interfaces, classes): (Vec<_>, Vec<_>) = visible.partition(|other| is_interface(edit.program, *other));
    let superclass = classes.into_iter().find(|_| interfaces.is_empty() || edit.dice.chance(0.6));
    let mut supertypes: Vec<_> = interfaces.iter().copied().filter(|_| edit.dice.chance(0.45)).collect();
    supertypes.extend(superclass);
    if supertypes.is_empty() && edit.dice.chance(0.8) {
        supertypes.extend(edit.dice.pick(&interfaces));
    }
    supertypes.into_iter().try_for_each(|supertype| edit.inherit(id, supertype))?;
    Ok(id)
}

/// Declares the method with any access that is no weaker than that of what it overrides.
fn declare_again(edit: &mut Edit, mut method: Method, earlier: &[MethodId]) -> Attempt<MethodId> {
    let (program, owner) = (&*edit.program, method.owner);
    let overridden = earlier.iter().map(|id| &program[*id]).filter(|other| {
        let is_in_reach =
            other.modifiers.access > Access::Package || program[other.owner].package == program[owner].package;
        program.inherits(owner, other.owner) && is_in_reach
    });
    let least = overridden.map(|other| other.modifiers.access).max().unwrap_or(Access::Private);
    let access = edit.dice.one_of([
        Access::Private,
        Access::Package,
        Access::Package,
        Access::Package,
        Access::Protected,
        Access::Public,
    ]);
    let access = if is_interface(program, owner) { Access::Public } else { access.max(least) };
    let is_abstract = program[owner].modifiers.is_abstract && access > Access::Private && edit.dice.chance(0.3);
    method.modifiers = Modifiers { is_abstract, ..access.into() };
    let id = edit.add_method(method);
    if !is_abstract {
        edit.write_body(id)?;
    }
    Ok(id)
}

/// Calls the method on an instance of `class`: from anywhere, and from within reach of each declaration that is not
/// public. Tells whether any call could be written.
fn call(edit: &mut Edit, class: TypeId, methods: &[MethodId]) -> bool {
    let through = |writer: &mut Writer, view: TypeId| {
        let object = writer.instance(class, &class.into())?.expr;
        let named = Lineage::within(writer.program, view).resolve(methods[0])?;
        let object: Expr = if view == class { object } else { object.cast(view.into()) };
        writer.invoke(Receiver::Value(Box::new(object), view.into()), named)
    };
    let ancestors = edit.program.ancestors(class);
    let guards = methods.iter().filter(|id| edit.program[**id].modifiers.access < Access::Public);
    let mut views: Vec<_> = guards.map(|id| edit.program[*id].owner).filter(|id| ancestors.contains(id)).collect();
    views.extend(ancestors.iter().filter(|id| edit.dice.chance(if **id == class { 0.8 } else { 0.25 })));
    let mut is_any_called = false;
    for view in views {
        if Lineage::within(edit.program, view).resolve(methods[0]).is_some() {
            is_any_called |= edit
                .insert(Some(view), &|writer| writer.may(Use::Type(view.into())).and_then(|()| through(writer, view)))
                .is_ok();
        }
    }
    is_any_called
}
