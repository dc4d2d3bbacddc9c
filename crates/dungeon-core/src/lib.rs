#![doc = include_str!("../README.md")]

mod cell;
mod error;
mod facing;
mod frame;
mod game;
mod map;
mod maze;
mod moves;
mod pose;
mod read;
mod route;
mod seed;
mod view;

pub use cell::Cell;
pub use error::{Error, ParseError, ParseErrorKind};
pub use facing::Facing;
pub use frame::Frame;
pub use game::Game;
pub use map::Map;
pub use maze::Maze;
pub use moves::{Move, Moves};
pub use pose::Pose;
pub use read::{Note, Walls};
pub use seed::seeded;
pub use view::View;
