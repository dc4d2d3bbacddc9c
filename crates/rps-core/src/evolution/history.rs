//! What is worth remembering of a run, since all its shares could take gigabytes.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use itertools::{Itertools, izip};

use super::{extended::Extended, generation::Generation};
use crate::population::zero_if_tiny;

/// A share below this part of another cannot count as equal to it.
const NEARLY: f64 = 0.999;

/// Who led an evolution, and everyone's mean share. [`Evolution::history`] makes one.
///
/// The lead belongs to the strategy with the largest share, all its entrants counted together.
/// Equal shares are told as in [`Generation`]. Generation 0 is only the start, so nobody leads it
/// unless it is also the last.
///
/// ```
/// use rps_core::{Entrant, Evolution, Rounds};
///
/// let field = [
///     Entrant::named("Rock", "rrrrrrrrrr".parse()?),
///     Entrant::named("Another rock", "rrrrrrrrrr".parse()?),
///     Entrant::named("Paper", "pppppppppp".parse()?),
/// ];
/// let evolution = Evolution::new(&field, Rounds::default())?;
/// let history = evolution.history(10, |_| {});
/// let leads = history.leads().iter().map(|lead| (lead.since(), lead.entrant()));
/// assert_eq!(Vec::from_iter(leads), [(1, 2)]);
/// assert!(history.mean(2) > Some(0.85));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Evolution::history`]: crate::Evolution::history
#[derive(Clone, Debug)]
pub struct History<'a> {
    last: Generation<'a>,
    /// For each kind, the sum of one entrant's shares.
    sums: Vec<f64>,
    /// For each kind, the largest whole share with which it led.
    best_leads: Vec<Option<f64>>,
    leads: Vec<Lead>,
}

impl<'a> History<'a> {
    /// The last generation.
    pub const fn last(&self) -> &Generation<'a> {
        &self.last
    }

    /// One entrant's mean share over all generations, the first and the last included, or `None`
    /// past the end of the field.
    pub fn mean(&self, entrant: usize) -> Option<f64> {
        self.last.kinds.of_entrant.get(entrant).map(|&kind| self.mean_in(kind as usize))
    }

    /// Each time that a strategy took the lead, in order. There is at least one. A leader keeps the
    /// lead while it ties, and among new leaders the earliest entry takes it.
    pub fn leads(&self) -> &[Lead] {
        &self.leads
    }

    /// How each strategy fared, from the largest last share. Equal shares keep entry order. In an
    /// evolution from a [`Population`](crate::Population), each member counts as its own strategy.
    pub fn strategies(&self) -> Vec<StrategyHistory> {
        let kinds = self.last.kinds;
        let whole_shares = izip!(&self.last.shares, &kinds.sizes)
            .map(|(&share, &size)| share * size.into())
            .collect_vec();
        let mut ranking = Vec::from_iter(0..whole_shares.len());
        ranking.sort_by_key(|&kind| Reverse(whole_shares[kind].rounded()));
        let summary = |kind: usize| StrategyHistory {
            first_entrant: kinds.first_entrants[kind] as usize,
            entrants: kinds.sizes[kind] as usize,
            share: zero_if_tiny(whole_shares[kind].to_f64()),
            mean: self.mean_in(kind) * kinds.sizes[kind],
            best_lead: self.best_leads[kind],
        };
        ranking.into_iter().map(summary).collect()
    }

    /// The history of a run that has only begun.
    pub(super) fn new(start: Generation<'a>) -> Self {
        let sums = vec![0.0; start.shares.len()];
        let best_leads = vec![None; start.shares.len()];
        let mut history = Self { last: start, sums, best_leads, leads: Vec::new() };
        history.record();
        history
    }

    /// Goes on by one generation, which `breed` makes out of the last.
    pub(super) fn extend(&mut self, breed: impl FnOnce(&mut Generation<'a>)) {
        if self.last.number == 0 {
            self.leads.clear();
            self.best_leads.fill(None);
        }
        breed(&mut self.last);
        self.record();
    }

    /// Adds the last generation to the sums and the leads, in one pass over its shares.
    fn record(&mut self) {
        let Generation { kinds, number, shares } = &self.last;
        let mut largest = 0.0;
        let mut contenders = Vec::new();
        for (kind, (sum, share, size)) in izip!(&mut self.sums, shares, &kinds.sizes).enumerate() {
            *sum += share.to_f64();
            let whole_share = share.to_f64() * size;
            if whole_share > NEARLY * largest {
                largest = whole_share.max(largest);
                contenders.push((kind, whole_share));
            }
        }
        let rounded = |share: f64| Extended::from(share).rounded();
        let mut leaders = Vec::new();
        for (kind, _) in contenders.into_iter().filter(|it| rounded(it.1) == rounded(largest)) {
            self.best_leads[kind] = Some(largest.max(self.best_leads[kind].unwrap_or(0.0)));
            leaders.push(kinds.first_entrants[kind] as usize);
        }
        if self.leads.last().is_none_or(|lead| !leaders.contains(&lead.entrant)) {
            self.leads.push(Lead { since: *number, entrant: leaders[0] });
        }
    }

    fn mean_in(&self, kind: usize) -> f64 {
        self.sums[kind] / (self.last.number as f64 + 1.0)
    }
}

/// A strategy's time in the lead, which lasts until the next one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lead {
    since: u64,
    entrant: usize,
}

impl Lead {
    /// The generation in which it took the lead.
    pub const fn since(&self) -> u64 {
        self.since
    }

    /// The place in the field, from 0, of the first entrant with that strategy.
    pub const fn entrant(&self) -> usize {
        self.entrant
    }
}

/// How one strategy fared in a [`History`]. Its shares are those of all its entrants together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrategyHistory {
    first_entrant: usize,
    entrants: usize,
    share: f64,
    mean: f64,
    best_lead: Option<f64>,
}

impl StrategyHistory {
    /// The place in the field, from 0, of the first entrant with this strategy.
    pub const fn first_entrant(&self) -> usize {
        self.first_entrant
    }

    /// How many entrants have it.
    pub const fn entrants(&self) -> usize {
        self.entrants
    }

    /// Its share of the last generation.
    pub const fn share(&self) -> f64 {
        self.share
    }

    /// Its mean share over all generations.
    pub const fn mean(&self) -> f64 {
        self.mean
    }

    /// The largest share with which it led or tied for the lead, if it ever did.
    pub const fn best_lead(&self) -> Option<f64> {
        self.best_lead
    }
}
