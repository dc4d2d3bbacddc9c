//! Counting what a list holds.

use alloc::{string::String, vec, vec::Vec};

use itertools::Itertools;

use crate::{
    Error, MAX_COMBINATIONS,
    list::column::{Column, TextColumn},
};

/// Counts how often each combination of some columns' values comes in a list.
///
/// ```
/// use deck_core::Summary;
///
/// let summary = Summary::default().column(["a", "A", "b"])?.column(["x", "y", "y"])?;
/// assert_eq!(summary.combinations(), [["a", "x"], ["a", "y"], ["b", "x"], ["b", "y"]]);
/// let list = [2, 0, 2];
/// assert_eq!(summary.counts(list.len(), |_, place| list[place]), [1, 0, 0, 2]);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Summary {
    columns: Vec<Column>,
    match_case: bool,
}

impl Summary {
    /// Takes `a` and `A` for different values, in the columns that are added after this.
    #[must_use]
    pub const fn match_case(mut self) -> Self {
        self.match_case = true;
        self
    }

    /// Adds a column, with all the `cells` that a list's rows may have in it.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyCombinations`].
    pub fn column<'a>(mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<Self, Error> {
        self.columns.push(TextColumn::new("", cells.into_iter()).whole(self.match_case));
        if self.size() > MAX_COMBINATIONS { Err(Error::TooManyCombinations) } else { Ok(self) }
    }

    fn size(&self) -> usize {
        self.columns.iter().map(|column| column.texts().len()).fold(1, usize::saturating_mul)
    }

    /// Every combination of a value from each column, the empty value too. Values are in order of
    /// first appearance, and the last column's change fastest.
    pub fn combinations(&self) -> Vec<Vec<&str>> {
        let values = self.columns.iter().map(|column| column.texts().iter().map(String::as_str));
        values.multi_cartesian_product().collect()
    }

    /// How often each of the combinations comes in a list of so many `rows`. `cell(column, place)`
    /// says which of a column's cells the row at that place has, as [`Order::indices`] and
    /// [`Order::assigned`] do. A row with a cell that is not there is not counted.
    ///
    /// [`Order::indices`]: crate::Order::indices
    /// [`Order::assigned`]: crate::Order::assigned
    pub fn counts(&self, rows: usize, cell: impl Fn(usize, usize) -> usize) -> Vec<usize> {
        let combination = |place: usize| {
            self.columns.iter().enumerate().try_fold(0, |before, (at, column)| {
                let cell = Some(cell(at, place)).filter(|&cell| cell < column.len())?;
                Some(before * column.texts().len() + column.value(cell) as usize)
            })
        };
        let mut counts = vec![0; self.size()];
        (0..rows).filter_map(combination).for_each(|combination| counts[combination] += 1);
        counts
    }
}
