//! The columns in which a form says when each row was handed in.

use std::{borrow::Cow, cell::OnceCell};

use chrono::NaiveDateTime;
use itertools::Itertools;

use super::Table;
use crate::input::{
    row::{Cell, Row, Span},
    text::unquoted,
    timestamp::{DateOrder, Timestamp, is_date_and_time, numbers},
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
    /// The column headed `Timestamp`, or else each that could be it. A time of starting, and a
    /// deadline that is the same in every row, serve only if no other does.
    pub fn find(table: &Table<'_>) -> Vec<Self> {
        let is_headed = |column, start| {
            table.header().any(|row| row.value(column).to_lowercase().starts_with(start))
        };
        let rank = |column: usize| {
            let texts = table.top.iter().map(|row| text(row, column)).collect_vec();
            let stamps = texts.iter().map(|text| Timestamp::parse(unquoted(text)));
            let has_times =
                2 * texts.iter().filter(|it| is_date_and_time(it)).count() > texts.len();
            let is_readable = 2 * stamps.clone().flatten().count() > texts.len();
            let is_sure = is_headed(column, "timestamp") && texts.iter().any(|it| !it.is_empty());
            // Dates alone may be birthdays, unless the rows run backwards by them.
            let runs_backwards = |it: &Reading| matches!(it.sorting, Sorting::NewestFirst);
            // What cannot be read raises a doubt, unless its numbers rise from the top.
            let parts = |text: &str| numbers(text).flat_map(str::parse::<u64>).collect_vec();
            let counts = has_times
                || is_readable && Reading::all(stamps).iter().any(runs_backwards)
                || !is_readable && is_sure && !texts.iter().map(|it| parts(it)).is_sorted();
            counts.then(|| {
                (
                    is_sure,
                    has_times,
                    is_readable,
                    !texts.iter().all_equal(),
                    !is_headed(column, "start"),
                )
            })
        };
        let ranked = (0..table.width()).filter_map(|column| Some((rank(column)?, column)));
        let best = ranked.max_set_by_key(|&(rank, _)| rank).into_iter();
        best.map(|(_, column)| Self { column, cells: Vec::new(), readings: OnceCell::new() })
            .collect()
    }

    pub fn push(&mut self, row: &Row<'a>) {
        self.cells.push(Cell::untyped(text(row, self.column), row.place(self.column)));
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

/// The cell in a `column`. A date takes along a time of day in the next cell.
fn text<'a>(row: &Row<'a>, column: usize) -> Cow<'a, str> {
    let (date, time) = (row.value(column), row.value(column + 1));
    let is_clock = matches!(time.as_bytes(), [b'0'..=b'9', b':', ..] | [b'0'..=b'2', _, b':', ..]);
    if is_clock && !date.contains(':') && Timestamp::parse(date).is_some() {
        return format!("{date} {time}").into();
    }
    row.cells.get(column).map(|cell| cell.text.clone()).unwrap_or_default()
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
