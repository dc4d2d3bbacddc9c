use alloc::vec::Vec;
use core::{
    fmt::{self, Write},
    ops::Deref,
    slice,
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

    pub(crate) const fn is_step(self) -> bool {
        matches!(self, Self::Forward | Self::Back)
    }
}

/// The player's left or right, for a [step sideways](crate::Pose::sidestep).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// To the left.
    Left,
    /// To the right.
    Right,
}

impl From<Move> for char {
    fn from(action: Move) -> Self {
        action.letter()
    }
}

/// From its letter, in either case.
impl TryFrom<char> for Move {
    type Error = ParseErrorKind;

    fn try_from(letter: char) -> Result<Self, ParseErrorKind> {
        let is_spelt = |action: &Self| action.letter().eq_ignore_ascii_case(&letter);
        Self::ALL.into_iter().find(is_spelt).ok_or(ParseErrorKind::Move(letter))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let letter = text.parse::<char>().or(Err(ParseErrorKind::OneMove));
        letter.and_then(Self::try_from).map_err(|kind| ParseError::new(kind, 0..text.len()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A sequence of moves, written as their letters. Case, white space and commas do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) Vec<Move>);

impl Moves {
    /// How many of the moves are steps rather than turns.
    pub fn steps(&self) -> usize {
        self.iter().filter(|action| action.is_step()).count()
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl AsRef<[Move]> for Moves {
    fn as_ref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl From<Moves> for Vec<Move> {
    fn from(moves: Moves) -> Self {
        moves.0
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.0.extend(moves);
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
        let mut moves = Vec::new();
        for (at, letter) in text.char_indices() {
            if !letter.is_whitespace() && letter != ',' {
                let span = at..at + letter.len_utf8();
                moves.push(Move::try_from(letter).map_err(|kind| ParseError::new(kind, span))?);
            }
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|action| f.write_char(action.letter()))
    }
}
