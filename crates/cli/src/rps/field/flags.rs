//! The flags that say how a field is read.

use rps_core::Keep;

use super::moves::MoveWords;
use crate::input::LayoutFlags;

#[derive(Default, clap::Args)]
pub struct FieldFlags {
    #[command(flatten)]
    pub layout: LayoutFlags,
    /// The column of strategies, by its heading or its number from 1
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub strategy_column: Option<String>,
    /// The column of names, likewise; repeat it to join first and last names
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub name_column: Vec<String>,
    /// The column that says who is one person, such as an email address; it may be repeated
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    pub id_column: Vec<String>,
    /// The words for rock, paper and scissors in ten columns of moves, as in Stein,Papier,Schere
    #[arg(long, value_name = "ROCK,PAPER,SCISSORS", help_heading = "Input")]
    moves: Option<MoveWords>,
    /// Which entries count when one person has several, as when someone resubmits
    #[arg(long, value_enum, value_name = "WHICH", default_value = "all", ignore_case = true)]
    #[arg(help_heading = "Input")]
    keep: KeepFlag,
    /// Leave out the rows that hold no valid strategy, and list them
    #[arg(long, help_heading = "Input")]
    pub skip_invalid: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum KeepFlag {
    #[default]
    All,
    First,
    Last,
}

impl FieldFlags {
    pub fn names_columns(&self) -> bool {
        self.strategy_column.is_some() || !self.name_column.is_empty() || !self.id_column.is_empty()
    }

    pub fn moves(&self) -> &MoveWords {
        self.moves.as_ref().unwrap_or(&MoveWords::English)
    }

    pub fn keep(&self) -> Keep {
        match self.keep {
            KeepFlag::All => Keep::All,
            KeepFlag::First => Keep::First,
            KeepFlag::Last => Keep::Last,
        }
    }
}
