//! The lists of an audit, and what their design lets one expect of them.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

use super::breach::Breach;
use crate::{
    grouped::grouped,
    list::column::ValueId,
    mix::{design::Design, group},
};

#[derive(Clone)]
pub(super) struct AuditedList {
    pub rows: Range<usize>,
    /// All of the design's, or else 1.
    pub passes: usize,
}

/// The breaches of one constraint, and whether the lists can show all that it asks.
pub(super) struct Judgement {
    pub breaches: Vec<Breach>,
    pub is_complete: bool,
}

impl Judgement {
    pub const UNJUDGED: Self = Self { breaches: Vec::new(), is_complete: false };
}

impl AuditedList {
    pub fn new(design: &Design, rows: Range<usize>) -> Self {
        let passes = if design.is_in_passes(rows.clone()) { design.passes } else { 1 };
        Self { rows, passes }
    }

    /// How often it is to have `row`.
    pub fn copies(&self, design: &Design, row: usize) -> usize {
        design.copies_in_pass(row).saturating_mul(self.passes)
    }

    /// Its rows, in classes that the design cannot tell apart.
    pub fn classes(&self, design: &Design) -> impl Iterator<Item = Vec<usize>> + use<> {
        grouped(self.rows.clone().map(|row| (design.signature(row), row))).into_values()
    }

    /// Its rows without their copies.
    pub fn originals(&self, design: &Design) -> Vec<usize> {
        if self.rows.clone().all(|row| design.copies(row) == 1) {
            return self.rows.clone().collect();
        }
        let originals = |rows: Vec<usize>| {
            let copies = self.copies(design, rows[0]).max(1);
            rows.into_iter().step_by(copies)
        };
        self.classes(design).flat_map(originals).sorted().collect()
    }

    /// The same, joined into units.
    pub fn units(&self, design: &Design) -> Vec<Vec<usize>> {
        group::units(self.originals(design).into_iter(), design.together.as_ref())
    }

    /// What two lists agree in if they are in the same turn: their items' conditions, or their
    /// cells in the column of lists.
    pub fn turn(&self, design: &Design) -> BTreeSet<[ValueId; 2]> {
        let cells = |row| match (&design.choice.square, &design.choice.lists) {
            (Some(square), _) => Some(square.each_ref().map(|column| column.value(row))),
            (None, Some((column, _))) => Some([column.value(row); 2]),
            (None, None) => None,
        };
        self.rows.clone().filter_map(cells).collect()
    }
}

/// Whether every row that was due in a list must be there.
pub(super) const fn keeps_every_row(design: &Design) -> bool {
    design.choice.sample.is_none() && design.choice.weights.is_none()
}

/// Whether all lists have the same rows, or are sampled from the same.
pub(super) const fn has_no_turns(design: &Design) -> bool {
    design.choice.square.is_none() && design.choice.lists.is_none()
}

/// Whether all lists have the very same rows.
pub(super) const fn lists_have_same_rows(design: &Design) -> bool {
    has_no_turns(design) && design.choice.sample.is_none()
}
