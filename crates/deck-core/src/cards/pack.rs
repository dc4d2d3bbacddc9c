use core::{fmt, str::FromStr};

use itertools::iproduct;

use crate::{Card, ParseError, ParseErrorKind, Rank, Suit};

/// A kind of pack, read and written by its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pack {
    /// All 52 cards, and two jokers.
    #[default]
    Standard,
    /// The 32 cards from 7 up to the ace.
    Piquet,
    /// The 24 cards from 9 up to the ace.
    Euchre,
}

impl Pack {
    pub(crate) fn suited_cards(self) -> impl Iterator<Item = Card> + Clone {
        let lowest = match self {
            Self::Standard => Rank::Two,
            Self::Piquet => Rank::Seven,
            Self::Euchre => Rank::Nine,
        };
        iproduct!(Suit::ALL, Rank::ALL)
            .filter(move |&(_, rank)| rank == Rank::Ace || rank >= lowest)
            .map(|(suit, rank)| Card::Suited(suit, rank))
    }

    pub(crate) const fn jokers(self) -> usize {
        if matches!(self, Self::Standard) { 2 } else { 0 }
    }

    const fn name(self) -> &'static str {
        ["standard", "piquet", "euchre"][self as usize]
    }
}

impl FromStr for Pack {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut packs = [Self::Standard, Self::Piquet, Self::Euchre].into_iter();
        let pack = packs.find(|pack| pack.name().eq_ignore_ascii_case(text));
        pack.ok_or(ParseError::new(ParseErrorKind::Pack, 0..text.len()))
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
