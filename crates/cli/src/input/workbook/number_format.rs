//! The number formats of xlsx, such as `0%` and `d mmmm yyyy`. The crate ssfmt applies them.

use calamine::{Data, NumberFormat};
use ssfmt::{
    DateSystem, FormatOptions,
    ast::{DatePart, FormatPart},
};

use super::content::{Content, rounded};

/// The built-in formats of a short date, whose order is that of the computer that opens the file.
/// On paper 5/3/20 has two readings, so these keep the value's own text, 2020-05-03.
const LOCAL_DATE: Option<u32> = Some(14);
const LOCAL_DATE_AND_TIME: Option<u32> = Some(22);

/// Between these, a number without a format is written out in full.
const WRITTEN_OUT: std::ops::Range<f64> = 1e-9..1e15;

/// The part of a Windows locale's number that is its language, and its values for the computer's
/// own and for English.
const LANGUAGE_BITS: u32 = 0x3ff;
const ENGLISH: [u32; 2] = [0, 9];

/// The codes for other numerals, for eras and for Asian weekdays, which ssfmt does not know.
const LOCAL_CODES: [&str; 5] = ["[dbnum", "[natnum", "]g", "]e", "aaa"];
/// ssfmt rounds to so many decimal places, however many a format has.
const MOST_DECIMALS: usize = 10;
const AS_ODS: &str = "save the workbook as ods, or type the cell as text";

/// A `value` as the sheet shows it.
pub fn shown(value: &Data, format: &NumberFormat, date_system: DateSystem) -> Content {
    let content = Content::from(value);
    let is_general = ["general", "@", ""].contains(&&*format.format_code.to_lowercase());
    let number = match value {
        Data::DateTime(_) if format.format_id == LOCAL_DATE => {
            return Content { text: content.text.split(' ').take(1).collect(), ..content };
        }
        _ if format.format_id == LOCAL_DATE_AND_TIME => return content,
        Data::Float(number) if is_general => {
            return Content { text: general(*number).into(), ..content };
        }
        Data::Float(number) => *number,
        Data::DateTime(moment) if !is_general => moment.as_f64(),
        _ => return content,
    };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let code = format.format_code.to_lowercase().replace("general", "0");
    let parsed = ssfmt::NumberFormat::parse(&format.format_code).ok();
    let parsed = parsed.filter(|_| !LOCAL_CODES.iter().any(|local| code.contains(local)));
    let sound = parsed.filter(|it| it.sections().iter().all(|it| is_sound(&it.parts, number)));
    match sound.and_then(|format| format.try_format(for_rounding(number, &code), &options).ok()) {
        Some(text) => {
            let is_zero = !text.contains(|c| matches!(c, '1'..='9'));
            let text = text
                .strip_prefix('-')
                .filter(|rest| is_zero && rest.contains('0'))
                .unwrap_or(&text);
            Content { text: text.trim().into(), ..content }
        }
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
    let is_fraction = parts.iter().any(|part| matches!(part, FormatPart::Fraction { .. }));
    let decimals = parts.iter().skip_while(|part| !matches!(part, FormatPart::DecimalPoint));
    let decimals = decimals.filter(|part| matches!(part, FormatPart::Digit(_))).count();
    let is_lost = |part: &FormatPart| match part {
        // It drops a unit beside an exponent or a fraction, and has only English names and digits.
        FormatPart::Literal(text) | FormatPart::EscapedLiteral(text) => {
            (is_scientific || is_fraction) && !text.trim().is_empty()
        }
        FormatPart::Locale(locale) => locale.lcid.is_some_and(|id| {
            id > u16::MAX.into() || has_names && !ENGLISH.contains(&(id & LANGUAGE_BITS))
        }),
        FormatPart::Fraction { .. } => number.abs() > 1e6,
        FormatPart::DecimalPoint => decimals > MOST_DECIMALS && !is_scientific,
        _ => false,
    };
    let least = if is_general && number != 0.0 { WRITTEN_OUT.start } else { 0.0 };
    (is_scientific || (least..WRITTEN_OUT.end).contains(&number.abs()))
        && !parts.iter().any(is_lost)
}

/// The number that ssfmt rounds as a spreadsheet rounds `number` in the format with this `code`.
fn for_rounding(number: f64, code: &str) -> f64 {
    // A spreadsheet rounds 1.005 up, although the nearest binary number is a little less.
    let past_a_tie = number.abs().next_up().next_up().copysign(number);
    let mantissa = code
        .split_once("e+")
        .map(|(mantissa, _)| mantissa.split_once('.').unwrap_or((mantissa, "")));
    match mantissa {
        // ssfmt would make 10.0E+00 of 9.96.
        Some(("0", decimals)) if number != 0.0 => {
            format!("{past_a_tie:.*e}", decimals.len()).parse().unwrap_or(number)
        }
        _ if number.fract() == 0.0 => number,
        _ => past_a_tie,
    }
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
