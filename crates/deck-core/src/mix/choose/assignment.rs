//! Assigning values to the units of a list: their strata, and when a deal serves another list.

use alloc::{vec, vec::Vec};
use core::iter;

use itertools::{Itertools, chain};
use rand::Rng;

use super::{
    choice::Choice,
    deal::Deal,
    shares::Shares,
    strata::{Strata, part_pairs},
};
use crate::{grouped::counted, list::column::Column};

/// The values of the list in hand, and the deal that they come from.
pub(crate) struct Assignment {
    /// The first row of each unit.
    rows: Vec<usize>,
    deal: Deal,
    list: usize,
    values: Vec<usize>,
}

impl Assignment {
    /// That of the `units` of the `list` with this number. The `last` one's deal goes on if it was
    /// for the same units, and a list that is tried again with them keeps its values.
    pub fn new(
        last: Option<Self>,
        choice: &Choice,
        shares: &Shares,
        units: &[Vec<usize>],
        list: usize,
        rng: &mut dyn Rng,
    ) -> Self {
        let rows = units.iter().map(|rows| rows[0]).collect_vec();
        let strata = || strata(units, chain(&choice.within, choice.conditions()));
        let deal = match last.filter(|last| last.rows == rows) {
            Some(last) if last.list == list => return last,
            Some(Self { mut deal, .. }) => deal.advance(rng).then_some(deal),
            None => None,
        };
        let deal = deal.unwrap_or_else(|| Deal::new(&strata(), shares, rng));
        let mut values = deal.values().to_vec();
        if let Some(conditions) = choice.crossed_conditions() {
            let conditions = rows.iter().map(|&row| vec![conditions.value(row)]).collect();
            even_out_across(&strata(), &conditions, shares, &mut values, rng);
        }
        Self { rows, deal, list, values }
    }

    /// The value of each unit.
    pub fn values(&self) -> &[usize] {
        &self.values
    }
}

/// The strata of `units`: by each of the `columns` in turn, and then by their numbers of rows.
fn strata<'a>(units: &[Vec<usize>], columns: impl Iterator<Item = &'a Column> + Clone) -> Strata {
    let sizes = units.iter().map(Vec::len).sorted().dedup().collect_vec();
    // The units of each size or more make a stratum too, so that no value gets all the large ones.
    let path = |rows: &Vec<usize>| {
        let smaller_sizes = sizes.partition_point(|&size| size < rows.len());
        let by_size = iter::repeat_n(1, smaller_sizes).chain((sizes.len() > 1).then_some(0));
        columns.clone().map(|column| column.value(rows[0])).chain(by_size).collect()
    };
    units.iter().map(path).collect()
}

/// Makes `values` of equal shares even in `others`, which cut across the `strata` that they are even
/// in already. This is de Werra's balanced colouring: while some stratum has two values whose counts
/// are 2 or more apart, all who hold either are dealt again, evenly in both kinds of strata.
fn even_out_across(
    strata: &Strata,
    others: &Strata,
    shares: &Shares,
    values: &mut [usize],
    rng: &mut dyn Rng,
) {
    let (all, in_random_order) = (others.all(), shares.interleaved(rng));
    let furthest_apart = |members: &Vec<usize>, values: &[usize]| {
        let counts = counted(members.iter().map(|&member| values[member]));
        let count = |value: &usize| counts.get(value).copied().unwrap_or(0);
        let (rare, common) = in_random_order.iter().copied().minmax_by_key(count).into_option()?;
        (count(&common) > count(&rare) + 1).then_some([rare, common])
    };
    let mut is_even = false;
    while !is_even {
        is_even = true;
        for members in all.iter().filter(|members| members.len() > 1) {
            while let Some(two) = furthest_apart(members, values) {
                is_even = false;
                let holders = values.iter().positions(|it| two.contains(it)).collect_vec();
                let pairs = [strata, others].map(|it| it.pair_up(holders.clone(), rng)).concat();
                for (value, side) in iter::zip(&mut *values, part_pairs(strata.len(), &pairs, rng))
                {
                    *value = side.map_or(*value, |side| two[usize::from(side)]);
                }
            }
        }
    }
}
