//! Where a bank has the parts of a question, and a row of the table as a row of a bank.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use deck_core::{BankRow, KeyForm};
use itertools::{Itertools, chain};

use crate::{
    diagnostic::Diagnostic,
    display::{is_control, some_of},
    input::{CellKind, Fault, LayoutFlags, Row, Wanted, is_aiken, plain_list, text::is_blank},
    mix::{DesignFlags, MixTable, syntax},
};

#[derive(clap::Args)]
#[command(next_help_heading = "The bank")]
pub struct ColumnFlags {
    /// The question
    #[arg(long, value_name = "COLUMN")]
    question: Option<String>,
    /// Its choices, or one column with a list of them; a row with none is an open question
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    choices: Vec<String>,
    /// The right choices, such as B, AC or 1;3; if this is one of --choices, that one is right
    #[arg(long, value_name = "COLUMN")]
    key: Option<String>,
    /// How the keys are written [default: whichever of letter, number and text fits every row]
    #[arg(long, value_name = "FORM", value_enum, ignore_case = true)]
    key_as: Option<KeyAs>,
    /// Questions that share this text stay together, and it is printed once above them
    #[arg(long, value_name = "COLUMN")]
    pub passage: Option<String>,
    /// A cell of this column holds several choices, or values for a rule, with TEXT between them
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = syntax::separated)]
    pub split: Vec<(String, String)>,
}

#[derive(Clone, Copy, ValueEnum)]
enum KeyAs {
    /// A is the first choice
    Letter,
    /// 1 is the first choice
    Number,
    /// 0 is the first choice
    Index,
    /// The choice itself
    Text,
}

impl ColumnFlags {
    /// The columns that only an exam names.
    pub fn wanted(&self) -> impl Iterator<Item = Wanted<'_>> {
        let choices = self.choices.iter().map(|names| Wanted::Columns(names));
        chain(&self.question, &self.key).map(|name| Wanted::Column(name)).chain(choices)
    }

    fn key_form(&self) -> Option<KeyForm> {
        self.key_as.map(|flag| match flag {
            KeyAs::Letter => KeyForm::Letter,
            KeyAs::Number => KeyForm::Number,
            KeyAs::Index => KeyForm::Index,
            KeyAs::Text => KeyForm::Text,
        })
    }
}

pub struct Columns {
    pub question: usize,
    pub choices: Vec<usize>,
    pub key: usize,
    /// Unless it is left to be guessed.
    pub key_form: Option<KeyForm>,
    /// That of `--passage` or `--together`.
    passage: Option<usize>,
    /// What stands between the choices, if they are in one column and not in brackets.
    separator: Option<String>,
}

impl Columns {
    /// `table` must have been read for the columns that the `flags` and the `design` want.
    pub fn find(
        flags: &ColumnFlags,
        design: &DesignFlags,
        table: &MixTable<'_>,
        layout: &LayoutFlags,
    ) -> Result<Self> {
        let named = table.find_each(&flags.choices).iter().map(|it| it.column).collect_vec();
        let last = table.width().saturating_sub(1);
        let is_aiken = is_aiken(table.source, layout);
        let (question, choices, key) = match (&flags.question, &flags.key) {
            (Some(question), Some(key)) if !named.is_empty() => {
                (table.column(question), named, table.column(key))
            }
            (None, None) if is_aiken && named.is_empty() => (0, Vec::from_iter(1..last), last),
            _ => {
                let headings = some_of((0..table.width()).map(|column| table.name(column)));
                let message = "name the bank's columns with --question, --choices and --key";
                bail!(Diagnostic::new(message).help(format!("the columns are {headings}")));
            }
        };
        let passage = design.group.together.as_ref().map(|name| table.column(name));
        let shown_passage = passage.filter(|_| flags.passage.is_some());
        let printed = chain!([question], choices.iter().copied(), shown_passage);
        if let Some(column) = printed.duplicates().next() {
            bail!("{} is named twice, and would be printed twice", table.name(column));
        }
        ensure!(
            key != question && Some(key) != shown_passage && choices != [key],
            "--key names a column that is printed on the papers"
        );
        ensure!(
            flags.key_as.is_none() || !choices.contains(&key),
            "--key names one of the choices, so there are no keys for --key-as to read"
        );
        let splits = flags.split.iter().filter(|(name, _)| choices.contains(&table.column(name)));
        let separators = splits.map(|(_, separator)| separator.clone()).collect_vec();
        ensure!(
            separators.is_empty()
                || separators.len() == 1 && choices.iter().filter(|&&it| it != key).count() == 1,
            "--split takes one separator, for one column that holds all the choices or all the wrong ones"
        );
        let separator = separators.into_iter().next();
        let key_form = flags.key_form().or(is_aiken.then_some(KeyForm::Letter));
        Ok(Self { question, choices, key, key_form, passage, separator })
    }

