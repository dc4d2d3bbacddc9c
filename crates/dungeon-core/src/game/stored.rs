//! A game for serde. It is stored as it stands, since moves alone cannot replay an edited map.

use alloc::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Game;
use crate::{Cell, Moves, Pose};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    pose: Pose,
    goal: Cell,
    fewest_steps: usize,
    moves: Moves,
    seen: BTreeSet<(u16, u16)>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            pose: self.pose.clone(),
            goal: self.goal,
            fewest_steps: self.fewest_steps,
            moves: self.moves.clone(),
            seen: self.seen.clone(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame { pose, goal, fewest_steps, moves, mut seen } =
            StoredGame::deserialize(deserializer)?;
        let mut from_here = Self::new(pose, goal).map_err(D::Error::custom)?;
        let steps = moves.steps();
        // The way so far and the rest of the way are a route, and no step gains more than one.
        if fewest_steps.abs_diff(from_here.fewest_steps) > steps {
            return Err(D::Error::custom("the fewest steps do not agree with the moves"));
        }
        seen.append(&mut from_here.seen);
        Ok(Self { fewest_steps, steps, moves, seen, ..from_here })
    }
}
