//! The columns that `mix` adds, and lists as rows of original and added cells.

use anyhow::{Result, bail};
use deck_core::Order;

use crate::{
    input::{AddedColumn, Cell, CellKind},
    mix::setup::{Item, MixSetup},
};

/// The heading of the column that numbers several lists in one table.
pub const LIST: &str = "list";

#[derive(Default)]
pub struct Added {
    pub leading: Vec<AddedColumn>,
    pub trailing: Vec<AddedColumn>,
    /// What each of them holds, from the left.
    pub contents: Vec<Content>,
}

#[derive(Clone, Copy)]
pub enum Content {
    ListNumber,
    Mark { column: usize, lag: usize },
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

impl Added {
    /// The columns that the flags ask for, in a table of so many `numbered` lists if there is one.
    pub fn new(setup: &MixSetup<'_>, numbered: Option<usize>) -> Result<Self> {
        let table = setup.table;
        let is_taken = |heading: &str| table.header.iter().any(|it| it.has_heading(heading));
        let mut added = Self::default();
        if let Some(lists) = numbered {
            if is_taken(LIST) {
                bail!("the table has a column `{LIST}` already; rename it, or pass --out-dir");
            }
            added.leading.push(numbers(LIST, 1..=lists));
            added.contents.push(Content::ListNumber);
        }
        for &(ref typed, lag) in &setup.flags.mark {
            let column = table.column(typed);
            let heading = format!("{}_back_{lag}", table.heading(column).unwrap_or(typed));
            if is_taken(&heading) {
                bail!("the table has a column `{heading}` already; rename it");
            } else if added.trailing.iter().all(|other| other.heading.text != heading) {
                added.trailing.push(numbers(&heading, 0..=1));
                added.contents.push(Content::Mark { column, lag });
            }
        }
        Ok(added)
    }

    /// The list with this `number`, from 0.
    pub fn list(&self, number: usize, order: &Order<'_, Item<'_>>) -> List {
        let cells = |content: &Content| match *content {
            Content::ListNumber => vec![number as u32; order.len()],
            Content::Mark { column, lag } => {
                order.marks(lag, |item| item.row.value(column)).into_iter().map(u32::from).collect()
            }
        };
        List {
            originals: order.indices().to_vec(),
            added: self.contents.iter().map(cells).collect(),
        }
    }
}

pub fn numbers(heading: &str, numbers: impl Iterator<Item = usize>) -> AddedColumn {
    let cell = |number: usize| Cell {
        text: number.to_string().into(),
        span: 0..0,
        kind: CellKind::Number(number as f64),
    };
    AddedColumn {
        heading: Cell::text(heading.to_owned(), 0..0),
        cells: numbers.map(cell).collect(),
    }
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
