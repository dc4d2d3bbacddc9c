use std::{fmt, str::FromStr};

use itertools::Itertools;

use crate::{Card, ParseError, ParseErrorKind};

/// One way in which two neighbours can clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// They share a suit.
    Suit,
    /// They share a rank.
    Rank,
    /// Their ranks are consecutive. The ace is next to both the two and the king.
    Sequence,
}

impl Rule {
    const ALL: [Self; 3] = [Self::Suit, Self::Rank, Self::Sequence];

    const fn name(self) -> &'static str {
        ["suit", "rank", "sequence"][self as usize]
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of rules, written like `suit,rank` or as `none`. The default is [`Rules::SUPERB`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules([bool; 3]);

impl Rules {
    /// Suit, rank and sequence.
    pub const SUPERB: Self = Self([true; 3]);

    /// Whether `rule` is one of these.
    pub const fn contains(self, rule: Rule) -> bool {
        self.0[rule as usize]
    }

    /// The rules in the set.
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.contains(rule))
    }

    /// Whether `a` may stand beside `b`.
    pub fn allow(self, a: Card, b: Card) -> bool {
        self.broken_by(a, b) == Self([false; 3])
    }

    pub(crate) fn broken_by(self, a: Card, b: Card) -> Self {
        let (Card::Suited(suit_a, rank_a), Card::Suited(suit_b, rank_b)) = (a, b) else {
            return Self([false; 3]);
        };
        let [suit, rank, sequence] = self.0;
        Self([
            suit && suit_a == suit_b,
            rank && rank_a == rank_b,
            sequence && rank_a.is_next_to(rank_b),
        ])
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::SUPERB
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let mut set = [false; 3];
        rules.into_iter().for_each(|rule| set[rule as usize] = true);
        Self(set)
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self([false; 3]));
        }
        let mut next = 0;
        let rule = |name: &str| {
            let span = next..next + name.len();
            next = span.end + 1;
            let rule =
                Rule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()));
            rule.ok_or(ParseError::new(ParseErrorKind::Rule, span))
        };
        text.split(',').map(rule).collect()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.iter().join(",");
        f.pad(if names.is_empty() { "none" } else { &names })
    }
}
