//! `parlor exam`: versions of an exam and their keys, from a question bank.

mod bank;
mod columns;
mod csv;
mod direction;
mod flags;
mod folder;
mod notes;
mod pages;
mod text;
mod versions;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::NonEmptyStringValueParser;
use deck_core::{Bank, Fairness, MAX_ROWS, MarkedText, Mixer, Version, seeded};
use itertools::{Itertools, chain};

use self::{
    columns::{ColumnFlags, Columns},
    flags::VersionFlags,
    folder::Folder,
    versions::{PARLOR_VERSION, Paper, Versions},
};
use crate::{
    diagnostic,
    input::{InputFlags, LayoutFlags},
    mix::{Item, MixSetup, MixTable, explain, note_stirred},
    output::{Output, TableFlags},
    progress,
    seed::Seed,
};

/// The most questions, and bytes of their text, in all versions together.
const MOST_QUESTIONS: usize = 500_000;
const MOST_BYTES: usize = 128 << 20;

#[derive(clap::Args)]
#[command(after_help = "A COLUMN is a heading, or a number from 1. An Aiken file needs none.

Examples:
  printf 'Q,A,B,C,Key\\n2 + 3?,4,5,6,B\\n' | parlor exam --question Q --choices A B C --key Key
  printf '2 + 3?\\nA. 4\\nB. 5\\nANSWER: B\\n' | parlor exam -n 4 --title Sums --out-dir sums && ls sums")]
pub struct Args {
    /// What heads each paper, such as the course and the unit
    #[arg(long, value_name = "TEXT", default_value = "Exam")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    title: String,
    /// Write papers.html, keys.html and keys.csv to this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, conflicts_with = "format")]
    out_dir: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    columns: ColumnFlags,
    #[command(flatten)]
    versions: VersionFlags,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    output: TableFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let folder = self.out_dir.as_deref().map(Folder::new).transpose()?;
        let mut design = self.versions.design(&self.columns);
        design.ensure_meaningful(false)?;

        let source = self.file.table_as_shown()?;
        let wanted = chain(self.columns.wanted(), design.wanted()).collect_vec();
        let mut table =
            source.read(|log| MixTable::read(&source, &wanted, &self.layout, MAX_ROWS, log))?;
        let columns = Columns::find(&self.columns, &design, &table, &self.layout)?;
        ensure!(
            !(self.versions.keep_choices && columns.has_right_choice()),
            "--keep-choices would put the right choice in the same place in every question, since \
             it has a column of its own"
        );
        let reader = self.versions.bank_reader(&self.columns);
        let bank = bank::read(&mut table, &columns, reader)?;
        if !self.versions.keep_choices {
            notes::held(&bank, &table);
        }

        // The choices have been split, and `mix` splits only for its rules.
        design.split.retain(|(name, _)| !columns.choices.contains(&table.column(name)));
        let setup = MixSetup::new(&design, &table, false)?;
        setup.ensure_filled()?;
        setup.note_empty_groups();
        let mix = setup.whole_mix();
        let mix = if design.group.together.is_some() { mix.sample_by_rows() } else { mix };
        let mixer = progress::during("preparing", || mix.mixer());
        let mixer = mixer.map_err(|error| explain(error, &setup, 0))?;
        notes::passages_past_quota(&bank, &setup);

        let seed = self.seed.given_or_drawn()?;
        let versions = self.draw(&bank, &setup, &mixer, seed)?;
        if folder.is_none() {
            notes::marks_lost(&versions);
        }
        let paper = |(number, version)| Paper::new(number, version, self.columns.passage.is_some());
        let versions = (1..).zip(&versions).map(paper).collect();
        let versions =
            Versions { title: &self.title, seed, parlor_version: PARLOR_VERSION, versions };
        if self.seed.seed.is_none() {
            diagnostic::note(format!(
                "to make the same versions again, pass --seed {seed} to Parlor {PARLOR_VERSION}"
            ));
        }
        match folder {
            Some(folder) => folder.write(&versions, self.output.bom),
            None => Ok(out.print_table(&versions, &self.output)?),
        }
    }

    fn draw<'a>(
        &self,
        bank: &'a Bank,
        setup: &MixSetup<'_>,
        mixer: &'a Mixer<Item<'_>>,
        seed: u64,
    ) -> Result<Vec<Version<'a>>> {
        let count = self.versions.count;
        let mut rng = seeded(seed);
        let question = |item: &Item<'_>| &bank.questions()[item.index];
        let drawn = self.versions.exam().versions(mixer, question, &mut rng).take(count);
        let checked = |version: Result<Version<'a>, _>| {
            let version = version.map_err(|error| explain(error, setup, 0))?;
            ensure_room(&version, count).map(|()| version)
        };
        let versions: Vec<_> = progress::counting("mixing", count as u64, |bar| {
            bar.wrap_iter(drawn).map(checked).try_collect()
        })?;
        let stirred = versions.iter().filter(|it| it.fairness() == Fairness::Stirred).count();
        note_stirred(stirred, count);
        Ok(versions)
    }
}

/// Refuses as soon as one version shows that `count` of its size are too much.
fn ensure_room(version: &Version<'_>, count: usize) -> Result<()> {
    let questions = version.questions().len() * count;
    ensure!(
        questions <= MOST_QUESTIONS,
        "that makes {questions} questions in all versions together; the limit is {MOST_QUESTIONS}"
    );
    let passages = version.by_passage().map(|run| run[0].question().passage());
    let texts = version.questions().iter().flat_map(|printed| {
        let question = printed.question();
        chain!([question.text()], question.choices(), question.open_answer().map(MarkedText::plain))
    });
    let bytes: usize = chain(passages, texts).map(str::len).sum();
    ensure!(
        bytes.saturating_mul(count) <= MOST_BYTES,
        "the limit for the text of all versions together is {} MiB",
        MOST_BYTES >> 20
    );
    Ok(())
}
