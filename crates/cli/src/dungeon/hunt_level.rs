//! A hunt's level in a file: a map with marks for the key and the lair, or JSON.

use std::io::{self, Write};

use anyhow::{Context, Result};
use dungeon_core::{Cell, Hunt, Legend, Map, ParseError};
use serde::{Deserialize, Serialize, Serializer};

use super::{
    map_flags::{GoalFlag, MapFlags, is_json_hunt, read_map},
    reports::GeneratedMaze,
};
use crate::{
    input::{Fault, Log, Source},
    output::{Output, Report},
    progress,
};

pub struct HuntLevel {
    /// With the start marked.
    map: Map,
    /// Apart from the map, whose goal mark cannot share a cell with its start mark.
    goal: Option<Cell>,
    key: Cell,
    lair: Cell,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonLevel<Rows> {
    map: Rows,
    start: Cell,
    goal: Cell,
    key: Cell,
    lair: Cell,
}

impl HuntLevel {
    /// The level in the file that the flags name.
    pub fn read(map_flags: &MapFlags) -> Result<Self> {
        let source = map_flags.file.given(&[])?.context("a hunt needs a level: pass -i FILE")?;
        let is_json = source.text.trim_start().starts_with('{') || is_json_hunt(&source);
        source.read(|log| match is_json {
            true => Self::from_json(&source.text, &map_flags.legend()),
            false => Self::from_marks(&source, map_flags.legend(), log),
        })
    }

    fn from_marks(source: &Source, legend: Legend, log: &mut Log) -> Result<Self, Fault> {
        let legend = legend.with_marks(&String::from_iter([Hunt::KEY_MARK, Hunt::LAIR_MARK]));
        let parsed = read_map(source, &legend, log)?;
        let fault = |error: ParseError| {
            let help = "a hunt needs one K for the key, and one H for the hunter's lair";
            Fault::new(&error.span(), error).help(help)
        };
        let key = parsed.cell(Hunt::KEY_MARK).map_err(fault)?;
        let lair = parsed.cell(Hunt::LAIR_MARK).map_err(fault)?;
        Ok(Self { map: parsed.map().clone(), goal: None, key, lair })
    }

    fn from_json(text: &str, legend: &Legend) -> Result<Self, Fault> {
        let JsonLevel::<serde_json::Value> { map, start, goal, key, lair } =
            serde_json::from_str(text).map_err(|error| json_fault(text, &error))?;
        let fault_in = |name: &str, problem: String| {
            let quoted = format!("\"{name}\"");
            let span = text.find(&quoted).map_or(0..0, |at| at..at + quoted.len());
            Fault::new(&span, format!("{name}: {problem}"))
        };
        let parsed = legend.read(&map.to_string());
        let mut map = parsed.map_err(|error| fault_in("map", error.to_string()))?.map().clone();
        // This checks that each is floor, and leaves the mark on the last.
        for (name, cell) in [("goal", goal), ("key", key), ("lair", lair), ("start", start)] {
            map.set_start(cell, None).map_err(|error| fault_in(name, error.to_string()))?;
        }
        Ok(Self { map, goal: Some(goal), key, lair })
    }

    /// The hunt on this level, from the start and to the goal that the flags choose.
    pub fn begin(&self, map_flags: &MapFlags, goal: &GoalFlag) -> Result<Hunt> {
        let start = map_flags.pose(&self.map)?;
        let goal = GoalFlag { to: goal.to.or(self.goal) }.resolve(&start)?;
        Ok(progress::during("solving", || Hunt::new(start, goal, self.key, self.lair))?)
    }
}

impl From<&Hunt> for HuntLevel {
    fn from(hunt: &Hunt) -> Self {
        Self { map: hunt.pose().map().clone(), goal: None, key: hunt.key(), lair: hunt.lair() }
    }
}

fn json_fault(text: &str, error: &serde_json::Error) -> Fault {
    let above: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary(above + error.column().saturating_sub(1));
    let message = error.to_string();
    let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
    Fault::new(&(at..at), problem)
        .help(r#"a hunt as JSON has a map, and a start, a goal, a key and a lair such as {"x": 1, "y": 1}"#)
}

/// What `generate --hunt` prints.
pub struct GeneratedHunt(pub Hunt);

impl Serialize for GeneratedHunt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(hunt) = self;
        let map = GeneratedMaze(hunt.pose().map().clone());
        let start = hunt.pose().cell();
        JsonLevel { map, start, goal: hunt.goal(), key: hunt.key(), lair: hunt.lair() }
            .serialize(serializer)
    }
}

impl Report for GeneratedHunt {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.0.level())
    }
}
