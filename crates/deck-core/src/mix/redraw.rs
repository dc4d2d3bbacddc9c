//! Drawing a list that needs a sampler of its own, because the lists differ.
//!
//! A proof that is about one random choice of rows or of blocks says nothing of the others. So it
//! leads to another choice, unless every choice would have the same proof.

use alloc::vec::Vec;

use itertools::Itertools;
use rand::Rng;

use super::{
    order::RowOrder,
    series::{ChosenList, Series},
};
use crate::{
    Error, Fairness,
    list::{ColumnRule, UnorderedList, reason},
    sampler::plan,
};

/// How often a list's sample or its order of blocks is drawn again because it has no valid order:
/// in all, and after a search has had to show that.
const MOST_REDRAWS: usize = 200;
const MOST_SEARCHES: usize = 20;

/// Every order of up to this many blocks is tried, to prove that none will do.
const MOST_PERMUTED: usize = 5;

/// Chooses, groups and orders the list that `series` has in hand.
pub(super) fn draw(
    series: &mut Series<'_>,
    least: Fairness,
    rng: &mut dyn Rng,
) -> Result<RowOrder, Error> {
    let mut searches = 0;
    for _ in 0..MOST_REDRAWS {
        let ChosenList { grouping, assigned } = series.choose(rng)?;
        let design = series.design.with_assigned(assigned.as_deref());
        let list = design.unordered(&grouping);
        let (proof, is_by_counting) = match reason::by_counting(list) {
            Some(proof) => (proof, true),
            None => {
                searches += 1;
                let sampler = plan::for_list(list, least);
                match sampler
                    .and_then(|sampler| RowOrder::draw(&sampler, &mut None, list, least, rng))
                {
                    Err(Error::Impossible(proof)) => (proof, false),
                    outcome => {
                        return outcome.map(|order| RowOrder { assigned, ..order });
                    }
                }
            }
        };
        // Counting looks at one column, and takes no notice of the order of the blocks.
        let all = &series.design.rules;
        let rules: Vec<&ColumnRule> = match proof.rule() {
            Some(rule) if is_by_counting => all[rule].on_same_column(all).collect(),
            _ => all.iter().collect(),
        };
        let blocks_differ = !is_by_counting && design.block_sequence.is_random();
        let samples_differ = series.samples_differ(&rules);
        let is_last_try = searches == MOST_SEARCHES || !samples_differ && !blocks_differ;
        if !is_last_try {
            continue;
        }
        if samples_differ
            || series.assignments_differ(&rules, grouping.units.len())
            || blocks_differ && !fails_in_every_block_order(list, least)
        {
            break;
        }
        let proof = if design.cycle() > 1 { proof.in_list(series.number + 1) } else { proof };
        return Err(Error::Impossible(proof));
    }
    Err(Error::GaveUp)
}

/// Whether it is proved that one block has no valid order even on its own, or else that every order
/// of the blocks fails.
fn fails_in_every_block_order(list: UnorderedList<'_>, least: Fairness) -> bool {
    let fails = |pass: Vec<Vec<usize>>, passes: usize| {
        let blocks = pass.iter().cycle().take(pass.len() * passes).cloned().collect_vec();
        let list = UnorderedList { blocks: &blocks, passes, ..list };
        matches!(plan::for_list(list, least), Err(Error::Impossible(_)))
    };
    let pass = list.blocks[..list.blocks.len() / list.passes].iter().cloned();
    pass.clone().any(|block| fails([block].into(), 1))
        || pass.len() <= MOST_PERMUTED
            && pass.clone().permutations(pass.len()).all(|pass| fails(pass, list.passes))
}
