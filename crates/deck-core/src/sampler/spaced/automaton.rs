//! The rules as a finite automaton that reads classes, and the proposal distribution over its moves.
//!
//! A state is all that the rest of an order depends on. It is a row of small numbers in three parts:
//!
//! - a *timer* for each value: the places that it must still wait, or the length of its run;
//! - the rows left in this block with each value;
//! - the rows left in each class of this block.

use alloc::{collections::BTreeMap, vec::Vec};
use core::mem;

use itertools::izip;

use super::{
    list::{Block, SpacedList},
    lookahead::Lookahead,
    tilt::Tilt,
};
use crate::Limit;

/// The odds ratio of a value that may not come next. It spoils any product, and unlike 0 it cannot
/// be mistaken for a product that has only become very small.
const FORBIDDEN: f64 = f64::NAN;

/// A product of many factors is clamped to between this and its reciprocal.
const LARGEST_PRODUCT: f64 = 1e20;

fn clamp(product: f64) -> f64 {
    product.clamp(1.0 / LARGEST_PRODUCT, LARGEST_PRODUCT)
}

/// Takes states from one place to the next.
pub(crate) struct Automaton<'a> {
    list: &'a SpacedList,
    /// How many of the values have a gap.
    gaps: usize,
    /// For each limit on runs. Without them, every allowed value counts as unbound.
    tilts: BTreeMap<usize, Tilt>,
    blocks: &'a [Block],
    place: usize,
    /// For the state in hand: each demand's odds ratio, and the values that must come next.
    odds_ratios: Vec<f64>,
    forced: Vec<usize>,
}

impl<'a> Automaton<'a> {
    /// Its proposals are good only for telling what is allowed.
    pub fn new(list: &'a SpacedList) -> Self {
        Self {
            list,
            gaps: list.limits.partition_point(|limit| matches!(limit, Limit::Gap(_))),
            tilts: BTreeMap::new(),
            blocks: &list.blocks,
            place: 0,
            odds_ratios: Vec::new(),
            forced: Vec::new(),
        }
    }

    /// Its proposals also allow for the limits on runs.
    pub fn with_tilts(list: &'a SpacedList) -> Self {
        let mut automaton = Self::new(list);
        for longest in list.limits[automaton.gaps..].iter().map(|limit| limit.longest_run()) {
            automaton.tilts.entry(longest).or_insert_with(|| Tilt::new(longest));
        }
        automaton
    }

    /// The block of the place to fill, until all are filled.
    pub fn block(&self) -> Option<&'a Block> {
        self.blocks.first()
    }

    pub fn advance(&mut self) {
        self.place += 1;
        if self.place == self.blocks[0].places.end {
            self.blocks = &self.blocks[1..];
        }
    }

    /// The state before the first row.
    pub fn start(&self) -> Vec<u16> {
        let mut state = alloc::vec![0; self.list.limits.len()];
        self.begin_block(self.block(), &mut state);
        state
    }

    fn begin_block(&self, block: Option<&Block>, state: &mut Vec<u16>) {
        if let Some(block) = block {
            state.extend(block.demands.iter().map(|demand| demand.rows as u16));
            state.extend(self.list.classes_of(block).iter().map(|class| class.rows.len() as u16));
        }
    }

    /// Weighs each class of the block by the share of the state's completions that would begin
    /// with it, were the values independent. A weight is 0 only if no valid order goes on that way.
    pub fn propose(&mut self, state: &[u16], proposal: &mut [f64]) {
        let block = &self.blocks[0];
        let (timers, rest) = state.split_at(self.list.limits.len());
        let (with_value, in_class) = rest.split_at(block.demands.len());
        let places = self.place..block.places.end;
        let per_place = 1.0 / places.len() as f64;
        let mut odds_ratios = mem::take(&mut self.odds_ratios);
        odds_ratios.resize(block.demands.len() + 1, 0.0);
        self.forced.clear();
        // Turns each value's odds into chances.
        let mut divisor = 1.0;
        for (demand, &rows, slot) in izip!(&block.demands, with_value, &mut odds_ratios) {
            let share = f64::from(rows) * per_place;
            let timer = timers[demand.value].into();
            let lookahead = Lookahead::new(demand, rows.into(), timer, &places, &self.tilts);
            let (odds_ratio, factor) = match lookahead {
                Lookahead::DeadEnd => return proposal.fill(0.0),
                Lookahead::Forbidden => (FORBIDDEN, 1.0 - share),
                Lookahead::Allowed(odds_ratio) => (odds_ratio, 1.0 - share + odds_ratio * share),
                Lookahead::Forced => {
                    self.forced.push(demand.value);
                    (1.0, share)
                }
            };
            *slot = odds_ratio;
            divisor *= factor;
        }
        // For the slots that hold no value.
        odds_ratios[block.demands.len()] = 1.0;

        proposal.fill(1.0);
        for slot in &block.slots {
            for (weight, &demand) in izip!(&mut *proposal, slot) {
                *weight *= odds_ratios[demand as usize];
            }
        }
        let scale = per_place / clamp(divisor);
        for (weight, &rows) in izip!(&mut *proposal, in_class) {
            let product = f64::from(rows) * scale * clamp(*weight);
            *weight = if product.is_nan() { 0.0 } else { product };
        }
        self.odds_ratios = odds_ratios;
        for value in &self.forced {
            for (weight, class) in izip!(&mut *proposal, self.list.classes_of(block)) {
                if *weight > 0.0 && !class.values.contains(value) {
                    *weight = 0.0;
                }
            }
        }
    }

    /// Appends to `states` what `state` becomes when the block's class number `class` is placed.
    pub fn place(&self, state: &[u16], class: usize, states: &mut Vec<u16>) {
        let block = &self.blocks[0];
        let start = states.len();
        states.extend_from_slice(state);
        let (timers, rest) = states[start..].split_at_mut(self.list.limits.len());
        let (with_value, in_class) = rest.split_at_mut(block.demands.len());

        let (waits, runs) = timers.split_at_mut(self.gaps);
        for wait in waits {
            *wait = wait.saturating_sub(1);
        }
        runs.fill(0);
        in_class[class] -= 1;
        for index in block.slots.iter().map(|slot| slot[class] as usize) {
            let Some(demand) = block.demands.get(index) else { break };
            with_value[index] -= 1;
            let to_come = usize::from(with_value[index]) + demand.later;
            let run = state[demand.value] + 1;
            // A timer that can no longer matter stays at 0, so that more states merge.
            timers[demand.value] = match demand.limit {
                Limit::Gap(gap) if to_come > 0 => gap as u16,
                Limit::MaxRun(longest) if usize::from(run) + to_come > longest => run,
                _ => 0,
            };
        }
        if self.place + 1 == block.places.end {
            states.truncate(start + self.list.limits.len());
            self.begin_block(self.blocks.get(1), states);
        }
    }
}
