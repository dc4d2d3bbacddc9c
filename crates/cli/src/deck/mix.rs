//! `mix`.

use std::path::Path;

use anyhow::{Result, ensure};
use deck_core::Mix;
use itertools::Itertools;

use unicode_normalization::UnicodeNormalization;

use super::{sheet::Sheet, written};
use crate::{
    input::{InputFlags, LayoutFlags, Row},
    output::{Output, TableFlags},
    progress,
    seed::Seed,
};

#[derive(clap::Args)]
pub struct Args {
    /// A column in which neighbours must differ, by its heading or its number from 1; may be
    /// repeated
    #[arg(long, value_name = "COLUMN", required = true, num_args = 1..)]
    apart: Vec<String>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    output: TableFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        if let (None, [_, .., last]) = (&self.file.input, &self.apart[..]) {
            ensure!(
                !Path::new(last).is_file(),
                "--apart took `{last}` for a column; to read the file, pass -i {last}"
            );
        }
        let source = self.file.required(&[], "a table")?;
        let sheet = source.read(|log| Sheet::read(&source, &self.apart, &self.layout, log))?;
        let columns = sheet.columns.iter().copied().sorted().dedup().collect_vec();
        // An accent can be stored in one character or in two.
        let values = |row: &Row<'_>| -> Vec<String> {
            columns.iter().map(|&column| row.value(column).nfc().collect()).collect()
        };
        let mut mix = Mix::new(sheet.rows.iter().map(|row| (row, values(row))).collect());
        for (at, &column) in columns.iter().enumerate() {
            mix = mix.apart(&sheet.name(column), |(_, values)| &values[at]);
        }
        let shuffler = progress::during("preparing", || mix.shuffler())?;
        let mut rng = self.seed.rng()?;
        let order = progress::during("shuffling", || shuffler.shuffle(&mut rng))?;
        let rows = order.into_iter().map(|(row, _)| *row).collect_vec();
        Ok(written::print(&sheet, &rows, &self.output, out)?)
    }
}
