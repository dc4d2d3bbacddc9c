//! The beginning of an order, which grows and shrinks at its end and knows when it is hopeless.

use alloc::vec::Vec;

use super::{
    UnorderedList,
    score::Score,
    scoreboard::Scoreboard,
    window::{Code, Sequence, Window},
};

pub(crate) struct OrderPrefix {
    board: Scoreboard,
    /// Each score's codes, as the units were first given.
    given: Vec<Vec<Code>>,
    /// The score and the quota of each window so far, and where each place's windows begin.
    counted: Vec<(usize, u32)>,
    starts: Vec<usize>,
    found: Vec<Window>,
}

impl OrderPrefix {
    /// An empty prefix, to be filled from `units`, which are those of each block in turn.
    pub fn new(list: UnorderedList<'_>, units: &[usize]) -> Self {
        let board = Scoreboard::uncounted(list, units);
        let given = board.scores.iter().map(|score| score.counts.codes.clone()).collect();
        Self { board, given, counted: Vec::new(), starts: Vec::new(), found: Vec::new() }
    }

    pub const fn len(&self) -> usize {
        self.starts.len()
    }

    /// Adds to `block` the unit that was given at `source`. Returns false if that breaks a rule
    /// whatever follows.
    pub fn push(&mut self, block: usize, source: usize) -> bool {
        let place = self.len();
        self.starts.push(self.counted.len());
        for &index in &self.board.by_block[block] {
            let Score { places, windows, counts, .. } = &mut self.board.scores[index];
            let at = place - places.start;
            counts.codes[at] = self.given[index][source - places.start];
            let so_far = Sequence { codes: &counts.codes[..=at], ..counts.sequence() };
            self.found.clear();
            windows.collect(so_far, at..at + 1, &mut self.found);
            for &Window { quota, .. } in &self.found {
                self.counted.push((index, quota));
                let counter = &mut counts.counters[quota as usize];
                counter.count += 1;
                if counter.count > counter.most {
                    return false;
                }
            }
            if place + 1 == places.end && counts.counters.iter().any(|it| it.count < it.least) {
                return false;
            }
        }
        true
    }

    /// Keeps the first `len` units.
    pub fn truncate(&mut self, len: usize) {
        let Some(&start) = self.starts.get(len) else { return };
        for (index, quota) in self.counted.drain(start..) {
            self.board.scores[index].counts.counters[quota as usize].count -= 1;
        }
        self.starts.truncate(len);
    }
}
