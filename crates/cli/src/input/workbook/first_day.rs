//! The first day of a workbook's calendar, whose numbers are also times of day: 1 is 1900-01-01, or
//! 24:00. Only the cell's format tells which is meant, and calamine gives that only for xlsx.

use std::{
    collections::BTreeMap,
    io::{Read, Seek},
};

use anyhow::{Context, Result};
use calamine::{Data, ExcelDateTime, Xlsx};
use unscanny::Scanner;

use super::{content::Content, limits::DAMAGED};

type Position = (u32, u32);

/// The cells that are read as times, but could be dates.
#[derive(Default)]
pub struct FirstDayCells(BTreeMap<Position, ExcelDateTime>);

impl FirstDayCells {
    pub fn add(&mut self, position: Position, value: &Data) {
        // The calendar of 1900 has no day 0, but that of 1904 has.
        if let Data::DateTime(moment) = value
            && moment.is_datetime()
            && (0.0..=1.0).contains(&moment.as_f64())
            && let (1900.., _, 1.., ..) = moment.to_ymd_hms_milli()
        {
            self.0.insert(position, *moment);
        }
    }

    /// Those that the `sheet` shows as dates. If there are any to ask about, it is read again.
    pub fn dates(
        mut self,
        workbook: &mut Xlsx<impl Read + Seek>,
        sheet: &str,
    ) -> Result<BTreeMap<Position, Content>> {
        let mut dates = BTreeMap::new();
        let mut reader = workbook.worksheet_cells_reader(sheet).context(DAMAGED)?;
        while !self.0.is_empty()
            && let Some((row, column, style)) = reader.next_style_id().context(DAMAGED)?
        {
            if let Some(moment) = self.0.remove(&(row, column))
                && let Some(format) = &reader.styles()[style].number_format
                && shows_date(&format.format_code)
            {
                dates.insert((row, column), Content::date(&moment));
            }
        }
        Ok(dates)
    }
}

/// Whether a number format has a code for the day or the year. An `m` may stand for minutes.
fn shows_date(format: &str) -> bool {
    let mut s = Scanner::new(format);
    while let Some(code) = s.eat() {
        match code {
            'd' | 'D' | 'y' | 'Y' => return true,
            '"' => _ = s.eat_until('"'),
            '[' => _ = s.eat_until(']'),
            '\\' | '_' | '*' => {}
            _ => continue,
        }
        // This is the end of the quotes or brackets, or the character that was escaped.
        s.eat();
    }
    false
}
