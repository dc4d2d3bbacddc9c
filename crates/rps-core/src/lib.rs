#![doc = include_str!("../README.md")]

mod best;
mod championship;
mod cross_table;
mod entrant;
mod error;
mod matches;
mod patterns;
mod play;
mod record;
mod round;
mod rounds;
mod standing;
mod strategy;
mod turn;

pub use best::Best;
pub use championship::Championship;
pub use cross_table::CrossTable;
pub use entrant::Entrant;
pub use error::{Error, ParseError, ParseErrorKind};
pub use matches::Match;
pub use record::Record;
pub use round::{Move, Round};
pub use rounds::Rounds;
pub use standing::Standing;
pub use strategy::Strategy;
pub use turn::{Cycle, Turn};
