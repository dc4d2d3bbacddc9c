//! The chain of tables, from whole strategies down to patterns of few letters and back.

use alloc::{vec, vec::Vec};

use super::{
    digits::{self, PLACE_VALUES},
    round_set::RoundSet,
    weight::Weight,
};
use crate::{Rounds, Strategy};

/// Room for a chain of tables, end to end. The first is that of whole strategies.
#[derive(Clone, Debug)]
pub(crate) struct PatternTables<W> {
    fitting: Vec<W>,
    credits: Vec<W>,
}

impl<W: Weight> PatternTables<W> {
    pub fn new() -> Self {
        // 1 + 1/3 + 1/9 + … stays below 3/2.
        let len = Strategy::COUNT * 3 / 2;
        Self { fitting: vec![W::default(); len], credits: vec![W::default(); len] }
    }

    /// Each strategy's credit against `opponents`, given by [`Strategy::index_as_opponent`].
    /// `credit` is step 2, from a set's weights to its credits.
    pub(super) fn fill(
        &mut self,
        opponents: impl Iterator<Item = (usize, W)>,
        rounds: Rounds,
        credit: &impl Fn(RoundSet, &[W], &mut [W]),
    ) -> &[W] {
        self.fitting[..Strategy::COUNT].fill(W::default());
        for (index, weight) in opponents {
            self.fitting[index] += weight;
        }
        descend(RoundSet::FULL, 0, rounds, &mut self.fitting, &mut self.credits, credit);
        &self.credits[..Strategy::COUNT]
    }

    /// What the last [`fill`](Self::fill) returned.
    pub(super) fn into_credits(mut self) -> Vec<W> {
        self.credits.truncate(Strategy::COUNT);
        self.credits
    }
}

/// From the weights at the head of `fitting`, puts at the head of `credits` what each pattern earns
/// in the matches that reply to the first `kept` rounds of `set`, to any of its others, and to none
/// beyond.
fn descend<W: Weight>(
    set: RoundSet,
    kept: usize,
    rounds: Rounds,
    fitting: &mut [W],
    credits: &mut [W],
    credit: &impl Fn(RoundSet, &[W], &mut [W]),
) {
    let (fitting, smaller_fitting) = fitting.split_at_mut(set.patterns());
    let (credits, smaller_credits) = credits.split_at_mut(set.patterns());
    // To drop a later round is to keep more than a match replies to.
    let droppable = kept..set.len().min(rounds.replies() + 1);
    if droppable.is_empty() {
        credits.fill(W::default());
    }
    for dropped in droppable {
        let place_value = PLACE_VALUES[dropped];
        digits::sum_over(place_value, fitting, smaller_fitting);
        descend(set.without(dropped), dropped, rounds, smaller_fitting, smaller_credits, credit);
        if dropped == kept {
            // The first overwrites, which saves clearing the table.
            digits::spread(place_value, smaller_credits, credits, |total, new| *total = new);
        } else {
            digits::spread(place_value, smaller_credits, credits, W::add_assign);
        }
    }
    if set.len() <= rounds.replies() {
        credit(set, fitting, credits);
    }
}
