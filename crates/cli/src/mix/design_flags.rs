//! The flags that say what a list is, step by step.

use anyhow::{Result, ensure};
use clap::{Args, Command, FromArgMatches, ValueEnum};
use deck_core::{BlockOrder, MAX_ROWS};
use itertools::chain;

use super::{
    rule_flags::RuleFlags,
    syntax::{self, ColumnAndSize, up_to},
};
use crate::input::Wanted;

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
    /// Add a column `position`, from 1 in each list, and with --passes a column `pass`
    #[arg(long)]
    pub number: bool,
    /// Number the lists in a column of this name, in any output [default with -n: list]
    #[arg(long, value_name = "NAME", value_parser = syntax::heading)]
    pub list_column: Option<String>,
    /// A cell of this column holds several values with TEXT between them, and a rule applies to each
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = syntax::separated)]
    pub split: Vec<(String, String)>,
    /// Take a and A for different values
    #[arg(long)]
    pub match_case: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "1. Choose the rows")]
pub struct ChooseFlags {
    /// A Latin square: each list has each item once, and the next list has it in its next
    /// condition; either side may be several columns, as in item=noun,verb
    #[arg(long, value_name = "ITEM=CONDITION", value_parser = syntax::rotation)]
    pub rotate: Option<(String, String)>,
    /// Take the lists that this column names, in turn; a row with no such list is in all of them
    #[arg(long, value_name = "COLUMN[=A,B,…]")]
    pub lists: Option<String>,
    /// Draw K rows at random for each list, in all or for each value of a column; COLUMN:VALUE=K is a
    /// quota for one value, and may be repeated
    #[arg(long, value_name = "[COLUMN=]K", value_parser = syntax::sample)]
    pub sample: Vec<(Option<String>, usize)>,
    /// Sample the rows that earlier lists have used least, so that all are used before any is
    /// used again
    #[arg(long)]
    pub spread: bool,
    /// Add a column NAME, and deal these values, or 1 to K, evenly to the rows at random; repeat a
    /// value for a ratio, as in arm=drug,drug,placebo
    #[arg(long, value_name = "NAME=A,B,…|K", value_parser = syntax::assignment)]
    pub assign: Option<(String, Vec<String>)>,
    /// Keep --rotate and --assign even among the rows that agree in these columns
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    pub within: Vec<String>,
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
    /// These blocks stay in front, in this order
    #[arg(long, value_name = "VALUE", num_args = 1..)]
    pub first_block: Vec<String>,
    /// These blocks stay at the end, in this order
    #[arg(long, value_name = "VALUE", num_args = 1..)]
    pub last_block: Vec<String>,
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
        self.rotate.is_some()
            || self.lists.is_some()
            || !self.sample.is_empty()
            || self.weight.is_some()
    }

    /// The columns that a sample is drawn by, each perhaps with a value.
    pub fn strata(&self) -> impl Iterator<Item = Wanted<'_>> {
        self.sample.iter().filter_map(|(target, _)| target.as_deref().map(Wanted::ColumnOrValue))
    }
}

impl GroupFlags {
    pub fn block_order(&self) -> Option<BlockOrder> {
        self.block_order.map(|flag| match flag {
            BlockOrderFlag::Fixed => BlockOrder::Fixed,
            BlockOrderFlag::Random => BlockOrder::Random,
            BlockOrderFlag::Balanced => BlockOrder::Balanced,
        })
    }
}

impl Default for DesignFlags {
    /// As if no flag were given.
    fn default() -> Self {
        let matches = Self::augment_args(Command::new("mix")).get_matches_from(["mix"]);
        Self::from_arg_matches(&matches).expect("no flag is required")
    }
}

impl DesignFlags {
    /// Refuses the combinations that have no meaning, for lists that are to be `counted` or not.
    pub fn ensure_meaningful(&self, counted: bool) -> Result<()> {
        let Self { choose, group, .. } = self;
        for (flag, is_given) in [
            ("--block-order", group.block_order.is_some()),
            ("--first-block", !group.first_block.is_empty()),
            ("--last-block", !group.last_block.is_empty()),
        ] {
            ensure!(
                !is_given || group.blocks.is_some(),
                "{flag} has no blocks to put in order; name their column with --blocks"
            );
        }
        ensure!(
            choose.rotate.is_none() || choose.lists.is_none(),
            "--rotate and --lists both say which rows a list gets; pass --lists if the table has a \
             column of lists, and --rotate if it has not"
        );
        ensure!(
            choose.within.is_empty() || choose.rotate.is_some() || choose.assign.is_some(),
            "--within gives the strata for --rotate or --assign, but neither is given; to sample \
             within strata, pass --sample COLUMN=K"
        );
        ensure!(
            !choose.spread || !choose.sample.is_empty(),
            "--spread changes how --sample draws its rows, but there is no --sample"
        );
        ensure!(
            !choose.spread || choose.rotate.is_none() && choose.lists.is_none(),
            "--spread needs the same rows to sample from in every list, but with --rotate or \
             --lists they differ"
        );
        for (flag, is_given) in [
            ("--rotate", choose.rotate.is_some()),
            ("--lists", choose.lists.is_some()),
            ("--sample", !choose.sample.is_empty()),
            ("--assign", choose.assign.is_some()),
            ("--block-order", group.block_order().unwrap_or_default() != BlockOrder::Fixed),
        ] {
            ensure!(
                !(counted && is_given),
                "--count needs every list to have the same rows and blocks, but {flag} makes \
                 the lists differ"
            );
        }
        Ok(())
    }

    /// Whether any flag is about more than the order of the rows as they stand.
    pub fn has_a_design(&self) -> bool {
        let Self { choose, group, .. } = self;
        let moves_blocks =
            group.block_order.is_some() || group.first_block.len() + group.last_block.len() > 0;
        let adds_columns = choose.assign.is_some() || !self.mark.is_empty() || self.number;
        choose.leave_rows_out() || self.makes_copies() || moves_blocks || adds_columns
    }

    pub const fn makes_copies(&self) -> bool {
        self.choose.weight.is_some() || self.choose.repeat > 1 || self.group.passes > 1
    }

    pub fn list_column(&self) -> &str {
        self.list_column.as_deref().unwrap_or("list")
    }

    /// The columns by which rows are chosen or kept together. They say nothing if they are empty.
    pub fn choosing_columns(&self) -> impl Iterator<Item = Wanted<'_>> {
        let Self { choose, group, .. } = self;
        let rotated = choose.rotate.iter().flat_map(|(item, condition)| [item, condition]);
        chain!(
            chain(rotated, &choose.within).map(|names| Wanted::Columns(names)),
            choose.lists.as_deref().map(Wanted::ColumnOrList),
            choose.strata(),
            group.together.as_deref().map(Wanted::Column),
        )
    }

    /// Every column that a flag names.
    pub fn wanted(&self) -> Vec<Wanted<'_>> {
        let split = self.split.iter().map(|(column, _)| column);
        let marked = self.mark.iter().map(|(column, _)| column);
        let others = chain!(split, &self.group.blocks, &self.choose.weight, marked);
        chain!(
            self.rules.wanted(),
            others.map(|name| Wanted::Column(name)),
            self.choosing_columns()
        )
        .collect()
    }
}
