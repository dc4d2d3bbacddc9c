//! The values of JSON and Python, with any quotes or none.

use std::borrow::Cow;

use unscanny::Scanner;

use crate::input::{
    Cell, Fault,
    text::{LINE_BREAKS, closers, is_blank},
};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
const DEEPEST: usize = 32;

/// Whether the bracket at `open` holds more. If not, it passes the closing one.
pub fn goes_on(s: &mut Scanner<'_>, open: usize) -> Result<bool, Fault> {
    // NumPy prints lists without commas, so one is welcome but not needed.
    next(s);
    s.eat_if([',', ';']);
    match (s.get(open..open + 1), next(s)) {
        (bracket, None) => {
            Err(Fault::new(&(open..open + 1), format!("this `{bracket}` is never closed")))
        }
        ("[", _) => Ok(!s.eat_if(']')),
        ("(", _) => Ok(!s.eat_if(')')),
        _ => Ok(!s.eat_if('}')),
    }
}

/// A value, perhaps after a key and a colon.
pub fn field<'a>(s: &mut Scanner<'a>, depth: usize) -> Result<(Option<Cell<'a>>, Cell<'a>), Fault> {
    let first = value(s, depth)?;
    next(s);
    Ok(if s.eat_if(':') { (Some(first), value(s, depth)?) } else { (None, first) })
}

/// A value with brackets of its own stays as it was written.
fn value<'a>(s: &mut Scanner<'a>, depth: usize) -> Result<Cell<'a>, Fault> {
    let closers = next(s).and_then(closers);
    let start = s.cursor();
    let text = if let Some(closers) = closers {
        string(s, closers)?
    } else if s.eat_if(OPENERS) {
        if depth == DEEPEST {
            let limit = format!("the limit for nesting is {DEEPEST} levels");
            return Err(Fault::new(&(start..s.cursor()), limit));
        }
        while goes_on(s, start)? {
            field(s, depth + 1)?;
        }
        s.from(start).into()
    } else {
        match s.eat_until(|c| is_blank(c) || "[](){},:".contains(c)) {
            "" => return Err(expected(s, "a value")),
            "null" | "None" => "".into(),
            word => word.into(),
        }
    };
    Ok(Cell::new(text, start..s.cursor()))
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
    match code(s)? {
        // JSON writes a character past U+FFFF as the two halves that it has in UTF-16.
        half @ 0xd800..0xdc00 => {
            char::decode_utf16([half as u16, code(s)?.try_into().ok()?]).next()?.ok()
        }
        whole => char::from_u32(whole),
    }
}

fn code(s: &mut Scanner<'_>) -> Option<u32> {
    let digits = match (s.eat()?, s.eat()?) {
        ('\\', 'x') => 2,
        ('\\', 'u') => 4,
        ('\\', 'U') => 8,
        (_, kind) => return Some(b"\"'\\/\x08\x0c\n\r\t"["\"'\\/bfnrt".find(kind)?].into()),
    };
    let digits = s.after().get(..digits)?;
    s.eat_if(digits);
    u32::from_str_radix(digits, 16).ok()
}

/// Passes blanks and comments, and returns the character that follows.
pub fn next(s: &mut Scanner<'_>) -> Option<char> {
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
