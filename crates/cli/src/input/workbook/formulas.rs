//! Formulas that were never calculated. A program that writes a formula cannot know its result, and
//! saves nothing or 0 in its place. Only an xlsx file tells those from true results.

use anyhow::{Result, bail};
use calamine::Data;

use super::address::Address;

const REMEDY: &str = "open the workbook, recalculate it and save it again";

/// The saved results of a sheet's formulas.
#[derive(Default)]
pub struct Formulas {
    first_without_result: Option<Address>,
    /// The first whose result is 0 or empty text.
    first_blank: Option<Address>,
    has_other_results: bool,
}

impl Formulas {
    pub fn add(&mut self, address: Address, result: &Data) {
        match result {
            Data::Empty => _ = self.first_without_result.get_or_insert(address),
            Data::Int(0) | Data::Float(0.0) => _ = self.first_blank.get_or_insert(address),
            Data::DateTime(it) if it.as_f64() == 0.0 => _ = self.first_blank.get_or_insert(address),
            Data::String(text) if text.is_empty() => _ = self.first_blank.get_or_insert(address),
            _ => self.has_other_results = true,
        }
    }

    fn first_doubtful(&self) -> Option<Address> {
        self.first_without_result.or(self.first_blank.filter(|_| !self.has_other_results))
    }

    /// Refuses what an xlsx file shows to be uncalculated.
    pub fn ensure_calculated(&self, awaits_calculation: bool) -> Result<()> {
        match if awaits_calculation { self.first_doubtful() } else { self.first_without_result } {
            Some(address) => bail!("the formula in {address} was never calculated; {REMEDY}"),
            None => Ok(()),
        }
    }

    pub fn note(&self) -> Option<String> {
        let address = self.first_doubtful()?;
        Some(format!(
            "the formula in {address} gives 0 or nothing, as one does that was never calculated; if \
             that is wrong, {REMEDY}"
        ))
    }
}
