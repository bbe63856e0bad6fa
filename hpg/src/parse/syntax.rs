//! A file's syntax tree, also for the valid Java that tree-sitter-java does not know.
//!
//! The grammar reads a copy of the text in which whatever would trip it is overwritten. The copy has the same length,
//! so its tree describes the real text.

use std::ops::Range;

use tree_sitter::{Node, ParseOptions, ParseState, Tree};

use super::{MAX_DEPTH, Outline, ParseError, spelling};
use ::syntax::lex::{self, Kind, Token, text_at};

pub(super) struct File<'a> {
    pub(super) path: &'a str,
    pub(super) text: &'a str,
    /// Without comments.
    pub(super) tokens: Vec<Token<'a>>,
    /// Braces whose contents the grammar could not read, in order. They are empty in the tree.
    pub(super) opaque: Vec<Range<usize>>,
    tree: Tree,
}

/// The text to parse: in one spelling, and with the class of a compact source file written out (JLS 8.1.8).
pub(super) fn prepare(path: &str, text: &str) -> String {
    let text = spelling::normalise(text);
    if !Outline::of(&text).compact {
        return text;
    }
    let tokens = lex::code(&text);
    let imports = tokens.split_inclusive(|token| token.text == ";").take_while(|tokens| tokens[0].text == "import");
    let (imports, members) = text.split_at(imports.flatten().last().map_or(0, Token::end));
    let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".java");
    format!("{imports}\nimport module java.base;\n\nfinal class {name} {{\n{members}\n}}\n")
}

