//! Methods of the library that generated types override, and the ways in which the library calls them back.
//! A whole-program optimiser sees no such call, and must still keep the method, its name and its signature.

use hpg::Ty;

use crate::statements::library::Call;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Object,
    Class,
    Interface,
}

pub(crate) struct Hook {
    pub(crate) origin: Origin,
    /// The type that declares it, and its type argument if it takes one.
    supertype: (&'static str, Option<Ty>),
    pub(crate) name: &'static str,
    /// In the letters of a [`Call`].
    pub(crate) parameters: &'static str,
    pub(crate) result: char,
    /// Each takes the object, and then its other operands. A resource has none: `try` closes it.
    pub(crate) callbacks: &'static [Call],
}

const fn hook(
    origin: Origin,
    supertype: (&'static str, Option<Ty>),
    (name, parameters, result): Call,
    callbacks: &'static [Call],
) -> Hook {
    Hook { origin, supertype, name, parameters, result, callbacks }
}

#[rustfmt::skip]
pub(crate) static HOOKS: [Hook; 11] = [
    hook(Origin::Object, ("Object", None), ("toString", "", 'S'), &[
        ("String.valueOf({})", "", 'S'),
        ("(\"is \" + {})", "", 'S'),
        ("new StringBuilder().append({}).length()", "", 'I'),
        ("java.util.Objects.toString({})", "", 'S'),
        ("((Object) {}).toString()", "", 'S'),
    ]),
    hook(Origin::Object, ("Object", None), ("hashCode", "", 'I'), &[
        ("java.util.Objects.hashCode({})", "", 'I'),
        ("java.util.Objects.hash({}, {})", "I", 'I'),
        ("((Object) {}).hashCode()", "", 'I'),
    ]),
    hook(Origin::Object, ("Object", None), ("equals", "O", 'Z'), &[
        ("java.util.Objects.equals({}, {})", "S", 'Z'),
        ("((Object) {}).equals({})", "O", 'Z'),
    ]),
    hook(Origin::Interface, ("Runnable", None), ("run", "", 'V'), &[("((Runnable) {}).run()", "", 'V')]),
    hook(Origin::Interface, ("AutoCloseable", None), ("close", "", 'V'), &[]),
    hook(Origin::Interface, ("java.util.function.IntSupplier", None), ("getAsInt", "", 'I'), &[
        ("((java.util.function.IntSupplier) {}).getAsInt()", "", 'I'),
        ("java.util.OptionalInt.empty().orElseGet({})", "", 'I'),
    ]),
    hook(Origin::Interface, ("java.util.function.IntUnaryOperator", None), ("applyAsInt", "I", 'I'), &[
        ("((java.util.function.IntUnaryOperator) {}).applyAsInt({})", "I", 'I'),
        ("{}.andThen(Integer::reverse).applyAsInt({})", "I", 'I'),
    ]),
    hook(Origin::Interface, ("java.util.function.Supplier", Some(Ty::String)), ("get", "", 'S'), &[
        ("((java.util.function.Supplier<String>) {}).get()", "", 'S'),
        ("java.util.Optional.<String>empty().orElseGet({})", "", 'S'),
    ]),
    hook(Origin::Class, ("java.util.ArrayList", Some(Ty::String)), ("size", "", 'I'), &[
        ("((java.util.Collection<?>) {}).size()", "", 'I'),
        ("java.util.Collections.unmodifiableList({}).size()", "", 'I'),
    ]),
    hook(Origin::Class, ("java.util.BitSet", None), ("cardinality", "", 'I'), &[
        ("((java.util.BitSet) {}).cardinality()", "", 'I'),
    ]),
    // The documentation of `Random` says how each of these calls `next`.
    hook(Origin::Class, ("java.util.Random", None), ("next", "I", 'I'), &[
        ("{}.nextInt()", "", 'I'),
        ("{}.nextLong()", "", 'J'),
    ]),
];

impl Hook {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        HOOKS.iter().find(|hook| hook.name == name)
    }

    pub(crate) fn supertype(&self) -> Ty {
        let (name, argument) = &self.supertype;
        Ty::Library((*name).into(), argument.iter().cloned().collect())
    }
}
