//! A lead-in: the first rows all have one value, as the standards that open an oddball stream do.

use alloc::{format, string::String};
use core::ops::Range;

use crate::{
    impossible::plural,
    list::{
        column::{Column, ValueId},
        window::{Sequence, Window, Windows},
    },
};

/// A window is one of the first `rows` rows that lacks the `value`.
pub(crate) struct LeadIn {
    value: ValueId,
    rows: usize,
}

impl LeadIn {
    /// A block that `is_pinned` first or last, such as the practice, needs no lead-in if it has no
    /// row with the value.
    pub fn new(value: ValueId, rows: usize, block: Sequence<'_>, is_pinned: bool) -> Self {
        let is_exempt = is_pinned && !(0..block.len()).any(|place| block.has(place, value));
        Self { value, rows: if is_exempt { 0 } else { rows } }
    }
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

    fn describe(&self, _window: &Window, column: &Column) -> String {
        let (label, rows) = (column.label(self.value), plural(self.rows, "row"));
        format!("this row does not have {label}, but it is in the lead-in of {rows}")
    }

    fn refute(&self, sequence: Sequence<'_>, column: &Column) -> Option<String> {
        let available =
            (0..sequence.len()).filter(|&place| sequence.has(place, self.value)).count();
        (available < self.rows).then(|| {
            let (label, rows) = (column.label(self.value), plural(self.rows, "row"));
            let found = match available {
                0 => "there are none".into(),
                1 => "there is only 1".into(),
                _ => format!("there are only {available}"),
            };
            format!("the lead-in needs {rows} with {label}, but {found}")
        })
    }
}
