//! Which columns of a table hold the names and the strategies.

use itertools::Itertools;

use super::{Field, Read, headings, resembles};
use crate::{
    diagnostic,
    input::{
        Source,
        list::MOST_TITLE_LINES,
        table::{Row, Rows},
    },
    output::shorten,
};

pub struct Columns {
    strategy: usize,
    name: Option<usize>,
    width: usize,
    has_header: bool,
}

impl Columns {
    /// The columns and the rows of entries, or `None` if no cell is a strategy or heads them.
    pub fn find<'a>(source: &Source, mut rows: Rows<'a>) -> Read<Option<(Self, Rows<'a>)>> {
        let with_strategies = |row: &Row<'_>| {
            row.filled().filter(|&column| resembles(row.value(column))).collect_vec()
        };
        let top = rows.clone().take(MOST_TITLE_LINES);
        let mut above: Vec<Row<'_>> = top
            .take_while_inclusive(|row| {
                row.as_ref().is_ok_and(|row| with_strategies(row).is_empty())
            })
            .try_collect()?;
        let first = above.pop_if(|row| !with_strategies(row).is_empty());
        let found = first.as_ref().map(with_strategies).unwrap_or_default();

        let heads_strategies = |row: &Row<'_>, column| {
            headings::is_strategy(row.value(column))
                && (found.is_empty() || found.contains(&column))
        };
        let is_header = |row: &Row<'_>| {
            row.filled().count() > 1
                && row.filled().any(|column| {
                    heads_strategies(row, column) || headings::is_certain(row.value(column))
                })
        };
        let header_at = above.iter().position(is_header);
        let header = header_at.map(|at| &above[at]);
        let Some(sample) =
            first.as_ref().or(header).filter(|row| row.cells.len() > 1 || header.is_some())
        else {
            return Ok(None);
        };

        // A header's word counts for more than what the first entry looks like.
        let headed = |test: &dyn Fn(&Row<'_>, usize) -> bool| {
            header.map_or(Vec::new(), |row| {
                row.filled().filter(|&column| test(row, column)).collect()
            })
        };
        let choices = [
            headed(&|row, column| row.value(column).eq_ignore_ascii_case("strategy")),
            headed(&heads_strategies),
            found.clone(),
        ];
        let strategy = match choices.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
            Some(&[column]) => column,
            Some(&[_, second, ..]) => {
                let error = source.error(
                    sample.cells.get(second).map_or(sample.raw, |cell| cell.raw),
                    "more than one column could hold the strategies",
                );
                return Err(
                    error.help("give the table a header, with the right one called `strategy`")
                );
            }
            _ => return Err(source.error(sample.raw, "expected a column called `strategy`")),
        };

        let is_title = |row: &&Row<'_>| {
            row.cells.len() == 1 && headings::is_title_above(row.raw, sample.raw, source)
        };
        let titles = header_at.unwrap_or_else(|| above.iter().take_while(is_title).count());
        above[..titles].iter().for_each(|title| source.note_skipped(title.raw));
        rows.by_ref().take(titles + usize::from(header.is_some())).for_each(drop);

        let name = name_column(header, sample, strategy);
        let width = header.unwrap_or(sample).cells.len();
        Ok(Some((Self { strategy, name, width, has_header: header.is_some() }, rows)))
    }

    pub fn push(&self, row: &Row<'_>, field: &mut Field<'_>) -> Read {
        let name = self.name.map_or("", |column| row.value(column));
        if !self.has_header {
            field.check_name(name, row.raw)?;
        }
        let place = row.cells.get(self.strategy).map_or(&row.raw[row.raw.len()..], |cell| cell.raw);
        field.push(name, row.value(self.strategy), place).map_err(|error| match self.has_header || !field.entrants.is_empty() {
            true => error,
            false => error.help("if this line is a title or a header, give the table the header `name,strategy`"),
        })?;
        row.check_width(self.width, field.source)
    }
}

/// The column that the header calls the name, or else a guess, which is noted if there was a choice.
fn name_column(header: Option<&Row<'_>>, sample: &Row<'_>, strategy: usize) -> Option<usize> {
    let others =
        header.unwrap_or(sample).filled().filter(|&column| column != strategy).collect_vec();
    let rank = |&column: &usize| Some((headings::name_rank(header?.value(column))?, column));
    if let Some((_, column)) = others.iter().filter_map(rank).min() {
        return Some(column);
    }
    if header.is_none() && others.len() <= 1 {
        return others.first().copied().or(Some(usize::from(strategy == 0)));
    }
    let guess =
        others.into_iter().find(|&column| sample.value(column).starts_with(char::is_alphabetic))?;
    let example = shorten(sample.value(guess), 40);
    diagnostic::note(format!(
        "no column is called `name`, so names come from column {} ({example}, …)",
        guess + 1
    ));
    Some(guess)
}
