//! Calls into the class library that compilers inline or replace. Each has one result on every JDK and on Android.

use hpg::{Expr, MethodId, Primitive, Stmt, Ty};

use super::exceptions;
use super::objects::work_on;
use crate::hooks::Hook;
use crate::writer::{Value, Writer};

/// The Java, then the types of its operands and of its result: `I`nt, `J` for long, `Z` for boolean, `D`ouble,
/// `S`tring, `O`bject, `V`oid.
pub(crate) type Call = (&'static str, &'static str, char);

const CALLS: &[Call] = &[
    ("{}.length()", "S", 'I'),
    ("{}.charAt(0)", "S", 'I'),
    ("{}.equals({})", "SS", 'Z'),
    ("{}.compareTo({})", "SS", 'I'),
    ("{}.indexOf({})", "SS", 'I'),
    ("{}.indexOf('h')", "S", 'I'),
    ("{}.startsWith({})", "SS", 'Z'),
    ("{}.concat({})", "SS", 'S'),
    ("{}.substring(1)", "S", 'S'),
    ("{}.toCharArray()[0]", "S", 'I'),
    ("{}.lastIndexOf({}, {})", "SSI", 'I'),
    ("{}.indexOf({}, {})", "SII", 'I'),
    ("{}.contains({})", "SS", 'Z'),
    ("{}.endsWith({})", "SS", 'Z'),
    ("{}.equalsIgnoreCase({})", "SS", 'Z'),
    ("{}.replace('a', 'e')", "S", 'S'),
    ("{}.trim().isEmpty()", "S", 'Z'),
    ("String.join({}, {}, {})", "SSS", 'S'),
    ("({} + {})", "SI", 'S'),
    ("Integer.toString({})", "I", 'S'),
    ("new StringBuilder().append({}).append({}).toString()", "SI", 'S'),
    ("new StringBuilder({}).append({}).length()", "SZ", 'I'),
    ("new StringBuffer().append({}).append({}).toString()", "IS", 'S'),
    ("Integer.valueOf({}).intValue()", "I", 'I'),
    ("Integer.valueOf({}).equals({})", "II", 'Z'),
    ("Long.valueOf({}).hashCode()", "J", 'I'),
    ("Boolean.valueOf({}).hashCode()", "Z", 'I'),
    ("Integer.bitCount({})", "I", 'I'),
    ("Integer.numberOfLeadingZeros({})", "I", 'I'),
    ("Integer.rotateLeft({}, {})", "II", 'I'),
    ("Integer.compare({}, {})", "II", 'I'),
    ("Integer.reverseBytes({})", "I", 'I'),
    ("Long.numberOfTrailingZeros({})", "J", 'I'),
    ("Long.compareUnsigned({}, {})", "JJ", 'I'),
    ("Long.reverse({})", "J", 'J'),
    ("Long.rotateRight({}, {})", "JI", 'J'),
    ("Long.highestOneBit({})", "J", 'J'),
    ("Long.signum({})", "J", 'I'),
    ("Long.divideUnsigned({}, {} | 1)", "JJ", 'J'),
    ("Long.remainderUnsigned({}, {} | 1)", "JJ", 'J'),
    ("Long.toUnsignedString({})", "J", 'S'),
    ("Integer.lowestOneBit({})", "I", 'I'),
    ("Integer.divideUnsigned({}, {} | 1)", "II", 'I'),
    ("Integer.compareUnsigned({}, {})", "II", 'I'),
    ("Integer.toUnsignedLong({})", "I", 'J'),
    ("Short.reverseBytes((short) {})", "I", 'I'),
    ("Byte.toUnsignedInt((byte) {})", "I", 'I'),
    ("Boolean.compare({}, {})", "ZZ", 'I'),
    ("Boolean.logicalXor({}, {})", "ZZ", 'Z'),
    ("Double.compare({}, {})", "DD", 'I'),
    ("Double.valueOf({}).equals({})", "DD", 'Z'),
    ("Double.isFinite({})", "D", 'Z'),
    ("Math.round({})", "D", 'J'),
    ("Math.round((float) {})", "D", 'I'),
    ("Math.floorDiv({}, {} | 1)", "II", 'I'),
    ("Math.floorMod({}, {} | 1L)", "JJ", 'J'),
    ("Math.abs({})", "I", 'I'),
    ("Math.min({}, {})", "II", 'I'),
    ("Math.max({}, {})", "JJ", 'J'),
    ("Math.floorMod({}, 7)", "I", 'I'),
    ("java.nio.ByteBuffer.allocate(8).putInt(0, {}).getShort(1)", "I", 'I'),
    ("java.nio.ByteBuffer.allocate(16).capacity()", "", 'I'),
    ("java.nio.CharBuffer.wrap({}).length()", "S", 'I'),
    ("new java.util.concurrent.atomic.AtomicInteger({}).addAndGet({})", "II", 'I'),
    ("java.util.Arrays.hashCode(new int[] { {}, {} })", "II", 'I'),
];

