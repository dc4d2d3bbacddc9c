//! The settings that choose a list's rows, with their text turned into numbers.

use alloc::{borrow::ToOwned, vec::Vec};

use itertools::{Itertools, chain};

use super::{sample::Sample, shares::Shares};
use crate::{
    Error,
    list::column::{Column, Rows, TextColumn, ValueId},
    mix::settings::Settings,
};

#[derive(Clone)]
pub(crate) struct Choice {
    /// The items of a Latin square, and their conditions.
    pub square: Option<[Column; 2]>,
    /// The column that says which list a row is in, and its values that are lists, in turn.
    pub lists: Option<(Column, Vec<ValueId>)>,
    pub sample: Option<Sample>,
    pub within: Vec<Column>,
    /// A column with a row for each value to assign, as they were given, and their shares.
    pub assignment: Option<(Column, Shares)>,
    /// The values that were assigned, in lists as they stand.
    pub assigned: Option<Column>,
    pub weights: Option<Vec<usize>>,
}

impl Choice {
    pub fn new(settings: &Settings, rows: Rows) -> Result<Self, Error> {
        let whole = |column: &TextColumn| column.whole(settings.match_case);
        let assignment = settings.assignment.as_ref().map(whole);
        let assignment = assignment.map(|values| Shares::parse(&values).map(|it| (values, it)));
        let lists = settings.lists.as_ref().map(|(column, named)| {
            let mut column = whole(column);
            let mut lists: Vec<_> = named.iter().map(|it| column.named(it, rows)).try_collect()?;
            if named.is_empty() {
                lists.extend(
                    (0..column.len()).filter_map(|row| column.filled(row)).sorted().dedup(),
                );
            } else if lists.iter().sorted().dedup().count() < lists.len() {
                return Err(Error::Conflict("a list is named twice; name each list once"));
            }
            Ok((column, lists))
        });
        Ok(Self {
            square: settings.rotation.as_ref().map(|columns| columns.each_ref().map(whole)),
            lists: lists.transpose()?,
            sample: Sample::new(settings, rows)?,
            within: settings.within.iter().map(whole).collect(),
            assignment: assignment.transpose()?,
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

    /// The conditions that items rotate through.
    pub fn conditions(&self) -> Option<&Column> {
        self.square.as_ref().map(|[_, conditions]| conditions)
    }

    /// The same, if assigned values are even in each condition on its own, besides in the strata
    /// that were asked for. With unequal shares, there may be no way to have both.
    pub fn crossed_conditions(&self) -> Option<&Column> {
        let is_crossed = !self.within.is_empty() && self.shares().is_some_and(Shares::are_equal);
        self.conditions().filter(|_| is_crossed)
    }

    pub fn shares(&self) -> Option<&Shares> {
        self.assignment.as_ref().map(|(_, shares)| shares)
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
