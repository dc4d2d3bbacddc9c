//! From the table of a set's patterns to the table that leaves out one digit, and back.

use itertools::izip;

use super::weight::Weight;

/// The value of each place in base 3.
pub(super) const PLACE_VALUES: [usize; 10] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561, 19_683];

/// Puts at the head of `sums` the weights of the patterns without the digit worth `place_value`.
pub(super) fn sum_over<W: Weight>(place_value: usize, weights: &[W], sums: &mut [W]) {
    unrolled(
        place_value,
        #[inline(always)]
        |run| {
            for (block, sums) in izip!(weights.chunks_exact(3 * run), sums.chunks_exact_mut(run)) {
                let (rock, rest) = block.split_at(run);
                let (paper, scissors) = rest.split_at(run);
                for (sum, &rock, &paper, &scissors) in izip!(sums, rock, paper, scissors) {
                    *sum = rock + paper + scissors;
                }
            }
        },
    );
}

/// Gives the `credits` of the patterns without the digit worth `place_value` to those that have it.
pub(super) fn spread<W: Weight>(
    place_value: usize,
    credits: &[W],
    totals: &mut [W],
    give: impl Fn(&mut W, W),
) {
    unrolled(
        place_value,
        #[inline(always)]
        |run| {
            for (block, credits) in
                izip!(totals.chunks_exact_mut(3 * run), credits.chunks_exact(run))
            {
                for totals in block.chunks_exact_mut(run) {
                    izip!(totals, credits).for_each(|(total, &credit)| give(total, credit));
                }
            }
        },
    );
}

/// Calls `work(run)`, with a constant where a loop over so short a run would be mostly overhead.
#[inline(always)]
fn unrolled(run: usize, mut work: impl FnMut(usize)) {
    match run {
        1 => work(1),
        3 => work(3),
        9 => work(9),
        27 => work(27),
        _ => work(run),
    }
}
