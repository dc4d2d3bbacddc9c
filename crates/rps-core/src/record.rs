/// What an entrant earned over all its matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Record {
    pub(crate) points: u64,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Record {
    /// Points from all rounds of all matches.
    pub const fn points(&self) -> u64 {
        self.points
    }

    /// Matches won.
    pub const fn wins(&self) -> u32 {
        self.wins
    }

    /// Matches drawn.
    pub const fn draws(&self) -> u32 {
        self.draws
    }

    /// Matches lost.
    pub const fn losses(&self) -> u32 {
        self.losses
    }
}
