//! CSV and its relatives. The csv crate cannot do this work: it loses each cell's place, takes a
//! quote after a space for text, and lets an open quote swallow the rest of the file in silence.

use std::borrow::Cow;

use unscanny::Scanner;

use crate::input::{
    Cell, Fault, Role, Row,
    text::{LINE_BREAKS, closers, is_blank},
};

/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

/// A cell in single quotes may hold this many apostrophes.
const MOST_APOSTROPHES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dialect {
    /// `None` for a table of one column.
    pub separator: Option<char>,
    /// In most tables, single and curly quotes are just text.
    pub any_quotes: bool,
}

impl Dialect {
    pub(super) fn row<'a>(self, s: &mut Scanner<'a>) -> Result<Row<'a>, Fault> {
        let start = s.cursor();
        let mut cells = Vec::new();
        while cells.is_empty() || self.separator.is_some_and(|separator| s.eat_if(separator)) {
            let cell = self.cell(s)?;
            if cells.len() == MOST_COLUMNS {
                let limit = format!("the limit for a table is {MOST_COLUMNS} columns");
                return Err(Fault::new(&cell.span, limit));
            }
            cells.push(cell);
        }
        let span = start..s.cursor();
        s.eat_while(LINE_BREAKS);
        Ok(Row { cells, span, role: Role::Unknown })
    }

    fn cell<'a>(self, s: &mut Scanner<'a>) -> Result<Cell<'a>, Fault> {
        let start = s.cursor();
        self.skip_padding(s);
        let quoted = match s.eat() {
            Some('"') => self.in_double_quotes(s)?,
            Some(open) if self.any_quotes => self.in_other_quotes(s, open).map(Cow::from),
            _ => None,
        };
        let text = quoted.unwrap_or_else(|| {
            s.jump(start);
            s.eat_until(|c| self.ends_cell(c)).into()
        });
        Ok(Cell::new(text, start..s.cursor()))
    }

    /// `None` if the quotes are just text, as in `"Heroes" (live)`.
    fn in_double_quotes<'a>(self, s: &mut Scanner<'a>) -> Result<Option<Cow<'a, str>>, Fault> {
        let quote = s.cursor() - 1..s.cursor();
        let mut text = Cow::from(s.eat_until('"'));
        while s.eat_if("\"\"") {
            text.to_mut().extend(["\"", s.eat_until('"')]);
        }
        if !s.eat_if('"') {
            return Err(Fault::new(&quote, "this quote is never closed"));
        }
        let is_whole = self.ends_after_blanks(s);
        if !is_whole && text.contains(|c| self.ends_cell(c)) {
            let message = "the cell that this quote opens goes on after its closing quote";
            let help = "within a quoted cell, write a quote as \"\"";
            return Err(Fault::new(&quote, message).help(help));
        }
        Ok(is_whole.then_some(text))
    }

    /// Such a cell keeps to its line.
    fn in_other_quotes<'a>(self, s: &mut Scanner<'a>, open: char) -> Option<&'a str> {
        let closers = closers(open)?;
        let start = s.cursor();
        (0..=MOST_APOSTROPHES).find_map(|_| {
            s.eat_until(|c| closers.contains(&c) || LINE_BREAKS.contains(&c));
            let text = s.from(start);
            (s.eat_if(closers) && self.ends_after_blanks(s)).then_some(text)
        })
    }

    fn ends_after_blanks(self, s: &mut Scanner<'_>) -> bool {
        self.skip_padding(s);
        s.peek().is_none_or(|c| self.ends_cell(c))
    }

    fn skip_padding(self, s: &mut Scanner<'_>) {
        s.eat_while(|c| is_blank(c) && !self.ends_cell(c));
    }

    fn ends_cell(self, c: char) -> bool {
        LINE_BREAKS.contains(&c) || Some(c) == self.separator
    }
}
