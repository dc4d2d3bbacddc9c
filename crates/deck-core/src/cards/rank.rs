use core::{fmt, str::FromStr};

use crate::{ParseError, ParseErrorKind};

/// A card's rank. The ace sorts first, and is in sequence with both the two and the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// From the ace to the king.
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Ace, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::Seven,
        Self::Eight, Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King,
    ];

    pub(crate) const fn symbol(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize]
    }

    /// The rank that `text` begins with, and the rest.
    pub(crate) fn at_start(text: &str) -> Option<(Self, &str)> {
        let (rank, length) = match text.as_bytes() {
            [b'1', b'0', ..] => (Self::Ten, 2),
            [b'T' | b't' | b'0', ..] => (Self::Ten, 1),
            [digit @ b'2'..=b'9', ..] => (Self::ALL[usize::from(digit - b'1')], 1),
            [b'A' | b'a', ..] => (Self::Ace, 1),
            [b'J' | b'j', ..] => (Self::Jack, 1),
            [b'Q' | b'q', ..] => (Self::Queen, 1),
            [b'K' | b'k', ..] => (Self::King, 1),
            _ => return None,
        };
        Some((rank, &text[length..]))
    }

    pub(crate) const fn is_next_to(self, other: Self) -> bool {
        const ACE_TO_KING: usize = Rank::King as usize;
        matches!((self as usize).abs_diff(other as usize), 1 | ACE_TO_KING)
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::at_start(text) {
            Some((rank, "")) => Ok(rank),
            _ => Err(ParseError::new(ParseErrorKind::Rank, 0..text.len())),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}
