//! Text in, text out: what the parser makes of small programs.

use std::fmt::Write;

use super::*;
use crate::{Access, Body, Node, Piece, TypeId, Written};

fn parse_files(files: &[&str]) -> Result<Program, ParseError> {
    let sources = files.iter().enumerate().map(|(index, text)| (format!("F{index}.java"), (*text).to_owned()));
    parse(&sources.collect(), None, 17)
}

fn program(text: &str) -> Program {
    parse_files(&[text]).expect("valid Java")
}

fn id(program: &Program, name: &str) -> TypeId {
    program.types().find(|&id| program.binary_name(id) == name).expect("a type of that name")
}

fn written<'a>(program: &'a Program, name: &str) -> &'a Written {
    program[id(program, name)].written.as_ref().expect("a seed's type")
}

/// A type's body, with `#Hole`, `@Nested` and `<the locals of a site>`.
fn body(program: &Program, name: &str) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Verbatim(text) => text.clone(),
        Piece::Type(id) => format!("#{}", program[*id].name),
        Piece::Nested(id) => format!("@{}", program[*id].name),
        Piece::Site(id) => format!("<{}>", Vec::from_iter(program[*id].locals.iter().map(|var| &*var.name)).join(" ")),
    };
    written(program, name).body.iter().map(piece).collect()
}

fn those(program: &Program, test: fn(&Written) -> bool) -> Vec<String> {
    let names = program.types().map(|id| program.binary_name(id));
    names.filter(|name| test(written(program, name))).collect()
}

fn references(program: &Program, method: &str) -> Vec<String> {
    let method = program.methods().find(|&id| &*program[id].name == method).expect("a method of that name");
    let Body::Seed(nodes) = &program[method].body else { panic!("not a seed's body") };
    let name = |&node: &Node| {
        let owner = &program[program.owner(node)].name;
        match node {
            Node::Type(_) => owner.to_string(),
            Node::Method(id) => format!("{owner}.{}/{}", program[id].name, program[id].parameters.len()),
            Node::Field(id) => format!("{owner}.{}", program[id].name),
        }
    };
    nodes.iter().map(name).collect()
}

#[test]
fn mentions_of_a_type_are_holes_and_its_constructors_are_not() {
    let program = program("class A { A() { B.f(); } @Deprecated static class In extends A {} B b; } class B {}");
    assert_eq!(body(&program, "A"), " A() { <>#B.f(); } @In #B b; ");
}

#[test]
fn sites_offer_the_primitive_locals_that_are_definitely_assigned() {
    let program = program(
        "class A { void f(int p, int[] q) { int a = 1, b, c[] = {}; for (long i = 0; ; ) {} } \
         void g() { switch (1) { case 1: int x = 1; break; default: for (char c : s) { x = 2; } } } }",
    );
    assert_eq!(
        body(&program, "A"),
        " void f(int p, int[] q) { <p>int a = 1, b, c[] = {}; <p a>for (long i = 0; ; ) {<p a i>} } \
         void g() { <>switch (1) { case 1: <>int x = 1; <x>break; default: <>for (char c : s) { <c>x = 2; } } } "
    );
}

#[test]
fn no_site_is_in_a_closure_under_a_bare_if_or_before_super() {
    let program = program("class A { A() { super(); } void f() { if (t) g(() -> { h(); }, new I() { { h(); } }); } }");
    assert_eq!(
        body(&program, "A"),
        " A() { super(); <>} void f() { <>if (t) g(() -> { h(); }, new I() { { h(); } }); } "
    );
}

#[test]
fn no_site_is_in_the_prologue_of_a_constructor() {
    let program = program("class A { A(int x) { if (x < 0) { f(); } super(); g(); } }");
    assert_eq!(body(&program, "A"), " A(int x) { if (x < 0) { f(); } super(); <x>g(); } ");
}

#[test]
fn a_body_that_the_grammar_cannot_read_stays_verbatim_beside_the_others() {
    let program =
        program("class A { A(int x) { B.f(); o.super(); } void g() { @C int y; h(); } } class B {} class D {}");
    assert_eq!(body(&program, "A"), " A(int x) { B.f(); o.super(); } void g() { @C int y; <>h(); } ");
    assert_eq!(those(&program, |written| written.movable), ["A", "D"]);
}

#[test]
fn an_enums_constants_end_with_a_semicolon() {
    let program = program("enum A { X, Y // last\n} enum B {} enum C { Z; }");
    assert_eq!(["A", "B", "C"].map(|name| body(&program, name)), [" X, Y; // last\n", ";", " Z; "]);
}

#[test]
fn a_name_with_a_second_meaning_closes_its_type() {
    let program = program(
        "import java.util.List; class Free {} class V {} class T {} class Twice {} class L {} class List {} \
         @FunctionalInterface interface F {} @interface N {} \
         class G<T> { int V; class Twice {} class Inner {} static class Nested {} void f() { class L {} } }",
    );
    assert_eq!(those(&program, |written| written.open), ["Free", "G", "G$Nested"]);
}

