//! A breach as `--check` reports it.

use deck_core::Constraint;
use itertools::Itertools;
use serde::Serialize;

use crate::{
    display::shorten,
    mix::{numbered::Numbered, setup::MixSetup},
};

/// How much of a list's name the text shows.
const NAME_LENGTH: usize = 60;

/// Some rows of the table.
#[derive(Serialize)]
pub struct ListRows {
    /// From 1, below the header.
    pub rows: Vec<usize>,
    /// The list that they are in, as a number if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<serde_json::Value>,
    #[serde(skip)]
    is_stretch: bool,
    #[serde(skip)]
    spans_lists: bool,
}

#[derive(Serialize)]
pub struct BreachReport {
    #[serde(flatten)]
    pub rows: ListRows,
    pub rule: &'static str,
    pub column: String,
    pub value: String,
    #[serde(skip)]
    pub reason: String,
}

impl ListRows {
    /// These `places` of a `list`, from 0.
    pub fn new(list: &Numbered<'_>, places: &[usize], is_stretch: bool) -> Self {
        let rows = places.iter().map(|place| list.rows.start + place + 1).collect();
        Self { rows, list: list.as_json(), is_stretch, spans_lists: false }
    }

    /// These `rows` of the table, from 0, with the list of the first.
    pub fn in_table(lists: &[Numbered<'_>], rows: &[usize], is_stretch: bool) -> Self {
        let first = rows.first().copied().unwrap_or(0);
        let list = lists.partition_point(|list| list.rows.end <= first).min(lists.len() - 1);
        let spans_lists = rows.last().is_some_and(|last| !lists[list].rows.contains(last));
        let rows = rows.iter().map(|row| row + 1).collect();
        Self { rows, list: lists[list].as_json(), is_stretch, spans_lists }
    }

    pub fn list_name(&self) -> Option<String> {
        self.list.as_ref().map(|list| list.as_str().map_or_else(|| list.to_string(), String::from))
    }

    pub fn in_words(&self) -> String {
        let list = self.list_name().filter(|_| !self.spans_lists);
        let list = list.map(|name| format!("list {}, ", shorten(&name, NAME_LENGTH)));
        let rows = match self.rows[..] {
            [first, .., last] if self.is_stretch => format!("rows {first} to {last}"),
            [first, .., last] => format!("rows {first} and {last}"),
            _ => format!("row {}", self.rows.iter().format("")),
        };
        list.unwrap_or_default() + &rows
    }
}

impl BreachReport {
    pub fn new(breach: &deck_core::Breach, rows: ListRows, setup: &MixSetup<'_>) -> Self {
        // The library does not know the headings of the columns that rotate.
        let column = match (breach.constraint(), setup.rotated_columns()) {
            (Constraint::Rotation | Constraint::Within, Some([items, conditions]))
                if !breach.column().is_empty() =>
            {
                let side = if breach.column() == "item" { items } else { conditions };
                side.iter().map(|found| setup.table.name(found.column)).join(",")
            }
            _ => breach.column().to_owned(),
        };
        let rule = flag(breach.constraint(), setup);
        Self { rows, rule, column, value: breach.value().into(), reason: breach.reason().into() }
    }
}

/// The flag that states a `constraint`, without its dashes.
pub fn flag(constraint: Constraint, setup: &MixSetup<'_>) -> &'static str {
    match constraint {
        Constraint::Rule(rule) => setup.rules[rule].name,
        Constraint::Blocks => "blocks",
        Constraint::Together => "together",
        Constraint::Rotation => "rotate",
        Constraint::Lists => "lists",
        Constraint::Sample => "sample",
        Constraint::Spread => "spread",
        Constraint::Assignment => "assign",
        Constraint::Within => "within",
        Constraint::Weights => "weight",
        Constraint::Repeat => "repeat",
        Constraint::Passes => "passes",
        Constraint::BlockOrder => "block-order",
        Constraint::FirstBlock => "first-block",
        Constraint::LastBlock => "last-block",
        _ => unreachable!("no flag states another constraint"),
    }
}
