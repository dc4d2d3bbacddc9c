//! Which columns of a table name the entrants.

use itertools::{Itertools, chain};

use super::{headings::Heading, likeness::is_typo};
use crate::{
    input::{Table, timestamp::is_date_and_time},
    rps::entrants::has_address,
};

/// The columns that make up a name: one that is headed just as a name, or else first and last
/// names, or else the first column of words. An address is no word, and nor is a strategy. A column
/// that is the same in every row, as when a form writes `anonymous`, serves only if none else does.
pub fn find(table: &Table<'_>, strategy: &[usize]) -> Vec<usize> {
    let others = (0..table.width()).filter(|column| !strategy.contains(column)).collect_vec();
    let columns =
        |test: &dyn Fn(usize) -> bool| others.iter().copied().filter(|&it| test(it)).collect_vec();
    let [names, first, last, people] =
        [Heading::Name, Heading::FirstName, Heading::LastName, Heading::Person].map(|kind| {
            columns(&|it| heading(table, it) == Some(kind) && !table.mostly(it, has_address))
        });
    // Beside just a `Surname` or a `Vorname`, `Name` is the other half, unless it holds that too.
    let is_within =
        |name, half| table.top.iter().all(|row| row.value(name).contains(row.value(half)));
    let whole = names.iter().map(|&name| match (&first[..], &last[..]) {
        (&[half, ..], []) | ([], &[half, ..]) if !is_within(name, half) => {
            [&first, &[name][..], &last].concat()
        }
        _ => vec![name],
    });
    // A column with far fewer different words than another, such as the class, names nobody.
    let mut words = columns(&|it| table.mostly(it, is_word));
    let most = words.iter().map(|&it| table.variety(&[it])).max().unwrap_or(0);
    words.retain(|&it| 2 * table.variety(&[it]) > most);
    let mut addresses = columns(&|it| table.mostly(it, has_address));
    addresses.sort_by_key(|&it| heading(table, it) != Some(Heading::Name));
    // Without a header, even a number is a name if nothing else stands beside the strategy.
    let is_alone = others.len() == 1 && table.header().next().is_none();
    let codes = columns(&|it| is_alone || table.mostly(it, is_code));

    let single = chain!(people, words, addresses, codes).map(|column| vec![column]);
    let choices = chain!(whole, [[&first[..], &last].concat()], single).filter(|it| !it.is_empty());
    choices.min_by_key(|choice| table.variety(choice) == 1).unwrap_or_default()
}

/// The columns that may tell two people of one `name` apart: by their headings, or as words next to
/// a name that no heading vouches for, which may be its other half.
pub fn telling_apart(table: &Table<'_>, name: &[usize], strategy: &[usize]) -> Vec<usize> {
    let is_whole = |name| {
        matches!(heading(table, name), Some(Heading::Name | Heading::Person))
            || table.mostly(name, has_address)
    };
    let is_other_half = |column: usize| {
        matches!(*name, [name] if name.abs_diff(column) == 1 && !is_whole(name))
            && table.mostly(column, is_word)
    };
    let others = (0..table.width()).filter(|it| !name.contains(it) && !strategy.contains(it));
    others
        .filter(|&it| table.heading(it).is_some_and(Heading::is_personal) || is_other_half(it))
        .collect()
}

fn heading(table: &Table<'_>, column: usize) -> Option<Heading> {
    table.header().find_map(|row| Heading::read(row.value(column)))
}

fn is_word(value: &str) -> bool {
    let has_more_letters =
        value.matches(char::is_alphabetic).count() > value.matches(char::is_numeric).count();
    has_more_letters
        && !value.contains('_')
        && !is_typo(value)
        && !has_address(value)
        && !is_date_and_time(value)
}

/// Such as `P01`, or the `R_2xYz` that a survey tool gives a response.
fn is_code(value: &str) -> bool {
    value.starts_with(char::is_alphabetic) && !value.contains([',', ':']) && !is_typo(value)
}
