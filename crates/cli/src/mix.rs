//! `parlor mix`: trial lists, exams and playlists.

mod check;
mod column;
mod design_flags;
mod draw;
mod errors;
mod findings;
mod folder;
mod notes;
mod numbered;
mod rule_flags;
mod setup;
mod summary;
pub mod syntax;
mod table;
mod writer;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use deck_core::{Error, MAX_ROWS};
use itertools::{Itertools, chain};

use self::{
    check::Checked,
    findings::Findings,
    folder::Folder,
    summary::{CountedList, Summarised},
    syntax::up_to,
    writer::{Added, OutputFlags, Writer},
};
pub use self::{
    design_flags::DesignFlags,
    draw::note_stirred,
    errors::explain,
    setup::{Item, MixSetup},
    table::MixTable,
};
use crate::{
    count::Counted,
    diagnostic::{self, Diagnostic},
    exit::{Advice, Answer},
    input::{InputFlags, LayoutFlags, Source, Wanted},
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
  printf 'item,form\\n1,a\\n1,b\\n2,a\\n2,b\\n' | parlor mix --rotate item=form -n 2
  printf 'pupil\\nAl\\nBo\\nCy\\nDi\\n' | parlor mix --header-row 1 --assign team=2 --blocks team"
)]
pub struct Args {
    /// Make this many lists; without --out-dir they are one table, with a first column `list`
    #[arg(short = 'n', value_name = "COUNT", value_parser = up_to(MOST_LISTS))]
    list_count: Option<usize>,
    /// Write each list to a numbered file in this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, conflicts_with_all = ["check", "count"])]
    out_dir: Option<PathBuf>,
    /// Check the table as it stands, or each of its lists, and name each breach
    #[arg(long)]
    check: bool,
    /// Count the valid orders; rows with the same values in the ruled columns are interchangeable
    #[arg(long)]
    count: bool,
    /// Print how often each list has each value, or each combination of these columns' values
    #[arg(long, value_name = "COLUMN", num_args = 0..)]
    summary: Option<Vec<String>>,
    /// Give up rather than draw an order that is only approximately uniform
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
        ensure!(
            self.summary.is_none() || !self.count && self.out_dir.is_none(),
            "--summary prints counts instead of the lists; run it on its own, with the same --seed"
        );
        if let (None, [_, .., last]) = (&self.file.input, &self.design.rules.apart[..]) {
            ensure!(
                !Path::new(last).is_file(),
                "--apart took `{last}` for a column; to read the file, pass -i {last}"
            );
        }
        let source = self.file.table()?;
        let table = self.read(&source)?;
        let setup = if self.check { MixSetup::for_check } else { MixSetup::new };
        let setup = setup(&self.design, &table, self.exact)?;
        // A list that was chosen from a larger table may have only the empty cells of a column.
        if !(self.check && self.design.choose.leave_rows_out()) {
            setup.ensure_filled()?;
        }
        setup.note_empty_groups();
        let outcome = if self.check || self.count {
            self.examine(&setup, out)
        } else {
            notes::lists_mixed_again(&setup);
            self.draw(&setup, out).map(|()| Answer::Yes)
        };
        outcome.map_err(|error| match error.downcast_ref::<Error>() {
            Some(cause @ Error::TooFewToAssign { .. }) => {
                // A table that is checked is not the one to start from.
                let input = self.file.input.as_deref().filter(|_| !self.check);
                Diagnostic::new(cause)
                    .help(errors::copy_then_assign(&setup, input, self.list_count))
                    .into()
            }
            Some(cause) if !error.is::<Advice>() => errors::explain(cause.clone(), &setup, 0),
            _ => error,
        })
    }

    fn read<'a>(&self, source: &'a Source) -> Result<MixTable<'a>> {
        // Lists that are checked have their added columns. A table to make them of has not.
        let assigned = self.design.choose.assign.as_ref().map(|(name, _)| name.as_str());
        let added = chain(assigned, self.design.list_column.as_deref()).filter(|_| self.check);
        let to_be_assigned = assigned.filter(|_| !self.check);
        let summarised = self.summary.iter().flatten().map(|names| Wanted::Columns(names));
        let wanted = chain!(self.design.wanted(), summarised, added.map(Wanted::Column));
        let wanted = wanted.flat_map(|wanted| wanted.without(to_be_assigned)).collect_vec();

        let most_rows = if self.check { draw::MOST_ROWS } else { MAX_ROWS };
        let table = source.read(|log| {
            let table = MixTable::read(source, &wanted, &self.layout, most_rows, log)?;
            table.rows.iter().for_each(|row| log.check(table.ensure_width(row)));
            Ok(table)
        })?;
        if let Some(name) = to_be_assigned {
            ensure!(
                table.headed(name).is_none(),
                "the table has a column `{name}` already; give --assign another name"
            );
        }
        Ok(table)
    }

    fn examine(&self, setup: &MixSetup<'_>, out: &mut Output) -> Result<Answer> {
        let output = self.output.for_findings()?;
        ensure!(
            !(self.check && self.count && matches!(output.format, TableFormat::Csv)),
            "--check and --count give two tables, and CSV holds one; run them one at a time"
        );
        let has_a_task = !self.count && (self.design.has_a_design() || self.summary.is_some());
        if setup.rules.is_empty() && self.design.group.together.is_none() && !has_a_task {
            diagnostic::note(
                "no rule was given, so any order is valid, and all rows count as the same",
            );
        }
        let mut findings = if self.check { self.judge(setup)? } else { Findings::default() };
        let mut count = Ok(());
        if self.count {
            let mix = setup.whole_mix();
            let mut rng = self.seed.rng()?;
            let outcome = progress::during("counting", || mix.mixer()?.count(&mut rng));
            if outcome == Err(Error::GaveUp)
                && setup.rules.iter().any(|it| it.rule.limit().is_none())
            {
                let advice = "with --balance, --never, --n-back or --lead-in, a list of more than 10 \
                              rows can be counted only if it is evenly balanced in one column";
                return Err(anyhow!(Error::GaveUp).context(Advice(advice.into())));
            }
            findings.counted = Some(Counted::new(&outcome)?);
            count = outcome.map(drop);
        }
        out.print_table(&findings, &output)?;
        count?;
        Ok(if findings.checked.is_none_or(|it| it.valid) { Answer::Yes } else { Answer::No })
    }

    fn judge(&self, setup: &MixSetup<'_>) -> Result<Findings> {
        let lists = numbered::lists(setup, self.list_count)?;
        let unseen = [("exact", self.exact), ("seed", self.seed.seed.is_some())];
        let unseen = unseen.iter().filter(|(_, is_given)| *is_given && !self.count).map(|it| it.0);
        let checked = Checked::new(setup, &lists, &unseen.collect_vec(), self.count)?;
        let summarised = self.summary.as_ref().map(|named| {
            let rows = Vec::from_iter(0..setup.table.rows.len());
            let counted = lists.iter().map(|list| CountedList {
                name: list.as_json().unwrap_or(1.into()),
                rows: &rows[list.rows.clone()],
                assigned: None,
            });
            let numbering = lists.first().and_then(|list| list.column);
            Summarised::new(setup, named, numbering.as_slice(), counted)
        });
        Ok(Findings { checked: Some(checked), summarised: summarised.transpose()?, counted: None })
    }

    fn summarise(&self, setup: &MixSetup<'_>, named: &[String], out: &mut Output) -> Result<()> {
        let output = self.output.for_findings()?;
        let added = Added::new(setup, None)?;
        let lists = draw::lists(setup, &added, self.list_count, &self.seed)?;
        let counted = lists.iter().enumerate().map(|(number, list)| CountedList {
            name: (number + 1).into(),
            rows: &list.originals,
            assigned: added.assigned(list),
        });
        let summarised = Some(Summarised::new(setup, named, &[], counted)?);
        Ok(out.print_table(&Findings { summarised, ..Findings::default() }, &output)?)
    }

    fn draw(&self, setup: &MixSetup<'_>, out: &mut Output) -> Result<()> {
        if let Some(named) = &self.summary {
            return self.summarise(setup, named, out);
        }
        let count = self.list_count.unwrap_or(1);
        let share_a_table = self.list_count.is_some() && self.out_dir.is_none();
        let is_numbered = share_a_table || self.design.list_column.is_some();
        let added = Added::new(setup, is_numbered.then_some(count))?;
        let writer = Writer::new(setup.table, &added, &self.output)?;
        let folder = self.out_dir.as_ref().map(|it| Folder::new(it, count, &writer)).transpose()?;
        let lists = draw::lists(setup, &added, self.list_count, &self.seed)?;
        match folder {
            Some(folder) => folder.write(&lists, self.file.input.as_deref()),
            None => writer.print(&lists, out),
        }
    }
}
