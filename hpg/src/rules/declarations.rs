//! The rules for a type's header and for each member on its own.

use super::{Use, Verdict, inheritance, require, seeds, values};
use crate::typing::closure;
use crate::{
    Access, Body, FieldId, Lineage, MethodId, MethodKind, Node, Program, Stmt, Ty, TypeId, TypeKind, VariableId,
};

const PRIVATE_INTERFACE_METHODS: u8 = 9;
const STATIC_MEMBERS_OF_INNER_CLASSES: u8 = 16;

pub(super) fn members(program: &Program, id: TypeId) -> impl Iterator<Item = Node> {
    let declaration = &program[id];
    declaration.methods().iter().copied().map(Node::Method).chain(declaration.fields().iter().copied().map(Node::Field))
}

/// JLS 8.1.4, 9.1.3: a type depends on its supertypes and on the types around them.
pub(super) fn check_acyclic(program: &Program, id: TypeId) -> Verdict {
    let needs = |id: TypeId| program[id].supertypes().filter_map(Ty::declared).chain(program[id].outer());
    require(!closure(needs(id), needs).contains(&id), "cyclic inheritance")
}

pub(super) fn check_header(program: &Program, id: TypeId) -> Verdict {
    let declaration = &program[id];
    check_place(program, id)?;
    for supertype in declaration.supertypes() {
        check_supertype(program, id, supertype)?;
    }
    for interface in declaration.interfaces().iter().filter_map(Ty::declared) {
        require(program[interface].is_interface(), "a class where an interface is expected")?;
    }
    if let Some(superclass) = declaration.superclass().and_then(Ty::declared) {
        check_superclass(program, id, superclass)?;
    }
    // JLS 8.1.5.
    require(!Lineage::within(program, id).is_inconsistent, "inherits one interface with different arguments")?;
    // JLS 8.1.2.
    let is_generic = enclosing_instances(program, id).any(|id| !program[id].variables.is_empty());
    require(!(is_generic && program.is_throwable(id)), "a generic class extends Throwable")?;
    // The model has no type for `Outer<T>.Inner`.
    let is_inner_of_generic = enclosing_instances(program, id).skip(1).any(|id| !program[id].variables.is_empty());
    require(!is_inner_of_generic || declaration.written.is_some(), "an inner class of a generic class")?;
    for variable in &declaration.variables {
        check_bounds(program, *variable)?;
        program[*variable].bounds.iter().try_for_each(|bound| check_named_in_header(program, id, bound))?;
    }
    values::check_header(program, id)?;
    seeds::check(program, id)
}

/// The type, and the types around it that it has an instance of.
fn enclosing_instances(program: &Program, id: TypeId) -> impl Iterator<Item = TypeId> {
    std::iter::successors(Some(id), |id| program[*id].outer().filter(|_| program[*id].is_inner()))
}

fn check_place(program: &Program, id: TypeId) -> Verdict {
    let declaration = &program[id];
    let access = declaration.modifiers.access;
    let Some(outer) = declaration.outer() else {
        return require(matches!(access, Access::Package | Access::Public), "a private or protected top-level type");
    };
    // JLS 8.1, 9.5.
    require(
        program.enclosing(outer).all(|outer| program[outer].name != declaration.name),
        "named like an enclosing type",
    )?;
    require(program[outer].package == declaration.package, "nested across packages")?;
    let suits_interface = access == Access::Public && declaration.modifiers.is_static;
    require(suits_interface || !program[outer].is_interface(), "a member type of an interface is public and static")?;
    check_static_member(program, outer, declaration.modifiers.is_static)
}

/// JLS 8.1.3.
fn check_static_member(program: &Program, owner: TypeId, is_static: bool) -> Verdict {
    let is_allowed = program.release >= STATIC_MEMBERS_OF_INNER_CLASSES || !program[owner].is_inner();
    require(is_allowed || !is_static, "a static member of an inner class")
}

/// JLS 6.6.1: the header of a top-level type is outside its body.
fn check_named_in_header(program: &Program, id: TypeId, ty: &Ty) -> Verdict {
    let is_private = |ty: &Ty| {
        ty.declared()
            .is_some_and(|named| program.enclosing(named).any(|id| program[id].modifiers.access == Access::Private))
    };
    require(program[id].outer().is_some() || !ty.contains(&is_private), "a type is not accessible")?;
    Use::Type(ty.clone()).check(program, id)
}

fn check_supertype(program: &Program, id: TypeId, supertype: &Ty) -> Verdict {
    check_named_in_header(program, id, supertype)?;
    let Some(parent) = supertype.declared() else { return Ok(()) };
    let is_generated = program[id].written.is_none();
    require(!is_generated || supertype.arguments().len() == program[parent].variables.len(), "a raw supertype")?;
    if program[parent].modifiers.is_sealed {
        // JLS 8.1.6. A seed's `permits` clause and modifiers are text, and stay as they are.
        let is_permitted =
            is_generated == program[parent].written.is_none() && program[id].package == program[parent].package;
        require(is_permitted, "not permitted by a sealed type")?;
        require(
            is_generated || seeds::written_supertypes(program, id).any(|id| id == parent),
            "not permitted by a sealed type",
        )?;
        let is_listed = |ty: &Ty| check_named_in_header(program, parent, ty).is_ok();
        require(!is_generated || is_listed(&id.into()), "not permitted by a sealed type")?;
    }
    Ok(())
}