impl<'a> File<'a> {
    pub(super) fn parse(path: &'a str, text: &'a str) -> Result<Self, ParseError> {
        let tokens = lex::code(text);
        let mut depth = 0;
        let too_deep = tokens.iter().find(|token| {
            depth = lex::nesting(token).saturating_add(depth).max(0);
            depth.unsigned_abs() > MAX_DEPTH
        });
        if let Some(token) = too_deep {
            let line = line_at(text, token.start);
            return Err(ParseError::Limit { path: path.to_owned(), line, limit: MAX_DEPTH, what: "nested brackets" });
        }

        // A no-break space, pasted from a web page, would join two words into one.
        if let Some(token) = tokens.iter().find(|token| token.is_word() && token.text.contains(char::is_whitespace)) {
            return Err(ParseError::Syntax { path: path.to_owned(), line: line_at(text, token.start) });
        }

        let mut copy = plain_copy(text, &tokens);
        let mut opaque = Vec::new();
        let tree = tree_of(&copy).or_else(|_| {
            blank_annotations(&mut copy, &tokens);
            opaque = member_braces(&tokens);
            opaque.retain(|body| tree_of(&[b"class C { C() ", &copy[body.clone()], b"}"].concat()).is_err());
            opaque.iter().for_each(|body| copy[body.start + 1..body.end - 1].fill(b' '));
            tree_of(&copy)
        });
        let tree = tree.map_err(|at| ParseError::Syntax { path: path.to_owned(), line: line_at(text, at) })?;
        Ok(Self { path, text, tokens, opaque, tree })
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn text_of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a node's field, or nothing.
    pub(super) fn field(&self, node: Node, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    pub(super) fn tokens_in(&self, range: Range<usize>) -> &[Token<'a>] {
        let [start, end] = [range.start, range.end].map(|at| self.tokens.partition_point(|token| token.start < at));
        &self.tokens[start..end.max(start)]
    }

    /// `range` without the space and comments at its ends.
    pub(super) fn trim(&self, range: Range<usize>) -> Range<usize> {
        let tokens = self.tokens_in(range.clone());
        tokens.first().zip(tokens.last()).map_or(range.end..range.end, |(first, last)| first.start..last.end())
    }

    /// A dotted name, without any space or comment inside it.
    pub(super) fn dotted(&self, node: Node) -> String {
        self.tokens_in(node.byte_range()).iter().map(|token| token.text).collect()
    }

    pub(super) fn is_opaque(&self, node: Node) -> bool {
        self.opaque.binary_search_by_key(&node.start_byte(), |body| body.start).is_ok()
    }

    pub(super) fn line_of(&self, node: Node) -> usize {
        line_at(self.text, node.start_byte())
    }
}

/// A node's children, punctuation included and comments left out.
pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// A node's children without punctuation and comments.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub(super) fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk()).find(|child| child.kind() == kind)
}

/// A node and all the named nodes below it, in order. No recursion: a long sum is as deep as it is long.
pub(super) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![node];
    std::iter::from_fn(move || {
        let node = pending.pop()?;
        pending.extend(parts(node).into_iter().rev());
        Some(node)
    })
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// The tree, or the place of the first error.
fn tree_of(text: &[u8]) -> Result<Tree, usize> {
    let mut parser = ::syntax::parser();
    // Recovery from errors can take quadratic time, and its result is of no use here.
    let mut reached = 0;
    let mut stop_at_error = |state: &ParseState| {
        reached = state.current_byte_offset();
        state.has_error()
    };
    let options = ParseOptions::new().progress_callback(&mut stop_at_error);
    let tree = parser.parse_with_options(&mut |at, _| text.get(at..).unwrap_or_default(), None, Some(options));
    let tree = tree.ok_or(reached)?;
    let root = tree.root_node();
    let first_faulty = |node: &_| Node::children(node, &mut tree.walk()).find(Node::has_error);
    match std::iter::successors(Some(root).filter(Node::has_error), first_faulty).last() {
        Some(error) => Err(error.start_byte()),
        None => Ok(tree),
    }
}

/// The tokens alone, with the simplest spelling of each name and literal, and `import module m` as `import m`.
fn plain_copy(text: &str, tokens: &[Token]) -> Vec<u8> {
    let mut copy = vec![b' '; text.len()];
    for (index, token) in tokens.iter().enumerate() {
        let place = &mut copy[token.range()];
        let imports_module = token.text == "module"
            && text_at(tokens, index.wrapping_sub(1)) == "import"
            && tokens.get(index + 1).is_some_and(Token::is_word);
        match token.kind {
            Kind::Number | Kind::Quoted => place.fill(b'1'),
            Kind::Word if imports_module => {}
            Kind::Word if !token.text.is_ascii() || token.text == "_" => place.fill(b'x'),
            _ => place.copy_from_slice(token.text.as_bytes()),
        }
        if token.kind == Kind::Quoted && place.len() > 1 {
            place[0] = b'"';
            place[place.len() - 1] = b'"';
        }
    }
    ::syntax::disguise_new_syntax(&mut copy, tokens);
    copy
}

fn blank_annotations(copy: &mut [u8], tokens: &[Token]) {
    for (at, token) in tokens.iter().enumerate() {
        if token.text != "@" || !tokens.get(at + 1).is_some_and(|name| name.is_word() && name.text != "interface") {
            continue;
        }
        let mut last = at + 1;
        while text_at(tokens, last + 1) == "." && tokens.get(last + 2).is_some_and(Token::is_word) {
            last += 2;
        }
        if text_at(tokens, last + 1) == "(" {
            last = lex::closing(tokens, last + 1);
        }
        copy[token.start..tokens[last].end()].fill(b' ');
    }
}

/// The outermost braces that are not the body of a top-level or member type.
fn member_braces(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut braces = Vec::new();
    let mut in_header = false;
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        in_header |= lex::declared_type(tokens, index).is_some();
        if token.text == "(" && in_header {
            index = lex::closing(tokens, index);
        } else if token.text == "{" && !std::mem::take(&mut in_header) {
            index = lex::closing(tokens, index);
            braces.extend((tokens[index].text == "}").then(|| token.start..tokens[index].end()));
        }
        index += 1;
    }
    braces
}
