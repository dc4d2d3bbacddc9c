//! The two games, and what they have in common.

use dungeon_core::{Cell, Game, Hunt, Move, Pose};

pub enum GameMode {
    Plain(Game),
    Hunt(Hunt),
}

/// Calls a method that both games have.
macro_rules! either {
    ($mode:expr, $game:ident => $call:expr) => {
        match $mode {
            GameMode::Plain($game) => $call,
            GameMode::Hunt($game) => $call,
        }
    };
}

impl GameMode {
    pub const fn hunt(&self) -> Option<&Hunt> {
        match self {
            Self::Plain(_) => None,
            Self::Hunt(hunt) => Some(hunt),
        }
    }

    pub fn apply(&mut self, action: Move) -> bool {
        either!(self, game => game.apply(action))
    }

    pub const fn pose(&self) -> &Pose {
        either!(self, game => game.pose())
    }

    pub const fn goal(&self) -> Cell {
        either!(self, game => game.goal())
    }

    pub const fn steps(&self) -> usize {
        either!(self, game => game.steps())
    }

    pub const fn fewest_steps(&self) -> usize {
        either!(self, game => game.fewest_steps())
    }

    pub fn hint(&self) -> Option<Move> {
        either!(self, game => game.hint())
    }

    pub fn is_won(&self) -> bool {
        either!(self, game => game.is_won())
    }

    pub fn is_caught(&self) -> bool {
        self.hunt().is_some_and(Hunt::is_caught)
    }
}
