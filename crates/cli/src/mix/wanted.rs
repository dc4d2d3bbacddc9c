//! A column as a flag names it, before the table is known.

use crate::input::{Row, Table, is_number};

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// A heading, or a number from 1.
    Column(&'a str),
    /// The same, or `COLUMN:VALUE`. A heading that has the colon itself wins.
    ColumnOrValue(&'a str),
}

/// One way to read what was wanted.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub name: &'a str,
    pub value: Option<&'a str>,
}

impl<'a> Wanted<'a> {
    /// From the longest name to the shortest.
    fn readings(self) -> Vec<Reading<'a>> {
        let (Self::Column(text) | Self::ColumnOrValue(text)) = self;
        let mut readings = vec![Reading { name: text, value: None }];
        if let Self::ColumnOrValue(_) = self {
            for (colon, _) in text.rmatch_indices(':') {
                readings.push(Reading { name: &text[..colon], value: Some(&text[colon + 1..]) });
            }
        }
        readings
    }

    pub fn may_be_a_number(self) -> bool {
        self.readings().iter().any(|reading| is_number(reading.name))
    }

    /// Whether `row` has the heading, or as many cells as the number.
    pub fn is_in(self, row: &Row<'_>) -> bool {
        self.readings().iter().any(|Reading { name, .. }| {
            row.has_heading(name)
                || name.parse().is_ok_and(|number: usize| number <= row.cells.len())
        })
    }

    /// The longest reading that is a heading of `table`, or else the shortest.
    pub fn reading(self, table: &Table<'_>) -> Reading<'a> {
        let readings = self.readings();
        let is_heading = |name| table.header().any(|row| row.has_heading(name));
        let headed = readings.iter().find(|reading| is_heading(reading.name));
        *headed.unwrap_or(&readings[readings.len() - 1])
    }
}
