//! A table to mix: its rows as they were written, and their values in the columns that matter.

use deck_core::{Error, MAX_ITEMS};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{
    diagnostic::Diagnostic,
    input::{
        Source, is_blank,
        list::MOST_TITLE_LINES,
        table::{Row, Rows},
    },
    output::shorten,
};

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
        let top: Vec<Row<'_>> = rows.clone().take(MOST_TITLE_LINES).try_collect()?;
        let titles = if has_header { titles(&top, apart) } else { 0 };
        let first = top
            .get(titles)
            .ok_or_else(|| source.error(source.text(), "expected a table, found no rows"))?;
        let header = has_header.then_some(first);
        let width = first.cells.len();
        let columns: Vec<usize> =
            apart.iter().map(|wanted| column(wanted, header, width, source)).try_collect()?;
        let columns = columns.into_iter().sorted().dedup().collect_vec();
        top[..titles].iter().for_each(|title| source.note_skipped(title.raw));

        let mut lines = Vec::new();
        for row in rows.by_ref().skip(titles + usize::from(has_header)) {
            let row = row?;
            row.check_width(width, source)?;
            if lines.len() == MAX_ITEMS {
                return Err(source.error(row.raw, Error::TooManyItems));
            }
            if columns.iter().any(|&column| column >= row.cells.len()) {
                let message = format!("expected a row of {width} cells, found {}", row.cells.len());
                return Err(source.error(&row.raw[row.raw.len()..], message));
            }
            // An accent can be stored in one character or in two.
            lines.push(Line {
                raw: row.raw,
                values: columns.iter().map(|&column| row.value(column).nfc().collect()).collect(),
            });
        }
        let name = |&column: &usize| {
            header
                .map_or(format!("column {}", column + 1), |header| header.value(column).to_owned())
        };
        Ok(Self {
            header: header.map(|header| header.raw),
            columns: columns.iter().map(name).collect(),
            lines,
            rows,
        })
    }
}

/// How many rows stand above the header: those above the first that has the headings `apart`, or
/// else those with a single value above wider ones.
fn titles(top: &[Row<'_>], apart: &[String]) -> usize {
    let narrow = top.iter().take_while(|row| row.filled().count() <= 1).count();
    let has_headings =
        |row: &Row<'_>| apart.iter().all(|wanted| headed(wanted, row).next().is_some());
    let is_wide = |row: &Row<'_>| row.filled().count() > 1;
    // A line of prose may hold a separator, but it is still narrower than the table.
    let is_narrower = |at: usize| {
        top[..at].iter().all(|row| {
            row.filled().count() < top[at].filled().count().max(2)
                || row.cells.len() < top[at].cells.len()
        })
    };
    let named = (0..top.len())
        .filter(|&at| has_headings(&top[at]) && is_narrower(at))
        .take(2)
        .collect_vec();
    let is_number = apart.iter().any(|wanted| wanted.parse::<usize>().is_ok());
    match (named.iter().find(|&&at| is_wide(&top[at])).or(named.first()), top.get(narrow)) {
        (Some(&at), _) if !is_number => at,
        (_, Some(_)) if top[..narrow].iter().all(|row| row.filled().eq([0])) => narrow,
        _ => 0,
    }
}

/// The columns whose heading is `wanted`.
fn headed(wanted: &str, header: &Row<'_>) -> impl Iterator<Item = usize> {
    let key = |text: &str| {
        text.chars()
            .take(1_000)
            .map(|c| if is_blank(c) { ' ' } else { c })
            .nfc()
            .collect::<String>()
            .to_lowercase()
    };
    let wanted = key(wanted.trim());
    header.filled().filter(move |&column| key(header.value(column)) == wanted)
}

fn column(
    wanted: &str,
    header: Option<&Row<'_>>,
    width: usize,
    source: &Source,
) -> Result<usize, Diagnostic> {
    let by_number = wanted
        .parse()
        .ok()
        .filter(|number| (1..=width).contains(number))
        .map(|number: usize| number - 1);
    let Some(header) = header else {
        let expected = format!("with --no-header a column is a number from 1 to {width}");
        return by_number.ok_or_else(|| {
            Diagnostic::new(format!("there is no column `{wanted}`")).help(expected)
        });
    };
    match headed(wanted, header).at_most_one() {
        Ok(by_name) => by_name.or(by_number).ok_or_else(|| {
            let columns = header
                .filled()
                .map(|column| format!("{} ({})", shorten(header.value(column), 40), column + 1));
            let error = source.error(header.raw, format!("there is no column `{wanted}`"));
            error.help(format!("the columns are {}", columns.format(", ")))
        }),
        Err(_) => Err(source
            .error(header.raw, format!("more than one column is called `{wanted}`"))
            .help("give its number instead")),
    }
}

#[cfg(test)]
mod tests;