#[test]
fn a_name_that_a_library_supertype_brings_along_closes_its_type() {
    let program = program("class Entry {} class State {} class Cache extends HashMap<A, A> { Entry<A, A> last; }");
    assert_eq!(those(&program, |written| written.open), ["State", "Cache"]);
}

#[test]
fn a_type_stays_where_a_qualifier_cannot_follow_it() {
    let program = parse_files(&[
        "package p; class Free {} class Imported {} class Dotted {} class Loaded {} class Used {} \
         sealed class S {} final class Sub extends S { p.Dotted d = load(\"p.Loaded\"); }",
        "package q; import p.Imported; import p.*; class Q { Used used; }",
    ]);
    assert_eq!(those(&program.unwrap(), |written| written.movable), ["p.Free", "q.Q"]);
}

#[test]
fn only_classes_that_are_built_without_effort_are_cheap() {
    let program = program(
        "class A { int x = 1; A() { x++; } A(int y) { f(); } } abstract class B extends A { class Inner {} } \
         class C { C(int x) {} } class D { Object o = f(); } class E extends D {} class F extends Thread {} \
         class G { private G() {} } class H { H() throws Exception {} } interface I {}",
    );
    assert_eq!(those(&program, |written| written.cheap), ["A", "B"]);
}

#[test]
fn type_names_resolve_through_imports_nesting_and_inheritance() {
    let program = parse_files(&[
        "package q; import p.*; class Sub<T extends Base> extends Base { class X extends In<T[], ? super String> {} }",
        "package p; public class Base { public static class In<A, B> {} }",
    ])
    .unwrap();
    let variable = program[id(&program, "q.Sub")].variables[0];
    assert_eq!(program[variable].bounds, [id(&program, "p.Base").into()]);
    let arguments = vec![Ty::Variable(variable).array(), Ty::Super(Box::new(Ty::String))];
    assert_eq!(
        program[id(&program, "q.Sub$X")].superclass(),
        Some(&Ty::Declared(id(&program, "p.Base$In"), arguments))
    );
}

#[test]
fn implicit_modifiers_and_members_are_filled_in() {
    let program = program("interface I { int N = 1; void f(); record R(int a) {} }");
    let (interface, record) = (&program[id(&program, "I")], &program[id(&program, "I$R")]);
    let method = program[interface.methods()[0]].modifiers;
    assert!(
        method.is_abstract && method.access == Access::Public && program[interface.fields()[0]].modifiers.is_static
    );
    assert!(record.modifiers.is_static && record.modifiers.is_final);
    assert_eq!(Vec::from_iter(record.methods().iter().map(|&id| &*program[id].name)), ["<init>", "a"]);
}

#[test]
fn a_call_reaches_the_methods_of_its_name_and_arity_that_its_receiver_could_have() {
    let program = program(
        "class A { int n; void m() {} void m(int x) {} } class B extends A { B(int x) {} void m() {} } \
         class Other { int n, x; void m() {} void f(A a, int x) { a.m(); new B(a.n + x); } void g() { h().m(); } }",
    );
    assert_eq!(references(&program, "f"), ["B", "A.m/0", "B.<init>/1", "B.m/0", "A.n"]);
    assert_eq!(references(&program, "g"), ["A.m/0", "B.m/0", "Other.m/0"]);
}

#[test]
fn a_compact_source_file_is_a_class_with_an_instance_main() {
    let program = program("import java.util.*;\nint n;\nvoid main() {}");
    assert_eq!(program.main_class(), "F0");
}

#[test]
fn a_broken_declaration_is_reported_with_its_line() {
    let error = parse_files(&["class A {\n\n  int int;;\n  void ( {}\n}"]).unwrap_err();
    assert!(matches!(error, ParseError::Syntax { line: 3 | 4, .. }), "{error}");
    assert!(matches!(parse_files(&["class A { static\u{a0}int x; }"]), Err(ParseError::Syntax { line: 1, .. })));
    let error = parse_files(&["class A extends B {}\nclass B extends A {}"]).unwrap_err();
    assert_eq!(error.to_string(), "F0.java:2: B inherits from itself");
}

#[test]
fn input_past_a_limit_is_refused() {
    let many = |count, each: fn(usize) -> String| (0..count).map(each).collect::<String>();
    for (text, limit) in [
        (format!("class A {{ int x = {}1; }}", "(".repeat(100_000)), "500 nested brackets"),
        (many(100, |n| format!("class C{n} {{")) + &"}".repeat(100), "64 nested types"),
        (many(MAX_TYPES + 1, |n| format!("class C{n} {{}}")), "5000 types"),
        (many(300, |n| format!("class C{} extends C{n} {{}}", n + 1)), "200 supertypes of one type"),
    ] {
        assert!(parse_files(&[&text]).unwrap_err().to_string().ends_with(limit));
    }
}

#[test]
fn depth_without_brackets_does_not_overflow_the_stack() {
    let mut text = String::from("class A { ");
    write!(text, "{}X{} deep;", "L<".repeat(3_000), ">".repeat(3_000)).unwrap();
    write!(text, "int f() {{ {} return 1{}; }} }}", "if (a) {} else ".repeat(3_000), "+1".repeat(20_000)).unwrap();
    assert_eq!(program(&text).sites().len(), 3_001);
}
