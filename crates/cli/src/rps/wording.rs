//! Numbers, names and lists as people read them.

use itertools::Itertools;

use crate::{display::shorten, output::Value};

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

/// A name within a message.
pub fn quoted(name: &str) -> String {
    const LONGEST: usize = 30;
    format!("\"{}\"", shorten(name, LONGEST))
}

/// How many of so many `items` a list names, if it names `most` or so. It never ends in "1 more".
pub fn listed(items: usize, most: usize) -> usize {
    if items <= most + 1 { items } else { most }
}

/// "a, b and c", or the first few and how many more there are.
pub fn list(items: impl IntoIterator<Item = String, IntoIter: ExactSizeIterator>) -> String {
    let items = items.into_iter();
    let (all, named) = (items.len(), listed(items.len(), 10));
    let more = (all > named).then(|| format!("{} more", all - named));
    let mut items = items.take(named).chain(more).collect_vec();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
