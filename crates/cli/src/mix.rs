//! `parlor mix`: trial lists, exams and playlists.

mod check;
mod design_flags;
mod draw;
mod errors;
mod findings;
mod folder;
mod numbered;
mod rule_flags;
mod setup;
mod syntax;
mod table;
mod wanted;
mod writer;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use deck_core::{Error, MAX_ROWS};

use self::{
    check::Checked,
    design_flags::DesignFlags,
    findings::Findings,
    folder::Folder,
    setup::MixSetup,
    syntax::up_to,
    table::MixTable,
    writer::{Added, OutputFlags, Writer},
};
use crate::{
    count::Counted,
    diagnostic,
    exit::{Advice, Answer},
    input::{InputFlags, LayoutFlags},
    output::{Output, TableFormat},
    progress,
    seed::Seed,
};

const MOST_LISTS: usize = 10_000;

#[derive(clap::Args)]
#[command(
    after_help = "A COLUMN is a heading, or a number from 1. The flags combine, and rules may be repeated.

Examples:
  printf 'song,artist\\nA,Davis\\nB,Davis\\nC,Monk\\n' | parlor mix --apart artist
  printf 'task\\ncolour\\nshape\\n' | parlor mix --repeat 10 --balance task --max-run task=3
  printf 'item,form\\n1,a\\n1,b\\n2,a\\n2,b\\n' | parlor mix --rotate item=form -n 2"
)]
pub struct Args {
    /// Make this many lists; without --out-dir they are one table, with a first column `list`
    #[arg(short = 'n', value_name = "COUNT", value_parser = up_to(MOST_LISTS))]
    lists: Option<usize>,
    /// Write each list to a numbered file in this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, conflicts_with_all = ["check", "count"])]
    out_dir: Option<PathBuf>,
    /// Judge the table as it stands, or each of its lists, and name each breach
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
    design: DesignFlags,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<Answer> {
        self.design.ensure_meaningful(self.count)?;
        if let (None, [_, .., last]) = (&self.file.input, &self.design.rules.apart[..]) {
            ensure!(
                !Path::new(last).is_file(),
                "--apart took `{last}` for a column; to read the file, pass -i {last}"
            );
        }
        let source = self.file.table()?;
        let most_rows = if self.check { draw::MOST_ROWS } else { MAX_ROWS };
        let wanted = self.design.wanted();
        let table =
            source.read(|log| MixTable::read(&source, &wanted, &self.layout, most_rows, log))?;
        let setup = MixSetup::new(&self.design, &table, self.exact)?;
        // A list that was chosen from a larger table may have only the empty cells of a column.
        if !(self.check && self.design.choose.leave_rows_out()) {
            setup.ensure_filled()?;
        }
        setup.note_empty_groups();
        let outcome = if self.check || self.count {
            self.examine(&setup, out)
        } else {
            self.draw(&setup, out).map(|()| Answer::Yes)
        };
        outcome.map_err(|error| match error.downcast_ref::<Error>() {
            Some(cause) if !error.is::<Advice>() => errors::explain(cause.clone(), &setup, 0),
            _ => error,
        })
    }

    fn examine(&self, setup: &MixSetup<'_>, out: &mut Output) -> Result<Answer> {
        let output = self.output.for_findings()?;
        ensure!(
            !(self.check && self.count && matches!(output.format, TableFormat::Csv)),
            "--check and --count give two tables, and CSV holds one; run them one at a time"
        );
        if setup.rules.is_empty() && self.design.group.together.is_none() {
            diagnostic::note("with no rule on the order, all rows are alike");
        }
        let checked = self.check.then(|| Checked::new(setup, self.lists)).transpose()?;
        let mut findings = Findings { checked, counted: None };
        let mut count = Ok(());
        if self.count {
            let mix = draw::patient_if_seeded(setup, self.seed.seed.is_some());
            let mut rng = self.seed.rng()?;
            let outcome = progress::during("counting", || mix.mixer()?.count(&mut rng));
            if outcome == Err(Error::GaveUp)
                && setup.rules.iter().any(|it| it.rule.limit().is_none())
            {
                let advice = "under these rules, only lists of up to 10 rows are sure to be counted, and those in \
                     which one column of equally common values is balanced exactly";
                return Err(anyhow!(Error::GaveUp).context(Advice(advice.into())));
            }
            findings.counted = Some(Counted::new(&outcome)?);
            count = outcome.map(drop);
        }
        out.print_table(&findings, &output)?;
        count?;
        Ok(if findings.checked.is_none_or(|it| it.valid) { Answer::Yes } else { Answer::No })
    }

    fn draw(&self, setup: &MixSetup<'_>, out: &mut Output) -> Result<()> {
        let added = Added::new(setup, self.lists.filter(|_| self.out_dir.is_none()))?;
        let writer = Writer::new(setup.table, &added, &self.output)?;
        let count = self.lists.unwrap_or(1);
        let folder = self.out_dir.as_ref().map(|it| Folder::new(it, count, &writer)).transpose()?;
        let lists = draw::lists(setup, &added, self.lists, &self.seed)?;
        match folder {
            Some(folder) => folder.write(&lists),
            None => writer.print(&lists, out),
        }
    }
}
