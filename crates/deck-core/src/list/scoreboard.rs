//! The scores of all the rules, for one order of a list.

use alloc::vec::Vec;
use core::ops::Range;

use super::{UnorderedList, score::Score};

pub(crate) struct Scoreboard {
    /// First those for the whole list, and then those of each scope in turn.
    pub scores: Vec<Score>,
    /// For each block, the scores that see it.
    pub by_block: Vec<Vec<usize>>,
}

impl Scoreboard {
    /// Counts the windows in an `order` of the list's units.
    pub fn new(list: UnorderedList<'_>, order: &[usize]) -> Self {
        let board = Self::uncounted(list, order);
        Self { scores: board.scores.into_iter().map(Score::counted).collect(), ..board }
    }

    pub fn uncounted(list: UnorderedList<'_>, order: &[usize]) -> Self {
        let scopes = list.scopes();
        let (list_wide, per_scope): (Vec<usize>, Vec<usize>) =
            (0..list.rules.len()).partition(|&rule| list.rules[rule].stated.kind.crosses_seams());
        let score = |rule, places: &Range<usize>| {
            Score::uncounted(list, rule, order, places.clone(), &scopes)
        };
        let mut scores =
            Vec::from_iter(list_wide.iter().map(|&rule| score(rule, &(0..order.len()))));
        for places in &scopes {
            scores.extend(per_scope.iter().map(|&rule| score(rule, places)));
        }
        let by_block = |block: &Range<usize>| {
            let scope = scopes.partition_point(|scope| scope.end <= block.start);
            let first = list_wide.len() + scope * per_scope.len();
            (0..list_wide.len()).chain(first..first + per_scope.len()).collect()
        };
        Self { scores, by_block: list.block_places().iter().map(by_block).collect() }
    }

    /// The sum of how far each count is outside its quota. An order is valid if it is 0.
    pub fn energy(&self) -> usize {
        self.scores.iter().map(Score::energy).fold(0, usize::saturating_add)
    }
}
