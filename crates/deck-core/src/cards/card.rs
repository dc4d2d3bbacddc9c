use alloc::{format, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{ParseError, ParseErrorKind, Rank, Suit};

/// A playing card, written `AS`, `10H` or, for a joker, `J`.
///
/// Also read are lower case, `T` or `0` for 10, the suit first (`SA`), suit symbols (`Q♥`, `Q♡`,
/// `Q♥️`), Unicode's playing cards (`🂡`), and `Joker`, `JK`, `X1` or `X2`. Cards sort as a new deck
/// lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// One of the 52.
    Suited(Suit, Rank),
    /// It may stand beside anything.
    Joker,
}

impl Card {
    /// The cards of a word such as `AsKdTh2c`, if it is nothing else.
    pub(crate) fn run_together(mut word: &str) -> Option<Vec<Self>> {
        let mut cards = Vec::new();
        while !word.is_empty() {
            let (rank, rest) = Rank::at_start(word)?;
            let (suit, rest) = Suit::at_start(rest)?;
            cards.push(Self::Suited(suit, rank));
            word = rest;
        }
        Some(cards)
    }

    /// Unicode has sixteen code points for each suit, with a knight after the jack.
    fn from_picture(picture: char) -> Option<Self> {
        const FIRST: usize = 0x1F0A0;
        const PER_SUIT: usize = 16;
        const JACK: usize = 11;
        const QUEEN: usize = 13;
        const KING: usize = 14;
        const JOKER: usize = 15;
        let code = (picture as usize).checked_sub(FIRST)?;
        let suit =
            *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(code / PER_SUIT)?;
        match code % PER_SUIT {
            rank @ 1..=JACK => Some(Self::Suited(suit, Rank::ALL[rank - 1])),
            rank @ (QUEEN | KING) => Some(Self::Suited(suit, Rank::ALL[rank - 2])),
            JOKER if suit != Suit::Spades => Some(Self::Joker),
            _ => None,
        }
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_end_matches(Suit::STYLE_SELECTORS);
        if ["J", "JK", "Joker", "X1", "X2"].iter().any(|joker| joker.eq_ignore_ascii_case(text)) {
            return Ok(Self::Joker);
        }
        if let Some(card) = text.parse().ok().and_then(Self::from_picture) {
            return Ok(card);
        }
        if let Some((suit, rest)) = Suit::at_start(text)
            && let Some((rank, "")) = Rank::at_start(rest)
        {
            return Ok(Self::Suited(suit, rank));
        }
        let (rank, rest) =
            Rank::at_start(text).ok_or(ParseError::new(ParseErrorKind::Rank, 0..text.len()))?;
        match Suit::at_start(rest) {
            Some((suit, "")) => Ok(Self::Suited(suit, rank)),
            _ => Err(ParseError::new(ParseErrorKind::Suit, text.len() - rest.len()..text.len())),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suited(suit, rank) => f.pad(&format!("{rank}{suit}")),
            Self::Joker => f.pad("J"),
        }
    }
}
