//! The flags that choose a format.

use clap::ValueEnum;

/// The formats of a result.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The formats of a result that is a table.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub struct FormatFlag {
    /// How to print the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true, help_heading = "Output")]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct TableFlags {
    /// How to print the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true, help_heading = "Output")]
    pub format: TableFormat,
    /// Start CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long, help_heading = "Output")]
    pub bom: bool,
}
