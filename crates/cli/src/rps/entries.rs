//! The arguments that say who plays.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use rps_core::{Entrant, Strategy};

use super::{entrants::Field, field, lookup};
use crate::{
    diagnostic::{self, Diagnostic},
    display::plural,
    input::{InputFlags, Source},
};

/// A whole field.
#[derive(clap::Args)]
pub struct Entries {
    /// Ten letters of r, p and s: the opening, then the replies to rvr rvp rvs pvr pvp pvs svr svp
    /// svs, own move first
    #[arg(value_name = "STRATEGY", conflicts_with_all = ["input", "all"])]
    strategies: Vec<String>,
    #[command(flatten)]
    origin: FieldOrigin,
}

/// One or two entrants, given outright or chosen from a field.
#[derive(clap::Args)]
pub struct Players {
    /// A strategy of ten letters r, p and s; with -i or --all, also a name or an entry number
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
    #[command(flatten)]
    origin: FieldOrigin,
}

#[derive(clap::Args)]
struct FieldOrigin {
    /// Enter all 59,049 strategies
    #[arg(long, conflicts_with = "input")]
    all: bool,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    reading: field::FieldFlags,
}

impl Entries {
    pub fn read(&self) -> Result<Field> {
        self.origin.read(&self.strategies)
    }

    /// For a verb that has `--each-line`, when that is not given.
    pub fn read_as_one(&self) -> Result<Field> {
        if self.origin.all {
            return self.read();
        }
        let source = self.origin.source(&self.strategies)?;
        field::cases::mention(&source);
        source.read(|log| field::read(&source, &self.origin.reading, log))
    }

    pub fn read_each_line(&self) -> Result<Vec<Field>> {
        let source = self.origin.source(&self.strategies)?;
        source.read(|log| field::cases::read(&source, log))
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.file.input.as_deref()
    }
}

impl Players {
    pub fn read<const N: usize>(&self) -> Result<[Entrant; N]> {
        let has_field = self.origin.all || self.origin.file.input.is_some();
        let players = if has_field && !self.players.is_empty() {
            let field = self.origin.read(&[])?;
            self.players.iter().map(|player| lookup::find(&field, player)).try_collect()?
        } else {
            self.origin.read(&self.players).inspect_err(|_| self.mention_field())?.to_vec()
        };
        let found = players.len();
        let expected = plural(N, "strategy", "strategies");
        let mut error = Diagnostic::new(format!("expected {expected}, found {found}"));
        if self.players.is_empty() && found > N && !self.origin.all {
            let choice = (1..=N).join(" ");
            error = error.help(format!("choose by name or entry number, as in `{choice} -i FILE`"));
        }
        Ok(players.try_into().map_err(|_| error)?)
    }

    /// For someone who typed names and forgot their file.
    fn mention_field(&self) {
        let is_strategy = |player: &String| field::parse_strategy(player).is_ok();
        if !self.players.is_empty() && !self.players.iter().any(is_strategy) {
            diagnostic::note("names and entry numbers need their field, with -i FILE");
        }
    }
}

impl FieldOrigin {
    fn read(&self, strategies: &[String]) -> Result<Field> {
        if self.all {
            return Ok(Strategy::all().map(Entrant::new).collect());
        }
        let source = self.source(strategies)?;
        source.read(|log| field::read(&source, &self.reading, log))
    }

    fn source(&self, strategies: &[String]) -> Result<Source> {
        self.file.required(strategies, "strategies such as rrpsrpsrps as arguments")
    }
}
