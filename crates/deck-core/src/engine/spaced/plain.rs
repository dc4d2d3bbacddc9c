//! Shuffling until the order happens to be valid. It is exact, and quick where the rules are loose.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    judge::Judge,
    list::{ClassId, SpacedList},
};
use crate::{draw, seeded};

/// A rehearsal must find this many orders.
const REHEARSED: usize = 4;

/// A draw may take this many times a rehearsal's work, so that bad luck hardly ever ends it.
const PATIENCE: u64 = 32;

#[derive(Clone, Copy)]
pub(super) struct Plain {
    most_steps: u64,
}

impl Plain {
    /// Succeeds if `steps` of work on fixed words find several orders.
    pub fn rehearse(list: &SpacedList, steps: u64) -> Option<Self> {
        let mut judge = Judge::new(list);
        let mut rng = seeded(0);
        (0..REHEARSED)
            .all(|_| shuffle(list, &mut judge, steps, &mut rng).is_some())
            .then_some(Self { most_steps: steps * PATIENCE })
    }

    pub fn draw<R: Rng + ?Sized>(self, list: &SpacedList, rng: &mut R) -> Option<Vec<ClassId>> {
        shuffle(list, &mut Judge::new(list), self.most_steps, rng)
    }
}

/// A try that has begun is finished, since cutting it short would favour cheap orders.
fn shuffle<R: Rng + ?Sized>(
    list: &SpacedList,
    judge: &mut Judge<'_>,
    most_steps: u64,
    rng: &mut R,
) -> Option<Vec<ClassId>> {
    let mut sequence = list.unmixed();
    'tries: while judge.steps < most_steps {
        for stage in &list.stages {
            for place in stage.places.clone() {
                sequence.swap(place, place + draw::up_to(stage.places.end - 1 - place, rng));
                if !judge.fits(&sequence[..=place], place) {
                    continue 'tries;
                }
            }
        }
        return Some(sequence);
    }
    None
}
