use std::{fmt, str::FromStr};

use crate::{ParseError, ParseErrorKind, Rank, Suit};

/// A playing card, written `AS`, `10H` or, for a joker, `J`.
///
/// Also read are lower case, `T` for 10, suit symbols (`Q♥`, `Q♡`, `Q♥️`), Unicode's playing cards
/// (`🂡`), and `Joker` or `JK`. Cards sort as a new deck lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// One of the 52.
    Suited(Suit, Rank),
    /// It may stand beside anything.
    Joker,
}

impl Card {
    /// Unicode has sixteen code points for each suit, with a knight after the jack.
    fn from_picture(picture: char) -> Option<Self> {
        let code = (picture as usize).checked_sub(0x1F0A0)?;
        let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(code / 16)?;
        match code % 16 {
            rank @ 1..=11 => Some(Self::Suited(suit, Rank::ALL[rank - 1])),
            rank @ 13..=14 => Some(Self::Suited(suit, Rank::ALL[rank - 2])),
            15 if suit != Suit::Spades => Some(Self::Joker),
            _ => None,
        }
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Phones add a selector for the emoji or the text style.
        let text = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        if ["J", "JK", "Joker"].iter().any(|joker| joker.eq_ignore_ascii_case(text)) {
            return Ok(Self::Joker);
        }
        if let Some(card) = text.parse().ok().and_then(Self::from_picture) {
            return Ok(card);
        }
        let spellings =
            Rank::ALL.map(|rank| (rank, rank.symbol())).into_iter().chain([(Rank::Ten, "T")]);
        let (rank, length) = spellings
            .map(|(rank, symbol)| (rank, symbol, text.get(..symbol.len())))
            .find_map(|(rank, symbol, start)| {
                start?.eq_ignore_ascii_case(symbol).then_some((rank, symbol.len()))
            })
            .ok_or(ParseError::new(ParseErrorKind::Rank, 0..text.len()))?;
        let symbol = text[length..].parse().ok();
        let suit = Suit::ALL
            .into_iter()
            .find(|suit| symbol.is_some_and(|symbol| suit.symbols().contains(&symbol)));
        suit.map(|suit| Self::Suited(suit, rank))
            .ok_or(ParseError::new(ParseErrorKind::Suit, length..text.len()))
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
