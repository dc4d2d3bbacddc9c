//! One rule's counts of windows in one stretch of a list.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec, vec::Vec};
use core::ops::Range;

use super::{
    UnorderedList,
    window::{BLANK, Code, Quota, SEVERAL, Sequence, Window},
    window_counts::{AnyWindows, Swap, WindowCounts},
};

/// The windows of a whole list are gathered for this many places at a time, to bound the memory.
const BATCH: usize = 256;

pub(crate) struct Score {
    /// The rule's place among the list's.
    pub rule: usize,
    /// The stretch: the whole list, or one scope. Windows count their places from its start.
    pub places: Range<usize>,
    pub windows: Box<dyn AnyWindows>,
    pub counts: WindowCounts,
}

impl Score {
    /// A score for the units at these `places` of `order`, with no window counted yet.
    pub fn uncounted(
        list: UnorderedList<'_>,
        rule: usize,
        order: &[usize],
        places: Range<usize>,
        scopes: &[Range<usize>],
    ) -> Self {
        let mut sets = Vec::new();
        let mut code_of_set = BTreeMap::new();
        let code = |&unit: &usize| match list.values(&list.rules[rule], unit)[..] {
            [] => BLANK,
            [value] => value,
            ref values => *code_of_set.entry(values.to_vec()).or_insert_with(|| {
                sets.push(values.to_vec());
                SEVERAL + (sets.len() - 1) as Code
            }),
        };
        let codes: Vec<Code> = order[places.clone()].iter().map(code).collect();
        let sequence = Sequence { codes: &codes, sets: &sets };
        let is_pinned = order.get(places.start).is_some_and(|&unit| list.is_pinned(unit));
        let windows = list.rules[rule].windows(sequence, is_pinned, list.rules, scopes);
        let quotas = windows.quotas();
        let counts = WindowCounts::new(codes, sets, &quotas, &vec![0; quotas.len()]);
        Self { rule, places, windows, counts }
    }

    /// The same, with all its windows counted.
    pub fn counted(self) -> Self {
        let quotas = self.windows.quotas();
        let mut counts = vec![0_usize; quotas.len()];
        self.for_each_window(|window| counts[window.quota as usize] += 1);
        Self {
            counts: WindowCounts::new(self.counts.codes, self.counts.sets, &quotas, &counts),
            ..self
        }
    }

    /// Each quota, with its count.
    pub fn quotas(&self) -> impl Iterator<Item = (Quota, usize)> {
        self.windows
            .quotas()
            .into_iter()
            .zip(self.counts.counters.iter().map(|it| it.count as usize))
    }

    pub const fn energy(&self) -> usize {
        self.counts.totals.energy
    }

    /// Visits every window once, by rising first place.
    pub fn for_each_window(&self, mut visit: impl FnMut(Window)) {
        let mut found = Vec::new();
        for start in (0..self.places.len()).step_by(BATCH) {
            let places = start..self.places.len().min(start + BATCH);
            self.windows.collect(self.counts.sequence(), places, &mut found);
            found.drain(..).filter(|window| window.first >= start).for_each(&mut visit);
        }
    }

    /// The reason why no order of its rows keeps the rule, if counting them shows that.
    pub fn refute(&self, list: UnorderedList<'_>) -> Option<String> {
        self.windows.refute(self.counts.sequence(), &list.rules[self.rule].column)
    }

    /// Makes the swap, unless it would change nothing that the rule sees. Returns whether it did.
    pub fn swap(&mut self, swap: Swap) -> bool {
        let swap = self.within(swap);
        self.windows.swap(&mut self.counts, swap)
    }

    /// Takes back the last swap that was made, which is `swap`.
    pub fn undo(&mut self, swap: Swap) {
        self.counts.undo(self.within(swap));
    }

    const fn within(&self, swap: Swap) -> Swap {
        let start = self.places.start;
        Swap { earlier: swap.earlier - start, later: swap.later - start, len: swap.len }
    }
}
