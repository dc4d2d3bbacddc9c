use alloc::vec::Vec;

use itertools::{EitherOrBoth, Itertools};

use crate::{Card, Rules};

/// All that keeps an order from being superb.
///
/// ```
/// use deck_core::{Deck, Rules, Verdict};
///
/// let verdict = Verdict::new(&"AS 5D 6D".parse::<Deck>()?, None, Rules::SUPERB);
/// assert_eq!(verdict.clashes()[0].broken().to_string(), "suit,sequence");
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    clashes: Vec<Clash>,
    missing: Vec<Card>,
    surplus: Vec<Card>,
}

impl Verdict {
    /// Checks the neighbours in `order` and, given a `deck`, that it holds exactly those cards.
    pub fn new(order: &[Card], deck: Option<&[Card]>, rules: Rules) -> Self {
        let mut verdict = Self { clashes: Vec::new(), missing: Vec::new(), surplus: Vec::new() };
        for (index, &[a, b]) in order.array_windows().enumerate() {
            if !rules.allow(a, b) {
                verdict.clashes.push(Clash { index, cards: [a, b], broken: rules.broken_by(a, b) });
            }
        }
        let expected = deck.unwrap_or(order).iter().sorted();
        for card in expected.merge_join_by(order.iter().sorted(), Ord::cmp) {
            match card {
                EitherOrBoth::Left(&card) => verdict.missing.push(card),
                EitherOrBoth::Right(&card) => verdict.surplus.push(card),
                EitherOrBoth::Both(..) => {}
            }
        }
        verdict
    }

    /// Whether nothing is wrong.
    pub const fn is_superb(&self) -> bool {
        self.clashes.is_empty() && self.missing.is_empty() && self.surplus.is_empty()
    }

    /// The neighbours that break a rule, from the top.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// The deck's cards that the order lacks, sorted.
    pub fn missing(&self) -> &[Card] {
        &self.missing
    }

    /// The order's cards that the deck lacks, sorted.
    pub fn surplus(&self) -> &[Card] {
        &self.surplus
    }
}

/// Two neighbours that may not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    index: usize,
    cards: [Card; 2],
    broken: Rules,
}

impl Clash {
    /// The place of the first of them, from 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// The two cards.
    pub const fn cards(&self) -> [Card; 2] {
        self.cards
    }

    /// The rules that they break.
    pub const fn broken(&self) -> Rules {
        self.broken
    }
}
