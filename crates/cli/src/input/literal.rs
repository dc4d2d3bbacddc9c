//! The values of JSON and Python, with any quotes or none.

use std::borrow::Cow;

use itertools::Itertools;
use unscanny::Scanner;

use super::{
    log::Fault,
    row::{Cell, CellKind},
    text::{LINE_BREAKS, closers, is_blank},
};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
const DEEPEST: usize = 32;

/// The escapes of one letter, each with the character that it stands for.
const ESCAPES: [(char, char); 9] = [
    ('"', '"'),
    ('\'', '\''),
    ('\\', '\\'),
    ('/', '/'),
    ('b', '\u{8}'),
    ('f', '\u{c}'),
    ('n', '\n'),
    ('r', '\r'),
    ('t', '\t'),
];

/// A value, and its key if it has one.
pub type Member<'a> = (Option<Cell<'a>>, Cell<'a>);

/// What a [nested](CellKind::Nested) cell holds. The spans count from the start of that cell.
pub fn members<'a>(nested: &'a Cell<'_>) -> impl Iterator<Item = Member<'a>> {
    let mut s = Scanner::new(&nested.text);
    s.eat();
    // The cell has been read once, so there is no fault to find.
    std::iter::from_fn(move || goes_on(&mut s, 0).ok()?.then(|| member(&mut s, 0).ok())?)
}

/// The elements of `text`, if it is a list of strings, numbers and the like, or an object that has
/// them under the letters from `A` on. Words without quotes are refused, as `[New York, Rome]` would
/// read as three.
pub fn plain_list(text: &str) -> Option<Vec<String>> {
    let mut s = Scanner::new(text);
    let list = value(&mut s, 0).ok().filter(|_| text.starts_with(['[', '{']) && s.done())?;
    let keyed =
        members(&list).map(|(key, element)| (key.map(|it| it.text.to_uppercase()), element));
    let mut letters = ('A'..='Z').map(String::from);
    let plain = |(key, element): (Option<String>, Cell<'_>)| {
        let due = if text.starts_with('{') { Some(letters.next()?) } else { None };
        let is_bare_word =
            element.kind == CellKind::Text && element.text.len() == element.span.len();
        let is_plain = key == due && element.kind != CellKind::Nested && !is_bare_word;
        is_plain.then(|| element.text.into_owned())
    };
    keyed.sorted_by(|(one, _), (other, _)| one.cmp(other)).map(plain).collect()
}

/// Whether the bracket at `open` holds more. If not, it passes the closing one.
pub fn goes_on(s: &mut Scanner<'_>, open: usize) -> Result<bool, Fault> {
    // NumPy prints lists without commas, so one is welcome but not needed.
    next_token(s);
    s.eat_if([',', ';']);
    match (s.get(open..open + 1), next_token(s)) {
        (bracket, None) => {
            Err(Fault::new(&(open..open + 1), format!("this `{bracket}` is never closed")))
        }
        ("[", _) => Ok(!s.eat_if(']')),
        ("(", _) => Ok(!s.eat_if(')')),
        _ => Ok(!s.eat_if('}')),
    }
}

/// A value, perhaps after a key and a colon.
pub fn member<'a>(s: &mut Scanner<'a>, depth: usize) -> Result<Member<'a>, Fault> {
    let first = value(s, depth)?;
    next_token(s);
    Ok(if s.eat_if(':') { (Some(first), value(s, depth)?) } else { (None, first) })
}

/// A value with brackets of its own stays as it was written.
fn value<'a>(s: &mut Scanner<'a>, depth: usize) -> Result<Cell<'a>, Fault> {
    let closers = next_token(s).and_then(closers);
    let start = s.cursor();
    let (text, kind) = if let Some(closers) = closers {
        (string(s, closers)?, CellKind::Text)
    } else if s.eat_if(OPENERS) {
        if depth == DEEPEST {
            let limit = format!("the limit for nesting is {DEEPEST} levels");
            return Err(Fault::past_limit(&(start..s.cursor()), limit));
        }
        while goes_on(s, start)? {
            member(s, depth + 1)?;
        }
        (s.from(start).into(), CellKind::Nested)
    } else {
        match s.eat_until(|c| is_blank(c) || "[](){},:".contains(c)) {
            "" => return Err(expected(s, "a value")),
            "null" | "None" => ("".into(), CellKind::Empty),
            word @ ("true" | "True") => (word.into(), CellKind::Truth(true)),
            word @ ("false" | "False") => (word.into(), CellKind::Truth(false)),
            word => (word.into(), CellKind::parse_number(word).unwrap_or(CellKind::Text)),
        }
    };
    Ok(Cell { text, span: start..s.cursor(), kind })
}

fn string<'a>(s: &mut Scanner<'a>, closers: &[char]) -> Result<Cow<'a, str>, Fault> {
    let quote = s.cursor()..s.locate(1);
    s.eat();
    let is_special = |c| c == '\\' || c == '\n' || closers.contains(&c);
    let mut text = Cow::from(s.eat_until(is_special));
    while s.at('\\') {
        let backslash = s.cursor()..s.cursor() + 1;
        let invalid = || Fault::new(&backslash, "this backslash starts no valid escape");
        text.to_mut().push(escaped(s).ok_or_else(invalid)?);
        text += s.eat_until(is_special);
    }
    if s.eat_if(closers) { Ok(text) } else { Err(Fault::new(&quote, "this quote is never closed")) }
}

/// The character that an escape of JSON or Python stands for.
fn escaped(s: &mut Scanner<'_>) -> Option<char> {
    match code_point(s)? {
        // JSON writes a character past U+FFFF as the two halves that it has in UTF-16.
        half @ 0xd800..0xdc00 => {
            char::decode_utf16([half as u16, code_point(s)?.try_into().ok()?]).next()?.ok()
        }
        whole => char::from_u32(whole),
    }
}

/// The code point in one escape.
fn code_point(s: &mut Scanner<'_>) -> Option<u32> {
    let digits = match (s.eat()?, s.eat()?) {
        ('\\', 'x') => 2,
        ('\\', 'u') => 4,
        ('\\', 'U') => 8,
        (_, letter) => {
            let (_, meant) = ESCAPES.into_iter().find(|&(escape, _)| escape == letter)?;
            return Some(meant.into());
        }
    };
    let digits = s.after().get(..digits)?;
    s.eat_if(digits);
    u32::from_str_radix(digits, 16).ok()
}

/// Passes blanks and comments, and returns the character that follows.
pub fn next_token(s: &mut Scanner<'_>) -> Option<char> {
    s.eat_while(is_blank);
    while s.at('#') {
        s.eat_until(LINE_BREAKS);
        s.eat_while(is_blank);
    }
    s.peek()
}

pub fn expected(s: &Scanner<'_>, what: &str) -> Fault {
    Fault::new(&(s.cursor()..s.locate(1)), format!("expected {what}"))
}
