//! All that the page tells.

use anyhow::Result;
use rps_core::{Evolution, Rounds};

use super::{equilibrium::Mix, profiles::Profile};
use crate::{
    progress,
    rps::{
        bands::Bands, best::Newcomer, field::Field, narrative::Narrative, simulation::Simulation,
        standings::Standings, table::PointsTable,
    },
};

/// The most rows of the heat map.
const MOST_ROWS: usize = 200;

pub struct PageContents<'a> {
    pub rounds: Rounds,
    pub standings: Standings<'a>,
    pub table: PointsTable<'a>,
    pub bands: Bands<'a>,
    pub narrative: Narrative<'a>,
    pub mix: Mix<'a>,
    pub newcomer: Newcomer,
    pub profiles: Vec<Profile<'a>>,
}

impl<'a> PageContents<'a> {
    pub fn new(
        field: &'a Field,
        evolution: &'a Evolution,
        rounds: Rounds,
        generations: u32,
        top: usize,
    ) -> Result<Self> {
        let standings = Standings::new(field, rounds, Some(top))?;
        let in_heat_map = &standings.lines[..standings.lines.len().min(MOST_ROWS)];
        let simulation = Simulation::new(field, evolution, generations);
        Ok(Self {
            rounds,
            table: PointsTable::among(in_heat_map, field, rounds, false)?,
            bands: Bands::new(&simulation),
            narrative: Narrative::new(&simulation),
            mix: Mix::new(field, rounds, top)?,
            newcomer: Newcomer::new(field, rounds, Some(1))?,
            profiles: progress::during("replaying", || Profile::of_each(&standings, rounds))?,
            standings,
        })
    }
}