/// Each gives back the object that it is given.
const CARRIERS: &[&str] = &[
    "java.util.Objects.requireNonNull({})",
    "java.util.Optional.of({}).get()",
    "java.util.Collections.singletonList({}).get(0)",
    "java.util.Collections.singleton({}).iterator().next()",
    "java.util.Collections.singletonMap(1, {}).get(1)",
    "new java.util.concurrent.atomic.AtomicReference<>({}).get()",
];

pub(crate) fn ty(letter: char) -> Ty {
    match letter {
        'D' => Ty::DOUBLE,
        'O' => Ty::Object,
        'V' => Ty::Void,
        'J' => Ty::LONG,
        'Z' => Ty::BOOLEAN,
        'S' => Ty::String,
        _ => Ty::INT,
    }
}

fn operands(writer: &mut Writer, letters: &str) -> Option<Vec<Expr>> {
    let operand = |letter| match ty(letter) {
        Ty::Primitive(width) if width != Primitive::Boolean && writer.dice.chance(0.3) => Some(writer.edge(width)),
        ty => writer.value_of(&ty).map(|value| value.expr),
    };
    letters.chars().map(operand).collect()
}

pub(crate) fn library_call(writer: &mut Writer) -> Option<()> {
    for _ in 0..writer.dice.one_of([1, 1, 2, 3]) {
        let (template, letters, result) = *writer.dice.pick(CALLS)?;
        let value = Value { expr: Expr::Library(template, operands(writer, letters)?), ty: ty(result) };
        if writer.dice.chance(0.15) {
            let unused = writer.var(value.ty);
            writer.push(Stmt::Declare(unused, value.expr));
        } else {
            writer.fold(value);
        }
    }
    Some(())
}

pub(crate) fn callback(writer: &mut Writer) -> Option<()> {
    let program = writer.program;
    let method = writer.roles.find_method(program, writer.dice, |id| program[id].overrides_library)?;
    callback_of(writer, method)
}

/// Hands an object to library code that calls one of its methods.
pub(crate) fn callback_of(writer: &mut Writer, id: MethodId) -> Option<()> {
    let method = &writer.program[id];
    let hook = Hook::named(&method.name).filter(|_| method.rank < writer.scope.rank)?;
    let object = writer.value_of(&method.owner.into())?;
    let Some(&(template, letters, result)) = writer.dice.pick(hook.callbacks) else {
        return exceptions::with_resource(writer, object);
    };
    let operands = [vec![object.expr], operands(writer, letters)?].concat();
    let value = Value { expr: Expr::Library(template, operands), ty: ty(result) };
    if value.ty == Ty::Void {
        writer.push(Stmt::Evaluate(value.expr))
    } else {
        writer.fold(value)
    }
    Some(())
}

/// An object goes through generic code of the library, and comes back by a cast that the compiler inserts.
pub(crate) fn carrier(writer: &mut Writer) -> Option<()> {
    let object = writer.subject()?;
    let expr = Expr::Library(writer.dice.pick(CARRIERS)?, vec![object.expr]);
    let returned = writer.bind(Value { expr, ..object });
    work_on(writer, &returned)
}

pub(crate) fn collection(writer: &mut Writer) -> Option<()> {
    let first = writer.subject().filter(|_| !writer.scope.is_in_loop)?;
    let element = writer.views(&first.ty).pop()?;
    let list = writer.var(Ty::Library("java.util.Collection".into(), vec![element.clone()]));
    let empty = writer.dice.one_of([
        "new java.util.ArrayList<>()",
        "new java.util.ArrayDeque<>(2)",
        "new java.util.LinkedList<>()",
    ]);
    writer.push(Stmt::Declare(list.clone(), Expr::Library(empty, Vec::new())));
    for item in [first.expr, writer.new_value(&element)?.expr] {
        writer.push(Stmt::Evaluate(Expr::Library("{}.add({})", vec![(&list).into(), item])));
    }
    let var = writer.var(element);
    let body = writer.nested(|writer| {
        writer.scope.is_in_loop = true;
        let object = writer.admit(var.clone());
        work_on(writer, &object)
    })?;
    writer.push(Stmt::ForEach(var, (&list).into(), body));
    Some(())
}
