//! N-back targets: exactly so many rows repeat the value of the row some places before them.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use crate::list::{
    column::Column,
    window::{BLANK, Quota, Sequence, Window, Windows},
};

/// A window is two rows with one value, the second `lag` places after the first.
pub(crate) struct NBack {
    pub lag: usize,
    pub count: usize,
}

impl Windows for NBack {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        let is_repeat = |first: usize, last: usize| {
            sequence.codes.get(last) == Some(&sequence.codes[first])
                && sequence.codes[first] != BLANK
        };
        for place in places.clone() {
            let value = sequence.codes[place];
            // A pair within `places` is found from its first row.
            if let Some(first) = place.checked_sub(self.lag)
                && first < places.start
                && is_repeat(first, place)
            {
                found(Window::new(first, place, value));
            }
            if is_repeat(place, place.saturating_add(self.lag)) {
                found(Window::new(place, place + self.lag, value));
            }
        }
    }

    fn describe(&self, window: &Window, column: &Column) -> String {
        format!("both have {}, which makes a {}-back repeat", column.label(window.value), self.lag)
    }

    fn quotas(&self) -> Vec<Quota> {
        vec![Quota::exactly(self.count)]
    }

    /// Neither the first rows of the list nor the first row with each value can be a repeat.
    fn refute(&self, sequence: Sequence<'_>, column: &Column) -> Option<String> {
        let seen_before: usize = sequence.places().values().map(|places| places.len() - 1).sum();
        let most = seen_before.min(sequence.len().saturating_sub(self.lag));
        let Self { lag, count } = *self;
        let name = &column.name;
        (count > most).then(|| {
            format!(
                "the number of {lag}-back repeats of {name:.60} must be {count}, but \
                 these rows allow at most {most}"
            )
        })
    }
}
