//! CSV and its relatives. The csv crate cannot do this work: it loses each cell's place, takes a
//! quote after a space for text, and lets an open quote swallow the rest of the file in silence.

use super::Cutter;
use crate::input::{
    Cell, Fault, Role, Row,
    text::{LINE_BREAKS, is_blank, opened},
};

/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

/// A cell in single quotes may hold this many apostrophes.
const MOST_APOSTROPHES: usize = 7;

pub struct Delimited<'a> {
    pub text: &'a str,
    pub at: usize,
    pub separator: Option<char>,
    pub any_quotes: bool,
}

impl<'a> Cutter<'a> for Delimited<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        self.at = self.offset(self.text[self.at..].trim_start_matches(LINE_BREAKS));
        if self.at == self.text.len() {
            return Ok(None);
        }
        let start = self.at;
        let mut cells = Vec::new();
        loop {
            let cell = self.cell()?;
            if cells.len() == MOST_COLUMNS {
                let limit = format!("the limit for a table is {MOST_COLUMNS} columns");
                return Err(Fault::new(&cell.span, limit));
            }
            self.at = cell.span.end;
            cells.push(cell);
            match self.separator.filter(|&separator| self.text[self.at..].starts_with(separator)) {
                Some(separator) => self.at += separator.len_utf8(),
                None => return Ok(Some(Row { cells, span: start..self.at, role: Role::Unknown })),
            }
        }
    }
}

impl<'a> Delimited<'a> {
    fn cell(&self) -> Result<Cell<'a>, Fault> {
        let rest = &self.text[self.at..];
        let start = self.unpadded(rest);
        if let Some(inside) = start.strip_prefix('"') {
            let quote = self.offset(start)..self.offset(inside);
            let end = closing_quote(inside)
                .ok_or_else(|| Fault::new(&quote, "this quote is never closed"))?;
            if let Some(mut cell) = self.quoted(&inside[..end], &inside[end + 1..]) {
                if cell.text.contains('"') {
                    cell.text = cell.text.replace("\"\"", "\"").into();
                }
                return Ok(cell);
            }
            // Without a separator inside them, as in `"Heroes" (live)`, the quotes are just text.
            if inside[..end].contains(|c| self.ends_cell(c)) {
                let message = "the cell that this quote opens goes on after its closing quote";
                let help = "within a quoted cell, write a quote as \"\"";
                return Err(Fault::new(&quote, message).help(help));
            }
        } else if let Some((inside, closers)) = opened(start).filter(|_| self.any_quotes) {
            let marks = inside.match_indices(|c| closers.contains(&c) || LINE_BREAKS.contains(&c));
            let on_this_line = marks.take_while(|(_, mark)| mark.starts_with(closers));
            for (end, mark) in on_this_line.take(MOST_APOSTROPHES + 1) {
                if let Some(cell) = self.quoted(&inside[..end], &inside[end + mark.len()..]) {
                    return Ok(cell);
                }
            }
        }
        let length = rest.find(|c| self.ends_cell(c)).unwrap_or(rest.len());
        Ok(Cell::new(&rest[..length], self.at..self.at + length))
    }

    /// The cell that holds `inside`, if it ends with its closing quote, which `after` follows.
    fn quoted(&self, inside: &'a str, after: &str) -> Option<Cell<'a>> {
        let after = self.unpadded(after);
        let is_at_end = after.chars().next().is_none_or(|c| self.ends_cell(c));
        is_at_end.then(|| Cell::new(inside, self.at..self.offset(after)))
    }

    fn ends_cell(&self, c: char) -> bool {
        LINE_BREAKS.contains(&c) || Some(c) == self.separator
    }

    fn unpadded<'t>(&self, text: &'t str) -> &'t str {
        text.trim_start_matches(|c| is_blank(c) && !self.ends_cell(c))
    }

    /// Where `rest`, an end of the text, begins.
    fn offset(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }
}

/// The first double quote that is not one of a pair.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += inside[at..].find('"')?;
        if !inside[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}
