//! Bracketed lists, as JSON and Python write them and as people paste them: with any quotes or
//! none, and trailing commas. A JSON parser would refuse most of those, and loses the places of
//! values. An element of the list is a row, in which each key has its own column.

use super::{Cutter, list::List, unescape::unescape};
use crate::input::{
    Cell, Fault, Role, Row, Span,
    text::{LINE_BREAKS, is_blank, opened},
};

const OPENERS: [char; 3] = ['[', '(', '{'];
const DEEPEST: usize = 32;
const MOST_VALUES: usize = 1_000;

pub struct Literal<'a> {
    text: &'a str,
    at: usize,
    /// Whether the outer brackets are an object's, not a list's.
    has_pairs: bool,
    has_begun: bool,
    /// The outer bracket, while it is open.
    outer: Option<Span>,
    keys: Vec<Cell<'a>>,
}

impl<'a> Cutter<'a> for Literal<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        if !self.has_begun {
            let Some(rest) = from_bracket(self.rest()) else { return self.title() };
            self.at = self.text.len() - rest.len();
            self.has_begun = true;
        }
        loop {
            if let Some(outer) = self.outer.clone() {
                if self.goes_on(&outer)? {
                    return self.element().map(Some);
                }
                self.outer = None;
            }
            match self.peek() {
                None => return Ok(None),
                Some('{') if !self.has_pairs => return self.element().map(Some),
                Some(next @ ('[' | '(' | '{')) if self.has_pairs == (next == '{') => {
                    self.outer = Some(self.take(1));
                }
                Some(',' | ';' | ')') => self.at += 1,
                _ if self.rest().starts_with("dtype=") => self.skip_line(),
                _ => return Err(self.expected("the end after the list")),
            }
        }
    }

    fn keys(&self) -> Option<Row<'a>> {
        let span = self.keys.first()?.span.clone();
        Some(Row { cells: self.keys.clone(), span, role: Role::Keys })
    }
}

/// `text` from the bracket that it opens with, perhaps after code such as `field = np.array(`.
fn from_bracket(text: &str) -> Option<&str> {
    let mut text = text.trim_start_matches(is_blank);
    let after_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_. ".contains(c));
    if let Some(value) = after_name.strip_prefix('=') {
        text = value.trim_start();
    }
    let text = text.strip_prefix("array(").or(text.strip_prefix("np.array(")).unwrap_or(text);
    text.starts_with(OPENERS).then_some(text)
}

impl<'a> Literal<'a> {
    pub fn new(text: &'a str, at: usize, has_pairs: bool) -> Self {
        Self { text, at, has_pairs, has_begun: false, outer: None, keys: Vec::new() }
    }

