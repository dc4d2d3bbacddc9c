//! Rejection against the [bound](super::bound) with [balanced weights](super::weights), over
//! classes.
//!
//! As a predecessor of item i, item j counts w = its weight ÷ the largest weight that i may touch.
//! Every item but the last is a predecessor once, so the product of the w along an order is the
//! same for all orders but for the last item's weight.
//!
//! A step picks each candidate with probability o·exp(1−S), and otherwise ends the try. That is a
//! little more than the candidate's share of the bound, and saves a product over the classes. A
//! last toss takes the excess back, and evens out the last item's weight as well.

use itertools::izip;
use libm::{exp, log};
use rand::Rng;

use super::{Bits, Classes, bound::Bound, draw, weights};

#[derive(Clone)]
pub(super) struct Scaled {
    bound: Bound,
    /// Each class's weight, then the void's.
    weights: Vec<f64>,
    heaviest: f64,
    start: Vec<Row>,
    ln_bound: f64,
    pub ln_ceiling: f64,
}

/// A class during a try.
#[derive(Clone, Copy)]
struct Row {
    unplaced: f64,
    /// 1 ÷ the largest weight that it may touch.
    scale: f64,
    /// The r of each unplaced member.
    choices: f64,
}

impl Scaled {
    pub fn new(classes: &Classes) -> Self {
        Self::with_weights(classes, weights::balanced(classes))
    }

    pub fn with_weights(classes: &Classes, weights: Vec<f64>) -> Self {
        let (void, sizes) = (weights[classes.len()], Vec::from_iter(classes.sizes()));
        let row = |class: usize| {
            let (sum, largest) =
                classes.touches[class].iter().fold((void, void), |(sum, largest), other| {
                    let others = sizes[other] - usize::from(other == class);
                    (sum + others as f64 * weights[other], largest.max(weights[other]))
                });
            Row { unplaced: sizes[class] as f64, scale: 1.0 / largest, choices: sum / largest }
        };
        let start: Vec<Row> = (0..classes.len()).map(row).collect();
        let bound = Bound::up_to(sizes.iter().sum());
        let heaviest = weights[..classes.len()].iter().copied().fold(0.0, f64::max);
        let ln_bound = start.iter().map(|row| row.unplaced * bound.ln_factor(row.choices)).sum();
        let ln_weights: f64 = izip!(&start, &weights)
            .map(|(row, weight)| row.unplaced * log(weight * row.scale))
            .sum();
        let ln_ceiling = ln_bound - ln_weights + log(heaviest / void);
        Self { bound, weights, heaviest, start, ln_bound, ln_ceiling }
    }

    /// One try, which adds its work to `steps`.
    pub fn attempt<R: Rng + ?Sized>(
        &self,
        classes: &Classes,
        steps: &mut u64,
        rng: &mut R,
    ) -> Option<Vec<usize>> {
        let (sequence, last_toss) = self.propose(classes, steps, rng)?;
        (draw::unit(rng) < last_toss).then(|| classes.deal(&sequence, rng))
    }

    /// A sequence of classes, and the probability with which to keep it.
    pub fn propose<R: Rng + ?Sized>(
        &self,
        classes: &Classes,
        steps: &mut u64,
        rng: &mut R,
    ) -> Option<(Vec<usize>, f64)> {
        let all = Bits::full(classes.len());
        let (mut rows, mut unfinished) = (self.start.clone(), all.clone());
        let (mut weight, mut touches) = (self.weights[classes.len()], &all);
        let (mut sequence, mut candidates) = (Vec::new(), vec![(0, 0.0); classes.len()]);
        let mut ln_excess = self.ln_bound;
        *steps += 32 + classes.len() as u64;
        for _ in 0..classes.sizes().sum() {
            let (count, sum) =
                self.weigh(weight, touches.intersection(&unfinished), &mut rows, &mut candidates);
            *steps += (16 + count + classes.len() / 64) as u64;
            let (candidates, drawn) = (&candidates[..count], draw::unit(rng) * exp(sum - 1.0));
            let &(class, _) =
                candidates.get(candidates.partition_point(|&(_, odds)| odds <= drawn))?;

            let row = &mut rows[class];
            ln_excess -= self.bound.ln_factor(row.choices) + sum;
            row.unplaced -= 1.0;
            if row.unplaced == 0.0 {
                unfinished.remove(class);
            }
            (weight, touches) = (self.weights[class], &classes.touches[class]);
            sequence.push(class);
        }
        Some((sequence, exp(-ln_excess) * weight / self.heaviest))
    }

    /// Takes an item of this `weight` out of the choices of the classes that may follow it, and
    /// lists those with their running odds. Returns how many there are, and S.
    #[inline(never)]
    fn weigh(
        &self,
        weight: f64,
        allowed: impl Iterator<Item = usize>,
        rows: &mut [Row],
        candidates: &mut [(usize, f64)],
    ) -> (usize, f64) {
        allowed.fold((0, 0.0), |(count, sum), class| {
            let row = &mut rows[class];
            let w = weight * row.scale;
            row.choices -= w;
            let sum = sum + row.unplaced * w / self.bound.h(row.choices);
            candidates[count] = (class, sum);
            (count + 1, sum)
        })
    }
}
