//! Which sheet of a workbook is read, and how.

use anyhow::{Result, bail, ensure};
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
    /// Whether `sheet` is the one that is asked for, or else one that a person sees.
    pub(super) fn suits(self, sheet: &Sheet) -> bool {
        match self.sheet {
            Some(wanted) => sheet.name.to_lowercase() == wanted.to_lowercase(),
            None => sheet.visible == SheetVisible::Visible,
        }
    }

    /// The name of the first sheet that suits.
    pub(super) fn choose(self, sheets: &[Sheet], notes: &mut Vec<String>) -> Result<String> {
        let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).collect_vec();
        ensure!(!sheets.is_empty(), DAMAGED);
        let all = sheets.iter().map(|sheet| format!("`{}`", sheet.name)).join(", ");
        let Some(Sheet { name, .. }) = sheets.iter().find(|sheet| self.suits(sheet)) else {
            let wanted = self.sheet.map_or("that is visible".into(), |name| format!("`{name}`"));
            bail!("there is no sheet {wanted}; --sheet takes {all}");
        };
        if self.sheet.is_none() && sheets.len() > 1 {
            notes.push(format!("read the first sheet, `{name}`; --sheet NAME chooses among {all}"));
        }
        Ok(name.clone())
    }
}
