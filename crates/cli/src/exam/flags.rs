//! The flags that say what a version is. Most are those of `mix`, in a teacher's words.

use deck_core::{BankReader, Exam};

use super::columns::ColumnFlags;
use crate::mix::{DesignFlags, syntax};

const MOST_VERSIONS: usize = 10_000;

#[derive(clap::Args)]
#[command(next_help_heading = "The versions")]
pub struct VersionFlags {
    /// Make this many versions
    #[arg(short = 'n', value_name = "COUNT", default_value_t = 1)]
    #[arg(value_parser = syntax::up_to(MOST_VERSIONS))]
    pub count: usize,
    /// Draw K questions for each version, in all or for each value of a column; COLUMN:VALUE=K is a
    /// quota for one value, and may be repeated
    #[arg(long, value_name = "[COLUMN=]K", value_parser = syntax::sample)]
    sample: Vec<(Option<String>, usize)>,
    /// Sample the questions that earlier versions have used least, so that versions overlap little
    #[arg(long)]
    spread: bool,
    /// Questions that share a value stay together in their order
    #[arg(long, value_name = "COLUMN", conflicts_with = "passage")]
    together: Option<String>,
    /// Questions are mixed within their block, and the blocks keep their order
    #[arg(long, value_name = "COLUMN")]
    blocks: Option<String>,
    /// Neighbours differ in this column
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    apart: Vec<String>,
    /// At most N questions in a row share a value; COLUMN:VALUE=N binds only that value
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = syntax::sized)]
    max_run: Vec<syntax::ColumnAndSize>,
    /// Leave the questions in the bank's order, and shuffle only the choices
    #[arg(long, conflicts_with_all = ["blocks", "apart", "max_run"])]
    keep_order: bool,
    /// Leave every question's choices in the bank's order
    #[arg(long, conflicts_with = "even_key")]
    pub keep_choices: bool,
    /// Make each letter the right one equally often in a version
    #[arg(long)]
    even_key: bool,
    /// A choice that contains TEXT keeps its place, and none moves past it, as with `All of the above`
    #[arg(long, value_name = "TEXT", num_args = 1.., value_parser = pinned_text)]
    pin: Vec<String>,
}

fn pinned_text(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("expected part of a choice") } else { Ok(text.to_owned()) }
}

impl VersionFlags {
    /// The flags under which `mix` would choose and order the questions.
    pub fn design(&self, columns: &ColumnFlags) -> DesignFlags {
        let mut design = DesignFlags::default();
        design.choose.sample.clone_from(&self.sample);
        design.choose.spread = self.spread;
        design.group.together = columns.passage.clone().or_else(|| self.together.clone());
        design.group.blocks.clone_from(&self.blocks);
        design.rules.apart.clone_from(&self.apart);
        design.rules.max_run.clone_from(&self.max_run);
        design.split.clone_from(&columns.split);
        design
    }

    pub fn bank_reader(&self, columns: &ColumnFlags) -> BankReader {
        let reader = self.pin.iter().fold(BankReader::new(), |reader, text| reader.pin(text));
        let reader = if self.keep_choices { reader.keep_choices() } else { reader };
        if columns.skip_invalid { reader.skip_invalid() } else { reader }
    }

    pub fn exam(&self) -> Exam {
        let exam = if self.even_key { Exam::new().even_key() } else { Exam::new() };
        if self.keep_order { exam.keep_order() } else { exam }
    }
}
