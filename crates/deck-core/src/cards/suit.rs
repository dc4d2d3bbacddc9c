use core::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{ParseError, ParseErrorKind};

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Spades,
    Diamonds,
    Hearts,
    Clubs,
}

impl Suit {
    /// In the order of a new deck.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Diamonds, Self::Hearts, Self::Clubs];

    /// Phones add one of these to a symbol, for the emoji or the text style.
    pub(crate) const STYLE_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

    /// The suit that `text` begins with, and the rest.
    pub(crate) fn at_start(text: &str) -> Option<(Self, &str)> {
        Self::ALL.into_iter().find_map(|suit| {
            let rest = text.strip_prefix(suit.symbols())?;
            Some((suit, rest.trim_start_matches(Self::STYLE_SELECTORS)))
        })
    }

    /// The usual letter first, then the others that are read.
    pub(crate) const fn symbols(self) -> [char; 4] {
        [['S', 's', '♠', '♤'], ['D', 'd', '♦', '♢'], ['H', 'h', '♥', '♡'], ['C', 'c', '♣', '♧']]
            [self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["spades", "diamonds", "hearts", "clubs"][self as usize]
    }
}

impl FromStr for Suit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::at_start(text) {
            Some((suit, "")) => Ok(suit),
            _ => Err(ParseError::new(ParseErrorKind::Suit, 0..text.len())),
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbols()[0])
    }
}
