//! What `--check` and `--count` print, alone or together.

use std::io;

use serde::Serialize;

use super::check::Checked;
use crate::{
    count::Counted,
    output::{Output, Report, Tabular},
};

#[derive(Serialize)]
pub struct Findings {
    #[serde(flatten)]
    pub checked: Option<Checked>,
    #[serde(flatten)]
    pub counted: Option<Counted>,
}

impl Report for Findings {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        self.checked.iter().try_for_each(|checked| checked.text(out))?;
        self.counted.iter().try_for_each(|counted| counted.write("valid", out))
    }
}

impl Tabular for Findings {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        self.checked.iter().try_for_each(|checked| checked.csv(out))?;
        self.counted.iter().try_for_each(|counted| counted.csv(out))
    }
}
