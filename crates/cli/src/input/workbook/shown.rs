//! A cell's value as a person sees it.

use calamine::{Data, ExcelDateTime};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

pub fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(moment) => date_and_time(moment),
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replace('T', " "),
        // As in `PT09H30M00S`.
        Data::DurationIso(time) => time.replace(['P', 'T', 'S'], "").replace(['H', 'M'], ":"),
        _ => value.to_string(),
    }
}

fn date_and_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let sign = if days < 0.0 { "-" } else { "" };
        let seconds = (days.abs() * SECONDS_IN_A_DAY).round() as u64;
        return format!(
            "{sign}{:02}:{:02}:{:02}",
            seconds / 3_600,
            seconds / 60 % 60,
            seconds % 60
        );
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
