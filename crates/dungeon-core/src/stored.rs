//! Serde. A value is read through its parser or its constructor, so what is read is valid.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Cell, Facing, Floor, Frame, Map, Maze, Move, Moves, Pose, Size, Walls};

macro_rules! stored_as_text {
    ($($name:ident),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

stored_as_text!(Facing, Floor, Map, Move, Moves, Size, Walls);

impl Serialize for Frame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Pose")]
struct StoredPose {
    map: Map,
    cell: Cell,
    facing: Facing,
}

impl Serialize for Pose {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPose { map: self.map().clone(), cell: self.cell(), facing: self.facing() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPose { map, cell, facing } = StoredPose::deserialize(deserializer)?;
        Self::new(&map, cell, facing).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
struct StoredMaze {
    width: usize,
    height: usize,
    loops: u32,
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredMaze { width: self.width(), height: self.height(), loops: self.loops() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredMaze { width, height, loops } = StoredMaze::deserialize(deserializer)?;
        Self::new(width, height).and_then(|maze| maze.with_loops(loops)).map_err(D::Error::custom)
    }
}
