//! Ways out of a design that cannot be met, or that leaves no choice. Each is tried before it is given.

use deck_core::{Error, Impossible, Limit, seeded};
use itertools::{Itertools, chain};

use super::setup::MixSetup;

/// A try can take seconds, so there are only so many of each kind.
const TRIES: usize = 4;

/// The most lists that a try draws, if they go through a Latin square or the orders of blocks.
const LISTS_TRIED: usize = 24;

/// Draws some lists. The result is the rule that makes the first one predictable, if any does.
fn attempt(setup: &MixSetup<'_>) -> Result<Option<usize>, Error> {
    let mixer = setup.whole_mix().mixer()?;
    let lists = mixer.cycle().min(LISTS_TRIED);
    let orders: Vec<_> = mixer.orders(&mut seeded(0)).take(lists).try_collect()?;
    Ok(orders[0].predictable_rule())
}

pub fn for_impossible(setup: &MixSetup<'_>, proof: &Impossible) -> String {
    let advice = loosened(setup, proof).or_else(|| dropped(setup, proof));
    let advice = advice.unwrap_or_else(|| "loosen or drop some of the rules".to_owned());
    let mut with_case = setup.clone();
    with_case.match_case = true;
    if !setup.match_case && attempt(&with_case).is_ok() {
        return format!("pass --match-case, if a and A are different values; or else {advice}");
    }
    advice
}

/// Follows the library's remedies from proof to proof, until a list can be drawn.
fn loosened(setup: &MixSetup<'_>, proof: &Impossible) -> Option<String> {
    let mut looser = setup.clone();
    let mut proof = proof.clone();
    for _ in 0..TRIES {
        let rule = &mut looser.rules[proof.rule()?];
        *rule = rule.with_limit(proof.remedy()?.1.limit());
        match attempt(&looser) {
            Err(Error::Impossible(next)) => proof = next,
            Err(_) => return None,
            Ok(_) if setup.rules.len() == 1 => {
                return Some(format!(
                    "loosen that rule: try {} in its place",
                    looser.rules[0].as_typed()
                ));
            }
            Ok(_) => {
                let pairs = setup.rules.iter().zip(&looser.rules);
                let changed = pairs.filter(|(old, new)| old.limit() != new.limit());
                let mut changes = changed
                    .map(|(old, new)| format!("{} in place of {}", new.as_typed(), old.as_typed()));
                return Some(format!("try {}", changes.join(", and ")));
            }
        }
    }
    None
}

/// A rule without which a list can be drawn.
fn dropped(setup: &MixSetup<'_>, proof: &Impossible) -> Option<String> {
    let suspects = chain(proof.rule(), (0..setup.rules.len()).rev()).unique();
    suspects.take(TRIES).find_map(|suspect| {
        let mut fewer = setup.clone();
        let rule = fewer.rules.remove(suspect);
        attempt(&fewer).ok().map(|_| format!("loosen or drop {}", rule.as_typed()))
    })
}

pub fn for_giving_up(setup: &MixSetup<'_>) -> Option<String> {
    if setup.exact {
        return Some("try without --exact".to_owned());
    }
    let rule = setup.rules[setup.whole_mix().tightest_rule()?];
    Some(format!("loosen or drop {}, which was the hardest rule to keep", rule.as_typed()))
}

/// A looser form of the predictable `rule` under which the order can no longer be foreseen.
pub fn for_predictable(setup: &MixSetup<'_>, rule: usize) -> Option<String> {
    let mut looser = setup.clone();
    for _ in 0..TRIES {
        let limit = match looser.rules[rule].limit()? {
            Limit::MaxRun(longest) => Limit::MaxRun(longest + longest.div_ceil(2)),
            Limit::Gap(gap @ 2..) => Limit::Gap(gap * 3 / 4),
            _ => Limit::MaxRun(3),
        };
        looser.rules[rule] = looser.rules[rule].with_limit(limit);
        if attempt(&looser).ok()?.is_none() {
            return Some(looser.rules[rule].as_typed());
        }
    }
    None
}
