//! A table to mix: its rows as they were written, and their values in the columns that matter.

use deck_core::{Error, MAX_ITEMS};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::header;
use crate::{
    diagnostic::{self, Diagnostic},
    input::{
        Source,
        table::{Row, Rows},
        title,
    },
    output::shorten,
};

/// The values that are compared get copied several times over, so there is a limit to their bytes.
const MOST_COMPARED: usize = 32 << 20;

pub struct Sheet<'a> {
    pub header: Option<&'a str>,
    /// What to call each column that is kept apart.
    pub columns: Vec<String>,
    pub lines: Vec<Line<'a>>,
    /// The reader, which can cut a line into cells again.
    pub rows: Rows<'a>,
}

pub struct Line<'a> {
    pub raw: &'a str,
    pub values: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn read(
        source: &'a Source,
        apart: &[String],
        has_header: bool,
    ) -> Result<Self, Diagnostic> {
        let mut rows = Rows::new(source);
        let top: Vec<Row<'_>> = rows.clone().take(title::MOST_LINES).try_collect()?;
        let titles = if has_header { header::titles(&top, apart, source)? } else { 0 };
        let first = top
            .get(titles)
            .ok_or_else(|| source.error(source.text(), "expected a table, found no rows"))?;
        let (header, width) = (has_header.then_some(first), first.cells.len());
        // These rows were counted in the dialect found, and another one may see more of them.
        rows.by_ref().take(titles + usize::from(has_header)).for_each(drop);
        if has_header && width == 1 {
            rows = rows.in_one_column();
        }
        let find = |wanted: &String| header::column(wanted, header, width, source);
        let columns =
            apart.iter().map(find).process_results(|found| found.sorted().dedup().collect_vec())?;

        top[..titles].iter().for_each(|title| source.note_skipped(title.raw));
        if has_header && apart.iter().all(|wanted| header::is_number(wanted)) {
            diagnostic::note(format!(
                "the header stays on top, unless you pass --no-header: {}",
                shorten(first.raw, 60)
            ));
        }
        let lines = lines(rows.clone(), &columns, width, source)?;
        let name = |&column: &usize| match header {
            Some(header) => shorten(header.value(column), 60).into_owned(),
            None => format!("column {}", column + 1),
        };
        Ok(Self {
            header: header.map(|header| header.raw),
            columns: columns.iter().map(name).collect(),
            lines,
            rows,
        })
    }
}

fn lines<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, Diagnostic>>,
    columns: &[usize],
    width: usize,
    source: &Source,
) -> Result<Vec<Line<'a>>, Diagnostic> {
    let (mut lines, mut compared) = (Vec::new(), 0);
    for row in rows {
        let row = row?;
        row.check_width(width, source)?;
        if columns.iter().any(|&column| column >= row.cells.len()) {
            return Err(row.wrong_width(row.end(), width, source));
        }
        if lines.len() == MAX_ITEMS {
            return Err(source.error(row.raw, Error::TooManyItems));
        }
        let values = columns.iter().map(|&column| row.value(column));
        compared += values.clone().map(str::len).sum::<usize>();
        if compared > MOST_COMPARED {
            let message =
                format!("the limit for the text in --apart columns is {} MiB", MOST_COMPARED >> 20);
            return Err(source.error(row.raw, message));
        }
        // An accent can be stored in one character or in two.
        lines.push(Line {
            raw: row.raw,
            values: values.map(|value| value.nfc().collect()).collect(),
        });
    }
    Ok(lines)
}

#[cfg(test)]
mod tests;
