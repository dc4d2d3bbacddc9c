//! Which method a list gets. The [engine's page](crate::engine) says why.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    compositions::Compositions,
    list::{ClassId, SpacedList},
    metropolis::{AcceptanceRate, StirringChain},
    no_order::NoOrder,
    plain::PlainRejection,
    search::{self, LONG_SEARCH, MOST_EDGES, SHORT_SEARCH},
    sweep::{self, SweepError},
    trellis::Trellis,
};
use crate::{Fairness, engine::pilot};

/// Lists of up to this many rows are worth any effort to draw exactly.
const SHORT_LIST: usize = 12;

/// Up to this many ways to have some rows of each class left, the full trellis is likely to fit.
const FEW_STATES: u64 = 1 << 15;

/// The same where there are only two classes, whose timers add few states.
const FEW_STATES_OF_TWO: u64 = 1 << 19;

/// The edges to spend on the full trellis if it is likely to fit, and otherwise for each row, which
/// is enough for the lists that are nearly forced.
const EDGES_IF_LIKELY: usize = 500_000;
const EDGES_PER_ROW_IF_UNLIKELY: usize = 16;

/// The full trellis may copy this many numbers for each edge that it may have.
const CELLS_PER_EDGE: usize = 256;

/// The work in a pilot run of plain rejection: for each row at first, and in all as a last resort.
const PLAIN_STEPS_PER_ROW: u64 = 200;
const PLAIN_STEPS: u64 = 30_000_000;

/// The less that stirring can do for fairness, the more a filter must do by its width.
const WIDTH_AT_HIGH_RATE: usize = 4;
const WIDTH_AT_INSUFFICIENT_RATE: usize = 512;

/// A draw may search for longer than its pilot run, so that bad luck seldom ends it.
const DRAW_STEPS: u64 = 2 * LONG_SEARCH;

#[derive(Clone)]
pub(super) enum SpacedMethod {
    Compositions(Compositions),
    PlainRejection(PlainRejection),
    TransferMatrix(Trellis),
    ParticleFilter { width: usize, chain: StirringChain },
}

impl SpacedMethod {
    /// The best method that is at least as fair as `least`.
    pub fn choose(list: &SpacedList, least: Fairness) -> Result<Self, NoOrder> {
        if let Some(compositions) = Compositions::new(list) {
            return Ok(Self::Compositions(compositions));
        }
        if let Some(plain) =
            PlainRejection::from_pilot_run(list, PLAIN_STEPS_PER_ROW * (list.len() as u64 + 1))
        {
            return Ok(Self::PlainRejection(plain));
        }
        let at_any_cost = least == Fairness::Exact || list.len() <= SHORT_LIST;
        if let Some(trellis) = full_trellis(list, at_any_cost)? {
            return Ok(Self::TransferMatrix(trellis));
        }
        if at_any_cost && let Some(plain) = PlainRejection::from_pilot_run(list, PLAIN_STEPS) {
            return Ok(Self::PlainRejection(plain));
        }
        match least {
            Fairness::Exact => Err(NoOrder::GaveUp),
            Fairness::Stirred => Self::particle_filter(list),
        }
    }

    /// Tunes the filter's width and the chain's length by pilot runs.
    pub fn particle_filter(list: &SpacedList) -> Result<Self, NoOrder> {
        let mut needed = search::LEAST_WIDTH;
        let found = search::find(list, &mut needed, LONG_SEARCH, &mut pilot::rng())?;
        if let Some(trellis) = found.full_trellis {
            return Ok(Self::TransferMatrix(trellis));
        }
        let chain = StirringChain::from_pilot_run(list, found.sequence);
        let wanted = match chain.acceptance_rate {
            AcceptanceRate::High => WIDTH_AT_HIGH_RATE,
            AcceptanceRate::Low => search::USUAL_WIDTH,
            AcceptanceRate::Insufficient => WIDTH_AT_INSUFFICIENT_RATE,
        };
        Ok(Self::ParticleFilter {
            width: search::widest(list, SHORT_SEARCH).min(wanted).max(needed),
            chain,
        })
    }

    pub fn draw<R: Rng + ?Sized>(&self, list: &SpacedList, rng: &mut R) -> Option<Vec<ClassId>> {
        match *self {
            Self::Compositions(ref compositions) => Some(compositions.draw(rng)),
            Self::PlainRejection(plain) => plain.draw(list, rng),
            Self::TransferMatrix(ref trellis) => Some(trellis.draw(rng)),
            Self::ParticleFilter { mut width, chain } => {
                let mut sequence = search::find(list, &mut width, DRAW_STEPS, rng).ok()?.sequence;
                chain.run(list, &mut sequence, rng);
                Some(sequence)
            }
        }
    }
}

/// The trellis with nothing dropped, if it fits in the effort that it seems to be worth.
pub(super) fn full_trellis(
    list: &SpacedList,
    at_any_cost: bool,
) -> Result<Option<Trellis>, NoOrder> {
    let mut states = 0_u64;
    for stage in &list.stages {
        let sizes = list.classes_of(stage).iter().map(|class| class.rows.len() as u64);
        states = states.saturating_add(sizes.fold(1, |all, size| all.saturating_mul(size + 1)));
    }
    let has_two_classes = list.stages.iter().all(|stage| stage.classes.len() <= 2);
    let edges = if at_any_cost || has_two_classes && states <= FEW_STATES_OF_TWO {
        MOST_EDGES
    } else if states <= FEW_STATES {
        EDGES_IF_LIKELY
    } else {
        EDGES_PER_ROW_IF_UNLIKELY * list.len()
    };
    match sweep::full(list, edges, edges * CELLS_PER_EDGE) {
        Ok(trellis) => Ok(Some(trellis)),
        Err(error @ SweepError::Exhausted) => Err(error.into()),
        Err(_) => Ok(None),
    }
}
