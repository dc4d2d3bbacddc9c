//! A gap: two rows that share a value have some other rows between them.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

use crate::{
    impossible::plural,
    list::{
        column::Column,
        window::{Sequence, Window, Windows},
    },
};

/// A window is two rows with one value and fewer than this many rows between them.
pub(crate) struct Gap(pub usize);

impl Windows for Gap {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        let gap = self.0.min(sequence.len());
        for place in places.clone() {
            let near = place.saturating_sub(gap)..sequence.len().min(place + 1 + gap);
            for &value in sequence.values(place) {
                if !sequence.may_repeat(near.clone(), value) {
                    continue;
                }
                // A pair within `places` is found from its first row.
                for first in near.start..places.start {
                    if sequence.has(first, value) {
                        found(Window::new(first, place, value));
                    }
                }
                for last in place + 1..near.end {
                    if sequence.has(last, value) {
                        found(Window::new(place, last, value));
                    }
                }
            }
        }
    }

    fn describe(&self, window: &Window, column: &Column) -> String {
        let label = column.label(window.value);
        let between = plural(window.last - window.first - 1, "row");
        match self.0 {
            1 => format!("both have {label}, and they are neighbours"),
            gap => format!(
                "both have {label} with {between} between them, but the gap must be {gap} or more"
            ),
        }
    }

    /// Of the rows that follow one too soon, only the nearest is worth naming.
    fn breaches(&self, sequence: Sequence<'_>) -> Option<Vec<Window>> {
        let pairs = sequence.places().into_iter().flat_map(|(value, places)| {
            places.into_iter().tuple_windows().map(move |(one, next)| Window::new(one, next, value))
        });
        Some(pairs.filter(|pair| pair.last - pair.first <= self.0).collect())
    }
}
