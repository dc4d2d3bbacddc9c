//! Repair by insertion: finishing a sequence that came to a dead end in its last rows, where a new
//! sweep would take long.
//!
//! A row that is inserted between two others only lengthens their gaps and cuts their runs, so no
//! rule but its own can break.

use alloc::vec::Vec;

use rand::Rng;

use crate::{
    draw,
    sampler::spaced::{ClassId, LocalChecker, SpacedList},
};

/// Inserts each missing row at one of the places where it fits, within `most_steps` of work.
pub(crate) fn repair(
    list: &SpacedList,
    mut sequence: Vec<ClassId>,
    most_steps: u64,
    rng: &mut dyn Rng,
) -> Option<Vec<ClassId>> {
    let block = list.blocks.last().filter(|block| block.places.start <= sequence.len())?;
    let mut missing: Vec<usize> = list.classes.iter().map(|class| class.rows.len()).collect();
    for &class in &sequence {
        missing[usize::from(class)] -= 1;
    }
    let mut checker = LocalChecker::new(list);
    for class in block.classes.clone() {
        for _ in 0..missing[class] {
            // The row tries each place in turn, and ends up last.
            sequence.insert(block.places.start, class as ClassId);
            let mut places = Vec::new();
            for place in block.places.start..sequence.len() {
                if place > block.places.start {
                    sequence.swap(place - 1, place);
                }
                if checker.fits(&sequence, place) {
                    places.push(place);
                }
            }
            let last = places.len().checked_sub(1).filter(|_| checker.steps < most_steps)?;
            sequence[places[draw::up_to(last, rng)]..].rotate_right(1);
        }
    }
    Some(sequence)
}
