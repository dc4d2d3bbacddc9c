//! Whether each list has the right numbers of rows: in its sample, its strata and its copies.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use itertools::Itertools;

use super::{
    audit::{Judgement, StandingList, at_rows, in_rows},
    breach::Breach,
    turns::{has_no_turns, lists_have_same_rows, shows_every_turn},
};
use crate::{
    grouped::{counted, grouped},
    list::column::{Column, ValueId},
    mix::{choose::Items, design::Design},
};

/// The rows of `list` that the design cannot tell apart, with how often each of them is to stand.
fn alike(design: &Design, list: &StandingList) -> impl Iterator<Item = (usize, Vec<usize>)> {
    let groups = grouped(list.rows.clone().map(|row| (design.signature(row), row))).into_values();
    groups.map(|rows| (design.copies_in_pass(rows[0]).saturating_mul(list.passes), rows))
}

/// The rows of `list` without their copies.
fn originals(design: &Design, list: &StandingList) -> Vec<usize> {
    if list.rows.clone().all(|row| design.copies(row) == 1) {
        return list.rows.clone().collect();
    }
    alike(design, list).flat_map(|(copies, rows)| rows.into_iter().step_by(copies.max(1))).collect()
}

/// One row of each unit of `list`.
fn units(design: &Design, list: &StandingList) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    let mut rows = originals(design, list);
    rows.retain(|&row| {
        design.together.as_ref().and_then(|it| it.filled(row)).is_none_or(|it| seen.insert(it))
    });
    rows
}

pub(super) fn of_copies(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    if design.repeat == 1 && design.choice.weights.is_none() {
        return None;
    }
    let all = lists.iter().flat_map(|list| alike(design, list));
    let breaches =
        all.filter(|(copies, rows)| !rows.len().is_multiple_of(*copies)).map(|(copies, rows)| {
            let reason = format!(
                "rows like this number {}, but each is to stand {copies} times",
                rows.len()
            );
            at_rows(&rows[..1], None, reason)
        });
    Some(Judgement { breaches: breaches.collect(), is_complete: true })
}

/// A list may be just one pass, but not if another has them all.
pub(super) fn of_passes(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    if design.passes == 1 {
        return None;
    }
    let is_complete = lists.iter().any(|list| list.passes > 1);
    let reason = || format!("the rows do not make {} passes that are alike", design.passes);
    let single = lists.iter().filter(|list| is_complete && list.passes == 1);
    Some(Judgement {
        breaches: single.map(|it| in_rows(&it.rows, None, reason())).collect(),
        is_complete,
    })
}

pub(super) fn of_sample(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let sample = design.choice.sample.as_ref()?;
    let count = |list| {
        let rows = if sample.counts_rows { originals(design, list) } else { units(design, list) };
        counted(rows.into_iter().map(|row| sample.stratum_of(row)))
    };
    let counts = lists.iter().map(count).collect_vec();
    // What every list must have. Where rows take turns, a list may have none of a stratum to sample from.
    let mut sizes = sample.quotas.clone();
    for (&stratum, &count) in counts.iter().flatten().filter(|_| has_no_turns(design)) {
        let size = sizes.entry(stratum).or_default();
        // A stratum that is kept whole has as many as any list shows.
        *size = sample.size_of(stratum).unwrap_or(count.max(*size));
    }
    let mut breaches = Vec::new();
    for (list, mut counts) in lists.iter().zip(counts) {
        sizes.keys().for_each(|&stratum| _ = counts.entry(stratum).or_default());
        let wrong = counts.into_iter().filter_map(|(stratum, count)| {
            let size = sizes.get(&stratum).copied().or(sample.size_of(stratum));
            let size = size.filter(|&size| size != count)?;
            let reason = format!("the sample has {count}, where it must have {size}");
            Some(in_rows(&list.rows, sample.strata.as_ref().map(|it| (it, stratum)), reason))
        });
        breaches.extend(wrong);
    }
    Some(Judgement { breaches, is_complete: true })
}

