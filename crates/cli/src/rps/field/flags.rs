//! The flags that say how a field is read.

use clap::builder::{PossibleValuesParser, TypedValueParser};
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
    /// Which entries count when one person has several, by timestamp or else by row
    #[arg(long, value_name = "WHICH", default_value = "all", ignore_case = true)]
    #[arg(value_parser = keep(), help_heading = "Input")]
    pub keep: Keep,
    /// Leave out the rows that hold no valid strategy, and list them
    #[arg(long, help_heading = "Input")]
    pub skip_invalid: bool,
}

fn keep() -> impl TypedValueParser<Value = Keep> {
    PossibleValuesParser::new(["all", "first", "last"]).map(|word| match &*word.to_lowercase() {
        "first" => Keep::First,
        "last" => Keep::Last,
        _ => Keep::All,
    })
}

impl FieldFlags {
    /// The headings and numbers in the flags that name columns.
    pub fn columns(&self) -> impl Iterator<Item = &String> {
        self.strategy_column.iter().chain(&self.name_column).chain(&self.id_column)
    }

    pub fn moves(&self) -> &MoveWords {
        self.moves.as_ref().unwrap_or(&MoveWords::English)
    }
}
