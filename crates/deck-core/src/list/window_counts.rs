//! Counts of windows that are kept up to date as rows change places.

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    column::ValueId,
    window::{Code, Quota, Sequence, Window, Windows},
};

/// Two stretches of one length that do not overlap.
#[derive(Clone, Copy)]
pub(crate) struct Swap {
    pub earlier: usize,
    pub later: usize,
    /// From 1 to 3.
    pub len: usize,
}

impl Swap {
    pub fn apply<T>(self, items: &mut [T]) {
        for step in 0..self.len {
            items.swap(self.earlier + step, self.later + step);
        }
    }
}

/// A column's values in some order, and how many windows they have for each quota.
pub(crate) struct WindowCounts {
    pub codes: Vec<Code>,
    pub sets: Vec<Vec<ValueId>>,
    pub counters: Vec<Counter>,
    pub totals: Totals,
    /// What the last swap did: the totals before it, and each count before each change to it.
    totals_before: Totals,
    counts_before: Vec<(u32, u32)>,
}

/// A count, beside the ends of its quota. No list that is drawn has more windows than fit.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub count: u32,
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    windows: usize,
    /// The sum of how far each count is outside its quota.
    pub energy: usize,
}

impl WindowCounts {
    /// `counts` has a number for each of the `quotas`.
    pub fn new(
        codes: Vec<Code>,
        sets: Vec<Vec<ValueId>>,
        quotas: &[Quota],
        counts: &[usize],
    ) -> Self {
        let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        let mut totals = Totals::default();
        let mut counters = Vec::with_capacity(quotas.len());
        for (quota, &count) in quotas.iter().zip(counts) {
            totals.windows = totals.windows.saturating_add(count);
            totals.energy = totals.energy.saturating_add(quota.distance(count));
            let [count, least, most] = [count, quota.least, quota.most].map(narrow);
            counters.push(Counter { count, least, most });
        }
        Self { codes, sets, counters, totals, totals_before: totals, counts_before: Vec::new() }
    }

    pub fn sequence(&self) -> Sequence<'_> {
        Sequence { codes: &self.codes, sets: &self.sets }
    }

    /// One stretch is written at a time, so that a window with rows of both needs no special care.
    fn swap<const LEN: usize>(&mut self, rule: &impl Windows, swap: Swap) -> bool {
        let stretch =
            |start: usize| -> [Code; LEN] { core::array::from_fn(|at| self.codes[start + at]) };
        let [earlier, later] = [stretch(swap.earlier), stretch(swap.later)];
        if earlier == later {
            return false;
        }
        self.totals_before = self.totals;
        self.counts_before.clear();
        self.write(rule, swap.earlier, later);
        self.write(rule, swap.later, earlier);
        true
    }

    /// Takes the windows through a stretch out of the counts, writes it, and puts them back.
    #[inline(always)]
    fn write<const LEN: usize>(&mut self, rule: &impl Windows, start: usize, codes: [Code; LEN]) {
        let Totals { mut windows, mut energy } = self.totals;
        let counters = &mut self.counters[..];
        // If there is no window anywhere, there is none to take out.
        if windows > 0 {
            let sequence = Sequence { codes: &self.codes, sets: &self.sets };
            rule.list(sequence, start..start + LEN, |window| {
                let Counter { count, least, most } = &mut counters[window.quota as usize];
                self.counts_before.push((window.quota, *count));
                energy = energy + usize::from(*count <= *least) - usize::from(*count > *most);
                *count -= 1;
                windows -= 1;
            });
        }
        self.codes[start..start + LEN].copy_from_slice(&codes);
        let sequence = Sequence { codes: &self.codes, sets: &self.sets };
        rule.list(sequence, start..start + LEN, |window| {
            let Counter { count, least, most } = &mut counters[window.quota as usize];
            self.counts_before.push((window.quota, *count));
            energy = energy + usize::from(*count >= *most) - usize::from(*count < *least);
            *count += 1;
            windows += 1;
        });
        self.totals = Totals { windows, energy };
    }

    /// Takes back the last swap that was made, which is `swap`.
    pub fn undo(&mut self, swap: Swap) {
        swap.apply(&mut self.codes);
        for &(quota, count) in self.counts_before.iter().rev() {
            self.counters[quota as usize].count = count;
        }
        self.totals = self.totals_before;
    }
}

/// Any rule behind a pointer. The loops around [`Windows::list`] are compiled for each rule and each
/// length of stretch, as they are nearly all the work of a draw.
pub(crate) trait AnyWindows: Windows {
    /// Adds to `found` each window that has a row at one of `places`.
    fn collect(&self, sequence: Sequence<'_>, places: Range<usize>, found: &mut Vec<Window>);

    /// Makes the swap, unless it would change nothing that the rule sees. Returns whether it did.
    fn swap(&self, counts: &mut WindowCounts, swap: Swap) -> bool;
}

impl<W: Windows> AnyWindows for W {
    fn collect(&self, sequence: Sequence<'_>, places: Range<usize>, found: &mut Vec<Window>) {
        self.list(sequence, places, |window| found.push(window));
    }

    fn swap(&self, counts: &mut WindowCounts, swap: Swap) -> bool {
        match swap.len {
            1 => counts.swap::<1>(self, swap),
            2 => counts.swap::<2>(self, swap),
            _ => counts.swap::<3>(self, swap),
        }
    }
}
