//! `mix`.

mod advice;
mod findings;
mod folder;
mod rules;
mod sheet;
mod wanted;
mod writer;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use deck_core::{Error, MAX_ITEMS, Mix, Order};
use itertools::Itertools;

use self::{
    findings::{Checked, Findings},
    folder::Folder,
    rules::{Item, RuleFlags, Rules, up_to},
    sheet::Sheet,
    writer::{LIST, List, OutputFlags, Writer},
};
use crate::{
    count::Counted,
    diagnostic,
    exit::{Advice, Answer},
    input::{InputFlags, LayoutFlags},
    output::{Output, plural},
    progress,
    seed::Seed,
};

/// The most lists, and the most rows and bytes in all of them together.
const MOST_LISTS: usize = 10_000;
const MOST_ROWS: usize = 10_000_000;
const MOST_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Draw this many lists; without --out-dir they are one table, with a first column `list`
    #[arg(short = 'n', value_name = "COUNT", value_parser = up_to(MOST_LISTS))]
    lists: Option<usize>,
    /// Write each list to a numbered file in this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, conflicts_with_all = ["check", "count"])]
    out_dir: Option<PathBuf>,
    /// Judge the table as it stands, and name each breach; with -n, judge each of its lists
    #[arg(long)]
    check: bool,
    /// Count the valid orders; rows with the same values in the ruled columns are interchangeable
    #[arg(long)]
    count: bool,
    /// Give up rather than draw an order that is not provably uniform
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<Answer> {
        if let (None, [_, .., last]) = (&self.file.input, &self.rules.apart[..]) {
            ensure!(
                !Path::new(last).is_file(),
                "--apart took `{last}` for a column; to read the file, pass -i {last}"
            );
        }
        let source = self.file.table()?;
        let sheet = source
            .read(|log| Sheet::read(&source, &self.rules.wanted(), &self.layout, MAX_ITEMS, log))?;
        let rules = self.rules.find(&sheet);
        let outcome = if self.check || self.count {
            self.examine(&sheet, &rules, out)
        } else {
            self.draw(&sheet, &rules, out).map(|()| Answer::Yes)
        };
        outcome.map_err(|error| match error.downcast() {
            Ok(error @ Error::GaveUp) if self.exact => {
                anyhow::Error::new(error).context(Advice("try without --exact".to_owned()))
            }
            Ok(error) => advice::explain(error, &rules, &sheet),
            Err(other) => other,
        })
    }

    fn mix(&self, sheet: &Sheet<'_>, rules: &Rules<'_>) -> Result<Mix<Item>> {
        let rows = sheet.rows.len().saturating_mul(self.rules.repeat * self.rules.passes);
        ensure!(
            rows <= MAX_ITEMS,
            "--repeat and --passes make {rows} rows; {}",
            Error::TooManyItems
        );
        let mix = rules.mix(0..sheet.rows.len());
        Ok(match self.seed.seed {
            _ if self.exact => mix.exact(),
            // A seed's order is fixed for good, however long the method that gave it takes.
            Some(_) if self.rules.repeat == 1 => mix.patient(),
            _ => mix,
        })
    }

    fn examine(&self, sheet: &Sheet<'_>, rules: &Rules<'_>, out: &mut Output) -> Result<Answer> {
        let output = self.output.for_findings()?;
        if rules.all.is_empty() {
            diagnostic::note("with no --apart, --max-run or --gap, all rows are alike");
        }
        let mut findings = Findings { checked: None, counted: None };
        if self.check {
            let is_numbered = self.lists.is_some() && sheet.heading(0).is_none_or(|it| it == LIST);
            let lists = sheet.rows.chunk_by(|a, b| !is_numbered || a.value(0) == b.value(0));
            findings.checked = Some(Checked::new(&lists.collect_vec(), rules)?);
        }
        let mut count = Ok(());
        if self.count {
            let mix = self.mix(sheet, rules)?;
            let mut rng = self.seed.rng()?;
            let outcome = progress::during("counting", || mix.mixer()?.count(&mut rng));
            findings.counted = Some(Counted::new(&outcome)?);
            count = outcome.map(drop);
        }
        out.print_table(&findings, &output)?;
        count?;
        Ok(if findings.checked.is_none_or(|it| it.valid) { Answer::Yes } else { Answer::No })
    }

    fn draw(&self, sheet: &Sheet<'_>, rules: &Rules<'_>, out: &mut Output) -> Result<()> {
        let mix = self.mix(sheet, rules)?;
        let lists = self.lists.unwrap_or(1);
        let is_numbered = self.lists.is_some() && self.out_dir.is_none();
        self.ensure_room(sheet)?;
        let writer = Writer::new(sheet, &self.output, is_numbered, &[])?;
        let folder = self.out_dir.as_ref().map(|it| Folder::new(it, lists, &writer)).transpose()?;

        let mixer = progress::during("preparing", || mix.mixer())?;
        let mut rng = self.seed.rng()?;
        let orders: Vec<Order<'_, _>> =
            progress::during("mixing", || mixer.orders(&mut rng).take(lists).try_collect())?;
        advice::note_orders(&orders, rules);

        let list = |order: &Order<'_, Item>| List {
            rows: order.iter().map(|item| item.row).collect(),
            added: Vec::new(),
        };
        let lists = orders.iter().map(list).collect_vec();
        match folder {
            Some(folder) => folder.write(&lists),
            None => writer.print(&lists, out),
        }
    }

    fn ensure_room(&self, sheet: &Sheet<'_>) -> Result<()> {
        let copies = self.lists.unwrap_or(1).saturating_mul(self.rules.repeat * self.rules.passes);
        let rows = sheet.rows.len().saturating_mul(copies);
        let bytes =
            sheet.rows.iter().map(|row| row.span.len()).sum::<usize>().saturating_mul(copies);
        ensure!(
            rows <= MOST_ROWS,
            "that makes {}; the limit is {MOST_ROWS}",
            plural(rows, "row", "rows")
        );
        ensure!(
            copies == 1 || bytes <= MOST_BYTES,
            "the limit for all lists together is {} MiB",
            MOST_BYTES >> 20
        );
        Ok(())
    }
}
