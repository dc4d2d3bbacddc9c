//! Forward checking for one value (Haralick and Elliott, 1980). Its dead ends and forced moves are
//! exact, and its odds are a heuristic.

use alloc::collections::BTreeMap;
use core::ops::Range;

use super::{list::Demand, tilt::Tilt};
use crate::Limit;

/// What a value's rule says about the next place, if it were the only rule.
pub(crate) enum Lookahead {
    /// The value's rows no longer fit.
    DeadEnd,
    Forbidden,
    Forced,
    /// Its odds of coming next are this many times those in a plain shuffle.
    Allowed(f64),
}

impl Lookahead {
    /// For a value with this many `rows` still to put into `places`, and this `timer`.
    #[inline]
    pub fn new(
        demand: &Demand,
        rows: usize,
        timer: usize,
        places: &Range<usize>,
        tilts: &BTreeMap<usize, Tilt>,
    ) -> Self {
        if rows == 0 {
            return Self::Forbidden;
        }
        let others = places.len() - rows;
        match demand.limit {
            Limit::Gap(gap) => {
                let earliest_end = places.start + timer + rows + gap * (rows - 1);
                match demand.deadline.checked_sub(earliest_end) {
                    None => Self::DeadEnd,
                    Some(_) if timer > 0 => Self::Forbidden,
                    Some(0) => Self::Forced,
                    Some(slack) => {
                        Self::Allowed(f64::from(others as u32) / f64::from(slack as u32))
                    }
                }
            }
            Limit::MaxRun(longest) => {
                let room_now = longest - timer;
                let room_later = longest * others;
                if rows > room_now + room_later {
                    Self::DeadEnd
                } else if room_now == 0 {
                    Self::Forbidden
                } else if rows > room_later {
                    Self::Forced
                } else if let Some(tilt) = tilts.get(&longest).filter(|_| rows > room_now) {
                    let fill = rows as f64 / (room_now + room_later) as f64;
                    Self::Allowed(tilt.odds(fill, room_now) * (others + 1) as f64 / rows as f64)
                } else {
                    Self::Allowed(1.0)
                }
            }
        }
    }
}
