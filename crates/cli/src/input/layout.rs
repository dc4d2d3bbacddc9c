//! The flags that say how a file is cut into a table.

use std::{num::NonZeroUsize, str::FromStr};

#[derive(Default, clap::Args)]
pub struct LayoutFlags {
    /// What stands between cells: a character, tab, or none [default: the one that fits]
    #[arg(long, value_name = "CHAR", help_heading = "Input")]
    pub separator: Option<Separator>,
    /// The first row is data, not a title or headings
    #[arg(long, help_heading = "Input")]
    pub no_header: bool,
    /// The header is on this line, or in this row of a sheet; what is above it is left out
    #[arg(long, value_name = "N", conflicts_with = "no_header", help_heading = "Input")]
    pub header_row: Option<NonZeroUsize>,
}

impl LayoutFlags {
    /// The number of the first line that is read.
    pub(super) fn first_line(&self) -> usize {
        self.header_row.map_or(1, NonZeroUsize::get)
    }
}

/// The character between cells, or `None` for a table of one column.
#[derive(Clone, Copy)]
pub struct Separator(pub Option<char>);

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match (name, name.parse()) {
            ("none", _) => Ok(Self(None)),
            ("tab" | "\\t", _) => Ok(Self(Some('\t'))),
            (_, Ok(separator)) if !"\"\r\n".contains(separator) => Ok(Self(Some(separator))),
            _ => Err("expected one character such as ; or |, or tab, or none"),
        }
    }
}
