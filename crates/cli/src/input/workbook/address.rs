//! The places of cells and pictures on a sheet.

use std::{fmt, iter};

use itertools::Itertools;

/// Counted from 0, and shown as `B3`.
#[derive(Clone, Copy)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

/// What a picture, a chart or a drawing is fixed to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    /// The first and the last that it covers, counted from 0.
    Rows(u32, u32),
    Page,
}

impl Address {
    /// From 1.
    pub fn row_number(self) -> usize {
        self.row as usize + 1
    }
}

impl From<(u32, u32)> for Address {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = iter::successors(Some(self.column), |place| (place / 26).checked_sub(1));
        let letters = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect_vec();
        write!(f, "{}{}", letters.iter().rev().format(""), self.row_number())
    }
}
