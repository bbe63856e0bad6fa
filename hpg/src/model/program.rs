//! A whole program, and the edits that it takes. An edit is open until it is committed or undone.

use std::collections::BTreeSet;
use std::ops::Index;
use std::sync::Arc;

use super::arena::Arena;
use super::{
    Body, Code, Field, FieldId, Method, MethodId, MethodKind, Name, Node, Site, SiteId, Ty, TypeDecl, TypeId,
    TypeVariable, Unit, UnitId, VariableId,
};

/// One part of the open edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A type is new, or its header or its place changed.
    Type(TypeId),
    /// A method or field is new, or its declaration changed.
    Member(Node),
    /// Only the code of a method or field changed.
    Code(Node),
    Site(SiteId),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The `--release` that the program is written for.
    pub release: u8,
    /// The method that the launcher runs. Source without one can be drawn and printed, but not mutated.
    pub main: Option<MethodId>,
    /// Every identifier of the seed. No generated name is among them.
    pub reserved: Arc<BTreeSet<Name>>,
    types: Arena<TypeDecl>,
    methods: Arena<Method>,
    fields: Arena<Field>,
    variables: Arena<TypeVariable>,
    sites: Arena<Site>,
    units: Arena<Unit>,
    changes: Vec<Change>,
}

macro_rules! arenas {
    ($($arena:ident: $id:ident => $item:ty),*) => {
        $(impl Index<$id> for Program {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                self.$arena.get(id.0)
            }
        })*

        impl Program {
            $(pub fn $arena(&self) -> impl ExactSizeIterator<Item = $id> + DoubleEndedIterator + Clone + use<> {
                (0..self.$arena.len()).map($id)
            })*

            fn finish(&mut self, keep: bool) {
                $(self.$arena.finish(keep);)*
                self.changes.clear();
            }
        }
    };
}

arenas! {
    types: TypeId => TypeDecl,
    methods: MethodId => Method,
    fields: FieldId => Field,
    variables: VariableId => TypeVariable,
    sites: SiteId => Site,
    units: UnitId => Unit
}

impl Program {
    pub fn new(release: u8) -> Self {
        Self { release, ..Self::default() }
    }

    /// The binary name of the class to launch; empty if there is no `main`.
    pub fn main_class(&self) -> String {
        self.main.map(|main| self.binary_name(self[main].owner)).unwrap_or_default()
    }

    /// JLS 13.1: `p.Outer$Inner`.
    pub fn binary_name(&self, id: TypeId) -> String {
        let declaration = &self[id];
        match declaration.outer {
            Some(outer) => format!("{}${}", self.binary_name(outer), declaration.name),
            None if declaration.package.is_empty() => declaration.name.to_string(),
            None => format!("{}.{}", declaration.package, declaration.name),
        }
    }

