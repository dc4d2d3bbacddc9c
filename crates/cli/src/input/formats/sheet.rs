//! A sheet of a workbook, whose cells need no cutting. It is not written back: `mix` makes CSV or a
//! new workbook of it.

use crate::input::{
    format::{Claim, Expected, FileFormat, Request, Rows},
    row::Span,
    source::Source,
    workbook::Worksheet,
};

struct Cells;

pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    match (source.worksheet(), request.expected) {
        (None, _) => Claim::No,
        (Some(_), Expected::Rows(_)) => Claim::Certain(vec![Box::new(Cells)]),
        // A cell may hold a name and its value, or a whole list that was pasted into it.
        (Some(_), _) => Claim::Possible(vec![Box::new(Cells)]),
    }
}

impl FileFormat for Cells {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        let rows = source.worksheet().into_iter().flat_map(Worksheet::rows);
        Box::new(rows.take_while(move |row| row.span.start < part.end).map(Ok))
    }
}
