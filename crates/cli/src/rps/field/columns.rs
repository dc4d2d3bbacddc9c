//! Which columns of a table hold the names and the strategies.

use itertools::Itertools;

use super::{Field, Read, signs};
use crate::{
    diagnostic,
    input::{
        Source,
        table::{Row, Rows},
        title,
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
        let is_above = |row: &Row<'_>| with_strategies(row).is_empty();
        let top = rows.clone().take(title::MOST_LINES);
        let mut above: Vec<Row<'_>> =
            top.take_while_inclusive(|row| row.as_ref().is_ok_and(is_above)).try_collect()?;
        let first = above.pop_if(|row| !is_above(row));

        let header_at = above
            .iter()
            .position(|row| signs::is_header(row.filled().map(|column| row.value(column))));
        let header = header_at.map(|at| &above[at]);
        let Some(sample) = first.as_ref().filter(|row| row.cells.len() > 1).or(header) else {
            return Ok(None);
        };
        let strategy = strategy_column(header, sample, source)?;

        let is_title = |row: &&Row<'_>| {
            (row.filled().count() == 1 || title::is_comment(row.raw))
                && signs::is_title_above(row.raw, sample.raw, source)
        };
        let titles = header_at.unwrap_or_else(|| above.iter().take_while(is_title).count());
        above[..titles].iter().for_each(|title| source.note_skipped(title.raw));
        rows.by_ref().take(titles + usize::from(header.is_some())).for_each(drop);

        let (name, width) =
            (name_column(header, sample, strategy), header.unwrap_or(sample).cells.len());
        Ok(Some((Self { strategy, name, width, has_header: header.is_some() }, rows)))
    }

    pub fn push(&self, row: &Row<'_>, field: &mut Field<'_>) -> Read {
        for column in row.filled().filter(|&column| !self.has_header && column != self.strategy) {
            field.check_not_a_strategy(row.value(column), row.cells[column].raw)?;
        }
        let name = self.name.map_or("", |column| row.value(column));
        let place = row.cells.get(self.strategy).map_or(row.end(), |cell| cell.raw);
        field.push(name, row.value(self.strategy), place)?;
        row.check_width(self.width, field.source)
    }
}

fn with_strategies(row: &Row<'_>) -> Vec<usize> {
    row.filled().filter(|&column| signs::resembles(row.value(column))).collect()
}

/// The header's word counts for more than what the `sample`, the first entry, looks like.
fn strategy_column(header: Option<&Row<'_>>, sample: &Row<'_>, source: &Source) -> Read<usize> {
    let headed = |test: fn(&str) -> bool| -> Vec<usize> {
        header
            .iter()
            .flat_map(|row| row.filled().filter(move |&column| test(row.value(column))))
            .collect()
    };
    let (likely, found) = (headed(signs::heads_strategies), with_strategies(sample));
    let both = likely.iter().copied().filter(|column| found.contains(column)).collect();
    let choices = [headed(|heading| heading.eq_ignore_ascii_case("strategy")), both, found, likely];
    let advice = "give the table a header, with the right column called `strategy`";
    match choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()[..] {
        [column] => Ok(column),
        [] => Err(source.error(sample.raw, "no column holds strategies").help(advice)),
        [_, second, ..] => {
            let place = sample.cells.get(second).map_or(sample.raw, |cell| cell.raw);
            Err(source.error(place, "more than one column could hold the strategies").help(advice))
        }
    }
}

/// The column that the header calls the name, or else a guess, which is noted if there was a
/// choice.
fn name_column(header: Option<&Row<'_>>, sample: &Row<'_>, strategy: usize) -> Option<usize> {
    let others =
        header.unwrap_or(sample).filled().filter(|&column| column != strategy).collect_vec();
    // Forms add a `Name` of their own, and leave it empty for anonymous answers.
    let rank = |&column: &usize| {
        Some((sample.value(column).is_empty(), signs::name_rank(header?.value(column))?, column))
    };
    if let Some((.., column)) = others.iter().filter_map(rank).min() {
        return Some(column);
    }
    if header.is_none() && others.len() <= 1 {
        return others.first().copied().or(Some(usize::from(strategy == 0)));
    }
    let is_name = |value: &str| value.starts_with(char::is_alphabetic) && !value.contains('@');
    let guess = others.into_iter().find(|&column| is_name(sample.value(column)))?;
    let example = shorten(sample.value(guess), 40);
    diagnostic::note(format!(
        "no column is called `name`, so names come from column {} ({example}, …)",
        guess + 1
    ));
    Some(guess)
}
