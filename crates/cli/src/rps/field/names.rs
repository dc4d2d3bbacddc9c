//! Which column of a table holds the names.

use std::cmp::Reverse;

use itertools::Itertools;

use super::likeness::is_slip;
use crate::input::Table;

/// These only settle a tie between columns whose values serve equally well. The surest come first.
const HINTS: &str =
    "name nom nombre nome naam vorname entrant player participant student team author";

/// How well a column serves as names. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_headed_name: bool,
    differs: bool,
    /// Whether the heading is just a hint, and that hint's place.
    hint: Option<(bool, Reverse<usize>)>,
    is_complete: bool,
    look: Look,
    mostly_differs: bool,
    column: Reverse<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// A number, a date or another strategy.
    NoName,
    Address,
    /// Such as `P01`, or the `R_2xYz` that a survey tool gives a response.
    Code,
    Words,
}

pub fn best_column(table: &Table<'_>, strategy: &[usize]) -> Option<usize> {
    let others = (0..table.width()).filter(|column| !strategy.contains(column));
    let merits = others.filter_map(|column| merit(table, column)).collect_vec();
    // Beside a strategy and without a header, even a number is a name.
    let is_only_choice = merits.len() == 1 && table.header().next().is_none();
    let serves =
        |merit: &Merit| is_only_choice || merit.hint.is_some() || merit.look > Look::NoName;
    let best = merits.into_iter().filter(serves).max().map(|merit| merit.column.0);
    // Names may begin only below the top.
    best.or_else(|| table.header().find_map(|row| row.headed("name").next()))
}

/// `None` for an empty column, such as the `Name` that forms add to anonymous answers, and for an
/// optional one, such as comments.
fn merit(table: &Table<'_>, column: usize) -> Option<Merit> {
    let values = table.top.iter().map(|row| row.value(column));
    let filled = values.clone().filter(|value| !value.is_empty());
    let looks = filled.clone().map(look).sorted().collect_vec();
    let hint = table.header().filter_map(|row| hint(row.value(column))).max();
    if hint.is_none() && 2 * looks.len() <= values.len() && table.width() > 2 {
        return None;
    }
    let look = *looks.get(looks.len() / 2)?;
    Some(Merit {
        is_headed_name: hint == Some((true, Reverse(0))),
        differs: !values.clone().all_equal(),
        hint,
        is_complete: looks.len() == values.len(),
        look: if hint.is_some() && look == Look::Code { Look::Words } else { look },
        mostly_differs: 4 * filled.sorted().dedup().count() > 3 * values.len(),
        column: Reverse(column),
    })
}

fn hint(heading: &str) -> Option<(bool, Reverse<usize>)> {
    let heading = heading.to_lowercase();
    let words = heading.split(|c: char| !c.is_alphabetic());
    let (place, hint) = HINTS.split(' ').find_position(|hint| words.clone().contains(hint))?;
    Some((heading == hint, Reverse(place)))
}

fn look(value: &str) -> Look {
    let letters = value.matches(char::is_alphabetic).count();
    match value {
        _ if is_slip(value) => Look::NoName,
        _ if value.contains('@') => Look::Address,
        _ if !value.contains('_') && letters > value.matches(char::is_numeric).count() => {
            Look::Words
        }
        _ if value.starts_with(char::is_alphabetic) => Look::Code,
        _ => Look::NoName,
    }
}
