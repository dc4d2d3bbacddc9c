//! Drawing and counting valid orders. Here rows are numbers, and text is gone.
//!
//! The [`plan`] says which input gets which method, and each method has a file or a folder of its
//! own that cites its source. A method sees the rules in one of three forms:
//!
//! | Form | Says | Methods |
//! |---|---|---|
//! | A [`graph`] | Which items may touch | [`recursive`], [`sequential_rejection`] |
//! | A [`spaced`] list | Gaps and runs | [`compositions`], [`plain_rejection`], [`transfer_matrix`], [`particle_filter`] |
//! | An [`UnorderedList`] | Any rule | [`plain_rejection`], [`enumeration`], [`metropolis`], [`euler`] |
//!
//! # Seeds
//!
//! Seeded orders are fixed for good, so a method takes no new rules and is not tuned again. That
//! covers the order of draws and of floating-point operations, and the constants at the top of each
//! module. A budget counts *steps* of a few nanoseconds instead of time, so what each piece of work
//! is charged decides where a budget ends, and is fixed too.

mod compositions;
mod enumeration;
mod euler;
mod graph;
mod metropolis;
mod neighbours;
mod particle_filter;
mod pilot;
mod plain_rejection;
pub(crate) mod plan;
mod proof;
mod recursive;
mod sequential_rejection;
mod spaced;
mod transfer_matrix;

use alloc::{boxed::Box, vec::Vec};

use rand::Rng;

use self::{
    compositions::Compositions,
    enumeration::Enumeration,
    euler::EulerCircuits,
    metropolis::Chain,
    particle_filter::ParticleFilter,
    plain_rejection::{ClassRejection, UnitRejection},
    transfer_matrix::Trellis,
};
pub(crate) use self::{
    graph::{Graph, Obstacle},
    metropolis::tightest_rule,
    neighbours::NeighbourSampler,
    spaced::SpacedList,
};
use crate::{
    Fairness,
    mix::{group::UnorderedList, order::Scoreboard},
};

/// A method, made ready for one list.
#[derive(Clone)]
pub(crate) enum Sampler {
    /// What a [`Shuffler`](crate::Shuffler) does, with the same orders for the same seed.
    Neighbours(Box<NeighbourSampler>),
    Spaced(SpacedList, Box<SpacedMethod>),
    PlainRejection(UnitRejection),
    Enumeration(Enumeration),
    Metropolis(Chain),
    Euler(EulerCircuits),
}

/// A method that draws a sequence of the classes of a [`SpacedList`].
#[derive(Clone)]
pub(crate) enum SpacedMethod {
    Compositions(Compositions),
    PlainRejection(ClassRejection),
    TransferMatrix(Trellis),
    ParticleFilter(ParticleFilter),
}

impl Sampler {
    /// A valid order of the list's units, unless the method's budget runs out.
    pub fn draw<R: Rng + ?Sized>(
        &self,
        list: UnorderedList<'_>,
        mut rng: &mut R,
    ) -> Option<Vec<usize>> {
        let order = match self {
            Self::Neighbours(sampler) => {
                sampler.shuffle(rng)?.into_iter().map(|place| list.blocks[0][place]).collect()
            }
            Self::Spaced(spaced, method) => method.draw(spaced, rng)?,
            Self::PlainRejection(rejection) => rejection.draw(list, &mut rng)?,
            Self::Enumeration(all) => all.draw(&mut rng),
            Self::Metropolis(chain) => chain.draw(list, &mut rng)?,
            Self::Euler(circuits) => circuits.draw(&mut rng),
        };
        let is_valid = Scoreboard::new(list, &order).energy() == 0;
        debug_assert!(is_valid, "{} drew an order that breaks a rule", self.name());
        is_valid.then_some(order)
    }

    pub fn fairness(&self) -> Fairness {
        match self {
            Self::Spaced(_, method) if matches!(**method, SpacedMethod::ParticleFilter(_)) => {
                Fairness::Stirred
            }
            Self::Metropolis(_) => Fairness::Stirred,
            _ => Fairness::Exact,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Neighbours(sampler) => sampler.name(),
            Self::Spaced(_, method) => match **method {
                SpacedMethod::Compositions(_) => "compositions",
                SpacedMethod::PlainRejection(_) => "rejection",
                SpacedMethod::TransferMatrix(_) => "transfer matrix",
                SpacedMethod::ParticleFilter(_) => "particle filter",
            },
            Self::PlainRejection(_) => "plain shuffles",
            Self::Enumeration(_) => "enumeration",
            Self::Metropolis(_) => "Metropolis chain",
            Self::Euler(_) => "Euler circuits",
        }
    }
}

impl SpacedMethod {
    fn draw<R: Rng + ?Sized>(&self, list: &SpacedList, rng: &mut R) -> Option<Vec<usize>> {
        let sequence = match self {
            Self::Compositions(compositions) => compositions.draw(rng),
            Self::PlainRejection(rejection) => rejection.draw(list, rng)?,
            Self::TransferMatrix(trellis) => trellis.draw(rng),
            Self::ParticleFilter(filter) => filter.draw(list, rng)?,
        };
        Some(list.interleave(&sequence, rng))
    }
}

#[cfg(test)]
mod tests {
    mod any_rule;
    mod euler;
    mod gaps_and_runs;
    mod neighbours;
}