    fn title(&mut self) -> Result<Option<Row<'a>>, Fault> {
        let mut lines = List { text: self.text, at: self.at };
        let line = lines.next_row()?;
        self.at = lines.at;
        Ok(line.map(|line| Row { role: Role::Title, ..line }))
    }

    fn element(&mut self) -> Result<Row<'a>, Fault> {
        let mut row = Row { cells: Vec::new(), span: self.at..self.at, role: Role::Data };
        if self.has_pairs || !self.rest().starts_with(OPENERS) {
            let (key, value) = self.field(0)?;
            row.span.end = value.span.end;
            row.cells = key.into_iter().chain([value]).collect();
            return Ok(row);
        }
        let open = self.take(1);
        while self.goes_on(&open)? {
            match self.field(0)? {
                (Some(key), value) => self.place(key, value, &mut row),
                (None, value) => {
                    row.cells.push(value);
                    row.role = Role::Unknown;
                }
            }
            if row.cells.len() > MOST_VALUES {
                return Err(Fault::new(
                    &open,
                    format!("the limit is {MOST_VALUES} values or keys"),
                ));
            }
        }
        row.span.end = self.at;
        Ok(row)
    }

    /// Puts `value` in the column of its `key`. A key that comes twice gets a second column.
    fn place(&mut self, key: Cell<'a>, value: Cell<'a>, row: &mut Row<'a>) {
        let is_its_own = |&column: &usize| {
            self.keys[column].text.eq_ignore_ascii_case(&key.text) && row.place(column).is_empty()
        };
        let column = (0..self.keys.len()).find(is_its_own).unwrap_or(self.keys.len());
        if column == self.keys.len() {
            self.keys.push(key);
        }
        row.cells.resize(row.cells.len().max(column + 1), Cell::new("", row.span.clone()));
        row.cells[column] = value;
    }

    /// Whether the brackets that `open` began hold more. If not, it passes the closing one.
    fn goes_on(&mut self, open: &Span) -> Result<bool, Fault> {
        // NumPy prints lists without commas, so one is welcome but not needed.
        if matches!(self.peek(), Some(',' | ';')) {
            self.at += 1;
        }
        match (&self.text[open.clone()], self.peek()) {
            (bracket, None) => Err(Fault::new(open, format!("this `{bracket}` is never closed"))),
            ("[", Some(']')) | ("(", Some(')')) | ("{", Some('}')) => {
                self.at += 1;
                Ok(false)
            }
            _ => Ok(true),
        }
    }

    /// A value, perhaps after a key and a colon.
    fn field(&mut self, depth: usize) -> Result<(Option<Cell<'a>>, Cell<'a>), Fault> {
        let first = self.value(depth)?;
        if self.peek() != Some(':') {
            return Ok((None, first));
        }
        self.at += 1;
        Ok((Some(first), self.value(depth)?))
    }

    /// A value with brackets of its own stays as it was written.
    fn value(&mut self, depth: usize) -> Result<Cell<'a>, Fault> {
        if !self.peek().is_some_and(|next| OPENERS.contains(&next)) {
            return match opened(self.rest()) {
                Some((inside, closers)) => self.string(inside, closers),
                None => self.word(),
            };
        }
        let open = self.take(1);
        if depth == DEEPEST {
            return Err(Fault::new(&open, format!("the limit for nesting is {DEEPEST} levels")));
        }
        while self.goes_on(&open)? {
            self.field(depth + 1)?;
        }
        Ok(Cell::new(&self.text[open.start..self.at], open.start..self.at))
    }

    fn word(&mut self) -> Result<Cell<'a>, Fault> {
        let word = self.rest().split(|c| is_blank(c) || "[](){},:".contains(c)).next();
        match word.unwrap_or("") {
            "" => Err(self.expected("a value")),
            word @ ("null" | "None") => Ok(Cell::new("", self.take(word.len()))),
            word => Ok(Cell::new(word, self.take(word.len()))),
        }
    }

    /// A string, given what follows its opening quote.
    fn string(&mut self, inside: &'a str, closers: &[char]) -> Result<Cell<'a>, Fault> {
        let open = self.take(self.rest().len() - inside.len());
        let mut characters = inside.char_indices();
        while let Some((at, c)) = characters.next().filter(|&(_, c)| c != '\n') {
            if c == '\\' {
                characters.next();
            } else if closers.contains(&c) {
                let span = open.start..self.take(at + c.len_utf8()).end;
                let invalid = || Fault::new(&span, "a backslash here starts no valid escape");
                return Ok(Cell::new(unescape(&inside[..at]).ok_or_else(invalid)?, span));
            }
        }
        Err(Fault::new(&open, "this quote is never closed"))
    }

    /// The next character after any blanks and comments.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
            match self.rest().chars().next() {
                Some('#') => self.skip_line(),
                next => return next,
            }
        }
    }

    fn skip_line(&mut self) {
        self.at += self.rest().find(LINE_BREAKS).unwrap_or(self.rest().len());
    }

    fn take(&mut self, bytes: usize) -> Span {
        self.at += bytes;
        self.at - bytes..self.at
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn expected(&self, what: &str) -> Fault {
        let next = self.at..self.text.ceil_char_boundary(self.at + 1);
        Fault::new(&next, format!("expected {what}"))
    }
}
