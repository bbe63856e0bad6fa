//! A seed's source as the model keeps it: text with holes, and what the parser knows about changing it safely.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Code, FieldId, MethodId, Name, SiteId, TypeId, UnitId, Var};

/// A node of the program graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    Type(TypeId),
    Method(MethodId),
    Field(FieldId),
}

/// Seed source with `\n` line ends.
pub type Text = Vec<Piece>;

#[derive(Clone, Debug)]
pub enum Piece {
    Verbatim(String),
    /// The simple name of a top-level type, wherever it is not being declared (a constructor's name is a
    /// declaration). It gains a qualifier when the type is nested. A type that is not `movable` needs no holes.
    Type(TypeId),
    /// The declaration of a member type, from its first modifier to its closing brace.
    Nested(TypeId),
    /// Directly before a statement's first token, or before the closing brace of an empty block.
    Site(SiteId),
}

/// A source file of the seed.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Where it is printed: in its package's folder, and named after its public type if it has one.
    pub path: String,
    /// Everything before the first type, verbatim: comments, the package declaration and the imports.
    pub preamble: String,
}

/// How a seed spells one of its types, and which edits it can take.
#[derive(Clone, Debug)]
pub struct Written {
    pub unit: UnitId,
    /// Annotations and modifiers; may be empty.
    pub modifiers: Text,
    /// From the keyword to the end of the type parameters or record header: `class Pair<A, B>`.
    pub head: Text,
    /// Without `extends`.
    pub superclass: Option<Text>,
    /// One text for each of the first of [`TypeDecl::interfaces`](super::TypeDecl::interfaces).
    pub interfaces: Vec<Text>,
    /// Without `permits`.
    pub permits: Option<Text>,
    /// What stands between the braces. Members can be appended, so an enum's constants end with `;`.
    pub body: Text,
    /// Every identifier in the declaration, those in its member types too.
    pub names: BTreeSet<Name>,
    /// `.super` stands somewhere in it.
    pub qualifies_super: bool,
    /// It may gain members and supertypes, and generated code may name it and initialise it. False for annotation
    /// and `@FunctionalInterface` interfaces, for inner classes of generic classes, for a name that is declared twice
    /// or also used for a variable, and wherever the parser is unsure of the declaration.
    pub open: bool,
    /// It is top-level and may be nested in another type of its package: every mention of it is a hole, none is in an
    /// import or another package, and it neither is sealed nor has a sealed supertype.
    pub movable: bool,
    /// Generated code may construct and extend it: `new C()` compiles within its package, and its own constructor
    /// and instance initialisers hold no call, `new`, loop or `throw`, and declare no exception.
    pub cheap: bool,
}

/// A place in a seed's method, constructor or initialiser where a block can be inserted. There are none inside
/// lambdas, local or anonymous classes or code with syntax errors, nor before `this(...)` or `super(...)`.
#[derive(Clone, Debug)]
pub struct Site {
    pub method: MethodId,
    /// Some of the primitive locals and parameters that are definitely assigned here. Admission removes those whose
    /// values vary between runs.
    pub locals: Vec<Var>,
    /// How often one run of the seed passes here. Zero, which keeps code out, until admission has counted, and where
    /// the count varies or another thread passes.
    pub runs: u64,
    pub code: Option<Arc<Code>>,
}