    /// The column that has the choice at this `place`.
    pub fn of_choice(&self, place: usize) -> usize {
        self.choices[place.min(self.choices.len() - 1)]
    }

    /// In `|red|green`, the key `B` could mean either colour.
    fn split<'a>(
        &self,
        row: &'a Row<'_>,
        column: usize,
        separator: &str,
    ) -> Result<Vec<&'a str>, Fault> {
        let choices = text(row, column).split(separator).collect_vec();
        let starts_empty = choices[0].is_empty() && choices.iter().any(|it| !it.trim().is_empty());
        if starts_empty && self.key_form != Some(KeyForm::Text) {
            let message =
                "this cell begins with the separator, so it is not clear which choice is the first";
            let help = "remove it, or pass --key-as text if the keys are the choices themselves";
            return Err(Fault::new(&row.place(column), message).help(help));
        }
        Ok(choices)
    }

    /// One cell may hold all the choices, or all but a right one that has a column of its own.
    fn choices_in<'a>(&self, row: &'a Row<'_>) -> Result<Vec<Cow<'a, str>>, Fault> {
        let is_alone = self.choices.len() == 1;
        let has_others = self.choices.len() == 2 && self.choices.contains(&self.key);
        let in_cell = |&column: &usize| -> Result<Vec<Cow<'a, str>>, Fault> {
            let is_listed = if is_alone {
                !text(row, column).is_empty()
            } else {
                has_others && is_nested(row, column) && !is_nested(row, self.key)
            };
            Ok(match &self.separator {
                Some(separator) if column != self.key => {
                    self.split(row, column, separator)?.into_iter().map(Cow::from).collect()
                }
                _ if is_listed => {
                    let listed = list(row, column).map_err(|fault| fault.help(ONE_COLUMN))?;
                    listed.into_iter().map(Cow::from).collect()
                }
                _ => vec![text(row, column).into()],
            })
        };
        self.choices.iter().map(in_cell).flatten_ok().collect()
    }

    pub fn bank_row(&self, row: &Row<'_>) -> Result<BankRow, Fault> {
        let choices = self.choices_in(row)?;
        let choices = choices.iter().map(|choice| &**choice).collect_vec();
        let question = text(row, self.question);
        let is_listed = is_nested(row, self.key);
        let bank_row = match self.choices.iter().position(|&column| column == self.key) {
            Some(0) => BankRow::with_right_choice(question, &choices, 0),
            // The choices before it may have come from one cell.
            Some(right) => {
                let after = self.choices.len() - right;
                BankRow::with_right_choice(question, &choices, choices.len() - after)
            }
            None if is_listed => BankRow::new(question, &choices, &list(row, self.key)?.join("\n")),
            None => BankRow::new(question, &choices, text(row, self.key)),
        };
        Ok(bank_row.on_passage(self.passage.map_or("", |column| text(row, column))))
    }
}

const ONE_COLUMN: &str = "name each column of choices after --choices, or say what stands between \
                          them in this one, as in --split 'COLUMN=|'";

/// Unlike a cell's value, this keeps its quotes: `"1"` and `1` are different choices. It keeps
/// direction marks too, which say how it is to be printed.
fn text<'a>(row: &'a Row<'_>, column: usize) -> &'a str {
    let text = row.cells.get(column).map_or("", |cell| &cell.text);
    let is_padding = |c: char| c.is_whitespace() || is_blank(c) && !is_control(c);
    if text.chars().all(is_blank) { "" } else { text.trim_matches(is_padding) }
}

fn is_nested(row: &Row<'_>, column: usize) -> bool {
    row.cells.get(column).is_some_and(|cell| cell.kind == CellKind::Nested)
}

fn list(row: &Row<'_>, column: usize) -> Result<Vec<String>, Fault> {
    let expected = r#"expected a list such as ["red", "green"]"#;
    plain_list(text(row, column)).ok_or_else(|| Fault::new(&row.place(column), expected))
}
