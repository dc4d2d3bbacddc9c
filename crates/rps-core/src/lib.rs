#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod best;
mod championship;
mod cross_table;
mod entrant;
mod equilibrium;
mod error;
mod evolution;
mod fold;
mod limits;
mod matches;
mod matchups;
mod names;
mod patterns;
mod payoffs;
mod play;
mod population;
mod record;
mod round;
mod rounds;
mod standing;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
mod turn;

pub use best::Best;
pub use championship::Championship;
pub use cross_table::CrossTable;
pub use entrant::Entrant;
pub use equilibrium::Equilibrium;
pub use error::{Error, ParseError, ParseErrorKind};
pub use evolution::{Evolution, Generation, Generations, History, Lead, StrategyHistory};
pub use matches::Match;
pub use matchups::{Matchup, Matchups};
pub use names::{Keep, repeated_entries, repeated_names};
pub use population::Population;
pub use record::Record;
pub use round::{Move, Round};
pub use rounds::Rounds;
pub use standing::Standing;
pub use strategy::Strategy;
pub use turn::{Cycle, Turn};

/// Every public type can be sent to another thread, and shared between threads.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Move, Round, Rounds, Strategy, Entrant, Keep)>();
    is_send_and_sync::<(Match, Turn, Cycle)>();
    is_send_and_sync::<(Championship<'_>, Standing<'_>, Record, CrossTable<'_>, Best)>();
    is_send_and_sync::<(Population, Evolution, Generations<'_>, Generation<'_>)>();
    is_send_and_sync::<(History<'_>, Lead, StrategyHistory, Matchups<'_>, Matchup, Equilibrium)>();
    is_send_and_sync::<(Error, ParseError, ParseErrorKind)>();
};
