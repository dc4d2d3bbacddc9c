//! A limit on runs: only so many rows in a row share a value.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use crate::list::{
    column::{Column, ValueId},
    window::{Sequence, Window, Windows},
};

/// A window is one row more than the `longest` run, all with one value.
pub(crate) struct Run {
    pub longest: usize,
    /// The places of each lead-in, by its value and then from the top. They are part of no run.
    pub lead_ins: Vec<(ValueId, Range<usize>)>,
}

impl Run {
    fn is_in_lead_in(&self, window: &Window) -> bool {
        let before = |(value, places): &(ValueId, Range<usize>)| {
            (*value, places.end) <= (window.value, window.first)
        };
        let next = self.lead_ins.get(self.lead_ins.partition_point(before));
        next.is_some_and(|(value, places)| *value == window.value && places.start <= window.last)
    }
}

impl Windows for Run {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        for place in places.clone() {
            for &value in sequence.values(place) {
                let has = |other: &usize| sequence.has(*other, value);
                // A window is found from the first of `places` that it has.
                let above = if place == places.start { 0..place } else { 0..0 };
                let before = above.rev().take(self.longest).take_while(has).count();
                let after = (place + 1..sequence.len()).take(self.longest).take_while(has).count();
                for first in place - before..(place + after + 1).saturating_sub(self.longest) {
                    let window = Window::new(first, first + self.longest, value);
                    if !self.is_in_lead_in(&window) {
                        found(window);
                    }
                }
            }
        }
    }

    fn describe(&self, window: &Window, column: &Column) -> String {
        let (label, run) = (column.label(window.value), window.last - window.first + 1);
        format!("{label} comes {run} times in a row, but the limit is {}", self.longest)
    }

    /// A run is one breach, however long it is.
    fn breaches(&self, sequence: Sequence<'_>) -> Option<Vec<Window>> {
        let mut breaches = Vec::new();
        for (value, mut places) in sequence.places() {
            places.retain(|&place| !self.is_in_lead_in(&Window::new(place, place, value)));
            let runs = places.chunk_by(|one, next| one + 1 == *next);
            let too_long = runs.filter(|run| run.len() > self.longest);
            breaches.extend(too_long.map(|run| Window::new(run[0], run[run.len() - 1], value)));
        }
        Some(breaches)
    }
}
