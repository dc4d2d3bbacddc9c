//! The arguments that say who plays.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use rps_core::{Entrant, Strategy};

use super::{field, lookup};
use crate::{
    diagnostic::{self, Diagnostic},
    display::plural,
    input::InputFlags,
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
    pub fn read(&self) -> Result<Vec<Entrant>> {
        self.origin.read(&self.strategies)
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
            self.origin.read(&self.players).inspect_err(|_| self.mention_field())?
        };
        let found = players.len();
        players.try_into().map_err(|_| {
            let expected = plural(N, "strategy", "strategies");
            let error = Diagnostic::new(format!("expected {expected}, found {found}"));
            if self.players.is_empty() && found > N && !self.origin.all {
                let example = (1..=N).join(" ");
                error
                    .help(format!("choose by name or entry number, as in `{example} -i FILE`"))
                    .into()
            } else {
                error.into()
            }
        })
    }

    /// For someone who typed names and forgot their file.
    fn mention_field(&self) {
        let is_strategy = |player: &String| player.parse::<Strategy>().is_ok();
        if !self.players.is_empty() && !self.players.iter().any(is_strategy) {
            diagnostic::note("names and entry numbers need their field, with -i FILE");
        }
    }
}

impl FieldOrigin {
    fn read(&self, strategies: &[String]) -> Result<Vec<Entrant>> {
        if self.all {
            return Ok(Strategy::all().map(Entrant::new).collect());
        }
        let source =
            self.file.required(strategies, "strategies such as rrpsrpsrps as arguments")?;
        source.read(|log| field::read(&source, &self.reading, log))
    }
}
