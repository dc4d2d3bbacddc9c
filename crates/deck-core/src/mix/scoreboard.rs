//! The tallies of all the rules, for one order of a draft.

use alloc::vec::Vec;
use core::ops::Range;

use super::{draft::Draft, tally::Tally};

pub(super) struct Scoreboard {
    /// First those for the whole list, and then those of each section in turn.
    pub tallies: Vec<Tally>,
    /// For each stage, the tallies that see it.
    pub of_stage: Vec<Vec<usize>>,
}

impl Scoreboard {
    /// Counts the windows in an `order` of the draft's units.
    pub fn new(draft: Draft<'_>, order: &[usize]) -> Self {
        let board = Self::uncounted(draft, order);
        Self { tallies: board.tallies.into_iter().map(Tally::counted).collect(), ..board }
    }

    pub fn uncounted(draft: Draft<'_>, order: &[usize]) -> Self {
        let sections = draft.sections();
        let (list_wide, per_section): (Vec<usize>, Vec<usize>) =
            (0..draft.rules.len()).partition(|&rule| draft.rules[rule].stated.kind.crosses_seams());
        let tally = |rule, places: &Range<usize>| {
            Tally::uncounted(draft, rule, order, places.clone(), &sections)
        };
        let mut tallies =
            Vec::from_iter(list_wide.iter().map(|&rule| tally(rule, &(0..order.len()))));
        for places in &sections {
            tallies.extend(per_section.iter().map(|&rule| tally(rule, places)));
        }
        let of_stage = |stage: &Range<usize>| {
            let section = sections.partition_point(|section| section.end <= stage.start);
            let first = list_wide.len() + section * per_section.len();
            (0..list_wide.len()).chain(first..first + per_section.len()).collect()
        };
        Self { tallies, of_stage: draft.stage_places().iter().map(of_stage).collect() }
    }

    /// The sum of how far each count is outside its quota. An order is valid if it is 0.
    pub fn energy(&self) -> usize {
        self.tallies.iter().map(Tally::energy).fold(0, usize::saturating_add)
    }
}
