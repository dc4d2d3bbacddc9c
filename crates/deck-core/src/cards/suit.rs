use std::fmt::{self, Write};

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

    /// The usual letter first, then the others that are read.
    pub(crate) const fn symbols(self) -> [char; 4] {
        [['S', 's', '♠', '♤'], ['D', 'd', '♦', '♢'], ['H', 'h', '♥', '♡'], ['C', 'c', '♣', '♧']]
            [self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["spades", "diamonds", "hearts", "clubs"][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbols()[0])
    }
}
