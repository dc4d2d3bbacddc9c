use core::{array, fmt, iter::Flatten, str::FromStr};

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

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rule = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(text.trim()));
        rule.ok_or(ParseError::new(ParseErrorKind::Rule, 0..text.len()))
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

    const NONE: Self = Self([false; 3]);

    /// Whether `rule` is one of these.
    pub const fn contains(self, rule: Rule) -> bool {
        self.0[rule as usize]
    }

    /// The rules in the set.
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        self.into_iter()
    }

    /// Whether `a` may stand beside `b`.
    pub fn allow(self, a: Card, b: Card) -> bool {
        self.broken_by(a, b) == Self::NONE
    }

    pub(crate) fn broken_by(self, a: Card, b: Card) -> Self {
        let (Card::Suited(suit_a, rank_a), Card::Suited(suit_b, rank_b)) = (a, b) else {
            return Self::NONE;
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

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self::from_iter([rule])
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let mut set = Self::NONE;
        set.extend(rules);
        set
    }
}

impl Extend<Rule> for Rules {
    fn extend<I: IntoIterator<Item = Rule>>(&mut self, rules: I) {
        for rule in rules {
            self.0[rule as usize] = true;
        }
    }
}

impl IntoIterator for Rules {
    type Item = Rule;
    type IntoIter = Flatten<array::IntoIter<Option<Rule>, 3>>;

    fn into_iter(self) -> Self::IntoIter {
        Rule::ALL.map(|rule| self.contains(rule).then_some(rule)).into_iter().flatten()
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        let mut rules = Self::NONE;
        let mut start = 0;
        for name in text.split(',') {
            rules.extend([name.parse::<Rule>().map_err(|error| error.moved_by(start))?]);
            start += name.len() + ','.len_utf8();
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.iter().join(",");
        f.pad(if names.is_empty() { "none" } else { &names })
    }
}