/// JLS 8.1.4, 8.8.7.
fn check_superclass(program: &Program, id: TypeId, superclass: TypeId) -> Verdict {
    let (declaration, parent) = (&program[id], &program[superclass]);
    require(declaration.kind == TypeKind::Class && parent.kind == TypeKind::Class, "only classes extend classes")?;
    require(!parent.modifiers.is_final, "extends a final class")?;
    require(declaration.rank >= parent.rank, "construction might not end")?;
    let constructors: Vec<_> = program.constructors(id).collect();
    let is_as_written = declaration.written.as_ref().is_some_and(|written| written.superclass.is_some());
    if is_as_written && !constructors.is_empty() {
        return Ok(());
    }
    if let Some(outer) = parent.outer().filter(|_| parent.is_inner()) {
        let has_instance = enclosing_instances(program, id).skip(1).any(|id| program.inherits(id, outer));
        require(has_instance, "no enclosing instance for the superclass")?;
    }
    let delegates = |id: &MethodId| {
        program[*id].body.code().is_some_and(|code| code.opening.iter().any(|it| matches!(it, Stmt::Delegate(..))))
    };
    if is_as_written || (!constructors.is_empty() && constructors.iter().all(delegates)) {
        return Ok(());
    }
    Use::Constructor(superclass, None).check(program, id)
}

/// JLS 4.4, 4.9.
pub(super) fn check_bounds(program: &Program, id: VariableId) -> Verdict {
    let bounds = &program[id].bounds;
    if bounds.len() < 2 {
        return Ok(());
    }
    let is_class = |ty: &Ty| ty.declared().is_some_and(|id| !program[id].is_interface());
    require(!bounds[1..].iter().any(is_class), "a class where an interface is expected")?;
    let intersection = Lineage::of(program, &Ty::Variable(id));
    require(!intersection.is_inconsistent, "inherits one interface with different arguments")?;
    inheritance::check_intersection(&intersection)
}

pub(super) fn check_member(program: &Program, member: Node) -> Verdict {
    let owner = program.owner(member);
    let declaration = &program[owner];
    let (modifiers, types): (_, Vec<&Ty>) = match member {
        Node::Type(_) => return Ok(()),
        Node::Field(id) => {
            let field = &program[id];
            let is_twin = |other: &FieldId| *other != id && program[*other].name == field.name;
            require(!declaration.fields().iter().any(is_twin), "a field is declared twice")?;
            // JLS 8.10.3.
            let is_added_state = !field.modifiers.is_static && matches!(field.body, Body::Absent | Body::Generated(_));
            require(!(is_added_state && declaration.kind == TypeKind::Record), "an instance field in a record")?;
            (field.modifiers, vec![&field.ty])
        }
        Node::Method(id) => {
            check_method(program, id)?;
            let method = &program[id];
            (
                method.modifiers,
                method.parameters.iter().map(|parameter| &parameter.ty).chain([&method.result]).collect(),
            )
        }
    };
    check_static_member(program, owner, modifiers.is_static)?;
    values::check_member(program, member)?;
    // JLS 8.1.2.
    let is_class_variable = |ty: &Ty| matches!(ty, Ty::Variable(id) if declaration.variables.contains(id));
    require(
        !(modifiers.is_static && types.iter().any(|ty| ty.contains(&is_class_variable))),
        "a class's type variable in a static member",
    )
}

fn check_method(program: &Program, id: MethodId) -> Verdict {
    let method = &program[id];
    let (declaration, modifiers) = (&program[method.owner], method.modifiers);
    method.variables.iter().try_for_each(|variable| check_bounds(program, *variable))?;
    if method.kind == MethodKind::Constructor && !method.body.is_seed() {
        let others = program.constructors(method.owner).filter(|other| *other != id);
        others.into_iter().try_for_each(|other| inheritance::check_overloads(program, id, other))?;
    }
    if !declaration.is_interface() {
        // JLS 8.1.1.1, 8.4.3.1.
        let may_be_abstract = declaration.modifiers.is_abstract || declaration.kind == TypeKind::Enum;
        return require(may_be_abstract || !modifiers.is_abstract, "an abstract method in a concrete class");
    }
    // JLS 9.4, 9.4.1.2.
    require(method.kind == MethodKind::Method, "a constructor or initialiser in an interface")?;
    let may_be_private = modifiers.access == Access::Private && program.release >= PRIVATE_INTERFACE_METHODS;
    require(modifiers.access == Access::Public || may_be_private, "an interface method that is not public")?;
    require(!(modifiers.is_final || modifiers.is_synchronized), "a final or synchronized interface method")?;
    let is_of_object = match &method.parameters[..] {
        [] => matches!(&*method.name, "toString" | "hashCode"),
        [only] => &*method.name == "equals" && only.ty == Ty::Object,
        _ => false,
    };
    require(modifiers.is_abstract || !is_of_object, "a default method overrides a method of Object")
}
