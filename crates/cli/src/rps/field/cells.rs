//! From a row's cells to a strategy and a name.

use std::borrow::Cow;

use itertools::Itertools;
use rps_core::Strategy;

use super::likeness::{self, MOST_EDITS, edits, is_spacer, is_typo};
use crate::{
    input::{
        Fault, Role, Row,
        text::{is_blank, is_gap, is_quote, unquoted},
    },
    rps::entrants::is_direction_mark,
};

/// The strategy in a `column` of a `row` of `text`.
pub fn strategy(text: &str, row: &Row<'_>, column: usize) -> Result<Strategy, Fault> {
    let letters = row.value(column);
    likeness::parse(letters).map_err(|error| {
        let place = row.place(column);
        if letters.is_empty() {
            return Fault::new(&place, "the strategy is missing");
        }
        if text[place.clone()].starts_with(['[', '{']) && text.starts_with('{') {
            let fault = Fault::new(&place, "expected a strategy, found brackets");
            return fault.help("if they hold the entrants, pass that part alone");
        }
        // Point at the very letter, unless escapes or spacers have moved it.
        let found = text[place.clone()].find(letters);
        let start = found.filter(|_| !letters.contains(is_spacer)).map(|at| place.start + at);
        let letter = start.map(|start| start + error.span().start..start + error.span().end);
        Fault::new(&letter.unwrap_or(place), error)
    })
}

/// The filled cells in these `columns` as one name or id, with a `joint` between them.
pub fn joined<'r>(row: &'r Row<'_>, columns: &[usize], joint: &str) -> Cow<'r, str> {
    let part = |&column: &usize| match row.cells.get(column) {
        // Quotes within a JSON string are meant.
        Some(cell) if row.role == Role::Data => unmarked(&cell.text),
        _ => unmarked(row.value(column)),
    };
    match columns {
        [column] => part(column),
        _ => columns.iter().map(part).filter(|part| !part.is_empty()).join(joint).into(),
    }
}

/// A `name` without blanks around it, and without direction marks.
pub fn unmarked(name: &str) -> Cow<'_, str> {
    match name.is_ascii() || !name.contains(is_direction_mark) {
        true => name.trim_matches(is_blank).into(),
        false => name.replace(is_direction_mark, "").trim_matches(is_blank).to_owned().into(),
    }
}

/// Without a header to vouch for it, text beside the strategy's `column` may be another strategy.
pub fn second_strategy(row: &Row<'_>, column: usize) -> Option<Fault> {
    let other = row.extent().find(|&other| other != column && is_typo(row.value(other)))?;
    Some(Fault::new(&row.place(other), "expected one strategy, but this looks like another"))
}

/// In a row with a strategy at one end, that end.
pub fn strategy_end(row: &Row<'_>) -> usize {
    let last = row.cells.len() - 1;
    let first = edits(row.value(0));
    if first <= MOST_EDITS && first < edits(row.value(last)) { 0 } else { last }
}

/// The rest of a line of free `text` that has its strategy in `column`, at one end.
pub fn rest_of_line<'t>(text: &'t str, row: &Row<'_>, column: usize) -> &'t str {
    // A spreadsheet puts quotes around a whole line.
    let line = &text[row.span.clone()];
    let is_quoted = line.matches('"').count() == 2 && line.starts_with('"') && line.ends_with('"');
    let line = if is_quoted { row.span.start + 1..row.span.end - 1 } else { row.span.clone() };
    let place = row.place(column);
    let rest = match column {
        0 => text[place.end..line.end].trim_start_matches(is_quote),
        _ => text[line.start..place.start].trim_end_matches(is_quote),
    };
    unquoted(rest.trim_matches(|c| c == '-' || is_gap(c) && !is_quote(c)))
}
