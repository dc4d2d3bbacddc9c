//! The methods, behind one type.

use alloc::{boxed::Box, vec::Vec};

use rand::Rng;

use super::{
    compositions::Compositions,
    enumeration::Enumeration,
    euler::EulerCircuits,
    fairness::Fairness,
    metropolis::Chain,
    particle_filter::ParticleFilter,
    plain_rejection::{PlainRejection, plain_shuffle},
    spaced::SpacedList,
    transfer_matrix::Trellis,
};
use crate::{
    list::{Scoreboard, UnorderedList},
    shuffler::NeighbourSampler,
};

/// A method, made ready for one list.
#[derive(Clone)]
pub(crate) enum Sampler {
    PlainShuffle,
    Euler(EulerCircuits),
    /// What a [`Shuffler`](crate::Shuffler) does.
    Neighbours(Box<NeighbourSampler>),
    Compositions(SpacedList, Compositions),
    PlainRejection(PlainRejection),
    TransferMatrix(SpacedList, Trellis),
    Enumeration(Enumeration),
    ParticleFilter(SpacedList, ParticleFilter),
    Metropolis(Chain),
}

impl Sampler {
    /// A valid order of the list's units, unless the method's budget runs out.
    pub fn draw(&self, list: UnorderedList<'_>, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        let order = match self {
            Self::PlainShuffle => plain_shuffle(list, rng),
            Self::Euler(circuits) => circuits.draw(rng),
            Self::Neighbours(sampler) => {
                sampler.shuffle(rng)?.into_iter().map(|place| list.blocks[0][place]).collect()
            }
            Self::Compositions(spaced, runs) => spaced.interleave(&runs.draw(rng), rng),
            Self::PlainRejection(rejection) => rejection.draw(list, rng)?,
            Self::TransferMatrix(spaced, trellis) => spaced.interleave(&trellis.draw(rng), rng),
            Self::Enumeration(all) => all.draw(rng),
            Self::ParticleFilter(spaced, filter) => {
                spaced.interleave(&filter.draw(spaced, rng)?, rng)
            }
            Self::Metropolis(chain) => chain.draw(list, rng)?,
        };
        let is_valid = Scoreboard::new(list, &order).energy() == 0;
        debug_assert!(is_valid, "{} drew an order that breaks a rule", self.name());
        is_valid.then_some(order)
    }

    pub const fn fairness(&self) -> Fairness {
        match self {
            Self::ParticleFilter(..) | Self::Metropolis(_) => Fairness::Stirred,
            _ => Fairness::Exact,
        }
    }

    pub const fn name(&self) -> &'static str {
        match self {
            Self::PlainShuffle => "plain shuffle",
            Self::Euler(_) => "Euler circuits",
            Self::Neighbours(sampler) => sampler.name(),
            Self::Compositions(..) => "compositions",
            Self::PlainRejection(_) => "plain rejection",
            Self::TransferMatrix(..) => "transfer matrix",
            Self::Enumeration(_) => "enumeration",
            Self::ParticleFilter(..) => "particle filter",
            Self::Metropolis(_) => "Metropolis chain",
        }
    }
}
