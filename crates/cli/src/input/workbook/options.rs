//! Which sheet of a workbook is read, and how.

use anyhow::{Context, Result};
use calamine::{Sheet, SheetType, SheetVisible};
use itertools::Itertools;

use super::limits::DAMAGED;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The name that `--sheet` gives.
    pub sheet: Option<&'a str>,
    pub view: View,
}

/// What the text of a workbook's cell is.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// For a program: `0.25`, and `2020-05-03`.
    Values,
    /// For people: `25%`, `3 May 2020` and `H₂O`.
    Shown,
}

impl Options<'_> {
    /// The name of the sheet that is asked for, or else of the first that a person sees.
    pub(super) fn choose(self, sheets: &[Sheet], notes: &mut Vec<String>) -> Result<String> {
        let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let sheets = sheets.sorted_by_key(|sheet| sheet.visible != SheetVisible::Visible);
        let names = sheets.map(|sheet| sheet.name.clone()).collect_vec();
        let all = names.iter().map(|name| format!("`{name}`")).join(", ");
        if let Some(wanted) = self.sheet {
            let found = names.into_iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
            return found
                .with_context(|| format!("there is no sheet `{wanted}`; --sheet takes {all}"));
        }
        let first = names.first().context(DAMAGED)?;
        if names.len() > 1 {
            notes
                .push(format!("read the first sheet, `{first}`; --sheet NAME chooses among {all}"));
        }
        Ok(first.clone())
    }
}
