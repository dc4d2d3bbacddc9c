use std::{array, fmt, str::FromStr};

use crate::{Move, ParseError, ParseErrorKind, Round};

/// An opening move, and a reply to each of the nine possible last rounds.
///
/// It is written as ten letters of `r`, `p` and `s`, in either case: the opening, then the
/// replies to `rvr rvp rvs pvr pvp pvs svr svp svs`, own move first. Strategies sort as their
/// letters do, with r < p < s.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strategy([Move; Self::LETTERS]);

impl Strategy {
    /// How many strategies there are.
    pub const COUNT: usize = 3_usize.pow(Self::LETTERS as u32);

    const LETTERS: usize = 10;

    /// The strategy that opens with `opening` and answers each round as `reply` does.
    ///
    /// ```
    /// use rps_core::{Move, Strategy};
    ///
    /// let copycat = Strategy::new(Move::Rock, |last| last.other);
    /// assert_eq!(copycat.to_string(), "rrpsrpsrps");
    /// ```
    pub fn new(opening: Move, mut reply: impl FnMut(Round) -> Move) -> Self {
        Self(array::from_fn(|at| if at == 0 { opening } else { reply(Round::ALL[at - 1]) }))
    }

    /// Every strategy, in ascending order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..Self::COUNT).map(|mut index| {
            let mut letters = [Move::Rock; Self::LETTERS];
            for letter in letters.iter_mut().rev() {
                *letter = Move::ALL[index % 3];
                index /= 3;
            }
            Self(letters)
        })
    }

    /// The move in the first round.
    pub const fn opening(&self) -> Move {
        self.0[0]
    }

    /// The move that follows the round `last`.
    pub const fn reply(&self, last: Round) -> Move {
        self.0[1 + last.index()]
    }

    /// The place in [`Strategy::all`]: the letters as a number in base 3.
    pub(crate) fn index(&self) -> usize {
        self.0.iter().fold(0, |index, &letter| 3 * index + letter as usize)
    }

    /// The index if the replies were listed by the rounds as the opponent sees them.
    pub(crate) fn index_as_opponent(&self) -> usize {
        Self::new(self.opening(), |last| self.reply(last.swapped())).index()
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // A table, because letters in no pattern would defeat the branch predictor.
        const FROM_P_TO_S: [Option<Move>; 4] =
            [Some(Move::Paper), None, Some(Move::Rock), Some(Move::Scissors)];
        let letter = |c: char| {
            *FROM_P_TO_S.get((c.to_ascii_lowercase() as usize).wrapping_sub('p' as usize))?
        };
        let mut letters = [Move::Rock; Self::LETTERS];
        for (at, found) in text.char_indices() {
            let wrong =
                || ParseError::new(ParseErrorKind::Letter(found), at..at + found.len_utf8());
            letters[at % Self::LETTERS] = letter(found).ok_or_else(wrong)?;
        }
        match text.len() {
            Self::LETTERS => Ok(Self(letters)),
            found => Err(ParseError::new(ParseErrorKind::Length(found), 0..found)),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(Move::letter)))
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Strategy({self})")
    }
}
