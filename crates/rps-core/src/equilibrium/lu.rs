//! Linear equations, by LU decomposition with partial pivoting.

use alloc::vec::Vec;
use core::{array, ops::Range};

use itertools::izip;

/// Columns are eliminated so many at a time, which divides the traffic to memory by as much.
const PANEL: usize = 4;

pub(super) struct Lu {
    /// U, and below the diagonal L.
    rows: Vec<Vec<f64>>,
    /// The place that each row had in the matrix.
    order: Vec<usize>,
}

impl Lu {
    /// The decomposition of a square matrix. A singular one gives solutions that are not finite.
    pub fn new(rows: Vec<Vec<f64>>) -> Self {
        let size = rows.len();
        let mut lu = Self { rows, order: (0..size).collect() };
        for start in (0..size).step_by(PANEL) {
            let end = size.min(start + PANEL);
            for column in start..end {
                lu.eliminate(column, start..end);
            }
            lu.update_beyond(start..end);
        }
        lu
    }

    /// The x for which the matrix times x is `targets`.
    pub fn solve(&self, targets: &[f64]) -> Vec<f64> {
        let dot = |a: &[f64], b: &[f64]| izip!(a, b).map(|(a, b)| a * b).sum::<f64>();
        let mut x = Vec::from_iter(self.order.iter().map(|&row| targets[row]));
        for (at, row) in self.rows.iter().enumerate() {
            x[at] -= dot(&row[..at], &x[..at]);
        }
        for (at, row) in self.rows.iter().enumerate().rev() {
            x[at] = (x[at] - dot(&row[at + 1..], &x[at + 1..])) / row[at];
        }
        x
    }

    /// Brings the largest entry of `column` up to the diagonal, and finishes its row. Of the rows
    /// below, only the columns of the `panel` are brought up to date.
    fn eliminate(&mut self, column: usize, panel: Range<usize>) {
        let magnitude = |row: usize| self.rows[row][column].abs();
        let largest =
            (column..self.rows.len()).max_by(|&a, &b| magnitude(a).total_cmp(&magnitude(b)));
        self.rows.swap(column, largest.unwrap_or(column));
        self.order.swap(column, largest.unwrap_or(column));

        let (above, rest) = self.rows.split_at_mut(column);
        let [pivot, below @ ..] = rest else { return };
        for earlier in panel.start..column {
            let factor = pivot[earlier];
            subtract(&mut pivot[panel.end..], factor, &above[earlier][panel.end..]);
        }
        for row in below {
            let factor = row[column] / pivot[column];
            row[column] = factor;
            subtract(&mut row[column + 1..panel.end], factor, &pivot[column + 1..]);
        }
    }

    /// Subtracts the `panel`'s pivot rows from all that lies below it and to its right.
    fn update_beyond(&mut self, panel: Range<usize>) {
        // Only the last panel can be narrower, and nothing lies beyond that.
        let [a, b, c, d, below @ ..] = &mut self.rows[panel.start..] else { return };
        let [a, b, c, d]: [_; PANEL] = [a, b, c, d].map(|pivot| &pivot[panel.end..]);
        for row in below {
            let factors: [f64; PANEL] = array::from_fn(|at| row[panel.start + at]);
            for (entry, a, b, c, d) in izip!(&mut row[panel.end..], a, b, c, d) {
                *entry -= (factors[0] * a + factors[1] * b) + (factors[2] * c + factors[3] * d);
            }
        }
    }
}

fn subtract(row: &mut [f64], factor: f64, pivot: &[f64]) {
    for (entry, pivot) in izip!(row, pivot) {
        *entry -= factor * pivot;
    }
}
