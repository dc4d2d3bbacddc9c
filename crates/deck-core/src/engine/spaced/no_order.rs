//! Why a list has no order to hand out.

use super::sweep::SweepError;
use crate::engine::neighbours::obstacle::Obstacle;

#[derive(Debug)]
pub(crate) enum NoOrder {
    Impossible(Obstacle),
    GaveUp,
}

impl From<SweepError> for NoOrder {
    fn from(error: SweepError) -> Self {
        match error {
            SweepError::Exhausted => Self::Impossible(Obstacle::Exhausted),
            SweepError::TooLarge | SweepError::Extinct(_) => Self::GaveUp,
        }
    }
}
