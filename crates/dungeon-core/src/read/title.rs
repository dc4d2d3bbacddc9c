//! One rule for what stands above a map.
//!
//! The map starts at the first row that reads as one, and that row decides the format. A row above
//! it which is mostly cells of that format is a row with a typo in it: the map starts there
//! instead, so that the typo is reported. All other rows above are a title, and are noted.

use alloc::vec::Vec;

use super::{
    classifier::RowClassifier,
    formats::MapFormat,
    fragment::Fragment,
    legend::{Alphabet, Legend},
    lines::MOST_TITLE_LINES,
    syntax::{Delimiter, RowSyntax},
};

pub struct MapText<'a> {
    pub title: Option<Fragment<'a>>,
    /// All that follows the title.
    pub body: Fragment<'a>,
    pub format: MapFormat,
}

pub fn find_start<'a>(text: Fragment<'a>, legend: &Legend) -> MapText<'a> {
    // A spreadsheet's `sep=;` is neither a title nor a row.
    let hint = text.rows().next().filter(|row| row.bare().starts_with("sep="));
    let text = hint.map_or(text, |hint| text.part(hint.span().end..text.span().end));
    let rows: Vec<Fragment<'_>> = text.rows().take(MOST_TITLE_LINES).collect();
    let (first, format) = first_row(&rows, text, legend);
    let Some(last) = rows[..first].last() else {
        return MapText { title: None, body: text, format };
    };
    MapText {
        title: Some(text.part(rows[0].start..last.trimmed().span().end)),
        body: text.part(last.span().end..text.span().end),
        format,
    }
}

/// The index among `rows` of the map's first, and its format.
fn first_row(rows: &[Fragment<'_>], text: Fragment<'_>, legend: &Legend) -> (usize, MapFormat) {
    let classifier = RowClassifier::new(rows, legend);
    let wall_digit = only_wall_digit(text, legend);
    let word_counts = rows.iter().map(|row| row.words().count());
    let is_ragged = wall_digit.is_some() && word_counts.clone().min() != word_counts.max();
    let syntax_of = |row: Fragment<'_>| match (RowSyntax::detect(row, legend), wall_digit) {
        // Where one digit is the walls and floor is blank, `11 11` is a drawing, not two numbers.
        (RowSyntax { delimiter: Delimiter::Spaces, .. }, Some(digit))
            if is_ragged || row.contains(&digit.repeat(2)) =>
        {
            RowSyntax::DIGITS
        }
        (syntax, _) => syntax,
    };
    let first_that = |is_row: &dyn Fn(Fragment<'_>, RowSyntax) -> bool| {
        rows.iter().enumerate().find_map(|(index, &row)| {
            let syntax = syntax_of(row);
            let lines = || is_row(row, syntax).then_some(MapFormat::Lines(syntax));
            Some((index, MapFormat::opened_by(row, legend).or_else(lines)?))
        })
    };
    let found = first_that(&|row, syntax| classifier.is_surely_row(row, syntax))
        .or_else(|| first_that(&|row, syntax| classifier.reads(row, syntax)));
    let Some((accepted, format)) = found else {
        return (0, MapFormat::Lines(syntax_of(rows.first().copied().unwrap_or(text))));
    };

    for (index, &row) in rows[..accepted].iter().enumerate() {
        let (syntax, sure_row) = match format {
            MapFormat::Lines(syntax) => (syntax, rows[accepted]),
            // This may be a first row that has lost its bracket.
            MapFormat::Matrix if syntax_of(row).alphabet == Alphabet::Numbers => {
                (syntax_of(row), row)
            }
            _ => continue,
        };
        if classifier.is_meant_as_row(row, syntax, sure_row) {
            return (index, MapFormat::Lines(syntax));
        }
    }
    (accepted, format)
}

/// The digit that stands for walls, if `text` holds nothing else but white space.
fn only_wall_digit<'a>(text: Fragment<'a>, legend: &Legend) -> Option<&'a str> {
    let digit = text.trimmed().characters().next()?.text;
    let is_only =
        text.chars().all(|c| c.is_whitespace() || c.is_ascii_digit() && digit.contains(c));
    (is_only && legend.has_only_wall_digits(digit)).then_some(digit)
}