pub(super) fn of_assignment(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let dealt = design.choice.assignment.as_ref()?;
    let Some(mut column) = design.choice.assigned.clone() else { return Some(Judgement::NONE) };
    let values = dealt.texts().iter().map(|text| column.number(text)).sorted().collect_vec();
    let about = |row| Some((&column, column.value(row)));
    let foreign = (0..design.len).filter(|&row| values.binary_search(&column.value(row)).is_err());
    let reason = || String::from("it is not one of the values to assign");
    let mut breaches = foreign.map(|row| at_rows(&[row], about(row), reason())).collect_vec();
    for list in lists {
        let unit_of = |row| Some((design.together.as_ref()?.filled(row)?, row));
        for rows in grouped(list.rows.clone().filter_map(unit_of)).into_values() {
            let other = rows.iter().find(|&&row| column.value(row) != column.value(rows[0]));
            let reason = || "rows that stay together are to share a value".into();
            breaches.extend(other.map(|&row| at_rows(&[rows[0], row], about(row), reason())));
        }
        breaches.extend(uneven(design, list, &units(design, list), &column, &values));
    }
    // To see that each row meets each value in turn would take telling one row from another.
    let counterbalances = lists.len() > 1 && lists_have_same_rows(design);
    Some(Judgement { breaches, is_complete: !counterbalances })
}

/// A square is known only by the conditions that the lists show, so that takes a full cycle of them.
pub(super) fn of_rotation_within(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let square @ [items, conditions] =
        design.choice.square.as_ref().filter(|_| !design.choice.within.is_empty())?;
    let all = Items::new(square);
    let squares = all.squares().into_keys().filter(|own| own.len() > 1).collect_vec();
    let overlap = counted(squares.iter().flatten()).into_values().any(|squares| squares > 1);
    if overlap || squares.is_empty() || !shows_every_turn(design) {
        return Some(Judgement::NONE);
    }
    let mut breaches = Vec::new();
    for list in lists {
        let rotating = originals(design, list).into_iter().filter(|&row| all.rotates(items, row));
        let rows_of = grouped(rotating.map(|row| (conditions.value(row), row)));
        for own in &squares {
            let rows = own.iter().filter_map(|it| rows_of.get(it)).flatten().copied().collect_vec();
            breaches.extend(uneven(design, list, &rows, conditions, own));
        }
    }
    Some(Judgement { breaches, is_complete: true })
}

/// The largest strata of some `rows` of a list in which the `values` that were dealt to `column`
/// differ by more than 1 in their counts.
fn uneven(
    design: &Design,
    list: &StandingList,
    rows: &[usize],
    column: &Column,
    values: &[ValueId],
) -> Vec<Breach> {
    let breach = |strata: &[Column], rows: Vec<usize>| {
        let counts = counted(rows.iter().map(|&row| column.value(row)));
        let counts = values.iter().map(|value| (counts.get(value).copied().unwrap_or(0), *value));
        let ((fewest, rare), (most, common)) = counts.minmax().into_option()?;
        let stratum =
            |it: &Column| format!("in {:.60} {:.60}, ", it.name, it.text(it.value(rows[0])));
        let place = strata.iter().map(stratum).join("");
        let reason =
            format!("{place}it comes {most} times, and {:.60} {fewest}", column.text(rare));
        (most > fewest + 1).then(|| in_rows(&list.rows, Some((column, common)), reason))
    };
    let at_depth = |depth: usize| {
        let strata = &design.choice.within[..depth];
        let key = |row| strata.iter().map(|column| column.value(row)).collect_vec();
        let groups = grouped(rows.iter().map(|&row| (key(row), row))).into_values();
        groups.filter_map(|rows| breach(strata, rows)).collect_vec()
    };
    (0..=design.choice.within.len()).map(at_depth).find(|it| !it.is_empty()).unwrap_or_default()
}
