//! A cell's value, with its type and its text.

use std::collections::BTreeSet;

use calamine::{Data, DataType, ExcelDateTime};
use deck_core::{Mark, MarkedText};
use unscanny::Scanner;

use crate::input::row::CellKind;

const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// About how many bytes a run of marked text takes, besides its characters.
const RUN_BYTES: usize = 100;

pub type Marks = BTreeSet<Mark>;

#[derive(Clone, Default, PartialEq)]
pub struct Content {
    pub text: Box<str>,
    pub kind: CellKind,
    /// Few cells have one, and there can be millions.
    pub look: Option<Box<Look>>,
}

/// What a sheet shows in a cell beyond its text.
#[derive(Clone, PartialEq)]
pub enum Look {
    Marked(MarkedText),
    /// Why the text would mislead on paper, and what to do about it.
    Unprintable {
        why: &'static str,
        help: &'static str,
    },
}

impl calamine::CellType for Content {}

impl Content {
    pub fn date(moment: &ExcelDateTime) -> Self {
        Self { text: date(moment).into(), kind: CellKind::Date, look: None }
    }

    /// The same value, as the sheet shows it.
    pub fn shown_as(self, text: MarkedText) -> Self {
        let plain = text.plain().into();
        let look = text.has_marks().then(|| Look::Marked(text).into());
        Self { text: plain, look: self.look.or(look), ..self }
    }

    pub fn unprintable(self, why: &'static str, help: &'static str) -> Self {
        Self { look: Some(Look::Unprintable { why, help }.into()), ..self }
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        match self.look.as_deref() {
            Some(Look::Marked(text)) => 2 * self.text.len() + RUN_BYTES * text.runs().count(),
            _ => self.text.len(),
        }
    }
}

impl From<&Data> for Content {
    fn from(value: &Data) -> Self {
        let (text, kind) = match value {
            Data::Int(number) => (number.to_string(), CellKind::Number(*number as f64)),
            Data::Float(number) => (rounded(*number).to_string(), CellKind::Number(*number)),
            Data::Bool(truth) => (truth.to_string().to_uppercase(), CellKind::Truth(*truth)),
            Data::DateTime(moment) => match moment.as_f64() {
                days if moment.is_duration() => (clock(days), CellKind::Duration(days)),
                days if days <= 1.0 => (clock(days), CellKind::Time(days)),
                _ => return Self::date(moment),
            },
            Data::DateTimeIso(moment) => {
                (moment.trim_end_matches("T00:00:00").replace('T', " "), CellKind::Date)
            }
            Data::DurationIso(duration) => match days_in(duration) {
                Some(days @ 0.0..1.0) => (clock(days), CellKind::Time(days)),
                Some(days) => (clock(days), CellKind::Duration(days)),
                None => (duration.clone(), CellKind::Text),
            },
            _ => (value.to_string(), CellKind::Text),
        };
        let content = Self { text: text.into(), kind, look: None };
        if value.is_error() {
            content.unprintable("this cell shows an error in place of a value", "mend its formula")
        } else {
            content
        }
    }
}

/// To the digits that a spreadsheet shows, which hides the error in 0.1 + 0.2.
pub fn rounded(number: f64) -> f64 {
    format!("{number:.*e}", CellKind::DIGITS - 1).parse().unwrap_or(number)
}

/// Such as `26:30:00` or `00:00:00.250`.
fn clock(days: f64) -> String {
    let sign = if days < 0.0 { "-" } else { "" };
    let micros = (days.abs() * SECONDS_IN_A_DAY * 1e6).round() as u64;
    let seconds = micros / 1_000_000;
    let (hours, minutes) = (seconds / 3_600, seconds / 60 % 60);
    format!("{sign}{hours:02}:{minutes:02}:{:02}{}", seconds % 60, fraction(micros % 1_000_000))
}

fn date(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, millis) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    if (hour, minute, second, millis) == (0, 0, 0, 0) {
        return date;
    }
    format!("{date} {hour:02}:{minute:02}:{second:02}{}", fraction(u64::from(millis) * 1_000))
}

/// The digits after a whole second, in threes.
fn fraction(micros: u64) -> String {
    match micros {
        0 => String::new(),
        _ if micros.is_multiple_of(1_000) => format!(".{:03}", micros / 1_000),
        _ => format!(".{micros:06}"),
    }
}

/// The length of an ISO 8601 duration such as `PT1H30M`. A month or a year has none that is fixed.
fn days_in(duration: &str) -> Option<f64> {
    let mut s = Scanner::new(duration);
    let sign = if s.eat_if('-') { -1.0 } else { 1.0 };
    s.eat_if('P').then_some(())?;
    let mut is_time = false;
    let mut seconds = 0.0;
    while !s.done() {
        is_time |= s.eat_if('T');
        let count: f64 = s.eat_while(|c: char| c.is_ascii_digit() || c == '.').parse().ok()?;
        let unit = match (s.eat()?, is_time) {
            ('Y' | 'M', false) if count == 0.0 => 0.0,
            ('D', false) => SECONDS_IN_A_DAY,
            ('H', true) => 3_600.0,
            ('M', true) => 60.0,
            ('S', true) => 1.0,
            _ => return None,
        };
        seconds += count * unit;
    }
    Some(sign * seconds / SECONDS_IN_A_DAY)
}
