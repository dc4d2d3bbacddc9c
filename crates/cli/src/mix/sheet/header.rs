//! Any row can be mixed, so the data is known only by the header above it.

use crate::{
    input::{Fault, LayoutFlags, Role, Row, Table},
    mix::wanted::Wanted,
};

/// A survey tool writes this many. Further down, a word is a value and not a heading.
const MOST_HEADER_ROWS: usize = 3;

/// The place of the header in the top, if there is one.
pub fn find(
    table: &Table<'_>,
    wanted: &[Wanted<'_>],
    flags: &LayoutFlags,
) -> Result<Option<usize>, Fault> {
    match table.top[0].role {
        Role::Keys => Ok(Some(0)),
        role if role != Role::Unknown || flags.no_header => Ok(None),
        _ if wanted.iter().all(|it| it.may_be_a_number()) => first_wide(table, wanted).map(Some),
        _ => Ok(named(table, wanted)),
    }
}

pub fn has_columns(row: &Row<'_>, wanted: &[Wanted<'_>]) -> bool {
    wanted.iter().all(|wanted| wanted.is_in(row))
}

/// A title, a comment or a value may be a heading's very word, so the least flawed row wins.
fn named(table: &Table<'_>, wanted: &[Wanted<'_>]) -> Option<usize> {
    let width = table.width_from(0);
    let is_wide = |at: usize| table.is_wide(&table.top[at], width);
    let is_repeated = || table.top.iter().filter(|row| has_columns(row, wanted)).nth(1).is_some();
    let is_a_value = |at: usize| {
        let above = (0..at).rev().take_while(|&at| is_wide(at) && !table.is_set_off(at)).count();
        above >= MOST_HEADER_ROWS || above > 0 && is_repeated()
    };
    let flaws = |&at: &usize| {
        let row = &table.top[at];
        (!has_columns(row, wanted) || is_a_value(at), table.is_comment(row), !is_wide(at))
    };
    (0..table.top.len().min(Table::MOST_ABOVE)).min_by_key(flaws)
}

/// A number does not show which row is the header. A title is left out, so doubt is an error.
fn first_wide(table: &Table<'_>, wanted: &[Wanted<'_>]) -> Result<usize, Fault> {
    let width = table.width_from(0);
    let mut rows = table.top.iter().take(Table::MOST_ABOVE);
    let Some(header @ 1..) = rows.position(|row| table.is_wide(row, width)) else { return Ok(0) };
    let above = &table.top[header - 1];
    if table.is_set_off(header - 1) || table.is_comment(above) || !has_columns(above, wanted) {
        return Ok(header);
    }
    let help = "name a column by its heading, leave an empty line below a title, or pass \
                --separator none for a list of one column";
    Err(Fault::new(&above.span, "this line could be the header or a title").help(help))
}
