//! The column in which a form says when each row was handed in.

use std::cell::OnceCell;

use chrono::NaiveDateTime;
use itertools::Itertools;

use super::Table;
use crate::input::{
    row::{Cell, Row, Span},
    timestamp::{DateOrder, Timestamp, is_date_and_time},
};

pub struct Timestamps<'a> {
    column: usize,
    cells: Vec<Cell<'a>>,
    /// Few callers need more than some rows, so the whole column is read only on demand.
    readings: OnceCell<Vec<Reading>>,
}

/// Some rows' times under one order of day and month.
pub struct Reading {
    /// `None` where a cell is empty or cannot be read.
    pub times: Vec<Option<NaiveDateTime>>,
    pub sorting: Sorting,
}

#[derive(Clone, Copy)]
pub enum Sorting {
    OldestFirst,
    NewestFirst,
    Unsorted,
}

impl<'a> Timestamps<'a> {
    /// Of several columns, it is `Timestamp` or else the last, as forms put the end after
    /// the start. A deadline, which is the same in every row, serves only if no other does.
    pub fn find(table: &Table<'_>) -> Option<Self> {
        let is_readable = |column| table.mostly(column, |value| Timestamp::parse(value).is_some());
        let columns = (0..table.width()).filter(|&column| {
            // Dates alone may be birthdays, unless the rows run backwards by them.
            let stamps = table.top.iter().map(|row| Timestamp::parse(row.value(column)));
            let runs_backwards = |it: &Reading| matches!(it.sorting, Sorting::NewestFirst);
            table.mostly(column, is_date_and_time)
                || is_readable(column) && Reading::all(stamps).iter().any(runs_backwards)
        });
        let column = columns.max_by_key(|&column| {
            let has_times = table.mostly(column, is_date_and_time);
            let is_headed = table.header().any(|row| row.headed("timestamp").contains(&column));
            (has_times, is_readable(column), is_headed, table.variety(&[column]) > 1)
        })?;
        Some(Self { column, cells: Vec::new(), readings: OnceCell::new() })
    }

    pub fn push(&mut self, row: &Row<'a>) {
        let cell = row.cells.get(self.column).cloned();
        self.cells.push(cell.unwrap_or(Cell::untyped("", row.place(self.column))));
    }

    pub fn place(&self, row: usize) -> &Span {
        &self.cells[row].span
    }

    pub fn read(&self, rows: impl IntoIterator<Item = usize>) -> Vec<Reading> {
        Reading::all(rows.into_iter().map(|row| Timestamp::parse(self.cells[row].value())))
    }

    pub fn read_all(&self) -> &[Reading] {
        self.readings.get_or_init(|| self.read(0..self.cells.len()))
    }
}

impl Reading {
    /// The one or two readings under which most of the `stamps` are times.
    fn all(stamps: impl Iterator<Item = Option<Timestamp>>) -> Vec<Self> {
        let stamps = stamps.collect_vec();
        let read = |order| Self::new(stamps.iter().map(|&it| it?.moment(order)).collect());
        DateOrder::BOTH.into_iter().map(read).max_set_by_key(|it| it.times.iter().flatten().count())
    }

    fn new(times: Vec<Option<NaiveDateTime>>) -> Self {
        let sorting = match times.iter().flatten() {
            times if times.clone().next().is_none() => Sorting::Unsorted,
            times if times.clone().is_sorted() => Sorting::OldestFirst,
            times if times.clone().rev().is_sorted() => Sorting::NewestFirst,
            _ => Sorting::Unsorted,
        };
        Self { times, sorting }
    }
}
