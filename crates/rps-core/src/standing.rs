use crate::{Entrant, Record};

/// One line of the final table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Standing<'a> {
    pub(crate) rank: usize,
    pub(crate) index: usize,
    pub(crate) entrant: &'a Entrant,
    pub(crate) record: Record,
}

impl<'a> Standing<'a> {
    /// One more than the number of entrants with more points.
    pub const fn rank(&self) -> usize {
        self.rank
    }

    /// The entrant's place in the field, from 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Who it is.
    pub const fn entrant(&self) -> &'a Entrant {
        self.entrant
    }

    /// How it did.
    pub const fn record(&self) -> Record {
        self.record
    }
}
