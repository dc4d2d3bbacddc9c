//! The columns that flags can name: the table's own, and the one that `--assign` adds.

use itertools::Either;

use super::table::{Found, MixTable};
use crate::{
    display::shorten,
    input::{Wanted, text::same_heading},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    Table(usize),
    Assigned,
}

/// A column that a flag names, which may be the assigned one.
pub type Target<'a> = Found<'a, Column>;

#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub table: &'a MixTable<'a>,
    /// The heading and the values of the column that is still to be added, if one is.
    pub assigned: Option<&'a (String, Vec<String>)>,
}

impl<'a> Columns<'a> {
    /// As [`MixTable::find`], but it may also name the assigned column.
    pub fn find<'w>(self, wanted: Wanted<'w>) -> Vec<Target<'w>> {
        let reading = wanted.reading_with(self.heading(Column::Assigned));
        let reading = reading.unwrap_or_else(|| wanted.reading(self.table.header.as_ref()));
        let target = |typed| Target { column: self.column(typed), typed, value: reading.value };
        reading.names.iter().copied().map(target).collect()
    }

    pub fn find_each(self, names: &[String]) -> Vec<Target<'_>> {
        names.iter().flat_map(|name| self.find(Wanted::Columns(name))).collect()
    }

    pub fn column(self, name: &str) -> Column {
        match self.assigned {
            Some((heading, _)) if same_heading(heading, name) => Column::Assigned,
            _ => Column::Table(self.table.column(name)),
        }
    }

    pub fn heading(self, column: Column) -> Option<&'a str> {
        match column {
            Column::Table(column) => self.table.heading(column),
            Column::Assigned => self.assigned.map(|(heading, _)| heading.as_str()),
        }
    }

    /// What messages call a column.
    pub fn name(self, column: Column) -> String {
        shorten(&self.full_name(column), 60).into_owned()
    }

    pub fn full_name(self, column: Column) -> String {
        match column {
            Column::Table(column) => self.table.full_name(column),
            Column::Assigned => self.heading(column).into_iter().collect(),
        }
    }

    /// The value of each row of the table, or else the values to assign.
    pub fn cells(self, column: Column) -> impl Iterator<Item = &'a str> {
        match column {
            Column::Table(at) => Either::Left(self.table.rows.iter().map(move |row| row.value(at))),
            Column::Assigned => {
                Either::Right(self.assigned.into_iter().flat_map(|it| &it.1).map(String::as_str))
            }
        }
    }
}

impl Column {
    /// Its place in the table, if it has one.
    pub const fn in_table(self) -> Option<usize> {
        if let Self::Table(column) = self { Some(column) } else { None }
    }
}
