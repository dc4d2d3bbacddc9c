//! Whether each list has the right numbers of rows: in its sample, its copies and its passes.

use alloc::{format, vec::Vec};

use itertools::Itertools;

use super::{
    breach::{Breach, Constraint, times},
    lists::{AuditedList, Judgement, has_no_turns},
};
use crate::{grouped::counted, impossible::plural, mix::design::Design};

pub(super) fn judge_copies(
    design: &Design,
    lists: &[AuditedList],
    constraint: Constraint,
) -> Option<Judgement> {
    if design.repeat == 1 && design.choice.weights.is_none() {
        return None;
    }
    let mut breaches = Vec::new();
    for list in lists {
        for rows in list.classes(design) {
            let copies = list.copies(design, rows[0]);
            if !rows.len().is_multiple_of(copies) {
                let (found, due) = (times(rows.len()), times(copies));
                let reason = format!("rows like this one come {found}, but each should come {due}");
                breaches.push(Breach::at(constraint, &rows[..1], reason));
            }
        }
    }
    Some(Judgement { breaches, is_complete: true })
}

/// A list may be just one pass, but not if another has them all.
pub(super) fn judge_passes(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    if design.passes == 1 {
        return None;
    }
    let is_complete = lists.iter().any(|list| list.passes > 1);
    let reason = || format!("this list is not {} passes through the same rows", design.passes);
    let single = lists.iter().filter(|list| is_complete && list.passes == 1);
    let breaches = single.map(|it| Breach::over(Constraint::Passes, &it.rows, reason()));
    Some(Judgement { breaches: breaches.collect(), is_complete })
}

pub(super) fn judge_sample(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    let sample = design.choice.sample.as_ref()?;
    let count = |list: &AuditedList| {
        let units = list.units(design);
        let rows = units.iter().flat_map(|it| if sample.counts_rows { &it[..] } else { &it[..1] });
        counted(rows.map(|&row| sample.stratum_of(row)))
    };
    let counts = lists.iter().map(count).collect_vec();
    // What every list must have. Where rows take turns, a list may have none of a stratum to sample from.
    let mut sizes = sample.quotas.clone();
    for (&stratum, &count) in counts.iter().flatten().filter(|_| has_no_turns(design)) {
        let size = sizes.entry(stratum).or_default();
        // A stratum that is kept whole has as many as any list shows.
        *size = sample.size_of(stratum).unwrap_or(count.max(*size));
    }
    let counts_groups = design.together.is_some() && !sample.counts_rows;
    let mut breaches = Vec::new();
    for (list, mut counts) in lists.iter().zip(counts) {
        sizes.keys().for_each(|&stratum| _ = counts.entry(stratum).or_default());
        let wrong = counts.into_iter().filter_map(|(stratum, count)| {
            let size = sizes.get(&stratum).copied().or(sample.size_of(stratum));
            let size = size.filter(|&size| size != count)?;
            let rows = plural(count, if counts_groups { "group" } else { "row" });
            let with =
                sample.strata.iter().map(|it| format!(" with {}", it.label(stratum))).join("");
            let reason = format!("this list has {rows}{with}, but should have {size}");
            let breach = Breach::over(Constraint::Sample, &list.rows, reason);
            Some(sample.strata.iter().fold(breach, |breach, it| breach.about(it, stratum)))
        });
        breaches.extend(wrong);
    }
    Some(Judgement { breaches, is_complete: true })
}
