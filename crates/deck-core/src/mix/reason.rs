//! Why a list is impossible, in the user's terms.

use alloc::{format, string::String, vec::Vec};

use itertools::Itertools;

use super::{crowd::Crowd, draft::Draft, rules::ColumnRule, scoreboard::Scoreboard};
use crate::{
    Impossible,
    engine::Obstacle,
    impossible::{group, some_of},
};

/// A proof that needs no search, but only a count of the rows with each value.
pub(super) fn by_counting(draft: Draft<'_>) -> Option<Impossible> {
    let overflows = || (0..draft.rules.len()).find_map(|rule| overflow(draft, rule));
    refutation(draft).or_else(overflows)
}

/// A proof that one of the rules gives for itself.
fn refutation(draft: Draft<'_>) -> Option<Impossible> {
    let units = draft.stages.concat();
    Scoreboard::uncounted(draft, &units).tallies.iter().find_map(|tally| {
        let reason = tally.refute()?;
        let ColumnRule { column, named, .. } = &draft.rules[tally.rule];
        let block = draft.in_block(units[tally.places.start]);
        let values = named.iter().map(|&value| format!(" {:.60}", column.text(value))).join("");
        let reason = format!("{block}for {:.60}{values}, {reason}", column.name);
        Some(Impossible::because([], reason).blaming(tally.rule))
    })
}

/// The stages that must each be possible on their own, with the words that say which is meant.
pub(super) fn parts<'a>(draft: Draft<'a>) -> Vec<(String, &'a [usize])> {
    let place = |units: &[usize]| match draft.blocks {
        _ if draft.stages.len() == 1 => String::new(),
        None => "in each pass, ".into(),
        Some(_) => draft.in_block(units[0]),
    };
    let first_pass = &draft.stages[..draft.stages.len() / draft.passes];
    first_pass.iter().map(|units| (place(units), &units[..])).collect()
}

/// The sets of units that `rule` must be able to order on their own, with the words for each.
fn parts_for(draft: Draft<'_>, rule: &ColumnRule) -> Vec<(String, Vec<usize>)> {
    let parts = parts(draft).into_iter();
    let Some((value, rows)) = rule.lead_ins(draft.rules).max_by_key(|&(_, rows)| rows) else {
        let whole = (draft.stages.len() > 1).then(|| (String::new(), draft.stages.concat()));
        return parts.map(|(place, units)| (place, units.to_vec())).chain(whole).collect();
    };
    // What follows a lead-in is known only if all that could be in it is alike.
    let after_lead_in = |(place, units): (String, &[usize])| {
        let values = |unit: usize| rule.column.values(&draft.units[unit]);
        let (leading, mut rest): (Vec<usize>, Vec<usize>) =
            units.iter().partition(|&&unit| values(unit).contains(&value));
        rest.extend(leading.iter().skip(rows));
        let is_alike = leading.iter().all(|&unit| values(unit) == [value]);
        is_alike.then(|| (format!("{place}after the lead-in, "), rest))
    };
    parts.filter_map(after_lead_in).collect()
}

/// A proof that some value has more rows than its gap or its limit on runs has room for.
fn overflow(draft: Draft<'_>, index: usize) -> Option<Impossible> {
    let rule = &draft.rules[index];
    let limit = rule.limit()?.within(draft.len());
    let parts = parts_for(draft, rule);
    let crowds = parts.iter().filter_map(|part| Some((part, Crowd::new(draft, rule, &part.1)?)));
    let crowds = crowds.collect_vec();
    let ((place, _), crowd) = crowds.iter().find(|(_, crowd)| !crowd.fits(limit))?;
    let mut looser = limit;
    while !crowds.iter().all(|(_, crowd)| crowd.fits(looser)) {
        looser = looser.looser();
    }
    let reason = format!("{place}{}", crowd.explain(rule, limit)?);
    let proof = Impossible::because(draft.rows(&crowd.units), reason).blaming(index);
    Some(proof.remedied(&rule.column.name, rule.stated.with_limit(looser)))
}

/// The values of `unit` under each of the rules that keep neighbours apart.
pub(super) fn unit_name(draft: Draft<'_>, unit: usize) -> String {
    let values = |rule: &ColumnRule| {
        draft.values(rule, unit).into_iter().map(|value| rule.column.text(value)).join("; ")
    };
    draft.rules.iter().filter(|rule| rule.keeps_apart()).map(values).join("/")
}

/// Words an obstacle among `units`, which are at `place`.
pub(super) fn obstacle(
    draft: Draft<'_>,
    obstacle: Obstacle,
    place: &str,
    units: &[usize],
) -> Impossible {
    let gaps = draft.rules.iter().filter(|rule| rule.keeps_apart());
    let columns = some_of(gaps.map(|rule| rule.column.name.clone())).replace(", ", " or ");
    let total = units.len();
    let group = |items: &[usize]| group(items, total, "rows", |at| unit_name(draft, units[at]));
    let (reason, items) = match obstacle {
        Obstacle::Disconnected(items) => (
            format!(
                "{} share their {columns} with every one of the other {}, so no order can pass \
                 from the one group to the other",
                group(&items),
                total - items.len()
            ),
            items,
        ),
        Obstacle::HallViolator { items, neighbours } => (
            format!(
                "{} all share their {columns} with each other, and only {neighbours} of the rest \
                 may stand between them",
                group(&items)
            ),
            items,
        ),
        Obstacle::Exhausted => return exhausted(draft),
    };
    let units = items.into_iter().map(|at| units[at]).collect_vec();
    Impossible::because(draft.rows(&units), format!("{place}{reason}"))
}

/// The proof that is left when a search has tried every order.
pub(super) fn exhausted(draft: Draft<'_>) -> Impossible {
    let columns = some_of(draft.rules.iter().map(|rule| rule.column.name.clone()));
    let rows = draft.rows(&draft.stages.concat()).len();
    Impossible::because([], format!("every order of these {rows} rows breaks a rule on {columns}"))
}
