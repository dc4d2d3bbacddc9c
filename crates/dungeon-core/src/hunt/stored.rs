//! A hunt for serde. It is stored as its level and its moves, which are made again as it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Hunt;
use crate::{Cell, Moves, Pose};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Hunt")]
struct StoredHunt {
    start: Pose,
    goal: Cell,
    key: Cell,
    lair: Cell,
    moves: Moves,
}

impl Serialize for Hunt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { goal, key, lair, .. } = *self;
        StoredHunt { start: self.start.clone(), goal, key, lair, moves: self.moves.clone() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hunt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredHunt { start, goal, key, lair, moves } = StoredHunt::deserialize(deserializer)?;
        let mut hunt = Self::new(start, goal, key, lair).map_err(D::Error::custom)?;
        match moves.iter().position(|&action| !hunt.apply(action)) {
            Some(index) => Err(D::Error::custom(format_args!("move {} cannot be made", index + 1))),
            None => Ok(hunt),
        }
    }
}
