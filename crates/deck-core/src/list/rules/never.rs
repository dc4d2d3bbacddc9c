//! A forbidden transition: one value is never directly followed by another.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use crate::list::{
    column::{Column, ValueId},
    window::{Quota, Sequence, Window, Windows},
};

/// A window is two neighbours with these values.
pub(crate) struct Never(pub [ValueId; 2]);

impl Windows for Never {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        for first in sequence.neighbours(places) {
            if sequence.codes[first..first + 2] == self.0 {
                found(Window::new(first, first + 1, self.0[0]));
            }
        }
    }

    fn describe(&self, _window: &Window, column: &Column) -> String {
        let [first, second] = self.0.map(|value| column.label(value));
        format!("{first} is directly followed by {second}")
    }

    fn quotas(&self) -> Vec<Quota> {
        vec![Quota { transition: Some(self.0), ..Quota::exactly(0) }]
    }
}
