//! All that the rest of an order depends on, and which classes may come next.
//!
//! A state is a row of small numbers in three parts:
//!
//! - a *timer* for each value: the places that it must still wait, or the length of its run;
//! - the rows left in this stage with each value;
//! - the rows left in each class of this stage.

use alloc::{collections::BTreeMap, vec::Vec};
use core::mem;

use itertools::izip;

use super::{
    list::{SpacedList, Stage},
    outlook::Outlook,
    tilt::Tilt,
};
use crate::Limit;

/// The pull of a value that may not come next. It spoils any product, and unlike 0 it cannot be
/// mistaken for a product that has only become very small.
const BARRED: f64 = f64::NAN;

/// Keeps a product of many factors from 0 and from overflow.
fn tame(product: f64) -> f64 {
    const WILDEST: f64 = 1e20;
    product.clamp(1.0 / WILDEST, WILDEST)
}

/// Takes states from one place to the next.
pub(super) struct Stepper<'a> {
    list: &'a SpacedList,
    /// How many of the values have a gap.
    gaps: usize,
    /// For each limit on runs. Without them, every open value counts as unbound.
    tilts: BTreeMap<usize, Tilt>,
    stages: &'a [Stage],
    place: usize,
    /// For the state in hand: each quota's pull, and the values that must come next.
    pulls: Vec<f64>,
    forced: Vec<usize>,
}

impl<'a> Stepper<'a> {
    /// One whose guesses are good only for telling what is allowed.
    pub fn new(list: &'a SpacedList) -> Self {
        Self {
            list,
            gaps: list.limits.partition_point(|limit| matches!(limit, Limit::Gap(_))),
            tilts: BTreeMap::new(),
            stages: &list.stages,
            place: 0,
            pulls: Vec::new(),
            forced: Vec::new(),
        }
    }

    pub fn guessing(list: &'a SpacedList) -> Self {
        let mut stepper = Self::new(list);
        for longest in list.limits[stepper.gaps..].iter().map(|limit| limit.longest_run()) {
            stepper.tilts.entry(longest).or_insert_with(|| Tilt::new(longest));
        }
        stepper
    }

    /// The stage of the place to fill, until all are filled.
    pub fn stage(&self) -> Option<&'a Stage> {
        self.stages.first()
    }

    pub fn advance(&mut self) {
        self.place += 1;
        if self.place == self.stages[0].places.end {
            self.stages = &self.stages[1..];
        }
    }

    /// The state before the first row.
    pub fn start(&self) -> Vec<u16> {
        let mut state = alloc::vec![0; self.list.limits.len()];
        self.open(self.stage(), &mut state);
        state
    }

    fn open(&self, stage: Option<&Stage>, state: &mut Vec<u16>) {
        if let Some(stage) = stage {
            state.extend(stage.quotas.iter().map(|quota| quota.rows as u16));
            state.extend(self.list.classes_of(stage).iter().map(|class| class.rows.len() as u16));
        }
    }

    /// Guesses how much of the state's future goes on with each class of the stage, were the
    /// values independent. A guess is 0 only if no valid order goes on that way.
    pub fn guess(&mut self, state: &[u16], guesses: &mut [f64]) {
        let stage = &self.stages[0];
        let (timers, rest) = state.split_at(self.list.limits.len());
        let (with_value, in_class) = rest.split_at(stage.quotas.len());
        let places = self.place..stage.places.end;
        let per_place = 1.0 / places.len() as f64;
        let mut pulls = mem::take(&mut self.pulls);
        pulls.resize(stage.quotas.len() + 1, 0.0);
        self.forced.clear();
        // Turns each value's odds into chances.
        let mut divisor = 1.0;
        for (quota, &rows, slot) in izip!(&stage.quotas, with_value, &mut pulls) {
            let share = f64::from(rows) * per_place;
            let (pull, factor) = match Outlook::new(
                quota,
                rows.into(),
                timers[quota.value].into(),
                &places,
                &self.tilts,
            ) {
                Outlook::Dead => return guesses.fill(0.0),
                Outlook::Barred => (BARRED, 1.0 - share),
                Outlook::Open(pull) => (pull, 1.0 - share + pull * share),
                Outlook::Forced => {
                    self.forced.push(quota.value);
                    (1.0, share)
                }
            };
            *slot = pull;
            divisor *= factor;
        }
        // For the slots that hold no value.
        pulls[stage.quotas.len()] = 1.0;

        guesses.fill(1.0);
        for slot in &stage.slots {
            for (guess, &quota) in izip!(&mut *guesses, slot) {
                *guess *= pulls[quota as usize];
            }
        }
        let scale = per_place / tame(divisor);
        for (guess, &rows) in izip!(&mut *guesses, in_class) {
            let product = f64::from(rows) * scale * tame(*guess);
            *guess = if product.is_nan() { 0.0 } else { product };
        }
        self.pulls = pulls;
        for value in &self.forced {
            for (guess, class) in izip!(&mut *guesses, self.list.classes_of(stage)) {
                if *guess > 0.0 && !class.values.contains(value) {
                    *guess = 0.0;
                }
            }
        }
    }

    /// Appends to `states` what `state` becomes when the stage's class number `class` is placed.
    pub fn place(&self, state: &[u16], class: usize, states: &mut Vec<u16>) {
        let stage = &self.stages[0];
        let start = states.len();
        states.extend_from_slice(state);
        let (timers, rest) = states[start..].split_at_mut(self.list.limits.len());
        let (with_value, in_class) = rest.split_at_mut(stage.quotas.len());

        let (waits, runs) = timers.split_at_mut(self.gaps);
        for wait in waits {
            *wait = wait.saturating_sub(1);
        }
        runs.fill(0);
        in_class[class] -= 1;
        for index in stage.slots.iter().map(|slot| slot[class] as usize) {
            let Some(quota) = stage.quotas.get(index) else { break };
            with_value[index] -= 1;
            let to_come = usize::from(with_value[index]) + quota.later;
            let run = state[quota.value] + 1;
            // A timer that can no longer matter stays at 0, so that more states merge.
            timers[quota.value] = match quota.limit {
                Limit::Gap(gap) if to_come > 0 => gap as u16,
                Limit::MaxRun(longest) if usize::from(run) + to_come > longest => run,
                _ => 0,
            };
        }
        if self.place + 1 == stage.places.end {
            states.truncate(start + self.list.limits.len());
            self.open(self.stages.get(1), states);
        }
    }
}
