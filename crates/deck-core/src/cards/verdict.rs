use itertools::{EitherOrBoth, Itertools};

use crate::{Card, Rules};

/// All that keeps an order from being superb.
///
/// ```
/// use deck_core::{Deck, Rules, Verdict};
///
/// let verdict = Verdict::new(&"AS 5D 6D".parse::<Deck>()?, None, Rules::SUPERB);
/// assert_eq!(verdict.clashes[0].broken.to_string(), "suit,sequence");
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The neighbours that break a rule, from the top.
    pub clashes: Vec<Clash>,
    /// The deck's cards that the order lacks, sorted.
    pub missing: Vec<Card>,
    /// The order's cards that the deck lacks, sorted.
    pub surplus: Vec<Card>,
}

/// Two neighbours that may not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The place of the first of them, from 0.
    pub index: usize,
    /// The two cards.
    pub cards: [Card; 2],
    /// The rules that they break.
    pub broken: Rules,
}

impl Verdict {
    /// Checks the neighbours in `order` and, given a `deck`, that it holds exactly those cards.
    pub fn new(order: &[Card], deck: Option<&[Card]>, rules: Rules) -> Self {
        let clashes =
            order.iter().tuple_windows().enumerate().filter(|&(_, (&a, &b))| !rules.allow(a, b));
        let clashes = clashes.map(|(index, (&a, &b))| Clash {
            index,
            cards: [a, b],
            broken: rules.broken_by(a, b),
        });
        let mut verdict =
            Self { clashes: clashes.collect(), missing: Vec::new(), surplus: Vec::new() };
        for card in
            deck.unwrap_or(order).iter().sorted().merge_join_by(order.iter().sorted(), Ord::cmp)
        {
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
}
