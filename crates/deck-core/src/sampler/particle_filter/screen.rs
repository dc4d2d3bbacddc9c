//! A quick test that turns down most of the moves that would break a gap.
//!
//! It has a bit for each of the first 64 values, and looks at a fixed number of rows, which takes a
//! few vector instructions and no branch. A move that passes must still be checked in full.

use alloc::vec::Vec;
use core::{array, iter};

use itertools::{Itertools, chain};

use crate::sampler::spaced::{ClassId, SpacedList};

/// How many rows it sees on each side of a place.
pub(super) const REACH: usize = 6;

pub(super) struct Screen {
    /// The values at each place, with [`REACH`] empty places beyond each end.
    places: Vec<u64>,
    /// For each row before a place and after it, the values whose gap reaches that far.
    before: [u64; REACH],
    after: [u64; REACH],
}

impl Screen {
    pub fn new(list: &SpacedList, sequence: &[ClassId]) -> Self {
        let values =
            |&class: &ClassId| bits(list.classes[usize::from(class)].values.iter().copied());
        let margin = iter::repeat_n(0, REACH);
        let places = chain!(margin.clone(), sequence.iter().map(values), margin).collect();
        let after =
            array::from_fn(|between| bits(list.limits.iter().positions(|it| it.gap() > between)));
        Self { places, before: array::from_fn(|row| after[REACH - 1 - row]), after }
    }

    /// The values of the row at `source` that the rows before `place` would keep out of it.
    #[inline(always)]
    pub fn clashes_before(&self, place: usize, source: usize) -> u64 {
        kept_out(&self.places[place..], &self.before) & self.places[REACH + source]
    }

    #[inline(always)]
    pub fn clashes_after(&self, place: usize, source: usize) -> u64 {
        kept_out(&self.places[REACH + place + 1..], &self.after) & self.places[REACH + source]
    }

    /// The places, which must be moved as the sequence is.
    pub fn places(&mut self) -> &mut [u64] {
        &mut self.places[REACH..]
    }
}

fn bits(values: impl Iterator<Item = usize>) -> u64 {
    values.fold(0, |bits, value| bits | 1_u64.unbounded_shl(value as u32))
}

fn kept_out(rows: &[u64], reaching: &[u64; REACH]) -> u64 {
    iter::zip(&rows[..REACH], reaching).fold(0, |all, (row, reaching)| all | row & reaching)
}
