//! How much of an order the rules leave no choice in.

use alloc::{vec, vec::Vec};
use core::mem;

use itertools::Itertools;

use super::{automaton::Automaton, list::SpacedList};

/// A list is predictable if more than this many places are forced for each one that is free.
const FORCED_PER_FREE: usize = 2;

/// Fewer forced places than this make no pattern.
const FEWEST_FORCED: usize = 4;

impl SpacedList {
    /// Whether at most places of a valid `order` the rules leave only one of the `kinds` of row.
    /// Places do not count once one kind is all that a block has left anyway.
    pub fn is_mostly_forced(&self, order: &[usize], kinds: &[usize]) -> bool {
        let mut automaton = Automaton::new(self);
        let mut state = automaton.start();
        let mut class_of = vec![0; kinds.len()];
        let mut forced = 0;
        let mut free = 0;
        for block in &self.blocks {
            let mut is_one_kind = Vec::new();
            for (index, class) in self.classes_of(block).iter().enumerate() {
                class.rows.iter().for_each(|&row| class_of[row] = index);
                is_one_kind.push(class.rows.iter().map(|&row| kinds[row]).all_equal());
            }
            let rows = &order[block.places.clone()];
            let last_change = rows.windows(2).rposition(|pair| kinds[pair[0]] != kinds[pair[1]]);
            let mut proposal = vec![0.0; block.classes.len()];
            for (place, &row) in rows.iter().enumerate() {
                if Some(place) <= last_change {
                    automaton.propose(&state, &mut proposal);
                    let choices = proposal.iter().filter(|&&weight| weight > 0.0).count();
                    if choices == 1 && is_one_kind[class_of[row]] { forced += 1 } else { free += 1 }
                }
                if FORCED_PER_FREE * free >= order.len() - free {
                    return false;
                }
                automaton.place(&mem::take(&mut state), class_of[row], &mut state);
                automaton.advance();
            }
        }
        forced >= FEWEST_FORCED && forced > FORCED_PER_FREE * free
    }
}
