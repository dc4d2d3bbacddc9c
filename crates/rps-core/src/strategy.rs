use alloc::string::String;
use core::{array, fmt, iter::FusedIterator, str::FromStr};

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
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + FusedIterator + Clone
    {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The move in the first round.
    pub const fn opening(&self) -> Move {
        self.0[0]
    }

    /// The move that follows the round `last`.
    pub const fn reply(&self, last: Round) -> Move {
        self.0[1 + last.index()]
    }

    /// The strategy with this [`index`](Self::index).
    #[inline]
    pub(crate) fn from_index(mut index: usize) -> Self {
        let mut letters = [Move::Rock; Self::LETTERS];
        for letter in letters.iter_mut().rev() {
            *letter = Move::ALL[index % 3];
            index /= 3;
        }
        Self(letters)
    }

    /// The place in [`Strategy::all`]: the letters as a number in base 3.
    #[inline]
    pub(crate) fn index(&self) -> usize {
        self.number(|last| last)
    }

    /// The index if the replies were listed by the rounds as the opponent sees them.
    #[inline]
    pub(crate) fn index_as_opponent(&self) -> usize {
        self.number(Round::swapped)
    }

    #[inline]
    fn number(&self, seen_as: impl Fn(Round) -> Round) -> usize {
        let mut number = self.opening() as usize;
        for last in Round::ALL {
            number = 3 * number + self.reply(seen_as(last)) as usize;
        }
        number
    }
}

/// The opening, and then the replies to [`Round::ALL`].
impl From<[Move; 10]> for Strategy {
    fn from(letters: [Move; 10]) -> Self {
        Self(letters)
    }
}

impl From<Strategy> for [Move; 10] {
    fn from(strategy: Strategy) -> Self {
        strategy.0
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // A table, because letters in no pattern would defeat the branch predictor.
        const MOVES: [Option<Move>; 256] = {
            let mut moves = [None; 256];
            let mut index = 0;
            while index < Move::ALL.len() {
                let letter = Move::ALL[index].letter();
                moves[letter as usize] = Some(Move::ALL[index]);
                moves[letter.to_ascii_uppercase() as usize] = Some(Move::ALL[index]);
                index += 1;
            }
            moves
        };
        let letter = |byte: u8| MOVES[usize::from(byte)];
        if let Ok(bytes) = <[u8; Self::LETTERS]>::try_from(text.as_bytes())
            && bytes.iter().all(|&byte| letter(byte).is_some())
        {
            return Ok(Self(bytes.map(|byte| letter(byte).unwrap_or(Move::Rock))));
        }
        let wrong = text.char_indices().find(|&(at, _)| letter(text.as_bytes()[at]).is_none());
        Err(match wrong {
            Some((at, c)) => ParseError::new(ParseErrorKind::Letter(c), at..at + c.len_utf8()),
            None => ParseError::new(ParseErrorKind::Length(text.len()), 0..text.len()),
        })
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
