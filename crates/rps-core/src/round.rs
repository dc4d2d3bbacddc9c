use core::{fmt, str::FromStr};

use crate::{ParseError, ParseErrorKind};

/// What a player shows. It is written `rock`, and also read as `r`, in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Move {
    /// Beats scissors.
    Rock,
    /// Beats rock.
    Paper,
    /// Beats paper.
    Scissors,
}

impl Move {
    /// Rock, paper, scissors.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The move as a strategy spells it: `r`, `p` or `s`.
    pub const fn letter(self) -> char {
        match self {
            Self::Rock => 'r',
            Self::Paper => 'p',
            Self::Scissors => 's',
        }
    }

    const fn name(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_meant =
            |name: &str| [name, &name[..1]].iter().any(|it| it.eq_ignore_ascii_case(text));
        let meant = Self::ALL.into_iter().find(|shown| is_meant(shown.name()));
        meant.ok_or(ParseError::new(ParseErrorKind::Move, 0..text.len()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One round, as one of its two players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Round {
    /// This player's move.
    pub own: Move,
    /// The opponent's move.
    pub other: Move,
}

impl Round {
    pub(crate) const COUNT: usize = 9;

    /// All nine, in the order that a strategy lists its replies.
    pub const ALL: [Self; 9] = {
        let mut all = [Self { own: Move::Rock, other: Move::Rock }; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self { own: Move::ALL[index / 3], other: Move::ALL[index % 3] };
            index += 1;
        }
        all
    };

    /// This player's points: 2 for a win, 1 for a tie, 0 for a loss.
    pub const fn points(self) -> u32 {
        [1, 0, 2, 2, 1, 0, 0, 2, 1][self.index()]
    }

    /// The same round as the opponent sees it.
    pub const fn swapped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The place in [`Round::ALL`].
    pub(crate) const fn index(self) -> usize {
        3 * self.own as usize + self.other as usize
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.own.letter(), self.other.letter())
    }
}
