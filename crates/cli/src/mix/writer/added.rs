//! The columns that `mix` adds, and lists as rows of original and added cells.

use anyhow::{Result, bail};
use deck_core::{MAX_ROWS, Order};
use itertools::{Itertools, chain};

use super::cell_type::ColumnType;
use crate::{
    input::{AddedColumn, Cell, text::same_heading},
    mix::{
        column::Column,
        setup::{Item, MixSetup},
    },
};

#[derive(Default)]
pub struct Added {
    pub leading: Vec<AddedColumn>,
    pub trailing: Vec<AddedColumn>,
    /// What each of them holds, from the left.
    pub contents: Vec<Content>,
    pub passes: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    ListNumber,
    Assigned,
    Position,
    Pass,
    Mark { column: Column, lag: usize },
}

/// One mixed list.
pub struct List {
    /// Indices of the table's rows. One may come any number of times.
    pub originals: Vec<usize>,
    /// For each added column, which of its cells each row has.
    pub added: Vec<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub struct OutputRow<'a> {
    list: &'a List,
    place: usize,
}

/// The heading and the content of each column that the flags add after the table's own.
pub fn trailing_columns(setup: &MixSetup<'_>) -> Vec<(String, Content)> {
    let MixSetup { flags, columns, .. } = setup;
    let assigned = flags.choose.assign.iter().map(|(name, _)| (name.clone(), Content::Assigned));
    let marks = flags.mark.iter().map(|&(ref typed, lag)| {
        let column = columns.column(typed);
        (
            format!("{}_back_{lag}", columns.heading(column).unwrap_or(typed)),
            Content::Mark { column, lag },
        )
    });
    let position = flags.number.then(|| ("position".into(), Content::Position));
    let pass = (flags.number && flags.group.passes > 1).then(|| ("pass".into(), Content::Pass));
    chain!(assigned, marks.unique_by(|(heading, _)| heading.clone()), position, pass).collect()
}

impl Content {
    /// The position or the pass of each row of a list, from 0.
    pub fn counting(self, rows: usize, passes: usize) -> impl Iterator<Item = usize> {
        let step = if self == Self::Pass { rows.div_ceil(passes) } else { 1 };
        (0..rows).map(move |place| place / step)
    }
}

impl Added {
    /// The columns that the flags ask for, in a table of so many `numbered` lists if there is one.
    pub fn new(setup: &MixSetup<'_>, numbered: Option<usize>) -> Result<Self> {
        let mut added = Self { passes: setup.flags.group.passes, ..Self::default() };
        let list = numbered.map(|_| (setup.flags.list_column().to_owned(), Content::ListNumber));
        for (heading, content) in chain(list, trailing_columns(setup)) {
            let mut others = chain(&added.leading, &added.trailing);
            match setup.table.headed(&heading) {
                Some(_) if content == Content::ListNumber => bail!(
                    "the table has a column `{heading}` already; rename it, give ours another \
                     heading with --list-column NAME, or pass --out-dir"
                ),
                Some(_) => bail!("the table has a column `{heading}` already; rename it"),
                None if others.any(|other| same_heading(&other.heading.text, &heading)) => {
                    bail!("two flags add a column `{heading}`; give one of them another name")
                }
                None => {}
            }
            let column = match content {
                Content::ListNumber => numbers(&heading, 1..=numbered.unwrap_or(1)),
                Content::Assigned => {
                    column(&heading, setup.columns.cells(Column::Assigned).map(String::from))
                }
                Content::Position => numbers(&heading, 1..=MAX_ROWS),
                Content::Pass => numbers(&heading, 1..=added.passes),
                Content::Mark { .. } => numbers(&heading, 0..=1),
            };
            let is_leading = content == Content::ListNumber;
            if is_leading { &mut added.leading } else { &mut added.trailing }.push(column);
            added.contents.push(content);
        }
        Ok(added)
    }

    /// The list with this `number`, from 0.
    pub fn list(&self, number: usize, order: &Order<'_, Item<'_>>) -> List {
        let marks = |marks: Vec<bool>| marks.into_iter().map(u32::from).collect();
        let cells = |&content: &Content| match content {
            Content::ListNumber => vec![number as u32; order.len()],
            Content::Assigned => {
                order.assigned().into_iter().flatten().map(|value| value as u32).collect()
            }
            Content::Position | Content::Pass => {
                content.counting(order.len(), self.passes).map(|count| count as u32).collect()
            }
            Content::Mark { column: Column::Assigned, lag } => marks(order.assigned_marks(lag)),
            Content::Mark { column: Column::Table(column), lag } => {
                marks(order.marks(lag, |item| item.row.value(column)))
            }
        };
        List {
            originals: order.indices().to_vec(),
            added: self.contents.iter().map(cells).collect(),
        }
    }

    /// Which of the assigned values each row of `list` has, if there are any.
    pub fn assigned<'l>(&self, list: &'l List) -> Option<&'l [u32]> {
        let column = self.contents.iter().position(|&content| content == Content::Assigned);
        column.map(|column| &list.added[column][..])
    }
}

pub fn numbers(heading: &str, numbers: impl Iterator<Item = usize>) -> AddedColumn {
    column(heading, numbers.map(|number| number.to_string()))
}

/// Its cells get their types as those of a table in plain text do.
pub fn column(heading: &str, texts: impl Iterator<Item = String>) -> AddedColumn {
    let mut cells = texts.map(|text| Cell::untyped(text, 0..0)).collect_vec();
    let column_type = cells.iter().fold(ColumnType::Empty, ColumnType::with);
    cells.iter_mut().for_each(|cell| cell.kind = column_type.kind(cell));
    AddedColumn { heading: Cell::text(heading.to_owned(), 0..0), cells }
}

impl List {
    pub fn rows(&self) -> impl Iterator<Item = OutputRow<'_>> + Clone {
        (0..self.originals.len()).map(|place| OutputRow { list: self, place })
    }
}

impl OutputRow<'_> {
    /// The index of the table's row.
    pub fn original(self) -> usize {
        self.list.originals[self.place]
    }

    /// For each added column, which of its cells the row has.
    pub fn added(self) -> impl Iterator<Item = usize> {
        self.list.added.iter().map(move |column| column[self.place] as usize)
    }
}
