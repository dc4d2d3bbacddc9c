//! Finishing a sequence that came to a dead end in its last rows, where a new sweep would be dear.
//!
//! A row that is slipped in between two others only lengthens their gaps and cuts their runs, so
//! no rule but its own can break.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    judge::Judge,
    list::{ClassId, SpacedList},
};
use crate::draw;

/// Slips each missing row into one of the places where it fits, within `most_steps` of work.
pub(super) fn mend<R: Rng + ?Sized>(
    list: &SpacedList,
    mut sequence: Vec<ClassId>,
    most_steps: u64,
    rng: &mut R,
) -> Option<Vec<ClassId>> {
    let stage = list.stages.last().filter(|stage| stage.places.start <= sequence.len())?;
    let mut missing: Vec<usize> = list.classes.iter().map(|class| class.rows.len()).collect();
    for &class in &sequence {
        missing[usize::from(class)] -= 1;
    }
    let mut judge = Judge::new(list);
    for class in stage.classes.clone() {
        for _ in 0..missing[class] {
            // The row tries each place in turn, and ends up last.
            sequence.insert(stage.places.start, class as ClassId);
            let mut places = Vec::new();
            for place in stage.places.start..sequence.len() {
                if place > stage.places.start {
                    sequence.swap(place - 1, place);
                }
                if judge.fits(&sequence, place) {
                    places.push(place);
                }
            }
            let last = places.len().checked_sub(1).filter(|_| judge.steps < most_steps)?;
            sequence[places[draw::up_to(last, rng)]..].rotate_right(1);
        }
    }
    Some(sequence)
}
