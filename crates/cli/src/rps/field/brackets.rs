//! The elements of a JSON or Python list.

use itertools::Itertools;

use super::{Field, Read, signs};
use crate::input::{is_blank, literal::Element, table::Cell};

const SHAPES: &str = "the list may hold strategies, pairs such as [\"Ann\", \"rrpsrpsrps\"], or \
                      objects with the keys `name` and `strategy`";

pub fn push(element: &Element<'_>, field: &mut Field<'_>) -> Read {
    let (name, strategy) = match &element.fields[..] {
        [(None, strategy)] => (None, Some(strategy)),
        // A table that was saved row by row.
        [(None, first), (None, second)]
            if field.entrants.is_empty()
                && [first.value(), second.value()] == ["name", "strategy"] =>
        {
            return Ok(());
        }
        [(None, first), (None, second)] => {
            let (name, strategy) =
                if signs::resembles(first.value()) { (second, first) } else { (first, second) };
            field.check_not_a_strategy(name.value(), name.raw)?;
            (Some(name), Some(strategy))
        }
        fields => {
            let keyed =
                fields.iter().filter_map(|(key, value)| Some((key.as_ref()?.value(), value)));
            let names =
                keyed.clone().filter_map(|(key, value)| Some((signs::name_rank(key)?, value)));
            let strategies = keyed
                .filter(|(key, _)| key.eq_ignore_ascii_case("strategy"))
                .map(|(_, value)| value);
            let twice = |_| field.error("", element.start, "`strategy` is given twice");
            (
                names.min_by_key(|&(rank, _)| rank).map(|(_, name)| name),
                strategies.at_most_one().map_err(twice)?,
            )
        }
    };
    if let Some(nested) = name.filter(|name| matches!(name.raw, "[" | "{" | "(")) {
        return Err(field.error("", nested.raw, "expected a name, found a list or an object"));
    }
    let name = name.map_or("", |name: &Cell<'_>| name.text.trim_matches(is_blank));
    let missing = || field.error(name, element.start, "the strategy is missing").help(SHAPES);
    let strategy = strategy.ok_or_else(missing)?;
    field.push(name, strategy.value(), strategy.raw)
}
