//! Finding a table's header, and the columns that `--apart` asks for.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{
    diagnostic::Diagnostic,
    input::{Source, is_blank, table::Row, title},
    output::shorten,
};

/// How many of the `top` rows are a title. Those rows are not printed, so doubt is an error.
pub fn titles(top: &[Row<'_>], apart: &[String], source: &Source) -> Result<usize, Diagnostic> {
    let is_wide = |row: &Row<'_>| row.filled().count() > 1;
    let stands_out = |row: &Row<'_>| title::stands_out(source, row.raw);
    if !apart.iter().all(|wanted| is_number(wanted)) {
        let is_under_titles = |&at: &usize| {
            let is_narrower = |row: &Row<'_>| row.filled().count() < top[at].filled().count();
            top[..at].iter().all(|row| stands_out(row) || is_narrower(row))
        };
        let named = (0..top.len())
            .filter(|&at| names_all(&top[at], apart))
            .filter(is_under_titles)
            .collect_vec();
        // A title may be a heading's very word; and if a name is wrong, list the likeliest header.
        let likeliest = top.iter().position(is_wide).filter(is_under_titles);
        let wide = named.iter().copied().find(|&at| is_wide(&top[at]));
        return Ok(wide.or(named.first().copied()).or(likeliest).unwrap_or(0));
    }
    // A number does not show which row is the header.
    let narrow = top.iter().position(|row| !row.filled().eq([0])).unwrap_or(0);
    let lacks_the_columns =
        |row: &Row<'_>| row.cells.len() == 1 && apart.iter().any(|wanted| wanted != "1");
    match top[..narrow].iter().find(|row| !stands_out(row) && !lacks_the_columns(row)) {
        None => Ok(narrow),
        Some(row) => {
            let error = source.error(row.raw, "this line could be the header or a title");
            Err(error
                .help("give --apart the column's heading, or leave an empty line below a title"))
        }
    }
}

/// Whether `--apart wanted` can be a column's number.
pub fn is_number(wanted: &str) -> bool {
    wanted.parse::<usize>().is_ok()
}

/// Whether `row` has every heading in `apart`. A number may stand for any.
fn names_all(row: &Row<'_>, apart: &[String]) -> bool {
    apart.iter().all(|wanted| is_number(wanted) || headed(wanted, row).next().is_some())
}

/// The column with the heading `wanted`, or else with that number.
pub fn column(
    wanted: &str,
    header: Option<&Row<'_>>,
    width: usize,
    source: &Source,
) -> Result<usize, Diagnostic> {
    let by_number = wanted.parse().ok().filter(|number| (1..=width).contains(number));
    let by_number = by_number.map(|number: usize| number - 1);
    let unknown = format!("there is no column `{wanted}`");
    let Some(header) = header else {
        let advice = format!("with --no-header a column is a number from 1 to {width}");
        return by_number.ok_or_else(|| Diagnostic::new(unknown).help(advice));
    };
    let Ok(by_name) = headed(wanted, header).at_most_one() else {
        let error = source.error(header.raw, format!("more than one column is called `{wanted}`"));
        return Err(error.help("give its number instead"));
    };
    by_name.or(by_number).ok_or_else(|| {
        let columns =
            header.filled().map(|at| format!("{} ({})", shorten(header.value(at), 40), at + 1));
        source.error(header.raw, unknown).help(format!("the columns are {}", columns.format(", ")))
    })
}

fn headed(wanted: &str, header: &Row<'_>) -> impl Iterator<Item = usize> {
    let key = |text: &str| {
        let spaced = text.chars().take(1_000).map(|c| if is_blank(c) { ' ' } else { c });
        String::from_iter(spaced.nfc()).to_lowercase()
    };
    let wanted = key(wanted.trim());
    header.filled().filter(move |&column| key(header.value(column)) == wanted)
}
