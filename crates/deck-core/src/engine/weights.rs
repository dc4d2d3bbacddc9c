//! Weights that make an unbalanced graph look balanced, by symmetric Sinkhorn scaling: an item's
//! weight times the sum of its neighbours' weights should be 1.
//!
//! Any positive weights keep the sampler exact. Good ones make it quick, and a list in which one
//! kind fills every other place needs very good ones, which plain iteration reaches too slowly. So
//! the iteration has Nesterov's momentum, dropped whenever it overshoots.

use itertools::izip;
use libm::{exp, log};

use super::{Bits, Classes};

/// Good enough: all items' errors together, which is about the share of tries that they waste.
const TOLERANCE: f64 = 0.1;

/// The steps after which the weights are taken as they are.
const STEPS: usize = 300_000_000;

/// Keeps every product and sum of weights far from overflow.
const LN_LIMIT: f64 = 30.0;

/// A weight for each class and, last, one for the void that an order starts from.
pub(super) fn balanced(classes: &Classes) -> Vec<f64> {
    let (all, void) = (Bits::full(classes.len()), classes.len());
    let sizes: Vec<f64> = classes.sizes().chain([1]).map(|size| size as f64).collect();
    let cost: usize = classes.touches.iter().map(|row| void - row.len() + void / 64 + 32).sum();

    let mut ln_weights = vec![-log(sizes.iter().sum()) / 2.0; sizes.len()];
    let (mut settled, mut run) = (ln_weights.clone(), 0.0);
    for _ in 0..STEPS / cost {
        let weights: Vec<f64> = ln_weights.iter().map(|&ln| exp(ln)).collect();
        let masses: Vec<f64> =
            izip!(&sizes, &weights).map(|(size, weight)| size * weight).collect();
        let total: f64 = masses.iter().sum();
        // Clashes are usually the few, so take them from the total.
        let neighbours = classes.touches.iter().enumerate().map(|(class, row)| {
            let itself = if row.contains(class) { weights[class] } else { 0.0 };
            (total - itself - all.difference(row).map(|other| masses[other]).sum::<f64>())
                .max(weights[void])
        });
        let neighbours = neighbours.chain([masses[..void].iter().sum()]);
        let errors: Vec<f64> =
            izip!(&weights, neighbours).map(|(weight, sum)| log(weight * sum)).collect();
        if izip!(&sizes, &errors).map(|(size, error)| size * error.abs()).sum::<f64>() < TOLERANCE {
            return weights;
        }

        let next: Vec<f64> =
            izip!(&ln_weights, &errors).map(|(ln, error)| ln - error / 2.0).collect();
        let uphill = izip!(&sizes, &errors, &next, &settled)
            .map(|(size, error, new, old)| size * error * (new - old));
        run = if uphill.sum::<f64>() > 0.0 { 0.0 } else { run + 1.0 };
        let ahead = izip!(&next, &settled).map(|(new, old)| new + run / (run + 3.0) * (new - old));
        ln_weights = ahead.map(|ln| ln.clamp(-LN_LIMIT, LN_LIMIT)).collect();
        settled = next;
    }
    ln_weights.into_iter().map(exp).collect()
}
