//! All of a [`Mix`](crate::Mix) that does not depend on the type of its rows.

use alloc::vec::Vec;

use super::{column::TextColumn, group::BlockOrder, order::OrderRule};
use crate::Fairness;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The items and their conditions.
    pub rotation: Option<[TextColumn; 2]>,
    /// How many units to draw, in all or for each value of a column.
    pub sample: Option<(usize, Option<TextColumn>)>,
    pub weights: Option<Vec<usize>>,
    pub repeat: usize,
    pub passes: usize,
    pub blocks: Option<TextColumn>,
    pub block_order: BlockOrder,
    pub together: Option<TextColumn>,
    pub rules: Vec<(TextColumn, OrderRule)>,
    pub match_case: bool,
    pub least: Fairness,
    pub patience: bool,
}

impl Settings {
    pub const NONE: Self = Self {
        rotation: None,
        sample: None,
        weights: None,
        repeat: 1,
        passes: 1,
        blocks: None,
        block_order: BlockOrder::Fixed,
        together: None,
        rules: Vec::new(),
        match_case: false,
        least: Fairness::Stirred,
        patience: false,
    };

    pub fn has_a_zero(&self) -> bool {
        self.repeat == 0
            || self.passes == 0
            || matches!(self.sample, Some((0, _)))
            || self.rules.iter().any(|(_, rule)| rule.kind.has_a_zero())
    }

    /// Whether a list may lack some of the table's rows.
    pub const fn chooses_rows(&self) -> bool {
        self.rotation.is_some() || self.sample.is_some() || self.weights.is_some()
    }

    /// Whether two lists may differ in more than the order within their blocks.
    pub fn lists_differ(&self) -> bool {
        let blocks_move = self.blocks.is_some() && self.block_order != BlockOrder::Fixed;
        self.rotation.is_some() || self.sample.is_some() || blocks_move
    }
}
