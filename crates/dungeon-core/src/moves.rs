use std::{
    fmt::{self, Write},
    ops::Deref,
    str::FromStr,
};

use crate::{ParseError, ParseErrorKind};

/// One thing that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A step ahead.
    Forward,
    /// A step back, without turning.
    Back,
    /// A quarter turn to the left.
    Left,
    /// A quarter turn to the right.
    Right,
}

impl Move {
    /// Forward, back, left, right.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Back, Self::Left, Self::Right];

    /// The move as [`Moves`] spells it: `f`, `b`, `l` or `r`.
    pub const fn letter(self) -> char {
        ['f', 'b', 'l', 'r'][self as usize]
    }
}

/// A sequence of moves, written as their letters. Case, white space and commas do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) Vec<Move>);

impl Moves {
    /// How many of the moves are steps rather than turns.
    pub fn steps(&self) -> usize {
        self.iter().filter(|action| matches!(action, Move::Forward | Move::Back)).count()
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl FromStr for Moves {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let letters =
            text.char_indices().filter(|&(_, found)| !found.is_whitespace() && found != ',');
        letters
            .map(|(at, found)| {
                let action =
                    Move::ALL.into_iter().find(|m| m.letter() == found.to_ascii_lowercase());
                action
                    .ok_or(ParseError::new(ParseErrorKind::Move(found), at..at + found.len_utf8()))
            })
            .collect()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|action| f.write_char(action.letter()))
    }
}
