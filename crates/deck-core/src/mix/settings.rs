//! All of a [`Mix`](crate::Mix) that does not depend on the type of its rows.

use alloc::{string::String, vec::Vec};

use itertools::Itertools;

use crate::{
    Error, Fairness,
    list::{OrderRule, column::TextColumn},
};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The items and their conditions.
    pub rotation: Option<[TextColumn; 2]>,
    /// The column that says which list a row is in, and the lists that were named.
    pub lists: Option<(TextColumn, Vec<String>)>,
    /// How many units to draw, in all or for each value of a column.
    pub sample: Option<(usize, Option<TextColumn>)>,
    /// The same for one value.
    pub quotas: Vec<(usize, TextColumn, String)>,
    pub spreads: bool,
    pub samples_rows: bool,
    pub within: Vec<TextColumn>,
    /// A column with a row for each value to assign, as they were given.
    pub assignment: Option<TextColumn>,
    /// The values that were assigned, in lists as they stand.
    pub assigned: Option<TextColumn>,
    pub weights: Option<Vec<usize>>,
    pub repeat: usize,
    pub passes: usize,
    pub blocks: Option<ColumnChoice>,
    pub block_order: Option<BlockOrder>,
    pub first_blocks: Vec<String>,
    pub last_blocks: Vec<String>,
    pub together: Option<TextColumn>,
    pub rules: Vec<(ColumnChoice, OrderRule)>,
    pub match_case: bool,
    pub least: Fairness,
}

/// The order of a list's blocks. Each pass of one list has them in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BlockOrder {
    /// As they first appear in the table.
    #[default]
    Fixed,
    /// Shuffled for each list.
    Random,
    /// By the rows of a Williams square. Over m lists for m blocks, or 2m lists if m is odd, each
    /// block is in each place, and follows each other block, equally often.
    Balanced,
}

/// The column of a rule, or of the blocks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ColumnChoice {
    Table(TextColumn),
    Assigned,
}

impl Settings {
    pub const NONE: Self = Self {
        rotation: None,
        lists: None,
        sample: None,
        quotas: Vec::new(),
        spreads: false,
        samples_rows: false,
        within: Vec::new(),
        assignment: None,
        assigned: None,
        weights: None,
        repeat: 1,
        passes: 1,
        blocks: None,
        block_order: None,
        first_blocks: Vec::new(),
        last_blocks: Vec::new(),
        together: None,
        rules: Vec::new(),
        match_case: false,
        least: Fairness::Stirred,
    };

    /// Refuses what has no meaning, whatever the rows are.
    pub fn ensure_meaningful(&self) -> Result<(), Error> {
        if self.repeat == 0
            || self.passes == 0
            || matches!(self.sample, Some((0, _)))
            || self.rules.iter().any(|(_, rule)| rule.kind.has_a_zero())
        {
            return Err(Error::Zero);
        }
        let quota_columns = self.quotas.iter().map(|(_, column, _)| Some(column));
        let conflicts = [
            (
                self.rotation.is_some() && self.lists.is_some(),
                "a rotation and a column of lists both say which rows a list gets",
            ),
            (
                !quota_columns.chain(self.sample.iter().map(|it| it.1.as_ref())).all_equal(),
                "a sample and its quotas must all be for the values of one column",
            ),
            (self.spreads && !self.samples(), "there is no sample to spread"),
            (
                self.spreads && self.takes_turns(),
                "a sample is spread only if every list draws it from the same rows",
            ),
            (
                !self.within.is_empty() && self.rotation.is_none() && self.assignment.is_none(),
                "strata are for a rotation or an assignment, and there is neither",
            ),
            (
                self.blocks.is_none() && self.first_blocks.len() + self.last_blocks.len() > 0,
                "there are no blocks to keep first or last",
            ),
        ];
        conflicts
            .iter()
            .find(|(is_met, _)| *is_met)
            .map_or(Ok(()), |(_, why)| Err(Error::Conflict(why)))
    }

    pub const fn samples(&self) -> bool {
        self.sample.is_some() || !self.quotas.is_empty()
    }

    /// Whether a row's lists depend on their numbers.
    pub const fn takes_turns(&self) -> bool {
        self.rotation.is_some() || self.lists.is_some()
    }

    /// Whether a list may lack some of the table's rows, or of the values that are assigned.
    pub const fn chooses_rows(&self) -> bool {
        self.takes_turns() || self.samples() || self.weights.is_some() || self.assignment.is_some()
    }

    /// Whether two lists may differ in more than the order within their blocks.
    pub fn lists_differ(&self) -> bool {
        let blocks_move =
            self.blocks.is_some() && self.block_order.unwrap_or_default() != BlockOrder::Fixed;
        self.takes_turns() || self.samples() || self.assignment.is_some() || blocks_move
    }
}
