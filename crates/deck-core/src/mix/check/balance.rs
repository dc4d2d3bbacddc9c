//! Whether assigned values and rotated conditions keep their shares, in each list and stratum.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use itertools::{Itertools, chain};

use super::{
    breach::{Breach, Constraint, times},
    lists::{AuditedList, Judgement, keeps_every_row, lists_have_same_rows},
};
use crate::{
    grouped::{counted, grouped},
    impossible::plural,
    list::column::{Column, TextColumn, ValueId},
    mix::{
        choose::{Items, Shares},
        design::Design,
    },
};

/// A column whose values were dealt, and the shares that they are to have.
struct DealtColumn<'a> {
    constraint: Constraint,
    column: &'a Column,
    shares: Shares,
}

pub(super) fn judge_assignment(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    let Design { choice, together, .. } = design;
    let (given, _) = choice.assignment.as_ref()?;
    let Some(mut column) = choice.assigned.clone() else { return Some(Judgement::UNJUDGED) };
    let values = (0..given.len()).map(|row| column.number(given.text(given.value(row))) as usize);
    let shares = Shares::new(values);
    let dealt = DealtColumn { constraint: Constraint::Assignment, column: &column, shares };
    let breach = |rows: &[usize], value, reason| {
        Breach::at(Constraint::Assignment, rows, reason).about(&column, value)
    };

    let mut breaches = Vec::new();
    for row in (0..design.len).filter(|&row| !dealt.has_a_share(row)) {
        let reason = format!("{} is not a value to assign", column.label(column.value(row)));
        breaches.push(breach(&[row], column.value(row), reason));
    }
    let units = lists.iter().map(|list| list.units(design)).collect_vec();
    let sizes = together.as_ref().map(|_| group_sizes(design.len, units.iter().flatten()));
    let strata = chain!(&choice.within, choice.conditions(), &sizes).collect_vec();
    for (list, units) in lists.iter().zip(units) {
        let member = |row| Some((together.as_ref()?.filled(row)?, row));
        for rows in grouped(list.rows.clone().filter_map(member)).into_values() {
            if let Some(&row) = rows.iter().find(|&&it| column.value(it) != column.value(rows[0])) {
                let [one, other] = [rows[0], row].map(|row| column.label(column.value(row)));
                let reason = format!("they stay together, but one has {one} and the other {other}");
                breaches.push(breach(&[rows[0], row], column.value(row), reason));
            }
        }
        let rows = units.iter().map(|rows| rows[0]).filter(|&row| dealt.has_a_share(row));
        let rows = rows.collect_vec();
        let mut uneven = dealt.uneven(list, &rows, &strata);
        if let Some(conditions) = choice.crossed_conditions().filter(|_| uneven.is_empty()) {
            uneven = dealt.uneven(list, &rows, &[conditions]);
        }
        breaches.extend(uneven);
    }
    // To see that each row meets each value in turn would take telling one row from another.
    let counterbalances = lists.len() > 1 && lists_have_same_rows(design);
    Some(Judgement { breaches, is_complete: !counterbalances })
}

/// A column with the size of each of the `units` in its first row.
fn group_sizes<'a>(len: usize, units: impl Iterator<Item = &'a Vec<usize>>) -> Column {
    let mut sizes = vec![String::new(); len];
    units.for_each(|rows| sizes[rows[0]] = rows.len().to_string());
    TextColumn::new("group size", sizes.iter().map(String::as_str)).whole(true)
}

/// Whether each list has the conditions of a square equally often, as a whole and in the strata that
/// were asked for. A square is known only by the conditions that the lists show, so that takes a full
/// cycle of them.
pub(super) fn judge_conditions(
    design: &Design,
    lists: &[AuditedList],
    constraint: Constraint,
) -> Option<Judgement> {
    let all = Items::new(design.choice.square.as_ref()?);
    let squares = all.squares().into_keys().filter(|own| own.len() > 1).collect_vec();
    let overlap = counted(squares.iter().flatten()).into_values().any(|squares| squares > 1);
    if overlap || squares.is_empty() || !keeps_every_row(design) {
        return Some(Judgement::UNJUDGED);
    }
    let (column, strata) = (all.conditions, all.strata(&design.choice));
    let mut breaches = Vec::new();
    for list in lists {
        let rotating = list.originals(design).into_iter().filter(|&row| all.rotates(row));
        let by_condition = grouped(rotating.map(|row| (column.value(row), row)));
        for conditions in &squares {
            let rows = conditions.iter().filter_map(|it| by_condition.get(it)).flatten();
            let shares = Shares::new(conditions.iter().map(|&it| it as usize));
            let dealt = DealtColumn { constraint, column, shares };
            breaches.extend(dealt.uneven(list, &rows.copied().collect_vec(), &strata));
        }
    }
    Some(Judgement { breaches, is_complete: true })
}

impl DealtColumn<'_> {
    fn has_a_share(&self, row: usize) -> bool {
        self.shares.has(self.column.value(row) as usize)
    }

    /// The widest of the `strata` of some `rows` of a `list` in which a count is off its share.
    fn uneven(&self, list: &AuditedList, rows: &[usize], strata: &[&Column]) -> Vec<Breach> {
        let breach = |strata: &[&Column], rows: Vec<usize>| {
            let (value, miscount) = self.miscount(&rows)?;
            let labels = strata.iter().map(|it| it.label(it.value(rows[0]))).join(" and ");
            let reason = match strata {
                [] => miscount,
                _ => format!("among the rows with {labels}, {miscount}"),
            };
            Some(Breach::over(self.constraint, &list.rows, reason).about(self.column, value))
        };
        let at_depth = |depth: usize| {
            let strata = &strata[..depth];
            let path = |row| strata.iter().map(|column| column.value(row)).collect_vec();
            let groups = grouped(rows.iter().map(|&row| (path(row), row))).into_values();
            groups.filter_map(|rows| breach(strata, rows)).collect_vec()
        };
        (0..=strata.len()).map(at_depth).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// A value whose count in these `rows` is off its share, and the words that say so.
    fn miscount(&self, rows: &[usize]) -> Option<(ValueId, String)> {
        let values = rows.iter().map(|&row| self.column.value(row) as usize);
        let off = self.shares.off_quota(values.clone())?;
        let counts = counted(values);
        let count = |value: &usize| counts.get(value).copied().unwrap_or(0);
        let label = |value: usize| self.column.label(value as ValueId);
        if !self.shares.are_equal() {
            let quota = self.shares.quota(off, rows.len());
            let quota = [quota.start(), quota.end()].into_iter().dedup().join(" or ");
            let (found, rows) = (times(count(&off)), plural(rows.len(), "row"));
            let words = format!("{} comes {found} in {rows}, but its share is {quota}", label(off));
            return Some((off as ValueId, words));
        }
        let (rare, common) = self.shares.values().minmax_by_key(count).into_option()?;
        let rarely = match count(&rare) {
            0 => "never does".into(),
            few => format!("only {}", times(few)),
        };
        let often = times(count(&common));
        let words = format!("{} comes {often} but {} {rarely}", label(common), label(rare));
        Some((common as ValueId, words))
    }
}
