//! Choosing and grouping the rows of list after list.

use alloc::{vec, vec::Vec};
use core::iter;

use itertools::{Itertools, chain};
use rand::Rng;

use super::{
    choose::{Assignment, Shares, Stratum},
    design::Design,
    group::{self, Grouping},
};
use crate::{Error, MAX_ROWS, grouped::grouped, list::ColumnRule, seeded};

/// What one list leaves to the next.
pub(crate) struct Series<'a> {
    pub design: &'a Design,
    /// Of the list in hand, from 0.
    pub number: usize,
    pool: Option<Pool>,
    assignment: Option<Assignment>,
    /// In how many lists each row has been.
    uses: Vec<u32>,
}

/// The units that a list may have, and the strata in which they are sampled.
struct Pool {
    units: Vec<Vec<usize>>,
    strata: Vec<Stratum>,
}

/// A list's rows, chosen and grouped.
pub(crate) struct ChosenList {
    pub grouping: Grouping,
    /// If values are assigned, that of each row of the table. Only those of the list's rows count.
    pub assigned: Option<Vec<usize>>,
}

impl Design {
    /// One that the first list may have.
    pub fn first_grouping(&self) -> Result<Grouping, Error> {
        Ok(Series::new(self).choose(&mut seeded(0))?.grouping)
    }
}

impl<'a> Series<'a> {
    pub fn new(design: &'a Design) -> Self {
        Self { design, number: 0, pool: None, assignment: None, uses: vec![0; design.len] }
    }

    /// Chooses and groups the rows of the list in hand. Each call makes its own random choices, but
    /// the same rows keep the values that they were assigned.
    pub fn choose(&mut self, rng: &mut dyn Rng) -> Result<ChosenList, Error> {
        let Self { design, number, .. } = *self;
        let pool = match &mut self.pool {
            Some(pool) => pool,
            none => none.insert(Pool::new(design, number)?),
        };
        let units = match &design.choice.sample {
            Some(sample) => {
                let condition = |row| design.rotation.as_ref()?.condition(row);
                let drawn = sample.draw(
                    &pool.strata,
                    &pool.units,
                    &self.uses,
                    condition,
                    &design.choice.within,
                    rng,
                );
                drawn.into_iter().sorted().map(|unit| pool.units[unit].clone()).collect()
            }
            None => pool.units.clone(),
        };
        let copies = units.iter().flatten().map(|&row| design.copies(row));
        if copies.fold(0, usize::saturating_add) > MAX_ROWS {
            return Err(Error::TooManyItems);
        }
        let assigned = design.choice.shares().map(|shares| {
            let last = self.assignment.take();
            let assignment = Assignment::new(last, &design.choice, shares, &units, number, rng);
            let mut assigned = vec![0; design.len];
            for (rows, &value) in units.iter().zip(self.assignment.insert(assignment).values()) {
                rows.iter().for_each(|&row| assigned[row] = value);
            }
            assigned
        });

        let block_of = |row: usize| match (&design.blocks, &assigned) {
            (Some(column), Some(values)) if column.is_to_be_assigned => column.value(values[row]),
            _ => design.block(row),
        };
        let blocks = grouped(units.iter().enumerate().flat_map(|(unit, rows)| {
            iter::repeat_n((block_of(rows[0]), unit), design.choice.weight(rows[0]))
        }));
        // The blocks move on only after a whole cycle of the rows, so that the two are crossed.
        let order = design.block_sequence.arrange(number, number / design.row_cycle(), rng);
        let pass = order.iter().filter_map(|block| blocks.get(block));
        let pass = pass.map(|units| units.repeat(design.repeat)).collect_vec();
        let blocks = pass.iter().cycle().take(pass.len() * design.passes).cloned().collect();
        Ok(ChosenList { grouping: Grouping { units, blocks }, assigned })
    }

    /// Goes on to the next list, after one that had these `rows`. Copies count as one use.
    pub fn advance(&mut self, rows: &[usize]) {
        if self.design.choice.sample.as_ref().is_some_and(|sample| sample.spreads) {
            rows.iter().sorted().dedup().for_each(|&row| self.uses[row] += 1);
        }
        self.number += 1;
        if self.design.rotation.is_some() {
            self.pool = None;
        }
    }

    /// Whether these `rules` could tell two samples for the list in hand apart.
    pub fn samples_differ(&self, rules: &[&ColumnRule]) -> bool {
        let Self { design, pool: Some(Pool { units, strata }), .. } = self else { return false };
        let Some(sample) = &design.choice.sample else { return false };
        let columns = chain(&design.blocks, rules.iter().map(|rule| &rule.column));
        let columns = columns.filter(|column| !column.is_to_be_assigned);
        let looks = |&unit: &usize| {
            let rows = &units[unit];
            let values = columns.clone().map(|column| column.values(rows)).collect_vec();
            (values, design.choice.weight(rows[0]), sample.counts_rows.then_some(rows.len()))
        };
        let mut sampled = strata.iter().filter(|it| it.is_left_to_chance(sample, units));
        sampled.any(|stratum| !stratum.units.iter().map(looks).all_equal())
    }

    /// Whether these `rules` could tell two assignments to so many `units` apart. They cannot if
    /// they see only the assigned values, treat them alike, and always see the same counts.
    pub fn assignments_differ(&self, rules: &[&ColumnRule], units: usize) -> bool {
        let Design { blocks, choice, .. } = self.design;
        let columns = chain(blocks, rules.iter().map(|rule| &rule.column));
        let are_assigned = columns.map(|column| column.is_to_be_assigned).collect_vec();
        let names_a_value = rules.iter().any(|rule| !rule.named.is_empty());
        let is_rounded = |it: &Shares| !it.are_equal() && !units.is_multiple_of(it.total());
        let counts_vary = choice.weights.is_some() || choice.shares().is_some_and(is_rounded);
        are_assigned.contains(&true)
            && (are_assigned.contains(&false) || names_a_value || counts_vary)
    }
}

impl Pool {
    fn new(design: &Design, number: usize) -> Result<Self, Error> {
        let units = group::units(design.candidates(number), design.together.as_ref());
        ensure_even(design, &units)?;
        design.ensure_single_values(&units)?;
        design.ensure_enough_to_assign(&units)?;
        let strata = design.choice.sample.as_ref().map(|sample| sample.strata(&units));
        Ok(Self { strata: strata.transpose()?.unwrap_or_default(), units })
    }
}

/// A unit is placed, weighted, sampled and assigned as one row, so its rows must agree on all that.
fn ensure_even(design: &Design, units: &[Vec<usize>]) -> Result<(), Error> {
    let Design { together: Some(together), choice, .. } = design else { return Ok(()) };
    let blocks = design.blocks.iter().filter(|column| !column.is_to_be_assigned);
    let within = choice.within.iter().filter(|_| choice.assignment.is_some());
    let columns = chain!(blocks, choice.sample_strata(), within);
    for (&first, &row) in units.iter().flat_map(|rows| rows.iter().tuple_windows()) {
        let differ_in = match columns.clone().find(|it| it.value(first) != it.value(row)) {
            Some(column) => column.name.clone(),
            None if choice.weight(first) != choice.weight(row) => "weight".into(),
            None => continue,
        };
        let unit = together.text(together.value(row)).into();
        return Err(Error::UnevenUnit { unit, differ_in, row });
    }
    Ok(())
}
