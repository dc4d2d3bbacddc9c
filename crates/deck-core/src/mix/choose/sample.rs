//! Sampling the rows of a list.

use alloc::{collections::BTreeMap, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use crate::{
    Error, draw,
    mix::column::{Column, ValueId},
};

/// A sample without replacement, which is stratified if there are `strata`.
#[derive(Clone)]
pub(crate) struct Sample {
    pub size: usize,
    pub strata: Option<Column>,
}

impl Sample {
    /// Keeps some of the `units`, in their order.
    pub fn draw(&self, units: &[Vec<usize>], rng: &mut dyn Rng) -> Result<Vec<Vec<usize>>, Error> {
        let mut strata: BTreeMap<Option<ValueId>, Vec<usize>> = BTreeMap::new();
        for (unit, rows) in units.iter().enumerate() {
            let stratum = self.strata.as_ref().map(|column| column.value(rows[0]));
            strata.entry(stratum).or_default().push(unit);
        }
        if units.is_empty() {
            return Err(self.too_few(0, None));
        }
        let mut kept = Vec::new();
        for mut members in strata.into_values() {
            if members.len() < self.size {
                return Err(self.too_few(members.len(), Some(units[members[0]][0])));
            }
            for place in 0..self.size {
                let other = place + draw::up_to(members.len() - 1 - place, rng);
                members.swap(place, other);
            }
            kept.extend_from_slice(&members[..self.size]);
        }
        Ok(kept.into_iter().sorted().map(|unit| units[unit].clone()).collect())
    }

    fn too_few(&self, available: usize, row: Option<usize>) -> Error {
        let row = row.filter(|_| self.strata.is_some());
        let stratum = self.strata.as_ref().zip(row);
        let stratum = stratum.map(|(it, row)| (it.name.clone(), it.text(it.value(row)).into()));
        Error::TooFewToSample { wanted: self.size, available, stratum, row }
    }
}
