//! A lead-in: the first rows all have one value, as the standards that open an oddball stream do.

use alloc::{format, string::String};
use core::ops::Range;

use crate::list::{
    column::ValueId,
    window::{Sequence, Window, Windows},
};

/// A window is one of the first `rows` rows that lacks the `value`.
pub(crate) struct LeadIn {
    pub value: ValueId,
    pub rows: usize,
}

impl Windows for LeadIn {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        for place in places.start..places.end.min(self.rows) {
            if !sequence.has(place, self.value) {
                found(Window::new(place, place, self.value));
            }
        }
    }

    fn describe(&self, _rows: usize) -> String {
        format!("missing from the lead-in of {}", self.rows)
    }

    fn refute(&self, sequence: Sequence<'_>) -> Option<String> {
        let available =
            (0..sequence.len()).filter(|&place| sequence.has(place, self.value)).count();
        let have = if available == 1 { "row has" } else { "rows have" };
        (available < self.rows)
            .then(|| format!("the lead-in takes {}, but {available} {have} that value", self.rows))
    }
}
