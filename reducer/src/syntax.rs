//! Syntax trees: tree-sitter's, copied into a flat list that is cheap to walk and bounded in depth.

use std::hash::{Hash, Hasher};
use std::iter::successors;
use std::ops::Range;

/// Whatever lies deeper becomes one [`OPAQUE`] leaf, so the rest of the crate may recurse over a tree.
const MAX_DEPTH: usize = 150;

/// The kind of a leaf that stands for text which is too deep, or which the grammar does not understand.
pub(crate) const OPAQUE: &str = "opaque";

pub(crate) fn is_java(path: &str) -> bool {
    path.ends_with(".java")
}

/// A file with its tree. One that is not Java is a single opaque node.
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) has_errors: bool,
    /// In preorder, without comments.
    entries: Vec<Entry>,
}

struct Entry {
    kind: &'static str,
    field: &'static str,
    named: bool,
    bytes: Range<usize>,
    parent: Option<usize>,
    /// The index after this node's last descendant.
    after: usize,
}

impl File {
    pub(crate) fn parse(path: String, text: String) -> Self {
        let tree = is_java(&path).then(|| ::syntax::tree(&text));
        let has_errors = tree.as_ref().is_some_and(|tree| tree.root_node().has_error());
        let whole = Entry { kind: OPAQUE, field: "", named: true, bytes: 0..0, parent: None, after: 1 };
        let mut entries = tree.map_or_else(|| vec![whole], |tree| flatten(&tree));
        entries[0].bytes = 0..text.len();
        Self { path, text, has_errors, entries }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { file: self, index: 0 }
    }
}

fn flatten(tree: &tree_sitter::Tree) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut open = Vec::new();
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        if !matches!(node.kind(), "line_comment" | "block_comment") {
            let opaque = (open.len() >= MAX_DEPTH && node.child_count() > 0) || is_misread(node);
            let index = entries.len();
            entries.push(Entry {
                kind: if opaque { OPAQUE } else { node.kind() },
                field: cursor.field_name().unwrap_or(""),
                named: node.is_named(),
                bytes: node.byte_range(),
                parent: open.last().copied(),
                after: index + 1,
            });
            if !opaque && node.kind() != "string_literal" && cursor.goto_first_child() {
                open.push(index);
                continue;
            }
        }
        while !cursor.goto_next_sibling() {
            let Some(closed) = open.pop() else { return entries };
            entries[closed].after = entries.len();
            cursor.goto_parent();
        }
    }
}

/// Whether this is the statement or declaration around a syntax error, whose tokens cannot be trusted.
fn is_misread(node: tree_sitter::Node<'_>) -> bool {
    let holds_items = |kind: &str| matches!(kind, "program" | "block") || kind.ends_with("_body");
    if !node.has_error() {
        return false;
    }
    let mut cursor = node.walk();
    let mut faulty = node.children(&mut cursor).filter(tree_sitter::Node::has_error);
    if holds_items(node.kind()) {
        faulty.any(|child| child.is_error() || child.is_missing())
    } else {
        node.is_error() || node.is_missing() || faulty.any(|child| !holds_items(child.kind()))
    }
}

/// A place in a file's tree. Kinds and fields have tree-sitter-java's names.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) file: &'a File,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.file, other.file)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(std::ptr::from_ref(self.file).addr().wrapping_add(self.index << 20));
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.file.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { file: self.file, index }
    }

    pub(crate) fn kind(self) -> &'static str {
        self.entry().kind
    }

    pub(crate) fn is(self, kind: &str) -> bool {
        self.kind() == kind
    }

    /// The field of its parent that this node fills, or "".
    pub(crate) fn role(self) -> &'static str {
        self.entry().field
    }

    /// False for keywords and punctuation.
    pub(crate) fn is_named(self) -> bool {
        self.entry().named
    }

    pub(crate) fn is_leaf(self) -> bool {
        self.entry().after == self.index + 1
    }

    pub(crate) fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub(crate) fn text(self) -> &'a str {
        self.file.text.get(self.bytes()).unwrap_or("")
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// The parent; for a root, the root.
    pub(crate) fn up(self) -> Self {
        self.parent().unwrap_or(self)
    }

    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    pub(crate) fn and_ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        let within = move |index| (index < self.entry().after).then(|| self.at(index));
        successors(within(self.index + 1), move |child| within(child.entry().after))
    }

    /// The children other than keywords and punctuation.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.is_named())
    }

    pub(crate) fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    pub(crate) fn child(self, kind: &str) -> Option<Self> {
        self.children().find(|child| child.is(kind))
    }

    /// This node and all below it, in source order.
    pub(crate) fn walk(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().after).map(move |index| self.at(index))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        std::ptr::eq(self.file, other.file) && (self.index..self.entry().after).contains(&other.index)
    }
}
