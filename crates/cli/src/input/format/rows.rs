//! The rows of a text, in any format.

use unscanny::Scanner;

use super::{Format, list, literal::Brackets, m3u, separator_line};
use crate::input::{Cell, Fault, Role, Row};

/// They end at the first fault of the format.
pub struct Rows<'a> {
    pub format: Format,
    scanner: Scanner<'a>,
    brackets: Brackets<'a>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, format: Format) -> Self {
        let mut scanner = Scanner::new(text);
        scanner.jump(separator_line(text).map_or(0, |(_, length)| length));
        Self { format, scanner, brackets: Brackets::default() }
    }

    /// The headings met so far, in a format that has its own.
    pub fn keys(&self) -> Option<Row<'a>> {
        let cells = match self.format {
            Format::M3u => m3u::HEADINGS.map(|heading| Cell::new(heading, 0..0)).into(),
            _ => self.brackets.keys.clone(),
        };
        Some(Row { span: cells.first()?.span.clone(), cells, role: Role::Keys })
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let s = &mut self.scanner;
        while !s.done() || self.brackets.outer.is_some() {
            let row = match self.format {
                Format::List => Ok(list::row(s)),
                Format::Delimited(dialect) => dialect.row(s),
                Format::Literal | Format::Pairs | Format::Lines => {
                    self.brackets.row(s, self.format)
                }
                Format::M3u => Ok(m3u::row(s)),
            };
            match row {
                // A spreadsheet writes an empty row as its separators.
                Ok(row) if row.role != Role::Data && row.values().next().is_none() => {}
                Ok(row) => return Some(Ok(row)),
                Err(fault) => {
                    *s = Scanner::new("");
                    self.brackets.outer = None;
                    return Some(Err(fault));
                }
            }
        }
        None
    }
}
