//! Ways out of rules that cannot be kept, or that leave no choice. Each is tried before it is given.

use alloc::vec::Vec;

use itertools::{Itertools, chain};

use super::{
    design::Design,
    mixer::Mixer,
    series::{ChosenList, Series},
    settings::Settings,
};
use crate::{Error, Fairness, Impossible, Limit, Spacing, sampler, seeded};

/// A try can take seconds, so there are only so many of each kind.
const TRIES: usize = 4;

/// The most lists that a try draws, if they go through a Latin square or the orders of blocks.
const LISTS_TRIED: usize = 24;

/// A change to a [`Mix`](crate::Mix) that has no list. Rules go by their [number](crate::Mix::rule).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// [Match case](crate::Mix::match_case), which makes more values differ.
    MatchCase,
    /// Put each of these spacings in the place of that rule.
    Replace(Vec<(usize, Spacing)>),
    /// Loosen or drop this rule.
    Drop(usize),
    /// Do not ask for an [exact](crate::Mix::exact) method.
    AllowStirring,
}

pub(super) fn remedies(len: usize, settings: &Settings, error: &Error) -> Vec<Remedy> {
    match error {
        Error::Impossible(proof) => {
            let with_case = Settings { match_case: true, ..settings.clone() };
            let case_helps = !settings.match_case && attempt(len, with_case).is_ok();
            let other = loosened(len, settings, proof).or_else(|| dropped(len, settings, proof));
            chain(case_helps.then_some(Remedy::MatchCase), other).collect()
        }
        Error::GaveUp if settings.least == Fairness::Exact => [Remedy::AllowStirring].into(),
        Error::GaveUp => tightest_rule(len, settings).map(Remedy::Drop).into_iter().collect(),
        _ => Vec::new(),
    }
}

pub(super) fn tightest_rule(len: usize, settings: &Settings) -> Option<usize> {
    let design = Design::for_table(len, settings).ok()?;
    let ChosenList { grouping, assigned } = Series::new(&design).choose(&mut seeded(0)).ok()?;
    sampler::tightest_rule(design.with_assigned(assigned.as_deref()).unordered(&grouping))
}

/// Draws some lists. The result is the rule that makes the first one predictable, if any does.
fn attempt(len: usize, settings: Settings) -> Result<Option<usize>, Error> {
    let mixer = Mixer::new(Vec::from_iter(0..len), &settings)?;
    let lists = mixer.cycle().min(LISTS_TRIED);
    let orders: Vec<_> = mixer.orders(&mut seeded(0)).take(lists).try_collect()?;
    Ok(orders[0].predictable_rule())
}

/// Follows the remedies from proof to proof, until a list can be drawn.
fn loosened(len: usize, settings: &Settings, proof: &Impossible) -> Option<Remedy> {
    let mut looser = settings.clone();
    let mut proof = proof.clone();
    let mut changes: Vec<(usize, Spacing)> = Vec::new();
    for _ in 0..TRIES {
        let (rule, limit) = proof.remedy()?;
        let spacing = looser.rules.get(rule)?.1.with_limit(limit);
        looser.rules[rule].1 = spacing.clone().into();
        changes.retain(|(changed, _)| *changed != rule);
        changes.push((rule, spacing));
        changes.sort_by_key(|(rule, _)| *rule);
        match attempt(len, looser.clone()) {
            Ok(_) => return Some(Remedy::Replace(changes)),
            Err(Error::Impossible(next)) => proof = next,
            Err(_) => break,
        }
    }
    None
}

/// A rule without which a list can be drawn.
fn dropped(len: usize, settings: &Settings, proof: &Impossible) -> Option<Remedy> {
    let suspects = (0..settings.rules.len()).rev().sorted_by_key(|&it| Some(it) != proof.rule());
    let is_to_blame = |&suspect: &usize| {
        let mut fewer = settings.clone();
        fewer.rules.remove(suspect);
        attempt(len, fewer).is_ok()
    };
    suspects.take(TRIES).find(is_to_blame).map(Remedy::Drop)
}

pub(super) fn less_predictable(len: usize, settings: &Settings, rule: usize) -> Option<Spacing> {
    let mut looser = settings.clone();
    for _ in 0..TRIES {
        let (_, stated) = looser.rules.get_mut(rule)?;
        let spacing = stated.with_limit(match stated.limit()? {
            Limit::MaxRun(longest) => Limit::MaxRun(longest.saturating_add(longest.div_ceil(2))),
            Limit::Gap(gap @ 2..) => Limit::Gap(gap - gap.div_ceil(4)),
            Limit::Gap(_) => Limit::MaxRun(3),
        });
        *stated = spacing.clone().into();
        if attempt(len, looser.clone()).ok()?.is_none() {
            return Some(spacing);
        }
    }
    None
}
