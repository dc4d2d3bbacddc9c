//! A sheet of a workbook, whose cells need no cutting. It is not written back: `mix` makes CSV or a
//! new workbook of it.

use crate::input::{
    format::{Claim, Expected, FileFormat, Request, Rows},
    log::Fault,
    row::{Row, Span},
    source::Source,
    workbook::Worksheet,
};

struct Cells;

struct SheetRows<I>(I);

pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    match (source.worksheet(), request.expected) {
        (None, _) => Claim::No,
        (Some(_), Expected::Rows(_)) => Claim::Certain(vec![Box::new(Cells)]),
        // A cell may hold a name and its value, or a whole list that was pasted into it.
        (Some(_), _) => Claim::Possible(vec![Box::new(Cells)]),
    }
}

impl FileFormat for Cells {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Box<dyn Rows<'a> + 'a> {
        let rows = source.worksheet().into_iter().flat_map(Worksheet::rows);
        Box::new(SheetRows(rows.take_while(move |row| row.span.start < part.end)))
    }
}

impl<'a, I: Iterator<Item = Row<'a>>> Rows<'a> for SheetRows<I> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        Ok(self.0.next())
    }
}
