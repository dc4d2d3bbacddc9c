//! Reading a stored equilibrium. The field is not stored, so only the form can be checked.

use alloc::vec::Vec;

use serde::Deserialize;

use super::Equilibrium;
use crate::{Population, Rounds, population::is_whole};

#[derive(Deserialize)]
#[serde(rename = "Equilibrium")]
pub(super) struct Unchecked {
    shares: Vec<f64>,
    edges: Vec<f64>,
    has_converged: bool,
    mix: Population,
    rounds: Rounds,
}

impl TryFrom<Unchecked> for Equilibrium {
    type Error = &'static str;

    fn try_from(stored: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { shares, edges, has_converged, mix, rounds } = stored;
        if shares.len() < 2 || edges.len() != shares.len() {
            Err("expected a share and an edge for each of at least 2 entrants")
        } else if shares.iter().any(|&share| share < 0.0) || !is_whole(shares.iter().sum()) {
            Err("expected shares from 0 that add up to 1")
        } else if !edges.iter().all(|edge| edge.is_finite()) {
            Err("expected finite edges")
        } else {
            Ok(Self { shares, edges, has_converged, mix, rounds })
        }
    }
}
