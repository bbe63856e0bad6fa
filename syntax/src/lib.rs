//! Java's tokens, and tree-sitter's trees for Java that is newer than its grammar.

pub mod lex;

use lex::{Token, text_at};
use tree_sitter::{Parser, Tree};

pub fn parser() -> Parser {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar fits this version of tree-sitter");
    parser
}

/// The tree of any text, with error nodes where it is not Java.
pub fn tree(text: &str) -> Tree {
    let mut copy = text.as_bytes().to_vec();
    disguise_new_syntax(&mut copy, &lex::code(text));
    parser().parse(copy, None).expect("the parser has a language, and nothing cancels it")
}

/// Overwrites what the grammar does not know with old Java of the same length, so that the copy's tree describes the
/// real text. The modifier `value` becomes a node of the kind `final`, and a `super(...)` or `this(...)` that follows
/// other statements (JLS 8.8.7) becomes a method invocation.
pub fn disguise_new_syntax(copy: &mut [u8], tokens: &[Token]) {
    for (index, token) in tokens.iter().enumerate() {
        let ends_prologue = matches!(token.text, "super" | "this")
            && text_at(tokens, index + 1) == "("
            && matches!(text_at(tokens, index.wrapping_sub(1)), ";" | "}");
        if ends_prologue {
            copy[token.start] = b'$';
        } else if is_value_modifier(tokens, index) {
            copy[token.range()].copy_from_slice(b"final");
        }
    }
}

/// Whether the text declares a value class (JEP 401).
pub fn has_value_class(text: &str) -> bool {
    let tokens = lex::code(text);
    (0..tokens.len()).any(|index| is_value_modifier(&tokens, index))
}

fn is_value_modifier(tokens: &[Token], index: usize) -> bool {
    const OTHERS: [&str; 10] =
        ["public", "protected", "private", "abstract", "static", "final", "strictfp", "sealed", "non", "-"];
    let keyword = || (index + 1..tokens.len()).find(|&next| !OTHERS.contains(&tokens[next].text));
    tokens[index].text == "value"
        && !matches!(text_at(tokens, index.wrapping_sub(1)), "@" | ".")
        && keyword().is_some_and(|keyword| lex::declared_type(tokens, keyword).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn value_is_a_modifier_only_before_a_class_or_record() {
        for text in ["value class A {}", "value abstract non-sealed class A {}", "public value record A(int x) {}"] {
            assert!(has_value_class(text), "{text}");
        }
        for text in ["// a value class A", "@value class A {}", "int value; class A {}", "x = value - record;"] {
            assert!(!has_value_class(text), "{text}");
        }
    }

    #[test]
    fn value_classes_and_prologues_parse_without_an_error() {
        let text =
            "abstract value class A extends B { int f; A(int n) { f = n; super(n); } A() { if (c) {} this(1); } }";
        assert!(parser().parse(text, None).unwrap().root_node().has_error());
        assert!(!tree(text).root_node().has_error());
    }
}
