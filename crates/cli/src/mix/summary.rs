//! `mix --summary`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use deck_core::Summary;
use itertools::{Itertools, chain};
use serde::{Serialize, Serializer};
use serde_json::{Map, json};

use super::{column::Column, setup::MixSetup};
use crate::{
    display::{escape, shorten},
    output::{Output, Streamed, Value, defuse},
};

/// Unless columns are named, those with more values than this are not counted.
const MOST_VALUES: usize = 12;
const MOST_SPELLINGS: usize = 100;

/// The most counts for all lists together.
const MOST_COUNTS: usize = 10_000_000;

/// The longest heading that a grid shows whole.
const HEADING_LENGTH: usize = 47;

pub struct Summarised {
    list_heading: String,
    /// For each count, the columns that it is about and their values.
    combinations: Vec<Vec<(String, String)>>,
    lists: Vec<ListCounts>,
}

struct ListCounts {
    list: serde_json::Value,
    rows: usize,
    counts: Vec<usize>,
}

/// A list to count.
pub struct CountedList<'a> {
    pub name: serde_json::Value,
    /// Indices of the table's rows, and which of the assigned values each has.
    pub rows: &'a [usize],
    pub assigned: Option<&'a [u32]>,
}

impl Summarised {
    /// Counts the combinations of the `named` columns, or else each column but the `skipped` ones.
    pub fn new<'a>(
        setup: &MixSetup<'_>,
        named: &[String],
        skipped: &[usize],
        lists: impl ExactSizeIterator<Item = CountedList<'a>>,
    ) -> Result<Self> {
        let table = setup.table;
        let summary_for = |columns: Vec<Column>| {
            let empty = Summary::default();
            let empty = if setup.flags.match_case { empty.match_case() } else { empty };
            let add =
                |summary: Summary, &column: &Column| summary.column(setup.columns.cells(column));
            columns.iter().try_fold(empty, add).map(|summary| (columns, summary))
        };
        let summaries = if named.is_empty() {
            let own = (0..table.width()).filter(|column| !skipped.contains(column));
            let own = own.filter(|&column| table.spellings(column).nth(MOST_SPELLINGS).is_none());
            let columns =
                own.map(Column::Table).chain(setup.columns.assigned.map(|_| Column::Assigned));
            let mut all: Vec<_> = columns.map(|column| summary_for(vec![column])).try_collect()?;
            all.retain(|(_, summary)| {
                let values = summary.combinations().into_iter().filter(|it| it != &[""]);
                (1..=MOST_VALUES).contains(&values.count())
            });
            all
        } else {
            vec![summary_for(
                setup.columns.find_each(named).iter().map(|it| it.column).unique().collect(),
            )?]
        };

        let mut combinations = Vec::new();
        for (columns, summary) in &summaries {
            let names = columns.iter().map(|&column| setup.columns.full_name(column));
            let pairs = |values: Vec<&str>| {
                names.clone().zip(values.into_iter().map(String::from)).collect()
            };
            combinations.extend(summary.combinations().into_iter().map(pairs));
        }
        ensure!(
            combinations.len() * lists.len() <= MOST_COUNTS,
            "the limit for a summary is {MOST_COUNTS} counts in all lists together"
        );
        let count = |CountedList { name, rows, assigned }| {
            let counts = summaries.iter().flat_map(|(columns, summary)| {
                summary.counts(rows.len(), |column, place| match (columns[column], assigned) {
                    (Column::Assigned, Some(assigned)) => assigned[place] as usize,
                    _ => rows[place],
                })
            });
            ListCounts { list: name, rows: rows.len(), counts: counts.collect() }
        };
        let list_heading = setup.flags.list_column().to_owned();
        Ok(Self { list_heading, combinations, lists: lists.map(count).collect() })
    }

    /// Where combinations are counted, a title names their columns, to keep the grid narrow.
    pub fn text(&self, out: &mut Output) -> io::Result<()> {
        let crossed = self.combinations.first().filter(|pairs| pairs.len() > 1);
        if let Some(pairs) = crossed {
            writeln!(out, "counts of {}:", escape(&pairs.iter().map(|(name, _)| name).join("/")))?;
        }
        let headings = self.headings(crossed.is_none());
        let headings =
            headings.map(|it| shorten(&escape(&it), HEADING_LENGTH).into_owned()).collect_vec();
        out.grid(&headings.iter().map(String::as_str).collect_vec(), self.rows())
    }

    pub fn csv(&self, out: &mut Output) -> io::Result<()> {
        let headings =
            self.headings(true).map(|it| defuse(&escape(&it)).into_owned()).collect_vec();
        out.csv(&headings.iter().map(String::as_str).collect_vec(), self.rows())
    }

    fn headings(&self, with_names: bool) -> impl Iterator<Item = String> {
        let part = move |(name, value): &(String, String)| {
            if with_names { format!("{name}={value}") } else { value.clone() }
        };
        let combinations =
            self.combinations.iter().map(move |pairs| pairs.iter().map(part).join("/"));
        chain([self.list_heading.clone(), "rows".into()], combinations)
    }

    fn rows(&self) -> impl Iterator<Item = Vec<Value<'_>>> + Clone {
        self.lists.iter().map(|ListCounts { list, rows, counts }| {
            let list = list
                .as_u64()
                .map_or_else(|| Value::text(list.as_str().unwrap_or("")), Value::Number);
            chain([list], chain([rows], counts).map(|&count| Value::count(count))).collect()
        })
    }
}

impl Serialize for Summarised {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let count = |(pairs, count): (&Vec<(String, String)>, &usize)| {
            let values = pairs.iter().map(|(name, value)| (name.clone(), json!(value)));
            json!({ "values": Map::from_iter(values), "count": count })
        };
        let lists = self.lists.iter().map(|ListCounts { list, rows, counts }| {
            let counts = self.combinations.iter().zip(counts).map(count).collect_vec();
            json!({ "list": list, "rows": rows, "counts": counts })
        });
        serializer.collect_map([("lists", Streamed(lists))])
    }
}
