//! What `solve` and `generate` print.

use std::io::{self, Write};

use dungeon_core::{Cell, Map, Moves};
use serde::{Serialize, Serializer};

use crate::{
    diagnostic,
    display::plural,
    output::{Output, Report, Streamed},
};

#[derive(Serialize)]
pub struct RouteReport {
    moves: String,
    steps: usize,
    #[serde(skip)]
    start: Cell,
    #[serde(skip)]
    goal: Cell,
    /// Only a hunt has one.
    #[serde(skip)]
    detour: Option<usize>,
}

impl RouteReport {
    pub fn new(moves: &Moves, start: Cell, goal: Cell, detour: Option<usize>) -> Self {
        Self { moves: moves.to_string(), steps: moves.steps(), start, goal, detour }
    }
}

impl Report for RouteReport {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Self { moves, steps, start, goal, detour } = self;
        writeln!(out, "{moves}")?;
        out.flush()?;
        let steps = plural(*steps, "step", "steps");
        let detour =
            detour.map(|detour| format!(", with a detour of {detour}")).unwrap_or_default();
        diagnostic::note(format!("{steps} from {start} to {goal}{detour}"));
        Ok(())
    }
}

/// As JSON it is rows of 0 and 1.
pub struct GeneratedMaze(pub Map);

impl Serialize for GeneratedMaze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.0.rows().map(|row| Streamed(row.iter().copied().map(u8::from)));
        serializer.collect_seq(rows)
    }
}

impl Report for GeneratedMaze {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.0)
    }
}
