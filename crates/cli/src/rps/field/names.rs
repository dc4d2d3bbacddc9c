//! Which columns of a table say who an entrant is.

use std::cmp::Reverse;

use deck_core::fold;
use itertools::Itertools;

use super::likeness::is_typo;
use crate::input::Table;

/// These only settle a tie between columns whose values serve equally well. The surest come first.
const HINTS: &str =
    "name nom nombre nome naam vorname entrant player participant student team author";

/// A heading with a word that ends in one of these, as `surname` and `prénom` do, heads a name.
const NAME_ENDINGS: &str = "name names nom noms nome nombre apellido apellidos naam navn namn nimi";

/// How well a column serves as names. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NameFit {
    is_headed_name: bool,
    differs: bool,
    /// Whether the heading is just a hint, and that hint's place.
    hint: Option<(bool, Reverse<usize>)>,
    is_complete: bool,
    appearance: Appearance,
    mostly_differs: bool,
    column: Reverse<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Appearance {
    /// A number, a date or another strategy.
    NoName,
    Address,
    /// Such as `P01`, or the `R_2xYz` that a survey tool gives a response.
    Code,
    Words,
}

pub fn best_column(table: &Table<'_>, strategy: &[usize]) -> Option<usize> {
    let others = (0..table.width()).filter(|column| !strategy.contains(column));
    let fits = others.filter_map(|column| name_fit(table, column)).collect_vec();
    // Beside a strategy and without a header, even a number is a name.
    let is_only_choice = fits.len() == 1 && table.header().next().is_none();
    let serves =
        |fit: &NameFit| is_only_choice || fit.hint.is_some() || fit.appearance > Appearance::NoName;
    // A form that hides names fills their column with one word, such as `anonymous`.
    let addresses = fits.iter().find(|fit| fit.appearance == Appearance::Address && fit.differs);
    let best = fits.iter().filter(|fit| serves(fit)).max();
    let best = best.filter(|best| best.differs).or(addresses).or(best).map(|fit| fit.column.0);
    // Names may begin only below the top.
    best.or_else(|| table.header().find_map(|row| row.headed("name").next()))
}

/// The columns that are headed as a name, and those of addresses.
pub fn identifying_columns(table: &Table<'_>, strategy: &[usize]) -> Vec<usize> {
    let others = (0..table.width()).filter(|column| !strategy.contains(column));
    others.filter(|&column| is_headed(table, column) || holds_addresses(table, column)).collect()
}

/// The columns that make up a whole name. A `Username` that is an address is not among them, and nor
/// is the empty `Name` that forms add to anonymous answers.
pub fn whole_name(table: &Table<'_>, strategy: &[usize]) -> Vec<usize> {
    let identifying = identifying_columns(table, strategy).into_iter();
    let is_used = |column| table.top.iter().any(|row| !row.value(column).is_empty());
    identifying.filter(|&column| is_used(column) && !holds_addresses(table, column)).collect()
}

/// The column of addresses. Of several, it is the first that best tells the rows apart.
pub fn address_column(table: &Table<'_>) -> Option<usize> {
    let different = |column| table.top.iter().map(|row| row.value(column)).unique().count();
    let columns = (0..table.width()).filter(|&column| holds_addresses(table, column));
    columns.min_by_key(|&column| Reverse(different(column)))
}

fn holds_addresses(table: &Table<'_>, column: usize) -> bool {
    let filled = table.top.iter().map(|row| row.value(column)).filter(|it| !it.is_empty());
    2 * filled.clone().filter(|value| is_address(value)).count() > filled.count()
}

/// A comment may hold an address, or `@Ann`, among other words.
pub fn is_address(value: &str) -> bool {
    value.find('@') > Some(0) && !value.contains(' ')
}

/// Whether a `column` is headed as a name, or as a part of one.
pub fn is_headed(table: &Table<'_>, column: usize) -> bool {
    let is_name = |word: &str| NAME_ENDINGS.split(' ').any(|ending| word.ends_with(ending));
    table.header().any(|row| words(&fold(row.value(column))).any(is_name))
}

/// Whether `text` reads like the heading of a column of entrants.
pub fn is_hint(text: &str) -> bool {
    hint(text).is_some()
}

/// `None` for an empty column, such as the `Name` that forms add to anonymous answers, and for an
/// optional one, such as comments.
fn name_fit(table: &Table<'_>, column: usize) -> Option<NameFit> {
    let values = table.top.iter().map(|row| row.value(column));
    let filled = values.clone().filter(|value| !value.is_empty());
    let looks = filled.clone().map(look).sorted().collect_vec();
    let hint = table.header().filter_map(|row| hint(row.value(column))).max();
    if hint.is_none() && 2 * looks.len() <= values.len() && table.width() > 2 {
        return None;
    }
    let look = *looks.get(looks.len() / 2)?;
    Some(NameFit {
        is_headed_name: hint == Some((true, Reverse(0))),
        differs: !values.clone().all_equal(),
        hint,
        is_complete: looks.len() == values.len(),
        appearance: if hint.is_some() && look == Appearance::Code {
            Appearance::Words
        } else {
            look
        },
        mostly_differs: 4 * filled.sorted().dedup().count() > 3 * values.len(),
        column: Reverse(column),
    })
}

fn hint(heading: &str) -> Option<(bool, Reverse<usize>)> {
    let heading = fold(heading);
    let (place, hint) = HINTS.split(' ').find_position(|hint| words(&heading).contains(hint))?;
    Some((heading == hint, Reverse(place)))
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split(|c: char| !c.is_alphabetic())
}

fn look(value: &str) -> Appearance {
    let letters = value.matches(char::is_alphabetic).count();
    match value {
        _ if is_typo(value) => Appearance::NoName,
        _ if value.contains('@') => Appearance::Address,
        _ if !value.contains('_') && letters > value.matches(char::is_numeric).count() => {
            Appearance::Words
        }
        _ if value.starts_with(char::is_alphabetic) => Appearance::Code,
        _ => Appearance::NoName,
    }
}
