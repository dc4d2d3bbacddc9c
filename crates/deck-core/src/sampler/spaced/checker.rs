//! Whether a sequence still keeps the rules after a small change, looking only near the change.

use alloc::{vec, vec::Vec};

use super::list::{ClassId, SpacedList};
use crate::Limit;

/// What is charged against a budget. Looking for one value in a row costs a step, and another for
/// every few values that the row has. Marking costs this much for a row and for each of its values.
const VALUES_PER_STEP: u64 = 4;
const STEPS_PER_MARK: u64 = 2;

pub(crate) struct LocalChecker<'a> {
    list: &'a SpacedList,
    longest_gap: usize,
    /// For each value, the seam at which it was last met, and how far before that it must be absent.
    marks: Vec<(u64, usize)>,
    seams: u64,
    /// The work so far.
    pub steps: u64,
}

impl<'a> LocalChecker<'a> {
    pub fn new(list: &'a SpacedList) -> Self {
        let longest_gap = list.longest_gap();
        Self { list, longest_gap, marks: vec![(0, 0); list.limits.len()], seams: 0, steps: 0 }
    }

    fn values(&self, class: ClassId) -> &'a [usize] {
        &self.list.classes[usize::from(class)].values
    }

    fn has(&mut self, class: ClassId, value: usize) -> bool {
        let values = self.values(class);
        self.steps += 1 + values.len() as u64 / VALUES_PER_STEP;
        values.contains(&value)
    }

    /// How many of `classes` in a row have `value`.
    fn run<'s>(&mut self, classes: impl Iterator<Item = &'s ClassId>, value: usize) -> usize {
        classes.take_while(|&&class| self.has(class, value)).count()
    }

    /// Whether the row at `place` breaks no rule.
    pub fn fits(&mut self, sequence: &[ClassId], place: usize) -> bool {
        let before = sequence[..place].iter().rev();
        let after = sequence[place + 1..].iter();
        self.steps += 1;
        self.values(sequence[place]).iter().all(|&value| match self.list.limits[value] {
            Limit::Gap(gap) => {
                !before.clone().take(gap).any(|&class| self.has(class, value))
                    && !after.clone().take(gap).any(|&class| self.has(class, value))
            }
            Limit::MaxRun(longest) => {
                self.run(before.clone(), value) + self.run(after.clone(), value) < longest
            }
        })
    }

    /// Whether no rule is broken across a seam. Both sides are read outwards from it.
    pub fn joins<'s>(
        &mut self,
        before: impl Iterator<Item = &'s ClassId> + Clone,
        after: impl Iterator<Item = &'s ClassId> + Clone,
    ) -> bool {
        let Some(&first) = after.clone().next() else { return true };
        for &value in self.values(first) {
            // The nearest row is the likeliest to clash, so it is worth a look of its own.
            let run = self.run(before.clone(), value);
            let longest = self.list.limits[value].longest_run();
            if run >= longest || run > 0 && run + self.run(after.clone(), value) > longest {
                return false;
            }
        }
        self.longest_gap <= 1 || self.keeps_gaps(before, after)
    }

    fn keeps_gaps<'s>(
        &mut self,
        before: impl Iterator<Item = &'s ClassId>,
        after: impl Iterator<Item = &'s ClassId>,
    ) -> bool {
        self.seams += 1;
        for (distance, &class) in after.take(self.longest_gap).enumerate() {
            self.steps += STEPS_PER_MARK * (1 + self.values(class).len() as u64);
            for &value in self.values(class) {
                if self.marks[value].0 != self.seams {
                    let reach = self.list.limits[value].gap().saturating_sub(distance);
                    self.marks[value] = (self.seams, reach);
                }
            }
        }
        before.take(self.longest_gap).enumerate().all(|(distance, &class)| {
            let mut marks = self.values(class).iter().map(|&value| self.marks[value]);
            marks.all(|(seam, reach)| seam != self.seams || distance >= reach)
        })
    }
}
