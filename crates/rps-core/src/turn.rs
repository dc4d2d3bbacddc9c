use crate::Round;

/// One round of a [`Match`](crate::Match), with its causes. Each pair lists the first player, then
/// the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Turn {
    pub(crate) round: Round,
    pub(crate) letters: [usize; 2],
    pub(crate) score: [u32; 2],
}

impl Turn {
    /// The moves, as the first player sees them.
    pub const fn round(&self) -> Round {
        self.round
    }

    /// The letter of each strategy that chose its move, from 0 (the opening) to 9.
    pub const fn letters(&self) -> [usize; 2] {
        self.letters
    }

    /// The points so far, this round included.
    pub const fn score(&self) -> [u32; 2] {
        self.score
    }
}

/// The loop that a [`Match`](crate::Match) falls into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Cycle {
    pub(crate) lead_in: usize,
    pub(crate) length: usize,
}

impl Cycle {
    /// How many rounds come before the loop.
    pub const fn lead_in(&self) -> usize {
        self.lead_in
    }

    /// How many rounds one lap has.
    pub const fn length(&self) -> usize {
        self.length
    }
}
