//! Bracketed lists, as JSON and Python write them and as people paste them. A JSON parser would
//! refuse most of those, and loses the places of values. An element of the list is a row, in which
//! each key has its own column.

use super::{
    Cutter,
    list::List,
    scanner::{OPENERS, Scanner},
};
use crate::input::{Cell, Fault, Role, Row, Span, text::is_blank};

const MOST_VALUES: usize = 1_000;

pub struct Literal<'a> {
    scanner: Scanner<'a>,
    /// Whether the outer brackets are an object's, not a list's.
    has_pairs: bool,
    has_begun: bool,
    /// The outer bracket, while it is open.
    outer: Option<Span>,
    keys: Vec<Cell<'a>>,
}

impl<'a> Cutter<'a> for Literal<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        let scanner = &mut self.scanner;
        if !self.has_begun {
            let Some(rest) = from_bracket(scanner.rest()) else { return title(scanner) };
            scanner.at = scanner.text.len() - rest.len();
            self.has_begun = true;
        }
        loop {
            if let Some(outer) = &self.outer {
                if scanner.goes_on(outer)? {
                    return self.element().map(Some);
                }
                self.outer = None;
            }
            match (scanner.peek(), self.has_pairs) {
                (None, _) => return Ok(None),
                (Some('{'), false) => return self.element().map(Some),
                (Some('{'), true) | (Some('[' | '('), false) => self.outer = Some(scanner.take(1)),
                (Some(',' | ';' | ')'), _) => scanner.at += 1,
                _ if scanner.rest().starts_with("dtype=") => scanner.skip_line(),
                _ => return Err(scanner.expected("the end after the list")),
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

/// A line above the brackets.
fn title<'a>(scanner: &mut Scanner<'a>) -> Result<Option<Row<'a>>, Fault> {
    let mut lines = List { text: scanner.text, at: scanner.at };
    let line = lines.next_row()?;
    scanner.at = lines.at;
    Ok(line.map(|line| Row { role: Role::Title, ..line }))
}

impl<'a> Literal<'a> {
    pub fn new(text: &'a str, at: usize, has_pairs: bool) -> Self {
        let scanner = Scanner { text, at };
        Self { scanner, has_pairs, has_begun: false, outer: None, keys: Vec::new() }
    }

    fn element(&mut self) -> Result<Row<'a>, Fault> {
        let mut row =
            Row { cells: Vec::new(), span: self.scanner.at..self.scanner.at, role: Role::Data };
        if self.has_pairs || !self.scanner.rest().starts_with(OPENERS) {
            let (key, value) = self.scanner.field(0)?;
            row.span.end = value.span.end;
            row.cells = key.into_iter().chain([value]).collect();
            return Ok(row);
        }
        let open = self.scanner.take(1);
        while self.scanner.goes_on(&open)? {
            match self.scanner.field(0)? {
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
        row.span.end = self.scanner.at;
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
}
