//! The third step: the choice of a method, and a last check of what it draws.
//!
//! | Method | Serves | Uniform |
//! |---|---|---|
//! | The [`engine`](crate::engine)'s, through [`spaced`] | Gaps and runs alone, on up to [`MAX_ITEMS`] rows | As it says |
//! | Plain [`shuffles`] | Loose rules | Exactly |
//! | [`enumeration`] | Short lists, and those on which the chain fails or hardly moves | Exactly |
//! | A Markov [`chain`] | All the rest | By test |
//!
//! Seeded orders are fixed for good, and depend on every constant of these modules. A choice that
//! needs an experiment makes it with a fixed seed, never with the caller's generator.

mod annealing;
mod chain;
mod enumeration;
mod metropolis;
mod prefix;
mod shuffles;
pub(super) mod spaced;

use alloc::{boxed::Box, vec::Vec};

use num_bigint::BigUint;
use rand::Rng;

pub(super) use self::annealing::tightest_rule;
use self::{
    chain::Chain,
    enumeration::Enumeration,
    shuffles::Shuffles,
    spaced::{Spaced, Spare},
};
use super::{draft::Draft, reason, scoreboard::Scoreboard};
use crate::{Count, Error, Fairness, MAX_ITEMS, engine::OrderCount};

/// A list is short if it has no more orders than ten different rows have.
const LN_SHORT: f64 = 15.2;

/// How many plain shuffles a pilot run may try: at first, and for a short list.
const FEW_SHUFFLES: u64 = 64;
const MANY_SHUFFLES: u64 = 20_000;

/// How many rows it may place in all, if only an exact method will do.
const LAST_RESORT_ROWS: u64 = 30_000_000;

#[derive(Clone)]
pub(super) enum Sampler {
    Spaced(Box<Spaced>),
    Shuffles(Shuffles),
    Enumeration(Enumeration),
    Chain(Chain),
}

impl Sampler {
    /// The best method that is at least as fair as `least`.
    pub fn new(draft: Draft<'_>, least: Fairness, patience: bool) -> Result<Self, Error> {
        if draft.len() <= MAX_ITEMS && draft.rules.iter().all(|rule| rule.limit().is_some()) {
            return Ok(Self::Spaced(Box::new(Spaced::new(draft, least, patience)?)));
        }
        let is_short = draft.len() <= enumeration::MOST_DEPTH && ln_orders(draft) <= LN_SHORT;
        let tries = if is_short { MANY_SHUFFLES } else { FEW_SHUFFLES };
        if let Some(shuffles) = Shuffles::pilot(draft, tries) {
            return Ok(Self::Shuffles(shuffles));
        }
        let chain =
            (!is_short && least == Fairness::Stirred).then(|| Chain::pilot(draft)).flatten();
        // A chain that hardly moves is the least to be trusted, and may have few orders to move among.
        if chain.is_none_or(|chain| chain.is_cut_short)
            && let Some(all) = enumerate(draft)?.filter(Enumeration::is_stored)
        {
            return Ok(Self::Enumeration(all));
        } else if let Some(chain) = chain {
            return Ok(Self::Chain(chain));
        }
        let tries = LAST_RESORT_ROWS / draft.len() as u64;
        let last_resort = || Shuffles::pilot(draft, tries).map(Self::Shuffles);
        (is_short || least == Fairness::Exact).then(last_resort).flatten().ok_or(Error::GaveUp)
    }

    /// The rows of a valid order.
    pub fn draw<R: Rng + ?Sized>(
        &self,
        draft: Draft<'_>,
        spare: &mut Spare,
        mut rng: &mut R,
    ) -> Result<(Vec<usize>, Fairness), Error> {
        let (order, fairness) = match self {
            Self::Spaced(spaced) => spaced.draw(draft, spare, rng)?,
            Self::Shuffles(shuffles) => (shuffles.draw(draft, &mut rng)?, Fairness::Exact),
            Self::Enumeration(all) => (all.draw(&mut rng), Fairness::Exact),
            Self::Chain(chain) => (chain.draw(draft, &mut rng)?, Fairness::Stirred),
        };
        let is_valid = Scoreboard::new(draft, &order).energy() == 0;
        debug_assert!(is_valid, "{} drew an order that breaks a rule", self.method_name());
        if is_valid { Ok((draft.rows(&order), fairness)) } else { Err(Error::GaveUp) }
    }

    pub fn count<R: Rng + ?Sized>(&self, draft: Draft<'_>, rng: &mut R) -> Result<Count, Error> {
        let piles = draft.piles();
        let copies = Vec::from_iter(piles.iter().flatten().flat_map(|pile| 1..=pile.len()));
        let orders = match self {
            Self::Spaced(spaced) => spaced.count(draft, rng)?,
            _ => {
                let sequences = enumerate(draft)?.ok_or(Error::GaveUp)?.count;
                OrderCount::Exact(copies.iter().copied().product::<BigUint>() * sequences)
            }
        };
        Ok(Count::new(orders, &copies, draft.stages.iter().map(Vec::len)))
    }

    pub fn method_name(&self) -> &'static str {
        match self {
            Self::Spaced(spaced) => spaced.method_name(),
            Self::Shuffles(_) => "plain shuffles",
            Self::Enumeration(_) => "enumeration",
            Self::Chain(_) => "Metropolis chain",
        }
    }
}

/// All valid orders, if there is time to go through them. To find none is a proof.
fn enumerate(draft: Draft<'_>) -> Result<Option<Enumeration>, Error> {
    match Enumeration::new(draft) {
        Some(all) if all.count == 0 => Err(Error::Impossible(reason::exhausted(draft))),
        all => Ok(all),
    }
}

/// The logarithm of the number of orders, valid or not, that the rules can tell apart.
fn ln_orders(draft: Draft<'_>) -> f64 {
    let mut ln_orders = 0.0;
    for piles in draft.piles() {
        let copies = piles.iter().flat_map(|pile| 1..=pile.len());
        for (place, copy) in (1_u32..).zip(copies) {
            ln_orders += libm::log(f64::from(place) / copy as f64);
        }
    }
    ln_orders
}

#[cfg(test)]
mod tests;
