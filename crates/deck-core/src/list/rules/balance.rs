//! First-order counterbalancing: each value follows each value as often as their shares imply.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use itertools::{Itertools, iproduct};

use crate::list::{
    column::{Column, ValueId},
    window::{BLANK, Quota, Sequence, Window, Windows},
};

/// Fitting ends when no total is off by more than this share, or after this many rounds. Seeded
/// orders depend on all three numbers.
const FITTED: f64 = 1e-12;
const MOST_ROUNDS: usize = 1_000;

/// A fitted count this near a whole number is that number.
const WHOLE: f64 = 1e-6;

/// A window is two neighbours, and each pair of values has a quota of its own.
pub(crate) struct Balance {
    /// For each value of the column, its place among the `present` ones that these rows have.
    index: Vec<u32>,
    present: u32,
    quotas: Vec<Quota>,
}

impl Balance {
    /// Pairs that another rule `forbids` get a quota of 0.
    pub fn new(sequence: Sequence<'_>, forbids: impl Fn([ValueId; 2]) -> bool) -> Self {
        // Blank rows come last. They take up their share of the pairs, but get no quota.
        let (sizes, values): (Vec<usize>, Vec<ValueId>) =
            sequence.codes.iter().copied().sorted_unstable().dedup_with_count().unzip();
        let present = values.iter().take_while(|&&value| value != BLANK).count();
        let is_forbidden = |from: usize, to: usize| {
            from < present && to < present && forbids([values[from], values[to]])
        };
        let pairs = iproduct!(0..present, 0..present);
        let fitted = pairs.clone().any(|(from, to)| is_forbidden(from, to));
        let fitted = fitted.then(|| fit(&sizes, is_forbidden));
        let quota = |(from, to): (usize, usize)| {
            let [least, most] = match &fitted {
                Some(table) => roundings(table[from][to]),
                None => in_proportion(sizes[from], sizes[to], sequence.len()),
            };
            Quota { least, most, transition: Some([values[from], values[to]]) }
        };

        let mut index = vec![0; values[..present].last().map_or(0, |&last| last as usize + 1)];
        for (place, &value) in (0..).zip(&values[..present]) {
            index[value as usize] = place;
        }
        Self { index, present: present as u32, quotas: pairs.map(quota).collect() }
    }
}

/// The two roundings of (n − 1)·from·to / n², for n rows.
fn in_proportion(from: usize, to: usize, rows: usize) -> [usize; 2] {
    let [from, to, rows] = [from, to, rows].map(|count| count as u128);
    let scaled = (rows - 1) * from * to;
    [scaled / (rows * rows), scaled.div_ceil(rows * rows)].map(|count| count as usize)
}

fn roundings(count: f64) -> [usize; 2] {
    [libm::floor(count + WHOLE) as usize, libm::ceil(count - WHOLE) as usize]
}

/// Iterative proportional fitting (Deming and Stephan, 1940): scales the rows and the columns of a
/// table in turn, until each has the total that it would have if no pair were forbidden.
fn fit(sizes: &[usize], is_forbidden: impl Fn(usize, usize) -> bool) -> Vec<Vec<f64>> {
    let rows = sizes.iter().sum::<usize>() as f64;
    let totals = sizes.iter().map(|&size| size as f64 * (rows - 1.0) / rows).collect_vec();
    let all = 0..sizes.len();
    let line = |from| all.clone().map(|to| f64::from(!is_forbidden(from, to))).collect_vec();
    let mut table = all.clone().map(line).collect_vec();
    let factor = |total: f64, sum: f64| if sum > 0.0 { total / sum } else { 1.0 };
    for _ in 0..MOST_ROUNDS {
        for (line, &total) in table.iter_mut().zip(&totals) {
            let factor = factor(total, line.iter().sum());
            line.iter_mut().for_each(|count| *count *= factor);
        }
        let mut is_fitted = true;
        for (to, &total) in totals.iter().enumerate() {
            let factor = factor(total, table.iter().map(|line| line[to]).sum());
            table.iter_mut().for_each(|line| line[to] *= factor);
            is_fitted &= (factor - 1.0).abs() <= FITTED;
        }
        if is_fitted {
            break;
        }
    }
    table
}

impl Windows for Balance {
    #[inline(always)]
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, mut found: impl FnMut(Window)) {
        let index = |place: usize| self.index.get(sequence.codes[place] as usize);
        for first in sequence.neighbours(places) {
            if let (Some(from), Some(to)) = (index(first), index(first + 1)) {
                let window = Window::new(first, first + 1, sequence.codes[first]);
                found(Window { quota: from * self.present + to, ..window });
            }
        }
    }

    fn describe(&self, window: &Window, column: &Column) -> String {
        let pair = self.quotas[window.quota as usize].transition.into_iter().flatten();
        let pair = pair.map(|value| column.label(value)).join(" is directly followed by ");
        format!("{pair}, which a balanced order of these rows never has")
    }

    fn quotas(&self) -> Vec<Quota> {
        self.quotas.clone()
    }
}
