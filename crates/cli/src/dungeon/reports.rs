//! What `solve` and `generate` print.

use std::io::{self, Write};

use dungeon_core::{Cell, Map};
use serde::{Serialize, Serializer};

use crate::{
    diagnostic,
    output::{Output, Report, Streamed, plural},
};

#[derive(Serialize)]
pub struct Route {
    pub moves: String,
    pub steps: usize,
    #[serde(skip)]
    pub start: Cell,
    #[serde(skip)]
    pub goal: Cell,
}

impl Report for Route {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Self { moves, steps, start, goal } = self;
        writeln!(out, "{moves}")?;
        out.flush()?;
        diagnostic::note(format!("{} from {start} to {goal}", plural(*steps, "step", "steps")));
        Ok(())
    }
}

/// As JSON it is rows of 0 and 1.
pub struct Generated(pub Map);

impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.0.rows().map(|row| Streamed(row.iter().copied().map(u8::from)));
        serializer.collect_seq(rows)
    }
}

impl Report for Generated {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.0)
    }
}
