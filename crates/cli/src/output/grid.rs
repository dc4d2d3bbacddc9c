//! Aligned text. Rows are made twice, to measure and to print, because a table can have ten
//! million of them and table libraries hold every cell in memory.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use anstyle::Style;
use itertools::izip;
use unicode_width::UnicodeWidthStr;

use super::{stdout::Output, value::Value};
use crate::display::{escape, shorten};

/// Characters after which a cell is cut, so that one long name does not widen every row.
const LONGEST: usize = 48;

/// Spaces between columns.
const GUTTER: usize = 2;

struct GridColumn {
    width: usize,
    is_numeric: bool,
}

impl Output {
    pub fn grid<'a>(
        &mut self,
        header: &[&str],
        mut rows: impl Iterator<Item = Vec<Value<'a>>> + Clone,
    ) -> io::Result<()> {
        let mut columns: Vec<_> = header
            .iter()
            .map(|name| GridColumn { width: name.width(), is_numeric: false })
            .collect();
        for row in rows.clone() {
            for (column, value) in columns.iter_mut().zip(&row) {
                column.width = column.width.max(shown(value).width());
                column.is_numeric |= !matches!(value, Value::Text(_) | Value::Prose(_));
            }
        }
        let header: Vec<_> = header.iter().map(|&name| Value::text(name)).collect();
        self.grid_row(&columns, &header, Style::new().bold())?;
        rows.try_for_each(|row| self.grid_row(&columns, &row, Style::new()))
    }

    fn grid_row(
        &mut self,
        columns: &[GridColumn],
        row: &[Value<'_>],
        style: Style,
    ) -> io::Result<()> {
        // Padding waits for the next text, so that no line ends in spaces.
        let mut gap = 0;
        for (column, value) in izip!(columns, row) {
            let text = shown(value);
            let spare = column.width - text.width();
            let before = if column.is_numeric { spare } else { 0 };
            let style = match value {
                _ if !self.colour => Style::new(),
                Value::Shaded(_, shade) => *shade,
                _ => style,
            };
            if text.is_empty() {
                gap += column.width + GUTTER;
            } else {
                write!(self, "{:gap$}{style}{:before$}{text}{style:#}", "", "")?;
                gap = spare - before + GUTTER;
            }
        }
        writeln!(self)
    }
}

fn shown<'a>(value: &'a Value<'_>) -> Cow<'a, str> {
    match value {
        Value::Number(number) | Value::Shaded(number, _) => number.to_string().into(),
        Value::Decimal(digits) => digits.into(),
        Value::Text(text) | Value::Prose(text) => match shorten(text, LONGEST) {
            Cow::Borrowed(whole) => escape(whole),
            Cow::Owned(cut) => escape(&cut).into_owned().into(),
        },
    }
}
