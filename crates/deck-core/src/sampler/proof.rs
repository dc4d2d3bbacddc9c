//! What a sampler for gaps and runs has proved, as an error with a rule to loosen.

use super::{
    graph::{Graph, Obstacle},
    particle_filter,
    spaced::SpacedList,
    transfer_matrix::SweepError,
};
use crate::{
    Error, Impossible,
    mix::{group::UnorderedList, order::reason},
};

/// Looking for a rule to loosen costs a search for each, so it stops after this many.
const RULES_TRIED: usize = 8;

/// A proof that in some block the gaps alone leave too few units that may be neighbours.
pub(super) fn in_some_block(list: UnorderedList<'_>) -> Option<Error> {
    reason::parts(list).into_iter().find_map(|(place, units)| {
        let obstacle = Obstacle::find(&Graph::of_gaps(list, units))?;
        Some(remedied(list, reason::obstacle(list, obstacle, &place, units)))
    })
}

pub(super) fn of_obstacle(list: UnorderedList<'_>, obstacle: Obstacle) -> Error {
    remedied(list, reason::obstacle(list, obstacle, "", &list.blocks.concat()))
}

/// A sweep proves something only if it dropped no state.
pub(super) fn of_sweep(list: UnorderedList<'_>, error: SweepError) -> Error {
    match error {
        SweepError::Exhausted => of_obstacle(list, Obstacle::Exhausted),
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
            let remedy = rule.stated.with_limit(looser);
            return Error::Impossible(proof.blaming(index).remedied(&rule.column.name, remedy));
        }
    }
    Error::Impossible(proof)
}
