//! The rounds that a match replies to.

use super::digits::PLACE_VALUES;
use crate::Round;

/// Some of the nine rounds, each with a place among a pattern's digits. The opening has the place
/// above them all.
#[derive(Clone, Copy)]
pub(super) struct RoundSet {
    by_place: [Round; Round::COUNT],
    len: usize,
}

impl RoundSet {
    /// How many sets there are.
    pub const COUNT: usize = 1 << Round::COUNT;

    /// Every round, with the last reply lowest, so that a pattern is a strategy's index.
    pub const FULL: Self = {
        let mut by_place = Round::ALL;
        by_place.reverse();
        Self { by_place, len: Round::COUNT }
    };

    /// The set of the rounds whose places in [`Round::ALL`] are the bits of `index`.
    pub fn from_index(index: usize) -> Self {
        let mut set = Self::FULL;
        for place in (0..Round::COUNT).rev() {
            if index & (1 << set.by_place[place].index()) == 0 {
                set = set.without(place);
            }
        }
        set
    }

    pub fn index(&self) -> usize {
        self.rounds().iter().map(|round| 1 << round.index()).sum()
    }

    /// The rounds, from the lowest place.
    pub fn rounds(&self) -> &[Round] {
        &self.by_place[..self.len]
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    /// How many ways there are to choose an opening and a reply to each round.
    pub const fn patterns(&self) -> usize {
        3 * PLACE_VALUES[self.len]
    }

    pub fn without(mut self, place: usize) -> Self {
        self.by_place.copy_within(place + 1.., place);
        self.len -= 1;
        self
    }
}
