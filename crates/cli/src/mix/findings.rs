//! What `--check`, `--count` and `--summary` print, alone or together.

use std::io::{self, Write};

use serde::Serialize;

use super::{check::Checked, summary::Summarised};
use crate::{
    count::Counted,
    diagnostic,
    display::plural,
    output::{Output, Report, Tabular},
};

#[derive(Default, Serialize)]
pub struct Findings {
    #[serde(flatten)]
    pub checked: Option<Checked>,
    #[serde(flatten)]
    pub counted: Option<Counted>,
    #[serde(flatten)]
    pub summarised: Option<Summarised>,
}

impl Report for Findings {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        self.checked.iter().try_for_each(|checked| checked.text(out))?;
        self.counted.iter().try_for_each(|counted| counted.write("valid", out))?;
        if self.checked.is_some() && self.summarised.is_some() {
            writeln!(out)?;
        }
        self.summarised.iter().try_for_each(|summarised| summarised.text(out))
    }
}

impl Tabular for Findings {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        if let Some(summarised) = &self.summarised {
            if let Some(breaches @ 1..) = self.checked.as_ref().map(Checked::breaches) {
                let breaches = plural(breaches, "breach", "breaches");
                diagnostic::note(format!(
                    "not valid: {breaches}; leave out --summary to list them"
                ));
            }
            return summarised.csv(out);
        }
        self.checked.iter().try_for_each(|checked| checked.csv(out))?;
        self.counted.iter().try_for_each(|counted| counted.csv(out))
    }
}
