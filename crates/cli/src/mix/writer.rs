//! Writing mixed lists, in the format that the table came in or in the one that was asked for.

mod cell_type;
mod csv;
mod json;
mod objects;
mod xlsx;

use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use itertools::chain;

use self::xlsx::Xlsx;
use super::sheet::Sheet;
use crate::{
    diagnostic,
    display::escape_all_but_layout,
    input::{Listing, Template},
    output::{Output, TableFlags, TableFormat},
};

/// The heading of the column that numbers several lists in one table.
pub const LIST: &str = "list";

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
                bail!("--check and --count take --format text, json or csv")
            }
        };
        Ok(TableFlags { format, bom: self.bom })
    }
}

/// One mixed list.
pub struct List {
    /// Indices of the sheet's rows. One may come any number of times.
    pub rows: Vec<usize>,
    /// For each trailing column, its number in each of those rows.
    pub added: Vec<Vec<usize>>,
}

pub struct Writer<'a> {
    rendering: Rendering<'a>,
    extension: &'a str,
    is_numbered: bool,
}

enum Rendering<'a> {
    Text(Template),
    Workbook(Xlsx<'a>),
}

impl<'a> Writer<'a> {
    /// If `is_numbered`, a column [`LIST`] goes before the sheet's own. The columns with the
    /// `trailing` headings go after them. Refuses a table that the format cannot hold.
    pub fn new(
        sheet: &'a Sheet<'a>,
        flags: &OutputFlags,
        is_numbered: bool,
        trailing: &'a [String],
    ) -> Result<Self> {
        let header = sheet.header.as_ref();
        let is_taken = |heading: &str| header.is_some_and(|header| header.has_heading(heading));
        ensure!(
            !(is_numbered && is_taken(LIST)),
            "the table has a column `{LIST}` already; rename it, or pass --out-dir"
        );
        if let Some(heading) = trailing.iter().find(|heading| is_taken(heading)) {
            bail!("the table has a column `{heading}` already; rename it");
        }
        let listing = Listing {
            source: sheet.source,
            header,
            rows: &sheet.rows,
            width: chain(header, &sheet.rows).map(|row| row.cells.len()).max().unwrap_or(0),
            leading: is_numbered.then_some(LIST),
            trailing,
            bom: flags.bom,
        };
        let as_it_came = match flags.format {
            ListFormat::Text => sheet.format.write_back(&listing),
            ListFormat::Csv if sheet.format.is_standard_csv() => sheet.format.write_back(&listing),
            _ => None,
        };
        if matches!(flags.format, ListFormat::Objects | ListFormat::Xlsx) {
            cell_type::note_spaces(&listing).iter().for_each(diagnostic::note);
        }
        let own_extension = as_it_came.as_ref().and(sheet.source.extension());
        let rendering = match flags.format {
            _ if let Some(template) = as_it_came => Rendering::Text(template),
            ListFormat::Text | ListFormat::Csv => {
                let (template, note) = csv::template(&listing, flags.verbatim);
                note.iter().for_each(diagnostic::note);
                Rendering::Text(template)
            }
            ListFormat::Json => Rendering::Text(json::template(&listing)),
            ListFormat::Objects => Rendering::Text(objects::template(&listing)?),
            ListFormat::Xlsx => Rendering::Workbook(Xlsx::new(listing)?),
        };
        let extension = own_extension.unwrap_or(match &rendering {
            Rendering::Text(template) => template.extension,
            Rendering::Workbook(_) => "xlsx",
        });
        Ok(Self { rendering, extension, is_numbered })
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
        let (text, _) = template.encoding.decode_with_bom_removal(&bytes);
        Ok(out.write_all(escape_all_but_layout(&text).as_bytes())?)
    }

    /// A file that holds `lists` as one table.
    pub fn to_bytes(&self, lists: &[List]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(lists, &mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, lists: &[List], out: &mut impl Write) -> Result<()> {
        let rows = lists.iter().zip(1..).flat_map(|(list, number)| {
            list.rows.iter().enumerate().map(move |(at, &row)| {
                let added = list.added.iter().map(move |column| column[at]);
                (row, chain(self.is_numbered.then_some(number), added))
            })
        });
        match &self.rendering {
            Rendering::Text(template) => template.write(rows, out)?,
            Rendering::Workbook(xlsx) => out.write_all(&xlsx.save(rows)?)?,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
