//! `mix`.

use std::{io::Write, path::Path};

use anyhow::{Result, ensure};
use deck_core::Mix;
use itertools::Itertools;

use super::sheet::Sheet;
use crate::{
    input::InputFlag,
    output::{FormatFlag, Output, Streamed, TableFormat, escape_all_but_layout},
    progress,
    seed::Seed,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: InputFlag,
    /// A column in which neighbours must differ, by its heading or its number from 1; may be
    /// repeated
    #[arg(long, value_name = "COLUMN", required = true, num_args = 1..)]
    apart: Vec<String>,
    /// The first row is data, not headings
    #[arg(long)]
    no_header: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    output: FormatFlag<TableFormat>,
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
        let sheet =
            progress::during("reading", || Sheet::read(&source, &self.apart, !self.no_header))?;
        let mix = Mix::new(sheet.lines.iter().collect());
        let mix = sheet
            .columns
            .iter()
            .enumerate()
            .fold(mix, |mix, (at, name)| mix.apart(name, |line| &line.values[at]));
        let (shuffler, mut rng) =
            (progress::during("preparing", || mix.shuffler())?, self.seed.rng()?);
        let order = progress::during("shuffling", || shuffler.shuffle(&mut rng))?;

        let rows = sheet.header.into_iter().chain(order.iter().map(|line| line.raw));
        if self.output.format == TableFormat::Json {
            let cells =
                |raw| sheet.rows.cells_of(raw).into_iter().map(|cell| cell.text).collect_vec();
            return Ok(out.json(&Streamed(rows.map(cells)))?);
        }
        // The rows are the user's data, not our report: only a terminal needs protecting from them.
        for row in rows {
            let row = if out.is_terminal { escape_all_but_layout(row) } else { row.into() };
            writeln!(out, "{row}")?;
        }
        Ok(())
    }
}
