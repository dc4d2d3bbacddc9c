//! The first step: which rows a list gets, and which values they are assigned.

mod deal;
mod outline;
mod rotation;
mod sample;

use alloc::{borrow::ToOwned, vec::Vec};

use itertools::{Itertools, chain};

pub use self::outline::{Outline, Slip, Square};
pub(crate) use self::{
    deal::Deal,
    outline::strays,
    rotation::{Items, Rotation, lcm},
    sample::{Sample, Stratum},
};
use super::settings::Settings;
use crate::{
    Error,
    list::column::{Column, Rows, TextColumn, ValueId},
};

/// The settings of this step, with their text turned into numbers.
#[derive(Clone)]
pub(crate) struct Choice {
    /// The items of a Latin square, and their conditions.
    pub square: Option<[Column; 2]>,
    /// The column that says which list a row is in, and its values that are lists, in turn.
    pub lists: Option<(Column, Vec<ValueId>)>,
    pub sample: Option<Sample>,
    pub within: Vec<Column>,
    /// A column with a row for each value that is to be assigned.
    pub assignment: Option<Column>,
    pub assigned: Option<Column>,
    pub weights: Option<Vec<usize>>,
}

impl Choice {
    pub fn new(settings: &Settings, rows: Rows) -> Result<Self, Error> {
        let whole = |column: &TextColumn| column.whole(settings.match_case);
        let assignment = settings.assignment.as_ref().map(whole);
        if assignment.as_ref().is_some_and(|it| it.len() == 0 || it.variety() < it.len()) {
            return Err(Error::Conflict("the values to assign must all differ, and not be empty"));
        }
        let lists = settings.lists.as_ref().map(|(column, named)| {
            let mut column = whole(column);
            let mut lists: Vec<_> = named.iter().map(|it| column.named(it, rows)).try_collect()?;
            if named.is_empty() {
                lists.extend(
                    (0..column.len()).filter_map(|row| column.filled(row)).sorted().dedup(),
                );
            } else if lists.iter().sorted().dedup().count() < lists.len() {
                return Err(Error::Conflict("a list is named twice"));
            }
            Ok((column, lists))
        });
        Ok(Self {
            square: settings.rotation.as_ref().map(|columns| columns.each_ref().map(whole)),
            lists: lists.transpose()?,
            sample: Sample::new(settings, rows)?,
            within: settings.within.iter().map(whole).collect(),
            assignment,
            assigned: settings.assigned.as_ref().map(whole),
            weights: settings.weights.to_owned(),
        })
    }

    pub fn weight(&self, row: usize) -> usize {
        self.weights.as_ref().map_or(1, |weights| weights[row])
    }

    /// Whether no list can have `row`.
    pub fn leaves_out(&self, row: usize) -> bool {
        self.weight(row) == 0 || self.sample.as_ref().is_some_and(|it| it.size_for(row) == Some(0))
    }

    /// The column that a sample is drawn by.
    pub fn sample_strata(&self) -> Option<&Column> {
        self.sample.as_ref()?.strata.as_ref()
    }

    /// Every column of the table that this step reads.
    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        let lists = self.lists.iter().map(|(column, _)| column);
        chain!(
            self.square.iter().flatten(),
            lists,
            self.sample_strata(),
            &self.within,
            &self.assigned
        )
    }
}
