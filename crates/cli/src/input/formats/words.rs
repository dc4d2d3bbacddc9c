//! Plain lists. A row is a line, without any bullet or number in front, and its cells are its words.

use std::iter;

use itertools::Itertools;
use unscanny::Scanner;

use super::delimited;
use crate::input::{
    format::{Claim, Expected, FileFormat, Request, Rows},
    row::{Cell, Role, Row, Span},
    source::Source,
    text::{LINE_BREAKS, is_blank, is_gap},
};

const BULLETS: [char; 8] = ['•', '◦', '▪', '·', '\u{f0b7}', '-', '–', '*'];

/// A line can hold ten million entries, so a longer one is cut into rows of this many.
const MOST_WORDS: usize = 1 << 18;

struct Words;

/// Any text has words, but they are no columns, and a line is not the same without its punctuation.
pub fn claim(_: &Source, request: Request<'_>) -> Claim {
    match request.expected {
        Expected::Values | Expected::NamedValues => Claim::Possible(vec![Box::new(Words)]),
        Expected::Columns | Expected::Rows(_) => Claim::No,
    }
}

impl FileFormat for Words {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        let mut s = Scanner::new(&source.text[..part.end]);
        s.jump(delimited::start(source, &part));
        Box::new(iter::from_fn(move || (!s.done()).then(|| Ok(row(&mut s)))))
    }

    fn is_free_text(&self) -> bool {
        true
    }
}

pub fn row<'a>(s: &mut Scanner<'a>) -> Row<'a> {
    s.eat_while(is_blank);
    let role = if skip_bullet(s) { Role::Data } else { Role::Unknown };
    let start = s.cursor();
    let mut cells = Vec::with_capacity(1);
    while cells.len() < MOST_WORDS && !s.at(LINE_BREAKS) {
        let gap = s.eat_while(|c| is_gap(c) && !LINE_BREAKS.contains(&c));
        let Some(word) = word(s) else { break };
        // Two commas between words stand around a missing one.
        if let Some(second) = gap.bytes().positions(|byte| b",;".contains(&byte)).nth(1) {
            let second = word.span.start - gap.len() + second;
            cells.push(Cell::untyped("", second..second));
        }
        cells.push(word);
    }
    Row { cells, span: start..s.cursor(), role }
}

fn word<'a>(s: &mut Scanner<'a>) -> Option<Cell<'a>> {
    let start = s.cursor();
    // Bytes are passed several times faster than characters.
    s.jump(start + s.after().bytes().take_while(u8::is_ascii_alphanumeric).count());
    s.eat_while(|c| !is_gap(c));
    (s.cursor() > start).then(|| Cell::untyped(s.from(start), start..s.cursor()))
}

/// Passes a bullet, or a number such as `1.` or `1)`, if a blank follows it.
fn skip_bullet(s: &mut Scanner<'_>) -> bool {
    let start = s.cursor();
    let is_number = !s.eat_while(char::is_ascii_digit).is_empty();
    let is_marked = if is_number { s.eat_if(['.', ')']) } else { s.eat_if(BULLETS) };
    let is_bullet = is_marked && s.at(is_blank);
    if !is_bullet {
        s.jump(start);
    }
    is_bullet
}
