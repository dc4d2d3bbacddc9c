//! One rule for what stands above a map.
//!
//! The map starts at the first row that reads as one, and that row decides the format. A row above
//! it which is mostly cells of that format is a row with a slip in it: the map starts there
//! instead, so that the slip is reported. All other rows above are a title, and are noted.

use alloc::vec::Vec;

use super::{
    Legend, Piece,
    dialect::{Cut, Dialect},
    formats::Format,
    judge::Judge,
    legend::Alphabet,
};

/// Past these a title is taken for a faulty map, and an enormous one is refused quickly.
pub const MOST_LINES: usize = 100;

pub struct Start<'a> {
    pub title: Option<Piece<'a>>,
    /// All that follows the title.
    pub body: Piece<'a>,
    pub format: Format,
}

pub fn find_start<'a>(text: Piece<'a>, legend: &Legend) -> Start<'a> {
    // A spreadsheet's `sep=;` is neither a title nor a row.
    let hint = text.rows().next().filter(|row| row.bare().starts_with("sep="));
    let text = hint.map_or(text, |hint| text.part(hint.span().end..text.span().end));
    let rows: Vec<Piece<'_>> = text.rows().take(MOST_LINES).collect();
    let (first, format) = first_row(&rows, text, legend);
    let Some(last) = rows[..first].last() else { return Start { title: None, body: text, format } };
    Start {
        title: Some(text.part(rows[0].start..last.trimmed().span().end)),
        body: text.part(last.span().end..text.span().end),
        format,
    }
}

/// The index among `rows` of the map's first, and its format.
fn first_row(rows: &[Piece<'_>], text: Piece<'_>, legend: &Legend) -> (usize, Format) {
    let judge = Judge::new(rows, legend);
    // Where walls are 1 and floor is blank, a row such as `11 11` is not two numbers.
    let is_only_ones = text.chars().all(|c| c == '1' || c.is_whitespace());
    let dialect_of = |row: Piece<'_>| match Dialect::of(row) {
        Dialect { cut: Cut::Spaces, .. } if is_only_ones && row.contains("11") => Dialect::DIGITS,
        dialect => dialect,
    };
    let first_that = |is_row: &dyn Fn(Piece<'_>, Dialect) -> bool| {
        rows.iter().enumerate().find_map(|(index, &row)| {
            let dialect = dialect_of(row);
            let lines = || is_row(row, dialect).then_some(Format::Lines(dialect));
            Some((index, Format::opened_by(row, legend).or_else(lines)?))
        })
    };
    let found = first_that(&|row, dialect| judge.is_surely_row(row, dialect))
        .or_else(|| first_that(&|row, dialect| judge.reads(row, dialect)));
    let Some((accepted, format)) = found else {
        return (0, Format::Lines(dialect_of(rows.first().copied().unwrap_or(text))));
    };

    for (index, &row) in rows[..accepted].iter().enumerate() {
        let (dialect, model) = match format {
            Format::Lines(dialect) => (dialect, rows[accepted]),
            // This may be a first row that has lost its bracket.
            Format::Matrix if dialect_of(row).alphabet == Alphabet::Numbers => {
                (dialect_of(row), row)
            }
            _ => continue,
        };
        if judge.is_meant_as_row(row, dialect, model) {
            return (index, Format::Lines(dialect));
        }
    }
    (accepted, format)
}
