//! Any row can be mixed, so the data is known only by the header above it.

use crate::{
    display::shorten,
    input::{
        Fault, LayoutFlags, Log, Role, Row, Table, Wanted, has_columns, text::is_code_comment,
    },
};

/// A survey tool writes this many. Further down, a word is a value and not a heading.
const MOST_HEADER_ROWS: usize = 3;

/// Moves the header, if there is one, and all above it out of the table's top.
pub(super) fn take<'a>(
    table: &mut Table<'a>,
    wanted: &[Wanted<'_>],
    flags: &LayoutFlags,
) -> Result<Option<Row<'a>>, Fault> {
    let titles = table.top.partition_point(|row| row.role == Role::Title);
    if let Some(text) = table.top[..titles].iter().find(|row| !is_code_comment(table.raw(row))) {
        let help = "put `# ` in front of a title, or pass --separator none to mix the lines";
        return Err(Fault::new(&text.span, "this line stands above a list in brackets").help(help));
    }
    table.start_data_at(titles);
    let first = table.top.first().ok_or_else(|| table.lacks("the rows of a table"))?;
    let header = match first.role {
        Role::Keys | Role::Header => 0,
        role if role != Role::Unknown || flags.no_header => return Ok(None),
        _ if wanted.iter().all(|it| it.may_be_a_number()) => first_wide(table, wanted)?,
        _ => named(table, wanted),
    };
    Ok(Some(table.head_with(header)))
}

/// Says what was passed over, and what was guessed.
pub fn note(
    table: &Table<'_>,
    header: Option<&Row<'_>>,
    wanted: &[Wanted<'_>],
    flags: &LayoutFlags,
    log: &mut Log,
) {
    for row in table.above().filter(|row| header.is_none_or(|header| header.span != row.span)) {
        let line = table.source.line_number(row.span.start);
        let remedy = format!("--header-row {line} makes it the header");
        log.notes.push(table.skipped(row, "title", (row.role != Role::Title).then_some(&remedy)));
    }
    let Some(header) = header.filter(|header| !header.is_known_header()) else { return };
    let quoted = shorten(table.raw(header), 60);
    if wanted.iter().all(|wanted| wanted.may_be_a_number()) {
        log.notes.push(format!(
            "this row is taken for the header, unless you pass --no-header: {quoted}"
        ));
    } else if header.cells.len() == 1 && quoted.contains([',', ';']) && flags.separator.is_none() {
        log.notes.push(format!("`{quoted}` is read as one column, unless you pass --separator"));
    }
}

/// A row that `header` would pass over, although it is data: one of its values comes again in its
/// column. The same sign in `header` itself counts against passing over the row just above.
fn data_above(table: &Table<'_>, header: usize, width: usize) -> Option<usize> {
    let is_wide = |at: usize| table.is_wide(&table.top[at], width);
    let is_title = |at: usize| {
        table.is_comment(&table.top[at])
            || !is_wide(at) && (at..header).any(|at| table.is_set_off(at))
    };
    let comes_again = |at: usize| {
        // A title may well be the word that heads the first column.
        let mut below = (at + 1..table.top.len()).filter(|&other| other != header || is_wide(at));
        below.any(|other| share_a_value(&table.top[at], &table.top[other]))
    };
    let neighbour = header.checked_sub(1).filter(|&at| is_wide(at) && !table.is_set_off(at));
    let data = (0..header).find(|&at| !is_title(at) && comes_again(at));
    data.or(neighbour.filter(|_| comes_again(header)))
}

fn share_a_value(one: &Row<'_>, other: &Row<'_>) -> bool {
    let mut pairs = one.cells.iter().zip(&other.cells);
    pairs.any(|(one, other)| !one.value().is_empty() && one.value() == other.value())
}

/// What speaks against a row as the header, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    lacks_columns: bool,
    is_comment: bool,
    is_narrow: bool,
}

/// A title, a comment or a value may be a heading's very word, so the least flawed row wins.
fn named(table: &Table<'_>, wanted: &[Wanted<'_>]) -> usize {
    let width = table.width_from(0);
    let is_wide = |at: usize| table.is_wide(&table.top[at], width);
    let is_repeated = || table.top.iter().filter(|row| has_columns(row, wanted)).nth(1).is_some();
    let is_a_value = |at: usize| {
        let above = (0..at).rev().take_while(|&at| is_wide(at) && !table.is_set_off(at)).count();
        above >= MOST_HEADER_ROWS || above > 0 && is_repeated()
    };
    let flaws = |&at: &usize| Flaws {
        lacks_columns: !has_columns(&table.top[at], wanted) || is_a_value(at),
        is_comment: table.is_comment(&table.top[at]),
        is_narrow: !is_wide(at),
    };
    let best = (0..table.top.len().min(Table::MOST_ABOVE)).min_by_key(flaws).unwrap_or(0);
    // The first row that can be a header then lacks a column, and the error says so.
    data_above(table, best, width)
        .map_or(best, |data| (0..data).find(|&at| is_wide(at)).unwrap_or(data))
}

/// A number does not show which row is the header. A title is left out, so doubt is an error.
fn first_wide(table: &Table<'_>, wanted: &[Wanted<'_>]) -> Result<usize, Fault> {
    let width = table.width_from(0);
    let mut rows = table.top.iter().take(Table::MOST_ABOVE);
    let Some(header @ 1..) = rows.position(|row| table.is_wide(row, width)) else { return Ok(0) };
    let above = &table.top[header - 1];
    let is_title =
        table.is_set_off(header - 1) || table.is_comment(above) || !has_columns(above, wanted);
    let doubtful = if is_title { data_above(table, header, width) } else { Some(header - 1) };
    let Some(doubtful) = doubtful else { return Ok(header) };
    let help = "say which line is the header with --header-row N, or pass --separator none for a \
                list of one column";
    Err(Fault::new(&table.top[doubtful].span, "this line could be the header or a title")
        .help(help))
}
