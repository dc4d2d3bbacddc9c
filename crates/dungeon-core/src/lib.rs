#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod canvas;
mod cell;
mod distances;
mod error;
mod facing;
mod frame;
mod game;
mod hunt;
mod limits;
mod map;
mod maze;
mod moves;
mod parse_error;
mod pose;
mod read;
mod seed;
mod sighting;
mod size;
#[cfg(feature = "serde")]
mod stored;
mod view;

pub use canvas::Canvas;
pub use cell::Cell;
pub use distances::Distances;
pub use error::Error;
pub use facing::Facing;
pub use frame::Frame;
pub use game::Game;
pub use hunt::Hunt;
pub use map::Map;
pub use maze::Maze;
pub use moves::{Move, Moves, Side};
pub use parse_error::{ParseError, ParseErrorKind};
pub use pose::Pose;
pub use read::{Floor, Legend, Note, ParsedMap, Walls};
pub use seed::seeded;
pub use sighting::Sighting;
pub use size::Size;
pub use view::View;

/// Every public type can be sent to another thread, and shared with one.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Canvas, Frame, Sighting, Size, View)>();
    crosses_threads::<(Cell, Facing, Game, Map, Maze, Move, Moves, Pose)>();
    crosses_threads::<(Distances, Hunt, ParsedMap, Side)>();
    crosses_threads::<(Error, Floor, Legend, Note, ParseError, ParseErrorKind, Walls)>();
};
