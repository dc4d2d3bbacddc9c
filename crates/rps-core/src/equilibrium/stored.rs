//! Reading a stored equilibrium. The field is not stored, so only the form can be checked.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, de::Error as _};

use super::Equilibrium;
use crate::{Population, Rounds, population::is_whole};

#[derive(Deserialize)]
#[serde(rename = "Equilibrium")]
struct Unchecked {
    shares: Vec<f64>,
    edges: Vec<f64>,
    has_converged: bool,
    mix: Population,
    rounds: Rounds,
}

impl<'de> Deserialize<'de> for Equilibrium {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Unchecked { shares, edges, has_converged, mix, rounds } =
            Unchecked::deserialize(deserializer)?;
        if shares.len() < 2 || edges.len() != shares.len() {
            Err(D::Error::custom("expected a share and an edge for each of at least 2 entrants"))
        } else if shares.iter().any(|&share| share < 0.0) || !is_whole(shares.iter().sum()) {
            Err(D::Error::custom("expected shares from 0 that add up to 1"))
        } else if !edges.iter().all(|edge| edge.is_finite()) {
            Err(D::Error::custom("expected finite edges"))
        } else {
            Ok(Self { shares, edges, has_converged, mix, rounds })
        }
    }
}
