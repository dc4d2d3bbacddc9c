use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, iter, ops::Deref, slice, str::FromStr};

use itertools::Itertools;

use crate::{
    Card, Error, Impossible, MAX_ITEMS, Pack, ParseError, Rule, Rules, Shuffler, impossible::fit,
};

/// Cards in an order, written with spaces between them. Any card may be there any number of times.
///
/// Cards that are run together, as in `AsKdTh2c`, are read too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Deck(Vec<Card>);

impl Deck {
    /// `packs` new packs, with `jokers` in all or else the jokers that those packs come with.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyItems`].
    pub fn new(pack: Pack, packs: usize, jokers: Option<usize>) -> Result<Self, Error> {
        let jokers = jokers.unwrap_or(pack.jokers().saturating_mul(packs));
        let suited = iter::repeat_n(pack.suited_cards(), packs).flatten();
        let deck: Self =
            suited.chain(iter::repeat_n(Card::Joker, jokers)).take(MAX_ITEMS + 1).collect();
        if deck.len() > MAX_ITEMS { Err(Error::TooManyItems) } else { Ok(deck) }
    }

    /// The 52 cards and two jokers, as they come new.
    pub fn standard() -> Self {
        Pack::Standard.suited_cards().chain([Card::Joker; 2]).collect()
    }

    /// Prepares to shuffle these cards under `rules`.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyItems`] or [`Error::Impossible`].
    pub fn shuffler(&self, rules: Rules) -> Result<Shuffler<Card>, Error> {
        let suited = self.iter().map(|&card| match card {
            Card::Suited(suit, rank) => Some((suit, rank)),
            Card::Joker => None,
        });
        let suits = suited.clone().map(|card| Some(card?.0).filter(|_| rules.contains(Rule::Suit)));
        let ranks = suited.map(|card| Some(card?.1).filter(|_| rules.contains(Rule::Rank)));
        let plainest = || {
            majority(suits, |suit| format!("are {}", suit.name()))
                .or_else(|| majority(ranks, |rank| format!("have the rank {rank}")))
        };
        Shuffler::explained(
            self.0.clone(),
            |a, b| rules.allow(self[a], self[b]),
            |obstacle| {
                plainest().unwrap_or_else(|| {
                    obstacle.explain(self.len(), "cards", |card| self[card].to_string())
                })
            },
        )
    }
}

/// The proof that too many cards share one of these `labels`, if they do.
fn majority<L: Ord + Copy>(
    labels: impl ExactSizeIterator<Item = Option<L>> + Clone,
    describe: impl FnOnce(L) -> String,
) -> Option<Impossible> {
    let total = labels.len();
    let every_other = total.div_ceil(2);
    let (count, label) = labels.clone().flatten().sorted().dedup_with_count().max()?;
    (count > every_other).then(|| {
        let reason = format!("{count} of {total} cards {}; {}", describe(label), fit(every_other));
        Impossible::because(labels.positions(|other| other == Some(label)), reason)
    })
}

impl Deref for Deck {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl AsRef<[Card]> for Deck {
    fn as_ref(&self) -> &[Card] {
        self
    }
}

impl From<Vec<Card>> for Deck {
    fn from(cards: Vec<Card>) -> Self {
        Self(cards)
    }
}

impl From<Deck> for Vec<Card> {
    fn from(deck: Deck) -> Self {
        deck.0
    }
}

impl<'a> IntoIterator for &'a Deck {
    type Item = &'a Card;
    type IntoIter = slice::Iter<'a, Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Extend<Card> for Deck {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        self.0.extend(cards);
    }
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

impl<'a> FromIterator<&'a Card> for Deck {
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().copied().collect()
    }
}

impl FromStr for Deck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cards = Vec::new();
        let mut start = 0;
        for piece in text.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            match word.parse::<Card>() {
                Ok(card) => cards.push(card),
                Err(error) => cards.extend(Card::run_together(word).ok_or(error.moved_by(start))?),
            }
            start += piece.len();
        }
        Ok(Self(cards))
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.iter().format(" "))
    }
}
