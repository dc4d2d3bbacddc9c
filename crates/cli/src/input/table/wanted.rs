//! Columns as a flag names them, before the table is known.

use crate::input::{Row, is_number, text::same_heading};

/// A heading that has the comma, the colon or the equals sign itself wins over the other readings.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// A heading, or a number from 1.
    Column(&'a str),
    /// The same, or several with commas between them.
    Columns(&'a str),
    /// One column, or `COLUMN:VALUE`.
    ColumnOrValue(&'a str),
    /// One column, or `COLUMN=A,B,…`.
    ColumnOrList(&'a str),
}

/// One way to read what was wanted.
pub struct Reading<'a> {
    pub names: Vec<&'a str>,
    pub value: Option<&'a str>,
}

impl<'a> Wanted<'a> {
    /// From the longest names to the shortest.
    fn readings(self) -> Vec<Reading<'a>> {
        let (Self::Column(text)
        | Self::Columns(text)
        | Self::ColumnOrValue(text)
        | Self::ColumnOrList(text)) = self;
        let mut readings = vec![Reading { names: vec![text], value: None }];
        match self {
            Self::Column(_) => {}
            Self::Columns(_) => {
                let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
                // Prose such as `Last, First` has a space after its comma.
                if text.contains(',') && !text.contains(", ") && names.clone().next().is_some() {
                    readings.push(Reading { names: names.collect(), value: None });
                }
            }
            Self::ColumnOrValue(_) | Self::ColumnOrList(_) => {
                let sign = if matches!(self, Self::ColumnOrValue(_)) { ':' } else { '=' };
                for (at, _) in text.rmatch_indices(sign) {
                    readings
                        .push(Reading { names: vec![&text[..at]], value: Some(&text[at + 1..]) });
                }
            }
        }
        readings
    }

    /// Every name that it has under some reading.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.readings().into_iter().flat_map(|reading| reading.names)
    }

    /// The reading in which it names the column that `--assign` adds, if there is one.
    pub fn reading_with(self, assigned: Option<&str>) -> Option<Reading<'a>> {
        let is_assigned = |name: &&str| assigned.is_some_and(|it| same_heading(it, name));
        self.readings().into_iter().find(|reading| reading.names.iter().any(is_assigned))
    }

    /// What is left for the table to have, if it need not have the `assigned` column.
    pub fn without(self, assigned: Option<&str>) -> Vec<Self> {
        let Some(reading) = self.reading_with(assigned) else { return vec![self] };
        let names = reading.names.into_iter().map(Self::Column);
        names.filter(|name| name.reading_with(assigned).is_none()).collect()
    }

    pub fn may_be_a_number(self) -> bool {
        self.readings().iter().any(|reading| reading.names.iter().all(|name| is_number(name)))
    }

    /// Whether `row` has the headings, or as many cells as the numbers.
    pub fn is_in(self, row: &Row<'_>) -> bool {
        let has = |name: &&str| {
            row.has_heading(name)
                || name.parse().is_ok_and(|number: usize| number <= row.cells.len())
        };
        self.readings().iter().any(|reading| reading.names.iter().all(has))
    }

    /// The first reading whose names are all in `header`, or else the last.
    pub fn reading(self, header: Option<&Row<'_>>) -> Reading<'a> {
        let mut readings = self.readings();
        let is_heading = |name: &&str| header.is_some_and(|header| header.has_heading(name));
        let headed = readings.iter().position(|reading| reading.names.iter().all(is_heading));
        readings.swap_remove(headed.unwrap_or(readings.len() - 1))
    }
}

pub fn has_columns(row: &Row<'_>, wanted: &[Wanted<'_>]) -> bool {
    wanted.iter().all(|wanted| wanted.is_in(row))
}
