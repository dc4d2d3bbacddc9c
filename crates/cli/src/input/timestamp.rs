//! Dates and times, as forms and spreadsheets write them.

use chrono::{Month, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike, Weekday};

/// No date and time has more bytes.
const LONGEST: usize = 80;

/// The words for the halves of the day, each with the hour at which it starts.
const HALVES: [(&str, u32); 8] = [
    ("AM", 0),
    ("PM", 12),
    ("午前", 0),
    ("午後", 12),
    ("上午", 0),
    ("下午", 12),
    ("오전", 0),
    ("오후", 12),
];

/// The words that stand between the numbers, and say nothing.
const JOINTS: [&str; 8] = ["T", "at", "um", "kl", "klo", "年", "月", "日"];

/// How to read a date such as `3/4/2026`.
#[derive(Clone, Copy)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    pub const BOTH: [Self; 2] = [Self::DayFirst, Self::MonthFirst];
}

/// What a text means under each [`DateOrder`]. A time with an offset is turned into UTC.
#[derive(Clone, Copy)]
pub struct Timestamp([Option<NaiveDateTime>; 2]);

impl Timestamp {
    /// A date without a time is read as midnight, which is how a workbook's midnight is written.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, time) = split_at_clock(Some(text).filter(|text| text.len() <= LONGEST)?);
        let (mut month, mut half) = (None, None);
        for word in date.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            if let Some(&(_, start)) = HALVES.iter().find(|&&(it, _)| it == word) {
                half = Some(start);
            } else if !JOINTS.contains(&word) && word.parse::<Weekday>().is_err() {
                month = Some(word.parse::<Month>().ok()?.number_from_month());
            }
        }
        let since_midnight = if time.is_empty() { TimeDelta::zero() } else { clock(time, half)? };
        let moment = |year: u32, month, day| {
            let year = if year < 100 { 2000 + year } else { year };
            let date = NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?;
            date.and_time(NaiveTime::MIN).checked_add_signed(since_midnight)
        };
        let mut numbers = numbers(date).map(|digits| digits.parse().unwrap_or(u32::MAX));
        let moments = match (month, [(); 4].map(|()| numbers.next())) {
            (Some(month), [Some(day), Some(year), None, _])
            | (None, [Some(year @ 1000..), Some(month), Some(day), None]) => {
                [moment(year, month, day); 2]
            }
            // Nobody who writes 3.4.2026 puts the month first.
            (None, [Some(day), Some(month), Some(year), None]) if date.contains('.') => {
                [moment(year, month, day); 2]
            }
            (None, [Some(one), Some(other), Some(year), None]) => {
                [moment(year, other, one), moment(year, one, other)]
            }
            _ => [serial(text); 2],
        };
        moments.iter().any(Option::is_some).then_some(Self(moments))
    }

    /// `None` if there is no such day, as when 13 would be the month.
    pub fn moment(self, order: DateOrder) -> Option<NaiveDateTime> {
        self.0[order as usize]
    }
}

/// Whether `text` looks like a date with a time of day, even in a spelling that cannot be read.
pub fn is_date_and_time(text: &str) -> bool {
    let is_clock = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5']);
    let has_clock = || text.as_bytes().windows(3).any(is_clock) || Timestamp::parse(text).is_some();
    text.len() <= LONGEST && (numbers(text).count() >= 4 && has_clock() || serial(text).is_some())
}

pub(super) fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// What stands before the hour, and the rest. Finnish and Danish write `9.05.00` for `9:05:00`.
fn split_at_clock(text: &str) -> (&str, &str) {
    let date = match (text.split_once(':'), text.rsplit_once(' ')) {
        (Some((before, _)), _) => before.trim_end_matches(|c: char| c.is_ascii_digit()),
        (None, Some((date, last))) if last.contains('.') && numbers(date).count() >= 3 => date,
        _ => text,
    };
    (date, text[date.len()..].trim_start())
}

/// A spreadsheet's count of days, such as `46105.545`, which shows when a cell loses its format.
fn serial(text: &str) -> Option<NaiveDateTime> {
    let (whole, fraction) = text.split_once(['.', ','])?;
    let days: f64 = format!("{whole}.{fraction}").parse().ok()?;
    // These are the years from 2009 to 2091.
    (40_000.0..70_000.0).contains(&days).then_some(())?;
    let since_start = TimeDelta::seconds((days * 86_400.0).round() as i64);
    Some(NaiveDate::from_ymd_opt(1899, 12, 30)?.and_time(NaiveTime::MIN) + since_start)
}

/// The time since midnight in UTC, of a `text` such as `1:05:00 p. m. GMT+1`. The `half` of the day
/// may have stood in front of it.
fn clock(text: &str, half: Option<u32>) -> Option<TimeDelta> {
    let formats = ["%H:%M:%S%.f", "%H:%M", "%H.%M.%S", "%H.%M"].iter();
    let (time, rest) = formats.flat_map(|it| NaiveTime::parse_and_remainder(text, it)).next()?;
    let mut rest = rest.replace(|c: char| c.is_whitespace() || c == '.', "");
    rest.make_ascii_uppercase();
    let after = HALVES.iter().find_map(|&(it, start)| Some((Some(start), rest.strip_prefix(it)?)));
    let (half, zone) = after.unwrap_or((half, &rest));
    let time = half.map_or(Some(time), |start| time.with_hour(start + time.hour() % 12))?;
    Some(time - NaiveTime::MIN - offset(zone, half.is_some())?)
}

/// The offset of a `zone` such as `Z`, `-0500` or `GMT+5:30`. A name such as `CET` counts as none,
/// since a form writes all its times in one zone.
fn offset(zone: &str, has_half: bool) -> Option<TimeDelta> {
    let (name, signed) = zone.split_at(zone.find(['+', '-']).unwrap_or(zone.len()));
    let is_abbreviation = matches!(name.as_bytes(), [_, _, b'T' | b'Z'] | [_, _, _, b'T' | b'Z']);
    // Any other word may be some language's `PM`.
    (has_half || is_abbreviation || matches!(name, "" | "Z" | "UTC")).then_some(())?;
    let (hours, minutes) = match signed.split_once(':') {
        _ if signed.is_empty() => return Some(TimeDelta::zero()),
        None if signed.len() == "+0000".len() => signed.split_at_checked(3)?,
        parts => parts.unwrap_or((signed, "0")),
    };
    let minutes =
        60 * i64::from(hours[1..].parse::<u8>().ok()?) + i64::from(minutes.parse::<u8>().ok()?);
    Some(TimeDelta::minutes(if signed.starts_with('-') { -minutes } else { minutes }))
}

#[cfg(test)]
mod tests;
