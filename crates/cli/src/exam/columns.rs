//! Where a bank has the parts of a question, and a row of the table as a row of a bank.

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use deck_core::{BankRow, KeyForm, MarkedText};
use itertools::{Itertools, chain};

use crate::{
    diagnostic::Diagnostic,
    display::some_of,
    input::{
        CellKind, Fault, LayoutFlags, Row, Source, Span, Wanted, is_aiken, plain_list,
        text::is_blank,
    },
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
    /// How the keys are written [default: the one form that fits them]
    #[arg(long, value_name = "FORM", value_enum, ignore_case = true)]
    key_as: Option<KeyAs>,
    /// Questions that share this text stay together, and it is printed once above them
    #[arg(long, value_name = "COLUMN")]
    pub passage: Option<String>,
    /// A cell of this column holds several choices, or values for a rule, with TEXT between them
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = syntax::separated)]
    pub split: Vec<(String, String)>,
    /// Leave out the faulty rows, and list them
    #[arg(long)]
    pub skip_invalid: bool,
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
}

impl From<KeyAs> for KeyForm {
    fn from(flag: KeyAs) -> Self {
        match flag {
            KeyAs::Letter => Self::Letter,
            KeyAs::Number => Self::Number,
            KeyAs::Index => Self::Index,
            KeyAs::Text => Self::Text,
        }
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
    shows_passage: bool,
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
        let key_form = flags.key_as.map(KeyForm::from).or(is_aiken.then_some(KeyForm::Letter));
        Ok(Self {
            question,
            choices,
            key,
            key_form,
            passage,
            shows_passage: shown_passage.is_some(),
            separator,
        })
    }

    /// The column that has the choice at this `place`.
    pub fn choice_at(&self, place: usize) -> usize {
        self.choices[place.min(self.choices.len() - 1)]
    }

    /// Whether the right choice has a column of its own.
    pub fn has_right_choice(&self) -> bool {
        self.choices.contains(&self.key)
    }

    /// Whether this cell is on the papers, or among the keys as an open question's answer.
    fn is_printed(&self, row: &Row<'_>, column: usize) -> bool {
        let is_open = || self.choices.iter().all(|&choice| row.value(choice).is_empty());
        column == self.question
            || self.choices.contains(&column)
            || self.shows_passage && self.passage == Some(column)
            || column == self.key && is_open()
    }

    /// Whether the bank has any use for this column.
    pub fn is_read(&self, column: usize) -> bool {
        chain!([&self.question, &self.key], &self.choices, &self.passage).contains(&column)
    }

    /// The heading of each choice, unless they are all in one column.
    pub fn choice_headings<'t>(&self, table: &'t MixTable<'_>) -> Vec<&'t str> {
        let columns = self.choices.iter().filter(|_| self.choices.len() > 1);
        columns.map(|&column| table.heading(column).unwrap_or("")).collect()
    }

    /// A `row` of the table in `source`, as a row of the bank.
    pub fn bank_row(&self, source: &Source, row: &Row<'_>) -> Result<BankRow, Fault> {
        let text = |column| self.text(source, row, column);
        let in_cells =
            self.choices.iter().map(|&column| self.choices_in(text(column)?, row, column));
        let in_cells: Vec<_> = in_cells.try_collect()?;
        let own_column = self.choices.iter().position(|&column| column == self.key);
        let right = own_column.map(|place| in_cells[..place].iter().map(Vec::len).sum());
        let (question, choices) = (text(self.question)?, in_cells.into_iter().concat());
        let bank_row = match right {
            Some(right) => BankRow::with_right_choice(question, &choices, right),
            None if is_nested(row, self.key) => {
                BankRow::new(question, &choices, (&list(row, self.key)?.join("\n")).into())
            }
            None => BankRow::new(question, &choices, text(self.key)?),
        };
        Ok(bank_row.on_passage(self.passage.map(text).transpose()?.unwrap_or_default()))
    }

    fn text(&self, source: &Source, row: &Row<'_>, column: usize) -> Result<MarkedText, Fault> {
        match source.worksheet().map(|sheet| sheet.printed(row, column)) {
            Some(printed) if printed.is_ok() || self.is_printed(row, column) => printed,
            _ => Ok(written(row, column).into()),
        }
    }

    /// One cell may hold all the choices, or all but a right one that has a column of its own.
    fn choices_in(
        &self,
        text: MarkedText,
        row: &Row<'_>,
        column: usize,
    ) -> Result<Vec<MarkedText>, Fault> {
        let is_listed = match self.choices.len() {
            1 => !is_empty(&text),
            2 => self.has_right_choice() && is_nested(row, column) && !is_nested(row, self.key),
            _ => false,
        };
        match &self.separator {
            Some(separator) if column != self.key => {
                let parts = text.split(separator);
                self.ensure_first_is_clear(&parts, &row.place(column)).map(|()| parts)
            }
            _ if is_listed => {
                let listed = list(row, column).map_err(|fault| fault.help(ONE_COLUMN))?;
                Ok(listed.iter().map_into().collect())
            }
            _ => Ok(vec![text]),
        }
    }

    /// In `|red|green`, the key `B` could mean either colour.
    fn ensure_first_is_clear(&self, parts: &[MarkedText], place: &Span) -> Result<(), Fault> {
        let starts_empty = is_empty(&parts[0]) && !parts.iter().all(is_empty);
        if starts_empty && self.key_form != Some(KeyForm::Text) {
            let message =
                "this cell begins with the separator, so it is not clear which choice is the first";
            let help = "remove it, or pass --key-as text if the keys are the choices themselves";
            return Err(Fault::new(place, message).help(help));
        }
        Ok(())
    }
}

const ONE_COLUMN: &str = "name each column of choices after --choices, or say what stands between \
                          them in this one, as in --split 'COLUMN=|'";

/// Unlike a cell's value, this keeps its quotes: `"1"` and `1` are different choices.
fn written<'r>(row: &'r Row<'_>, column: usize) -> &'r str {
    row.cells.get(column).map_or("", |cell| &cell.text)
}

fn is_empty(text: &MarkedText) -> bool {
    text.plain().chars().all(is_blank)
}

fn is_nested(row: &Row<'_>, column: usize) -> bool {
    row.cells.get(column).is_some_and(|cell| cell.kind == CellKind::Nested)
}

fn list(row: &Row<'_>, column: usize) -> Result<Vec<String>, Fault> {
    let expected = r#"expected a list such as ["red", "green"]"#;
    let list = plain_list(written(row, column).trim_matches(is_blank));
    list.ok_or_else(|| Fault::new(&row.place(column), expected))
}
