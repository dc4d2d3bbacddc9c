//! Why a list is impossible, in the user's terms.

use alloc::{format, string::String, vec::Vec};

use itertools::Itertools;

use super::{
    UnorderedList, order_rule::RuleKind, pigeonhole::Commonest, rules::ColumnRule,
    scoreboard::Scoreboard,
};
use crate::{
    Impossible,
    impossible::{group, some_of},
    shuffler::Obstacle,
};

/// A proof that needs no search, but only a count of the rows with each value.
pub(crate) fn by_counting(list: UnorderedList<'_>) -> Option<Impossible> {
    let overflows = || (0..list.rules.len()).find_map(|rule| overflow(list, rule));
    refutation(list).or_else(overflows)
}

/// A proof from the rules alone, which holds for any rows: two ask for different numbers of repeats.
pub(crate) fn contradiction(rules: &[ColumnRule]) -> Option<Impossible> {
    rules.iter().enumerate().find_map(|(index, rule)| {
        let RuleKind::NBack { lag, count } = rule.stated.kind else { return None };
        let mut others = rule.on_same_column(rules).filter_map(|other| other.repeats_at(lag));
        let other = others.find(|&other| other != count)?;
        let name = &rule.column.name;
        let reason = format!(
            "one rule sets the number of {lag}-back repeats of {name:.60} to {count}, and \
             another sets it to {other}"
        );
        Some(Impossible::because([], reason).blaming(index))
    })
}

/// A proof that one of the rules gives for itself.
fn refutation(list: UnorderedList<'_>) -> Option<Impossible> {
    let units = list.blocks.concat();
    Scoreboard::uncounted(list, &units).scores.iter().find_map(|score| {
        let reason = score.refute(list)?;
        let reason = list.in_block(units[score.places.start]) + &reason;
        Some(Impossible::because([], reason).blaming(score.rule))
    })
}

/// The blocks that must each be possible on their own, with the words that say which is meant.
pub(crate) fn parts<'a>(list: UnorderedList<'a>) -> Vec<(String, &'a [usize])> {
    let place = |units: &[usize]| match list.block_column {
        _ if list.blocks.len() == 1 => String::new(),
        None => "in each pass, ".into(),
        Some(_) => list.in_block(units[0]),
    };
    let first_pass = &list.blocks[..list.blocks.len() / list.passes];
    first_pass.iter().map(|units| (place(units), &units[..])).collect()
}

/// The sets of units that `rule` must be able to order on their own, with the words for each.
fn parts_for(list: UnorderedList<'_>, rule: &ColumnRule) -> Vec<(String, Vec<usize>)> {
    let parts = parts(list).into_iter();
    let Some((value, rows)) = rule.lead_ins(list.rules).max_by_key(|&(_, rows)| rows) else {
        let whole = (list.blocks.len() > 1).then(|| (String::new(), list.blocks.concat()));
        return parts.map(|(place, units)| (place, units.to_vec())).chain(whole).collect();
    };
    // What follows a lead-in is known only if all that could be in it is alike.
    let after_lead_in = |(place, units): (String, &[usize])| {
        let values = |unit: usize| rule.column.values(&list.units[unit]);
        let (leading, mut rest): (Vec<usize>, Vec<usize>) =
            units.iter().partition(|&&unit| values(unit).contains(&value));
        rest.extend(leading.iter().skip(rows));
        let is_alike = leading.iter().all(|&unit| values(unit) == [value]);
        let after = if leading.is_empty() { "" } else { "after the lead-in, " };
        is_alike.then(|| (place + after, rest))
    };
    parts.filter_map(after_lead_in).collect()
}

/// A proof that some value has more rows than its gap or its limit on runs has room for.
fn overflow(list: UnorderedList<'_>, index: usize) -> Option<Impossible> {
    let rule = &list.rules[index];
    let limit = rule.limit()?.within(list.len());
    let parts = parts_for(list, rule);
    let commonest_in_parts =
        parts.iter().filter_map(|part| Some((part, Commonest::new(list, rule, &part.1)?)));
    let commonest_in_parts = commonest_in_parts.collect_vec();
    let ((place, _), commonest) =
        commonest_in_parts.iter().find(|(_, commonest)| !commonest.fits(limit))?;
    let mut looser = limit;
    while !commonest_in_parts.iter().all(|(_, commonest)| commonest.fits(looser)) {
        looser = looser.looser();
    }
    let reason = format!("{place}{}", commonest.explain(rule, limit)?);
    let proof = Impossible::because(list.rows(&commonest.units), reason);
    Some(proof.remedied_by(index, looser))
}

/// The values of `unit` under each of the rules that keep neighbours apart.
fn unit_name(list: UnorderedList<'_>, unit: usize) -> String {
    let values = |rule: &ColumnRule| {
        list.values(rule, unit).into_iter().map(|value| rule.column.text(value)).join("; ")
    };
    list.rules.iter().filter(|rule| rule.keeps_apart()).map(values).join("/")
}

/// Words an obstacle among `units`, which are at `place`.
pub(crate) fn obstacle(
    list: UnorderedList<'_>,
    obstacle: Obstacle,
    place: &str,
    units: &[usize],
) -> Impossible {
    let gaps = list.rules.iter().filter(|rule| rule.keeps_apart());
    let columns = some_of(gaps.map(|rule| rule.column.name.clone())).replace(", ", " or ");
    let total = units.len();
    let group = |items: &[usize]| group(items, total, "rows", |at| unit_name(list, units[at]));
    let (reason, items) = match obstacle {
        Obstacle::Disconnected(items) => (
            format!(
                "{} clash in {columns} with all of the other {}, so the two groups can never be \
                 neighbours",
                group(&items),
                total - items.len()
            ),
            items,
        ),
        Obstacle::HallViolator { items, neighbours } => (
            format!(
                "{} all clash with each other in {columns}, and only {neighbours} of the other rows \
                 can stand between them",
                group(&items)
            ),
            items,
        ),
        Obstacle::Exhausted => return exhausted(list),
    };
    let units = items.into_iter().map(|at| units[at]).collect_vec();
    Impossible::because(list.rows(&units), format!("{place}{reason}"))
}

/// The proof that is left when a search has tried every order.
pub(crate) fn exhausted(list: UnorderedList<'_>) -> Impossible {
    let columns = some_of(list.rules.iter().map(|rule| rule.column.name.clone()));
    let rows = list.rows(&list.blocks.concat()).len();
    Impossible::because([], format!("every order of these {rows} rows breaks a rule on {columns}"))
}
