//! The number formats of xlsx, such as `0%` and `d mmmm yyyy`. The crate ssfmt applies them.

use calamine::{Data, NumberFormat};
use ssfmt::{
    DateSystem, FormatOptions,
    ast::{DatePart, FormatPart},
};

use super::content::{Content, rounded};

/// The built-in formats of a short date, whose order is that of the computer that opens the file.
/// On paper 5/3/20 has two readings, so these keep the value's own text, 2020-05-03.
const LOCAL_DATES: [u32; 2] = [14, 22];

/// Between these, a number without a format is written out in full.
const WRITTEN_OUT: std::ops::Range<f64> = 1e-9..1e15;

/// The part of a Windows locale's number that is its language, and its values for the computer's
/// own and for English.
const LANGUAGE_BITS: u32 = 0x3ff;
const ENGLISH: [u32; 2] = [0, 9];

const AS_ODS: &str = "save the workbook as ods, or type the cell as text";

/// A `value` as the sheet shows it.
pub fn shown(value: &Data, format: &NumberFormat, date_system: DateSystem) -> Content {
    let content = Content::from(value);
    let is_general = ["general", "@", ""].contains(&&*format.format_code.to_lowercase());
    let number = match value {
        _ if format.format_id.is_some_and(|id| LOCAL_DATES.contains(&id)) => return content,
        Data::Float(number) if is_general => {
            return Content { text: general(*number).into(), ..content };
        }
        Data::Float(number) => *number,
        Data::DateTime(moment) if !is_general => moment.as_f64(),
        _ => return content,
    };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let parsed = ssfmt::NumberFormat::parse(&format.format_code).ok();
    let sound = parsed.filter(|it| it.sections().iter().all(|it| is_sound(&it.parts, number)));
    match sound.and_then(|format| format.try_format(past_a_tie(number), &options).ok()) {
        Some(text) => Content { text: text.trim().into(), ..content },
        None => content.unprintable("Parlor cannot apply this cell's number format", AS_ODS),
    }
}

/// Whether ssfmt shows `number` in a format with these `parts` as a spreadsheet does.
fn is_sound(parts: &[FormatPart], number: f64) -> bool {
    use DatePart::{DayAbbr, DayFull, MonthAbbr, MonthFull};
    let is_scientific = parts.iter().any(|part| matches!(part, FormatPart::Scientific { .. }));
    let is_general = parts.iter().all(|it| !it.is_numeric_part() && !it.is_date_part());
    let has_names = parts.iter().any(|part| {
        matches!(part, FormatPart::DatePart(DayAbbr | DayFull | MonthAbbr | MonthFull))
    });
    let is_lost = |part: &FormatPart| match part {
        // It drops a unit after an exponent, has only English names, and overflows in a fraction.
        FormatPart::Literal(_) | FormatPart::EscapedLiteral(_) => is_scientific,
        FormatPart::Locale(locale) => {
            has_names && locale.lcid.is_some_and(|id| !ENGLISH.contains(&(id & LANGUAGE_BITS)))
        }
        FormatPart::Fraction { .. } => number.abs() > 1e6,
        _ => false,
    };
    let least = if is_general && number != 0.0 { WRITTEN_OUT.start } else { 0.0 };
    (is_scientific || (least..WRITTEN_OUT.end).contains(&number.abs()))
        && !parts.iter().any(is_lost)
}

/// A spreadsheet rounds 1.005 up, although the nearest binary number is a little less.
fn past_a_tie(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { number.abs().next_up().next_up().copysign(number) }
}

/// Such as `0.25` or `1.6E-19`, of which ssfmt would make 0.
fn general(number: f64) -> String {
    let number = rounded(number);
    if number == 0.0 || WRITTEN_OUT.contains(&number.abs()) {
        return number.to_string();
    }
    let scientific = format!("{number:E}");
    if number.abs() < 1.0 { scientific } else { scientific.replace('E', "E+") }
}

/// Whether a `format` has a day or a year.
pub fn shows_date(format: &NumberFormat) -> bool {
    use DatePart::{Day, Day2, Year2, Year4};
    let is_date = |part: &_| matches!(part, FormatPart::DatePart(Day | Day2 | Year2 | Year4));
    ssfmt::NumberFormat::parse(&format.format_code)
        .is_ok_and(|format| format.sections()[0].parts.iter().any(is_date))
}
