//! Numbers as people read them.

use crate::output::Value;

/// A share, to two decimals of a per cent, or four if it is small.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "0%".into(),
        ..0.0001 => "<0.0001%".into(),
        percent @ ..0.1 => format!("{percent:.4}%"),
        percent => format!("{percent:.2}%"),
    }
}

/// A share of an evolution, which is never 0 even when it is too small to be given.
pub fn living_percent(share: f64) -> String {
    percent(share.max(f64::MIN_POSITIVE))
}

/// Points with their sign, to four decimals.
pub fn signed(points: f64) -> String {
    if points.abs() < 0.000_05 { "0".into() } else { format!("{points:+.4}") }
}

/// A number for a program: the fewest digits that read back alike, with an exponent if it is tiny.
pub fn exact(number: f64) -> Value<'static> {
    Value::Decimal(format!("{number:?}"))
}

/// A number for a page or a plot, with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match (number / 1_000, number % 1_000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// A count, with the right form of its noun.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}
