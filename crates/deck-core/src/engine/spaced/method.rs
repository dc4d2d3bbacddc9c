//! Which way of drawing a list gets. The [engine's page](crate::engine) says why.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    NoOrder,
    layers::Layers,
    list::{ClassId, SpacedList},
    plain::Plain,
    runs::Runs,
    search::{self, MOST_EDGES, PATIENT, QUICK},
    stir::{Ease, Stir},
    sweep::{self, Stop},
};
use crate::{Fairness, seeded};

/// Lists of up to this many rows are worth any effort to draw exactly.
const SHORT: usize = 12;

/// Up to this many ways to have some rows of each class left, whole layers are worth a fair try.
const FEW_STATES: u64 = 1 << 15;

/// The same where there are only two classes, whose timers add few states.
const FEW_STATES_OF_TWO: u64 = 1 << 19;

/// The edges in a fair try, and those in a glance, which finds the lists that are nearly forced.
const FAIR_EDGES: usize = 500_000;
const GLANCE_EDGES_PER_ROW: usize = 16;

/// Whole layers may copy this many numbers for each edge that they may have.
const CELLS_PER_EDGE: usize = 256;

/// The work in a rehearsal of plain shuffles: for each row at first, and in all as a last resort.
const PLAIN_STEPS_PER_ROW: u64 = 200;
const PLAIN_STEPS: u64 = 30_000_000;

/// The less that stirring can do for fairness, the more a sweep must do by its width.
const NARROW: usize = 4;
const WIDE: usize = 512;

#[derive(Clone)]
pub(super) enum Method {
    Runs(Runs),
    Plain(Plain),
    Layers(Layers),
    Stirred { width: usize, stir: Stir },
}

impl Method {
    /// The best method that is at least as fair as `least`.
    pub fn choose(list: &SpacedList, least: Fairness) -> Result<Self, NoOrder> {
        if let Some(runs) = Runs::new(list) {
            return Ok(Self::Runs(runs));
        }
        if let Some(plain) = Plain::rehearse(list, PLAIN_STEPS_PER_ROW * (list.len() as u64 + 1)) {
            return Ok(Self::Plain(plain));
        }
        let insists = least == Fairness::Exact || list.len() <= SHORT;
        if let Some(layers) = whole_layers(list, insists)? {
            return Ok(Self::Layers(layers));
        }
        if insists && let Some(plain) = Plain::rehearse(list, PLAIN_STEPS) {
            return Ok(Self::Plain(plain));
        }
        match least {
            Fairness::Exact => Err(NoOrder::GaveUp),
            Fairness::Stirred => Self::stirred(list),
        }
    }

    /// Rehearses on fixed words, so that the width and the stir depend on the list alone.
    pub fn stirred(list: &SpacedList) -> Result<Self, NoOrder> {
        let mut needed = search::NARROWEST;
        let found = search::find(list, &mut needed, PATIENT, &mut seeded(0))?;
        if let Some(layers) = found.whole {
            return Ok(Self::Layers(layers));
        }
        let stir = Stir::rehearse(list, found.sequence);
        let wanted = match stir.ease {
            Ease::Fluid => NARROW,
            Ease::Thick => search::WIDTH,
            Ease::Stiff => WIDE,
        };
        Ok(Self::Stirred { width: search::widest(list, QUICK).min(wanted).max(needed), stir })
    }

    pub fn draw<R: Rng + ?Sized>(&self, list: &SpacedList, rng: &mut R) -> Option<Vec<ClassId>> {
        match *self {
            Self::Runs(ref runs) => Some(runs.draw(rng)),
            Self::Plain(plain) => plain.draw(list, rng),
            Self::Layers(ref layers) => Some(layers.draw(rng)),
            Self::Stirred { mut width, stir } => {
                let mut sequence = search::find(list, &mut width, 2 * PATIENT, rng).ok()?.sequence;
                stir.apply(list, &mut sequence, rng);
                Some(sequence)
            }
        }
    }

    pub fn fairness(&self) -> Fairness {
        if matches!(self, Self::Stirred { .. }) { Fairness::Stirred } else { Fairness::Exact }
    }
}

/// The layers with nothing dropped, if they fit in the effort that they seem to be worth.
pub(super) fn whole_layers(list: &SpacedList, insists: bool) -> Result<Option<Layers>, NoOrder> {
    let mut states = 0_u64;
    for stage in &list.stages {
        let sizes = list.classes_of(stage).iter().map(|class| class.rows.len() as u64);
        states = states.saturating_add(sizes.fold(1, |all, size| all.saturating_mul(size + 1)));
    }
    let has_two_classes = list.stages.iter().all(|stage| stage.classes.len() <= 2);
    let edges = if insists || has_two_classes && states <= FEW_STATES_OF_TWO {
        MOST_EDGES
    } else if states <= FEW_STATES {
        FAIR_EDGES
    } else {
        GLANCE_EDGES_PER_ROW * list.len()
    };
    match sweep::whole(list, edges, edges * CELLS_PER_EDGE) {
        Ok(layers) => Ok(Some(layers)),
        Err(stop @ Stop::Exhausted) => Err(stop.into()),
        Err(_) => Ok(None),
    }
}