    /// The type itself, then the types around it, from the inside out.
    pub fn enclosing(&self, id: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(id), |id| self[*id].outer)
    }

    pub fn top_level(&self, id: TypeId) -> TypeId {
        self.enclosing(id).last().unwrap_or(id)
    }

    /// The type that a node is, or is a member of.
    pub fn owner(&self, node: Node) -> TypeId {
        match node {
            Node::Type(id) => id,
            Node::Method(id) => self[id].owner,
            Node::Field(id) => self[id].owner,
        }
    }

    /// The type of `this` within a declaration.
    pub fn this_type(&self, id: TypeId) -> Ty {
        Ty::Declared(id, self[id].variables.iter().copied().map(Ty::Variable).collect())
    }

    pub fn constructors(&self, id: TypeId) -> impl Iterator<Item = MethodId> {
        self[id].methods.iter().copied().filter(|id| self[*id].kind == MethodKind::Constructor)
    }

    /// The type within which a change lies, and the generated code that it touches.
    pub(crate) fn code_of(&self, change: Change) -> (TypeId, Option<&Code>) {
        match change {
            Change::Type(id) | Change::Member(Node::Type(id)) | Change::Code(Node::Type(id)) => (id, None),
            Change::Member(Node::Method(id)) | Change::Code(Node::Method(id)) => (self[id].owner, self[id].body.code()),
            Change::Member(Node::Field(id)) | Change::Code(Node::Field(id)) => (self[id].owner, self[id].body.code()),
            Change::Site(id) => (self[self[id].method].owner, self[id].code.as_deref()),
        }
    }

    /// What the open edit has done so far, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn commit(&mut self) {
        self.finish(true);
    }

    /// Takes back everything since the last commit.
    pub fn undo(&mut self) {
        self.finish(false);
    }

    pub fn add_type(&mut self, declaration: TypeDecl) -> TypeId {
        let id = TypeId(self.types.push(declaration));
        self.changes.push(Change::Type(id));
        id
    }

    pub fn add_method(&mut self, method: Method) -> MethodId {
        let owner = method.owner;
        let id = MethodId(self.methods.push(method));
        self.types.edit(owner.0).methods.push(id);
        self.changes.push(Change::Member(Node::Method(id)));
        id
    }

    pub fn add_field(&mut self, field: Field) -> FieldId {
        let owner = field.owner;
        let id = FieldId(self.fields.push(field));
        self.types.edit(owner.0).fields.push(id);
        self.changes.push(Change::Member(Node::Field(id)));
        id
    }

    pub fn add_variable(&mut self, variable: TypeVariable) -> VariableId {
        VariableId(self.variables.push(variable))
    }

    pub(crate) fn add_site(&mut self, site: Site) -> SiteId {
        SiteId(self.sites.push(site))
    }

    pub(crate) fn add_unit(&mut self, unit: Unit) -> UnitId {
        UnitId(self.units.push(unit))
    }

    /// Sets the superclass, or gives the present one other type arguments.
    pub fn set_superclass(&mut self, id: TypeId, superclass: Ty) {
        self.note_subtype(id, &superclass);
        self.edit_type(id).superclass = Some(superclass);
    }

    /// Adds a direct superinterface, or gives a present one other type arguments.
    pub fn add_interface(&mut self, id: TypeId, interface: Ty) {
        self.note_subtype(id, &interface);
        let interfaces = &mut self.edit_type(id).interfaces;
        match interfaces.iter_mut().find(|old| old.declared().is_some() && old.declared() == interface.declared()) {
            Some(old) => *old = interface,
            None => interfaces.push(interface),
        }
    }

    /// Makes a top-level type a member of `outer`, which must not lie within it.
    pub fn nest(&mut self, id: TypeId, outer: TypeId) {
        self.types.edit(outer.0).nested.push(id);
        self.edit_type(id).outer = Some(outer);
    }

    pub fn edit_type(&mut self, id: TypeId) -> &mut TypeDecl {
        self.changes.push(Change::Type(id));
        self.types.edit(id.0)
    }

    pub fn edit_method(&mut self, id: MethodId) -> &mut Method {
        self.changes.push(Change::Member(Node::Method(id)));
        self.methods.edit(id.0)
    }

    pub fn edit_field(&mut self, id: FieldId) -> &mut Field {
        self.changes.push(Change::Member(Node::Field(id)));
        self.fields.edit(id.0)
    }

    /// Bounds are set before the variable's declaration is first checked, and stay as they are.
    pub fn edit_variable(&mut self, id: VariableId) -> &mut TypeVariable {
        self.variables.edit(id.0)
    }

    pub fn edit_site(&mut self, id: SiteId) -> &mut Site {
        self.changes.push(Change::Site(id));
        self.sites.edit(id.0)
    }

    pub fn set_code(&mut self, id: MethodId, code: Code) {
        self.changes.push(Change::Code(Node::Method(id)));
        self.methods.edit(id.0).body = Body::Generated(Arc::new(code));
    }

    fn note_subtype(&mut self, id: TypeId, supertype: &Ty) {
        if let Some(parent) = supertype.declared().filter(|parent| !self[*parent].subtypes.contains(&id)) {
            self.types.edit(parent.0).subtypes.push(id);
        }
    }
}
