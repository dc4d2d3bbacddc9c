//! What a column holds, as far as the table's top shows.

use itertools::Itertools;

use super::Table;

impl Table<'_> {
    /// Whether `test` holds for the value in most rows of a `column`.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.top.iter().filter(|row| test(row.value(column))).count() > self.top.len()
    }

    /// How many rows differ in these `columns`.
    pub fn variety(&self, columns: &[usize]) -> usize {
        let rows = self.top.iter().map(|row| columns.iter().map(|&it| row.value(it)).collect_vec());
        rows.unique().count()
    }
}
