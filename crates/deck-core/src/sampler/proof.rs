//! What a sampler for gaps and runs has proved, as an error with a rule to loosen.

use super::{particle_filter, spaced::SpacedList, transfer_matrix::SweepError};
use crate::{
    Error, Impossible,
    list::{UnorderedList, reason},
    shuffler::Obstacle,
};

/// Looking for a rule to loosen costs a search for each, so it stops after this many.
const RULES_TRIED: usize = 8;

/// Fails if in some block the gaps alone leave too few units that may be neighbours.
pub(super) fn check_each_block(list: UnorderedList<'_>) -> Result<(), Error> {
    for (place, units) in reason::parts(list) {
        if let Some(obstacle) = Obstacle::find(&list.graph(units)) {
            return Err(remedied(list, reason::obstacle(list, obstacle, &place, units)));
        }
    }
    Ok(())
}

pub(super) fn from_obstacle(list: UnorderedList<'_>, obstacle: Obstacle) -> Error {
    remedied(list, reason::obstacle(list, obstacle, "", &list.blocks.concat()))
}

/// A sweep proves something only if it dropped no state.
pub(super) fn from_sweep(list: UnorderedList<'_>, error: SweepError) -> Error {
    match error {
        SweepError::Exhausted => from_obstacle(list, Obstacle::Exhausted),
        SweepError::TooLarge | SweepError::Extinct(_) => Error::GaveUp,
    }
}

/// Adds to `proof` the first rule which, one step looser, lets a short search find an order.
fn remedied(list: UnorderedList<'_>, proof: Impossible) -> Error {
    for (index, rule) in list.rules.iter().enumerate().take(RULES_TRIED) {
        let Some(looser) = rule.limit().map(|it| it.within(list.len()).looser()) else { continue };
        let limit =
            |other: usize| if other == index { Some(looser) } else { list.rules[other].limit() };
        if particle_filter::soon_finds_an_order(&SpacedList::with_limits(list, limit)) {
            return Error::Impossible(proof.remedied_by(index, looser));
        }
    }
    Error::Impossible(proof)
}
