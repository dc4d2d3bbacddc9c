//! Lines such as `1. Ann Lee: rrpsrpsrps`, as a word processor's list has them.

use super::{Field, Read, signs};
use crate::input::{is_blank, list, title, unquoted};

pub fn push_all(field: &mut Field<'_>) -> Read {
    let source = field.source;
    let first = title::top_lines(source).find(|line| signs::has_entry(line)).unwrap_or("");
    let is_header =
        |line: &str| list::words(line).count() == 2 && signs::is_header(list::words(line));
    let text =
        title::skip(source, |line| is_header(line) || signs::is_title_above(line, first, source));

    let strategy_leads = list::words(first).next().is_some_and(signs::resembles);
    let is_gap = |c| is_blank(c) || ":,;=|–—".contains(c);
    for line in list::lines(text).map(|line| list::after_bullet(line).trim_matches(is_gap)) {
        let (name, strategy) = if strategy_leads {
            line.split_once(is_gap).map_or(("", line), |(strategy, name)| (name, strategy))
        } else {
            line.rsplit_once(is_gap).unwrap_or(("", line))
        };
        let name = unquoted(name.trim_matches(|c| is_gap(c) || c == '-'));
        field.check_not_a_strategy(name, name)?;
        field.push(name, unquoted(strategy), strategy)?;
    }
    Ok(())
}
