//! Weights that make an unbalanced graph look balanced, by symmetric Sinkhorn scaling (Sinkhorn and
//! Knopp, 1967): an item's weight times the sum of its neighbours' weights should be 1.
//!
//! Any positive weights keep the sampler exact. Good ones make it quick, and a list in which one
//! kind fills every other place needs very good ones, which plain iteration reaches too slowly. So
//! the iteration has Nesterov's momentum, with a restart whenever it goes uphill (O'Donoghue and
//! Candès, "Adaptive restart for accelerated gradient schemes", 2015).

use alloc::{vec, vec::Vec};

use itertools::izip;
use libm::{exp, log};

use crate::shuffler::graph::{
    Classes,
    bit_set::{BitSet, WORD},
};

/// Good enough: all items' errors together, which is about the share of tries that they waste.
const TOLERANCE: f64 = 0.1;

/// The steps after which the weights are taken as they are.
const MOST_STEPS: usize = 300_000_000;

/// Keeps every product and sum of weights far from overflow.
const LN_LIMIT: f64 = 30.0;

/// What an iteration is charged for each class, beside a step for each class that it clashes with.
const STEPS_PER_CLASS: usize = 32;

/// Each error is a product of two weights, so a weight takes this share of the correction.
const DAMPING: f64 = 0.5;

/// The momentum after n iterations without a restart is n ÷ (n + this).
const MOMENTUM_DELAY: f64 = 3.0;

/// A weight for each class and, last, one for the dummy vertex that an order starts from.
pub(crate) fn weights(classes: &Classes) -> Vec<f64> {
    let sizes: Vec<f64> = classes.sizes().chain([1]).map(|size| size as f64).collect();
    let overhead = classes.len() / WORD + STEPS_PER_CLASS;
    let cost: usize = classes.touches.iter().map(|row| classes.len() - row.len() + overhead).sum();

    let mut ln_weights = vec![-DAMPING * log(sizes.iter().sum()); sizes.len()];
    let mut previous = ln_weights.clone();
    let mut since_restart = 0.0;
    for _ in 0..MOST_STEPS / cost {
        let weights: Vec<f64> = ln_weights.iter().map(|&ln| exp(ln)).collect();
        let errors = ln_errors(classes, &sizes, &weights);
        let waste: f64 = izip!(&sizes, &errors).map(|(size, error)| size * error.abs()).sum();
        if waste < TOLERANCE {
            return weights;
        }

        let next: Vec<f64> =
            izip!(&ln_weights, &errors).map(|(ln, error)| ln - DAMPING * error).collect();
        let uphill = izip!(&sizes, &errors, &next, &previous)
            .map(|(size, error, new, old)| size * error * (new - old));
        since_restart = if uphill.sum::<f64>() > 0.0 { 0.0 } else { since_restart + 1.0 };
        let momentum = since_restart / (since_restart + MOMENTUM_DELAY);
        let ahead = izip!(&next, &previous).map(|(new, old)| new + momentum * (new - old));
        ln_weights = ahead.map(|ln| ln.clamp(-LN_LIMIT, LN_LIMIT)).collect();
        previous = next;
    }
    ln_weights.into_iter().map(exp).collect()
}

/// For each class and the dummy, the logarithm of its weight times the sum of its neighbours'.
fn ln_errors(classes: &Classes, sizes: &[f64], weights: &[f64]) -> Vec<f64> {
    let dummy = classes.len();
    let all = BitSet::full(classes.len());
    let masses: Vec<f64> = izip!(sizes, weights).map(|(size, weight)| size * weight).collect();
    let total: f64 = masses.iter().sum();
    let mut errors = Vec::with_capacity(weights.len());
    for (class, row) in classes.touches.iter().enumerate() {
        // Clashes are usually the few, so take them from the total.
        let clashing: f64 = all.difference(row).map(|other| masses[other]).sum();
        let itself = if row.contains(class) { weights[class] } else { 0.0 };
        let neighbours = (total - itself - clashing).max(weights[dummy]);
        errors.push(log(weights[class] * neighbours));
    }
    errors.push(log(weights[dummy] * masses[..dummy].iter().sum::<f64>()));
    errors
}
