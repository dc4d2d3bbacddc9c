//! Lists whose only rules are gaps and runs, and the ways to look at their orders.

mod automaton;
mod checker;
mod forced;
mod list;
mod lookahead;
mod tilt;

pub(crate) use self::list::SpacedList;
pub(super) use self::{automaton::Automaton, checker::LocalChecker, list::ClassId};
