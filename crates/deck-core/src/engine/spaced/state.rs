//! All that the rest of an order depends on, and which classes may come next.
//!
//! A state is a row of small numbers in three parts:
//!
//! - a *timer* for each value: the places that it must still wait, or the length of its run;
//! - the rows left in this stage with each value;
//! - the rows left in each class of this stage.

use alloc::{collections::BTreeMap, vec::Vec};

use itertools::izip;

use super::{
    list::{Class, List, Quota, Stage},
    tilt::Tilt,
};
use crate::Limit;

/// Keeps a product of many factors from 0, from overflow and from NaN.
fn tame(product: f64) -> f64 {
    const WILDEST: f64 = 1e20;
    WILDEST.min(product.max(1.0 / WILDEST))
}

/// What a value's rule says about the next place, if it were the only rule.
#[derive(Clone, Copy, PartialEq)]
enum Outlook {
    /// The value's rows no longer fit.
    Dead,
    Barred,
    Forced,
    /// Its odds of coming next are this many times those in a plain shuffle.
    Open(f64),
}

/// Takes states from one place to the next.
pub(super) struct Stepper<'a> {
    list: &'a List,
    /// How many of the values have a gap.
    gaps: usize,
    /// For each limit on runs. Without them, every open value counts as unbound.
    tilts: BTreeMap<usize, Tilt>,
    stages: &'a [Stage],
    place: usize,
    outlooks: Vec<Outlook>,
}

impl<'a> Stepper<'a> {
    /// One whose guesses are good only for telling what is allowed.
    pub fn new(list: &'a List) -> Self {
        Self {
            list,
            gaps: list.limits.partition_point(|limit| matches!(limit, Limit::Gap(_))),
            tilts: BTreeMap::new(),
            stages: &list.stages,
            place: 0,
            outlooks: Vec::new(),
        }
    }

    pub fn guessing(list: &'a List) -> Self {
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
        let per_place = 1.0 / (stage.places.end - self.place) as f64;
        self.outlooks.clear();
        let mut forced = 0;
        // Turns each value's odds into chances.
        let mut divisor = 1.0;
        for (quota, &rows) in izip!(&stage.quotas, with_value) {
            let outlook = self.outlook(quota, rows.into(), timers[quota.value].into());
            let share = f64::from(rows) * per_place;
            match outlook {
                Outlook::Dead => return guesses.fill(0.0),
                Outlook::Barred => divisor *= 1.0 - share,
                Outlook::Open(pull) => divisor *= 1.0 - share + pull * share,
                Outlook::Forced => {
                    divisor *= share;
                    forced += 1;
                }
            }
            self.outlooks.push(outlook);
        }
        let scale = per_place / tame(divisor);
        for (guess, class, &rows) in izip!(guesses, self.list.classes_of(stage), in_class) {
            *guess =
                if rows == 0 { 0.0 } else { f64::from(rows) * scale * self.pull(class, forced) };
        }
    }

    /// The product of a class's outlooks, given that it must have all the `forced` values.
    fn pull(&self, class: &Class, mut forced: usize) -> f64 {
        let mut product = 1.0;
        for &quota in &class.quotas {
            match self.outlooks[quota] {
                Outlook::Open(pull) => product *= pull,
                Outlook::Forced => forced -= 1,
                Outlook::Barred | Outlook::Dead => return 0.0,
            }
        }
        if forced > 0 { 0.0 } else { tame(product) }
    }

    fn outlook(&self, quota: &Quota, rows: usize, timer: usize) -> Outlook {
        if rows == 0 {
            return Outlook::Barred;
        }
        let others = self.stages[0].places.end - self.place - rows;
        match quota.limit {
            Limit::Gap(gap) => {
                let earliest_end = self.place + timer + rows + gap * (rows - 1);
                match quota.end.checked_sub(earliest_end) {
                    None => Outlook::Dead,
                    Some(_) if timer > 0 => Outlook::Barred,
                    Some(0) => Outlook::Forced,
                    Some(slack) => {
                        Outlook::Open(f64::from(others as u32) / f64::from(slack as u32))
                    }
                }
            }
            Limit::MaxRun(longest) => {
                let room_now = longest - timer;
                let room_later = longest * others;
                if rows > room_now + room_later {
                    Outlook::Dead
                } else if room_now == 0 {
                    Outlook::Barred
                } else if rows > room_later {
                    Outlook::Forced
                } else if let Some(tilt) = self.tilts.get(&longest).filter(|_| rows > room_now) {
                    let fill = rows as f64 / (room_now + room_later) as f64;
                    Outlook::Open(tilt.odds(fill, room_now) * (others + 1) as f64 / rows as f64)
                } else {
                    Outlook::Open(1.0)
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
        for &index in &self.list.classes_of(stage)[class].quotas {
            let quota = &stage.quotas[index];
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
