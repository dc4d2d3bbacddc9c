//! Huber and Law's sequential rejection sampler, over classes (M. Huber and J. Law, "Fast
//! approximation of the permanent for very dense problems", 2008).
//!
//! It uses the [bound](super::bound) with weights from [Sinkhorn scaling](super::sinkhorn). As a
//! predecessor of item i, item j counts w = its weight ÷ the largest weight that i may touch. The
//! first item's predecessor is a dummy vertex that touches all. Every item but the last is a
//! predecessor once, so the product of the w along an order is the same for all orders but for the
//! last item's weight.
//!
//! A step picks each candidate with probability o·exp(1−S), and otherwise ends the try. That is a
//! little more than the candidate's share of the bound, and saves a product over the classes. A
//! final acceptance test takes the excess back, and evens out the last item's weight as well.

use alloc::{vec, vec::Vec};

use itertools::izip;
use libm::{exp, log};
use rand::Rng;

use super::{bound::PermanentBound, sinkhorn};
use crate::{
    draw,
    shuffler::graph::{
        Classes,
        bit_set::{BitSet, WORD},
    },
};

/// What is charged against the budget, beside a step for each class that is looked at.
const STEPS_PER_TRY: u64 = 32;
const STEPS_PER_PLACE: u64 = 16;

#[derive(Clone)]
pub(crate) struct HuberLaw {
    bound: PermanentBound,
    /// Each class's weight, then the dummy's.
    weights: Vec<f64>,
    heaviest: f64,
    start: Vec<ClassState>,
    /// The logarithms of U at the start, and of the bound on the number of orders that it gives.
    ln_weighted_bound: f64,
    pub ln_upper_bound: f64,
}

/// A class during a try.
#[derive(Clone, Copy)]
struct ClassState {
    unplaced: f64,
    /// 1 ÷ the largest weight that it may touch.
    scale: f64,
    /// The r of each unplaced member.
    choices: f64,
}

impl HuberLaw {
    pub fn new(classes: &Classes) -> Self {
        Self::with_weights(classes, sinkhorn::weights(classes))
    }

    pub fn with_weights(classes: &Classes, weights: Vec<f64>) -> Self {
        let dummy = weights[classes.len()];
        let sizes = Vec::from_iter(classes.sizes());
        let state = |class: usize| {
            let mut sum = dummy;
            let mut largest = dummy;
            for other in classes.touches[class].iter() {
                let others = sizes[other] - usize::from(other == class);
                sum += others as f64 * weights[other];
                largest = largest.max(weights[other]);
            }
            ClassState {
                unplaced: sizes[class] as f64,
                scale: 1.0 / largest,
                choices: sum / largest,
            }
        };
        let start: Vec<ClassState> = (0..classes.len()).map(state).collect();
        let bound = PermanentBound::up_to(sizes.iter().sum());
        let heaviest = weights[..classes.len()].iter().copied().fold(0.0, f64::max);
        let ln_weighted_bound =
            start.iter().map(|state| state.unplaced * bound.ln_factor(state.choices)).sum();
        let ln_weights: f64 = izip!(&start, &weights)
            .map(|(state, weight)| state.unplaced * log(weight * state.scale))
            .sum();
        let ln_upper_bound = ln_weighted_bound - ln_weights + log(heaviest / dummy);
        Self { bound, weights, heaviest, start, ln_weighted_bound, ln_upper_bound }
    }

    /// One try, which adds its work to `steps`.
    pub fn attempt(
        &self,
        classes: &Classes,
        steps: &mut u64,
        rng: &mut dyn Rng,
    ) -> Option<Vec<usize>> {
        let (sequence, acceptance) = self.propose(classes, steps, rng)?;
        (draw::unit(rng) < acceptance).then(|| classes.interleave(&sequence, rng))
    }

    /// A sequence of classes, and the probability with which to keep it.
    pub fn propose(
        &self,
        classes: &Classes,
        steps: &mut u64,
        rng: &mut dyn Rng,
    ) -> Option<(Vec<usize>, f64)> {
        let all = BitSet::full(classes.len());
        let mut unfinished = all.clone();
        let mut states = self.start.clone();
        // Of the item just placed, which at first is the dummy.
        let mut weight = self.weights[classes.len()];
        let mut touches = &all;
        let mut candidates = vec![(0, 0.0); classes.len()];
        let mut placed = Vec::new();
        *steps += STEPS_PER_TRY + classes.len() as u64;
        for _ in 0..classes.sizes().sum() {
            let (count, sum) =
                self.weigh(weight, touches.intersection(&unfinished), &mut states, &mut candidates);
            *steps += STEPS_PER_PLACE + (count + classes.len() / WORD) as u64;
            let drawn = draw::unit(rng) * exp(sum - 1.0);
            let passed = candidates[..count].partition_point(|&(_, odds)| odds <= drawn);
            let &(class, _) = candidates[..count].get(passed)?;

            let state = &mut states[class];
            placed.push((class, state.choices, sum));
            state.unplaced -= 1.0;
            if state.unplaced == 0.0 {
                unfinished.remove(class);
            }
            weight = self.weights[class];
            touches = &classes.touches[class];
        }
        // Most tries end early, so the logarithms wait until here.
        let mut ln_excess = self.ln_weighted_bound;
        for &(_, choices, sum) in &placed {
            ln_excess -= self.bound.ln_factor(choices) + sum;
        }
        let sequence = placed.iter().map(|&(class, ..)| class).collect();
        Some((sequence, exp(-ln_excess) * weight / self.heaviest))
    }

    /// Takes an item of this `weight` out of the choices of the classes that may follow it, and
    /// lists those with their running odds. Returns how many there are, and S.
    #[inline(never)]
    fn weigh(
        &self,
        weight: f64,
        allowed: impl Iterator<Item = usize>,
        states: &mut [ClassState],
        candidates: &mut [(usize, f64)],
    ) -> (usize, f64) {
        allowed.fold((0, 0.0), |(count, sum), class| {
            let state = &mut states[class];
            let w = weight * state.scale;
            state.choices -= w;
            let sum = sum + state.unplaced * w / self.bound.h(state.choices);
            candidates[count] = (class, sum);
            (count + 1, sum)
        })
    }
}
