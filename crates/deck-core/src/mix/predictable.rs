//! Whether a participant could tell what comes next.

use alloc::{vec, vec::Vec};

use itertools::Itertools;

use super::{design::Design, group::Grouping};
use crate::{MAX_ITEMS, list::rules::ColumnRule, sampler::SpacedList};

/// A gap or a limit on runs that forces most of this order of `rows`: with the others on its column,
/// or else with all the others.
pub(crate) fn rule(design: &Design, rows: &[usize]) -> Option<usize> {
    if rows.is_empty() || rows.len() > MAX_ITEMS || design.together.is_some() {
        return None;
    }
    let distinct = rows.iter().copied().sorted().dedup().collect_vec();
    let order = rows.iter().map(|&row| distinct.partition_point(|&it| it < row)).collect_vec();
    let in_one_block =
        |&a: &usize, &b: &usize| design.block(distinct[a]) == design.block(distinct[b]);
    let passes = order.chunks(order.len() / design.passes);
    let blocks = passes.flat_map(|pass| pass.chunk_by(in_one_block)).map(Vec::from).collect();
    let units = distinct.iter().map(|&row| vec![row]).collect();
    let grouping = Grouping { units, blocks };
    let forces = |rules: &[usize]| {
        let list = design.unordered(&grouping);
        let limit = |rule: usize| design.rules[rule].limit().filter(|_| rules.contains(&rule));
        let kinds = list.kinds(rules.iter().map(|&rule| &design.rules[rule]));
        SpacedList::with_limits(list, limit).is_mostly_forced(&order, &kinds)
    };

    // A lead-in may be longer than a run, which the automaton would take for a breach.
    let is_plain =
        |rule: &ColumnRule| rule.limit().is_some() && rule.lead_ins(&design.rules).next().is_none();
    let column = |&rule: &usize| (&design.rules[rule].column.name, design.rules[rule].column_id);
    let rules = design.rules.iter().positions(is_plain).sorted_by_key(column).collect_vec();
    let mut columns = rules.chunk_by(|one, next| column(one) == column(next));
    match columns.clone().find(|column| forces(column)) {
        Some(&[only]) => Some(only),
        Some(column) => column.iter().find(|&&rule| forces(&[rule])).or(column.first()).copied(),
        None => (columns.nth(1).is_some() && forces(&rules)).then(|| rules[0]),
    }
}
