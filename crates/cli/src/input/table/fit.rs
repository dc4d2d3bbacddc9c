//! Measures of how well a format fits a sample, for the verbs to rank formats by.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Table;
use crate::input::{
    row::{Cell, Role, Row},
    text::is_quote,
};

/// What a reading makes of the brackets in a text, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Bracketing {
    /// It takes a bracket for a list that is none, as in the name `[TUM] Ann`.
    Mistaken,
    Ignored,
    /// The first entry is within the brackets, or they are sound.
    Found,
}

/// How much rows look like a table. More is better.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evenness {
    /// Rows of the usual width, less those without a separator.
    rows: usize,
    stray_quotes: Reverse<usize>,
}

pub struct Commonest {
    pub value: usize,
    count: usize,
}

/// Of equally common values, the least.
pub fn commonest(values: impl Iterator<Item = usize>) -> Commonest {
    let counts = values.sorted().dedup_with_count();
    let (count, value) = counts.min_by_key(|&(count, _)| Reverse(count)).unwrap_or_default();
    Commonest { value, count }
}

impl<'a> Table<'a> {
    pub fn bracketing(&self, is_entry: impl Fn(&Row<'a>) -> bool) -> Bracketing {
        if !self.format.is_bracketed() {
            return Bracketing::Ignored;
        }
        let is_within = |row: &Row<'_>| row.role != Role::Title;
        let is_list = match self.top.iter().find(|row| !self.is_comment(row) && is_entry(row)) {
            Some(first) => is_within(first),
            None => self.fault.is_none() && self.top.iter().any(is_within),
        };
        if is_list { Bracketing::Found } else { Bracketing::Mistaken }
    }

    pub fn evenness(&self) -> Evenness {
        let widths = self.top.iter().map(|row| row.cells.len());
        let is_lone = |&width: &usize| width == 1 && !self.format.is_free_text();
        let even = commonest(widths.clone().filter(|width| !is_lone(width))).count;
        // A title counts once, however many lines it takes.
        let title_lines = widths.clone().take_while(is_lone).count();
        let lone = widths.filter(is_lone).count() - title_lines.saturating_sub(1);

        let is_stray = |cell: &&Cell<'_>| {
            cell.text.len() == cell.span.len()
                && (cell.text.contains('"') || cell.value().starts_with(is_quote))
        };
        let stray_quotes = self.top.iter().flat_map(|row| &row.cells).filter(is_stray).count();
        match even.saturating_sub(lone) {
            0 => Evenness::default(),
            rows => Evenness { rows, stray_quotes: Reverse(stray_quotes) },
        }
    }

    /// The usual number of cells in a row of the top.
    pub fn usual_length(&self) -> usize {
        commonest(self.top.iter().map(|row| row.cells.len())).value
    }
}
