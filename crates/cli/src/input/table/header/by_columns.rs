//! Any row can be mixed, so the header is known by its headings: it is the first row that has the
//! columns which the flags name.

use crate::{
    display::shorten,
    input::{
        Fault, LayoutFlags, Log, Role, Row, Table, Wanted, has_columns, text::is_code_comment,
    },
};

impl<'a> Table<'a> {
    /// Moves the header, if there is one, and all above it out of the top.
    pub fn take_header(
        &mut self,
        wanted: &[Wanted<'_>],
        flags: &LayoutFlags,
    ) -> Result<Option<Row<'a>>, Fault> {
        let titles = self.top.partition_point(|row| row.role == Role::Title);
        if let Some(text) = self.top[..titles].iter().find(|row| !is_code_comment(self.raw(row))) {
            let help = "put `# ` in front of a title, or pass --separator none to mix the lines";
            return Err(
                Fault::new(&text.span, "this line stands above a list in brackets").help(help)
            );
        }
        self.start_data_at(titles);
        let first = self.top.first().ok_or_else(|| self.lacks("the rows of a table"))?;
        let header = match first.role {
            Role::Keys | Role::Header => 0,
            Role::Unknown if !flags.no_header => find(self, wanted)?,
            _ => return Ok(None),
        };
        Ok(Some(self.head_with(header)))
    }

    /// Says what was passed over, and what was guessed.
    pub fn note_header(
        &self,
        header: Option<&Row<'_>>,
        wanted: &[Wanted<'_>],
        flags: &LayoutFlags,
        log: &mut Log,
    ) {
        for row in self.above().filter(|row| header.is_none_or(|header| header.span != row.span)) {
            let line = self.source.line_number(row.span.start);
            let remedy = format!("--header-row {line} makes it the header");
            log.notes.push(self.skipped(
                row,
                "title",
                (row.role != Role::Title).then_some(&remedy),
            ));
        }
        let Some(header) = header.filter(|header| !header.is_known_header()) else { return };
        let quoted = shorten(self.raw(header), 60);
        if !names_a_heading(wanted) {
            log.notes.push(format!(
                "this row is taken for the header, unless you pass --no-header: {quoted}"
            ));
        } else if header.cells.len() == 1
            && quoted.contains([',', ';'])
            && flags.separator.is_none()
        {
            log.notes
                .push(format!("`{quoted}` is read as one column, unless you pass --separator"));
        }
    }
}

fn names_a_heading(wanted: &[Wanted<'_>]) -> bool {
    !wanted.iter().all(|wanted| wanted.may_be_a_number())
}

/// The header's place in the top. If a heading is missing, it is the first row that could be a
/// header, of which the error will then speak.
fn find(table: &Table<'_>, wanted: &[Wanted<'_>]) -> Result<usize, Fault> {
    let width = table.width_from(0);
    let is_wide = |row: &Row<'_>| table.is_wide(row, width);
    let rows = || table.top.iter().take(Table::MOST_ABOVE);
    let first_wide = rows().position(is_wide).unwrap_or(0);
    let header = rows().position(|row| is_wide(row) && has_columns(row, wanted));
    let header = header.or_else(|| rows().position(|row| has_columns(row, wanted)));
    let header = header.unwrap_or(first_wide);

    // All above the header is left out, so none of it may look like data. A title has only its first
    // cell filled, and may well be the word that heads the first column.
    let comes_again = |at: usize| {
        let row = &table.top[at];
        let mut below = (at + 1..table.top.len()).filter(|&other| other != header || is_wide(row));
        below.any(|other| share_a_value(row, &table.top[other]))
    };
    let is_doubtful = |&at: &usize| {
        let row = &table.top[at];
        let is_set_off = (at..header).any(|at| table.is_set_off(at));
        let is_neighbour = at + 1 == header && !is_set_off;
        let is_title = table.is_comment(row) || is_set_off && !is_wide(row);
        let is_rival = has_columns(row, wanted) && !names_a_heading(wanted)
            || is_wide(row) && comes_again(header);
        !is_title && (comes_again(at) || is_neighbour && is_rival)
    };
    // A list of names such as `Lee, Ann` has one column to its author.
    let is_prose = width == 2 && wanted.is_empty() && table.raw(&table.top[header]).contains(", ");
    let is_plain_list = width == 1 || is_prose && table.format.separator().is_some();
    match (0..header).find(is_doubtful) {
        Some(doubtful) if names_a_heading(wanted) => Ok(doubtful.min(first_wide)),
        Some(doubtful) => {
            let help = "say which line is the header with --header-row N, or pass --separator none \
                        for a list of one column";
            let message = "this line could be the header or a title";
            Err(Fault::new(&table.top[doubtful].span, message).help(help))
        }
        None if is_plain_list && !names_a_heading(wanted) => ensure_named(table, header, wanted),
        None => Ok(header),
    }
}

/// A plain list as often has a heading as not, and its first name must not be lost as one.
fn ensure_named(table: &Table<'_>, header: usize, wanted: &[Wanted<'_>]) -> Result<usize, Fault> {
    let row = &table.top[header];
    if wanted.iter().flat_map(|wanted| wanted.names()).any(|name| row.has_heading(name)) {
        return Ok(header);
    }
    let line = table.source.line_number(row.span.start);
    let help =
        format!("pass --no-header if it is an item, or --header-row {line} if it is a heading");
    Err(Fault::new(&row.span, "this could be the list's heading or its first item").help(help))
}

fn share_a_value(one: &Row<'_>, other: &Row<'_>) -> bool {
    let mut pairs = one.cells.iter().zip(&other.cells);
    pairs.any(|(one, other)| !one.value().is_empty() && one.value() == other.value())
}
