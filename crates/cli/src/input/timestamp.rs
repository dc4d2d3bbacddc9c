//! Dates and times, as forms and spreadsheets write them.

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use itertools::Itertools;

/// No date and time has more bytes.
const LONGEST: usize = 80;

/// The spellings of `AM` and `PM`, in upper case and without spaces or full stops.
const HALVES_OF_THE_DAY: [(&str, [&str; 4]); 2] =
    [("AM", ["AM", "午前", "上午", "오전"]), ("PM", ["PM", "午後", "下午", "오후"])];

/// The words between a date and its time.
const JOINTS: [&str; 4] = ["AT", "UM", "KL", "KLO"];

/// The dates that can be read in one way only, with spaces for their punctuation.
const PLAIN_DATES: [&str; 6] =
    ["%Y %m %d", "%d %B %y", "%d %B %Y", "%B %d %Y", "%A %d %B %Y", "%A %B %d %Y"];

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
pub struct Timestamp {
    day_first: Option<NaiveDateTime>,
    month_first: Option<NaiveDateTime>,
}

impl Timestamp {
    /// A date without a time is read as midnight, which is how a workbook's midnight is written.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        if let Ok(moment) = DateTime::parse_from_rfc3339(text) {
            let moment = Some(moment.naive_utc());
            return Some(Self { day_first: moment, month_first: moment });
        }
        let mut text = text.to_uppercase();
        // Finnish and Danish write 9.05.00 for 9:05:00.
        if !text.contains(':')
            && let Some((date, time)) = text.rsplit_once(' ')
            && time.contains('.')
        {
            text = format!("{date} {}", time.replace('.', ":"));
        }
        let before_hour = |colon| text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
        let (date, time) = text.split_at(text.find(':').map_or(&*text, before_hour).len());

        let words = date.split(|c: char| !c.is_alphanumeric() || "年月日".contains(c));
        let mut words = words.filter(|word| !word.is_empty()).collect_vec();
        let half = words.pop_if(|word| half_of_the_day(word).is_some()).unwrap_or_default();
        words.retain(|word| !JOINTS.contains(word));
        let since_midnight = if time.is_empty() { TimeDelta::zero() } else { clock(time, half)? };

        let spaced = words.join(" ");
        let spaced = spaced.trim_end_matches('T');
        let read = |formats: &[&str]| {
            let mut days =
                formats.iter().flat_map(|format| NaiveDate::parse_from_str(spaced, format));
            // `%Y` also takes the day of `3 4 26`.
            let day = days.find(|day| day.year() >= 1000)?;
            day.and_time(NaiveTime::MIN).checked_add_signed(since_midnight)
        };
        let day_first = read(&["%d %m %y", "%d %m %Y"]);
        // Nobody who writes 3.4.2026 puts the month first.
        let month_first =
            if date.contains('.') { day_first } else { read(&["%m %d %y", "%m %d %Y"]) };
        match day_first.or(month_first) {
            Some(_) => Some(Self { day_first, month_first }),
            None => {
                read(&PLAIN_DATES).map(|it| Self { day_first: Some(it), month_first: Some(it) })
            }
        }
    }

    /// `None` if there is no such day, as when 13 would be the month.
    pub fn moment(self, order: DateOrder) -> Option<NaiveDateTime> {
        match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        }
    }
}

/// Whether `text` looks like a date with a time of day, even in a spelling that cannot be read.
pub fn is_date_and_time(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let has_clock =
        || text.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5']));
    text.len() <= LONGEST
        && numbers.count() >= 4
        && (has_clock() || Timestamp::parse(text).is_some())
}

fn half_of_the_day(word: &str) -> Option<&'static str> {
    HALVES_OF_THE_DAY.iter().find(|(_, spellings)| spellings.contains(&word)).map(|&(half, _)| half)
}

/// The time since midnight in UTC, of a `text` such as `1:05:00 P. M. GMT+1`. The `half` of the day
/// may have stood in front of it.
fn clock(text: &str, half: &str) -> Option<TimeDelta> {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ':' && c != '.');
    let (digits, rest) = text.split_at(end.unwrap_or(text.len()));
    let rest = format!("{half}{}", rest.replace(|c: char| c.is_whitespace() || c == '.', ""));
    let marked = HALVES_OF_THE_DAY.iter().find_map(|(half, spellings)| {
        Some((half, spellings.iter().find_map(|spelling| rest.strip_prefix(spelling))?))
    });
    let (time, formats, zone) = match marked {
        Some((half, zone)) => (&*format!("{digits}{half}"), ["%I:%M:%S%.f%p", "%I:%M%p"], zone),
        None => (digits, ["%H:%M:%S%.f", "%H:%M"], &*rest),
    };
    let time = formats.iter().find_map(|format| NaiveTime::parse_from_str(time, format).ok())?;
    Some(time - NaiveTime::MIN - offset(zone, marked.is_some())?)
}

/// The offset of a `zone` such as `Z`, `-0500` or `GMT+5:30`. A name such as `CET` counts as none,
/// since a form writes all its times in one zone.
fn offset(zone: &str, follows_half: bool) -> Option<TimeDelta> {
    let (name, signed) = zone.split_at(zone.find(['+', '-']).unwrap_or(zone.len()));
    let is_abbreviation = matches!(name.as_bytes(), [_, _, b'T' | b'Z'] | [_, _, _, b'T' | b'Z']);
    // Any other word may be some language's `PM`.
    (follows_half || is_abbreviation || matches!(name, "" | "Z" | "UTC")).then_some(())?;
    let Some((sign, digits)) = signed.split_at_checked(1) else { return Some(TimeDelta::zero()) };
    let digits = if digits.len() > 2 { digits.replace(':', "") } else { format!("{digits}00") };
    let time = NaiveTime::parse_from_str(&format!("{digits:0>4}"), "%H%M").ok()?;
    Some(if sign == "-" { NaiveTime::MIN - time } else { time - NaiveTime::MIN })
}

#[cfg(test)]
mod tests;
