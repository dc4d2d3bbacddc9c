//! The flags that say what a list is, step by step.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use deck_core::{BlockOrder, MAX_ROWS};
use itertools::chain;

use super::{
    rule_flags::RuleFlags,
    syntax::{self, ColumnAndSize, up_to},
    wanted::Wanted,
};

#[derive(clap::Args)]
pub struct DesignFlags {
    #[command(flatten)]
    pub choose: ChooseFlags,
    #[command(flatten)]
    pub group: GroupFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Add a column COLUMN_back_LAG: 1 where the value is that of the row LAG before, or else 0
    #[arg(long, value_name = "COLUMN=LAG", num_args = 1.., value_parser = syntax::sized)]
    pub mark: Vec<ColumnAndSize>,
    /// A cell of this column holds several values with TEXT between them, and a rule binds each
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = syntax::separated)]
    pub split: Vec<(String, String)>,
    /// Take a and A for different values
    #[arg(long)]
    pub match_case: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "1. Choose the rows")]
pub struct ChooseFlags {
    /// A Latin square: each list has each item once, and the next list has it in its next condition
    #[arg(long, value_name = "ITEM=CONDITION", value_parser = syntax::rotation)]
    pub rotate: Option<(String, String)>,
    /// Draw K rows afresh for each list, in all or for each value of a column
    #[arg(long, value_name = "[COLUMN=]K", value_parser = syntax::sample)]
    pub sample: Option<(Option<String>, usize)>,
    /// Each row as many times as this column says; 0 leaves it out
    #[arg(long, value_name = "COLUMN")]
    pub weight: Option<String>,
    /// Each row K times, all mixed
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = up_to(MAX_ROWS))]
    pub repeat: usize,
}

#[derive(clap::Args)]
#[command(next_help_heading = "2. Group them")]
pub struct GroupFlags {
    /// Rows that share a value stay together in their order, and count as one row
    #[arg(long, value_name = "COLUMN")]
    pub together: Option<String>,
    /// Rows are mixed within their block
    #[arg(long, value_name = "COLUMN")]
    pub blocks: Option<String>,
    /// The order of the blocks [default: fixed]
    #[arg(long, value_name = "ORDER", value_enum, ignore_case = true)]
    block_order: Option<BlockOrderFlag>,
    /// The whole list K times, one pass after another
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = up_to(MAX_ROWS))]
    pub passes: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum BlockOrderFlag {
    /// As they first appear in the table
    Fixed,
    /// Shuffled for each list
    Random,
    /// Counterbalanced over the lists, by a Williams square
    Balanced,
}

impl ChooseFlags {
    /// Whether a list may lack some of the table's rows.
    pub const fn leave_rows_out(&self) -> bool {
        self.rotate.is_some() || self.sample.is_some() || self.weight.is_some()
    }

    /// The column that a sample is drawn by.
    pub fn strata(&self) -> Option<&String> {
        self.sample.as_ref()?.0.as_ref()
    }
}

impl GroupFlags {
    pub const fn block_order(&self) -> BlockOrder {
        match self.block_order {
            None | Some(BlockOrderFlag::Fixed) => BlockOrder::Fixed,
            Some(BlockOrderFlag::Random) => BlockOrder::Random,
            Some(BlockOrderFlag::Balanced) => BlockOrder::Balanced,
        }
    }
}

impl DesignFlags {
    /// Refuses the combinations that have no meaning, for lists that are to be `counted` or not.
    pub fn ensure_meaningful(&self, counted: bool) -> Result<()> {
        ensure!(
            self.group.block_order.is_none() || self.group.blocks.is_some(),
            "--block-order has no blocks to put in order; name their column with --blocks"
        );
        let differing = [
            ("--rotate", self.choose.rotate.is_some()),
            ("--sample", self.choose.sample.is_some()),
            ("--block-order", self.group.block_order() != BlockOrder::Fixed),
        ];
        for (flag, is_given) in differing {
            ensure!(
                !(counted && is_given),
                "{flag} makes the lists differ, so there is no one number of orders for --count"
            );
        }
        Ok(())
    }

    /// The columns, other than the rules', that say nothing if they are empty.
    pub fn telling_columns(&self) -> impl Iterator<Item = &String> {
        let rotated = self.choose.rotate.iter().flat_map(|(item, condition)| [item, condition]);
        let marked = self.mark.iter().map(|(column, _)| column);
        chain!(rotated, self.choose.strata(), &self.group.together, marked)
    }

    /// Every column that a flag names.
    pub fn wanted(&self) -> Vec<Wanted<'_>> {
        let split = self.split.iter().map(|(column, _)| column);
        let others = chain!(split, &self.group.blocks, &self.choose.weight, self.telling_columns());
        self.rules.wanted().chain(others.map(|name| Wanted::Column(name))).collect()
    }
}
