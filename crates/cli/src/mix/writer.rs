//! Writing mixed lists, in the format that the table came in or in the one that was asked for.

mod added;
mod cell_type;
mod csv;
mod json;
mod objects;
mod template;
mod xlsx;

use std::io::Write;

use anyhow::{Result, bail};
use clap::ValueEnum;

pub use self::added::{Added, Content, List, trailing_columns};
use self::{added::OutputRow, template::Template, xlsx::Xlsx};
use super::table::MixTable;
use crate::{
    diagnostic,
    display::escape_all_but_layout,
    input::Listing,
    output::{Output, TableFlags, TableFormat},
};

#[derive(Default, clap::Args)]
pub struct OutputFlags {
    /// How to write the lists: text is as the table came, and objects is JSON as jsPsych takes it
    #[arg(long, value_enum, default_value = "text", ignore_case = true, help_heading = "Output")]
    format: ListFormat,
    /// Start CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long, help_heading = "Output")]
    bom: bool,
    /// In CSV, put no apostrophe before a cell that a spreadsheet would run as a formula
    #[arg(long, help_heading = "Output")]
    verbatim: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum ListFormat {
    #[default]
    Text,
    Json,
    Csv,
    Objects,
    Xlsx,
}

impl OutputFlags {
    /// The flags for a result that is not a list of the table's rows.
    pub fn for_findings(&self) -> Result<TableFlags> {
        let format = match self.format {
            ListFormat::Text => TableFormat::Text,
            ListFormat::Json => TableFormat::Json,
            ListFormat::Csv => TableFormat::Csv,
            ListFormat::Objects | ListFormat::Xlsx => {
                bail!("--check, --count and --summary take --format text, json or csv")
            }
        };
        Ok(TableFlags { format, bom: self.bom })
    }
}

pub struct Writer<'a> {
    rendering: Rendering<'a>,
    extension: &'a str,
    /// Whether a file of this output works only in the folder of the input.
    pub has_relative_paths: bool,
}

enum Rendering<'a> {
    Text(Template),
    Workbook(Xlsx<'a>),
}

impl<'a> Writer<'a> {
    /// Refuses a table that the format cannot hold.
    pub fn new(table: &'a MixTable<'a>, added: &'a Added, flags: &OutputFlags) -> Result<Self> {
        let header = table.header.as_ref();
        let listing = Listing {
            source: table.source,
            header,
            rows: &table.rows,
            width: table.width(),
            leading: &added.leading,
            trailing: &added.trailing,
            bom: flags.bom,
        };
        let as_it_came = match flags.format {
            ListFormat::Text => table.format.spelling(listing),
            ListFormat::Csv if table.format.is_standard_csv() => table.format.spelling(listing),
            _ => None,
        };
        if matches!(flags.format, ListFormat::Objects | ListFormat::Xlsx) {
            cell_type::notes(&listing).for_each(diagnostic::note);
        }
        let own_extension = as_it_came.as_ref().and(table.source.extension());
        let spelling = match flags.format {
            _ if let Some(spelling) = as_it_came => spelling,
            ListFormat::Text | ListFormat::Csv => csv::spelling(listing, flags.verbatim),
            ListFormat::Json => json::spelling(listing),
            ListFormat::Objects => objects::spelling(listing)?,
            ListFormat::Xlsx => {
                let rendering = Rendering::Workbook(Xlsx::new(listing)?);
                return Ok(Self { rendering, extension: "xlsx", has_relative_paths: false });
            }
        };
        spelling.note.iter().for_each(diagnostic::note);
        let has_relative_paths = spelling.has_relative_paths;
        let extension = own_extension.unwrap_or(spelling.extension);
        Ok(Self {
            rendering: Rendering::Text(Template::new(&listing, spelling)),
            extension,
            has_relative_paths,
        })
    }

    /// The extension for a file of this output.
    pub fn extension(&self) -> &str {
        self.extension
    }

    /// Prints `lists` as one table.
    pub fn print(&self, lists: &[List], out: &mut Output) -> Result<()> {
        if !out.is_terminal {
            return self.write(lists, out);
        }
        let Rendering::Text(template) = &self.rendering else {
            bail!(
                "a workbook cannot be shown on a terminal; pass --out-dir DIR, or add > FILE.xlsx"
            )
        };
        // The rows are the user's data, not our report: only a terminal needs protecting from them.
        let bytes = self.to_bytes(lists)?;
        let (text, _) = template.enclosure.encoding.decode_with_bom_removal(&bytes);
        Ok(out.write_all(escape_all_but_layout(&text).as_bytes())?)
    }

    /// A file that holds `lists` as one table.
    pub fn to_bytes(&self, lists: &[List]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(lists, &mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, lists: &[List], out: &mut impl Write) -> Result<()> {
        let rows = lists.iter().flat_map(List::rows);
        match &self.rendering {
            Rendering::Text(template) => template.write(rows, out)?,
            Rendering::Workbook(xlsx) => out.write_all(&xlsx.save(rows)?)?,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
