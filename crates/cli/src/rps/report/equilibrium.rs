//! The unbeatable mix. It is told by strategy, since several entrants may have one.

use anyhow::Result;
use itertools::{Itertools, izip};
use maud::{Markup, html};
use rps_core::Rounds;

use super::parts::{holder, sums, team};
use crate::rps::{
    entrants::Field,
    equilibrium::{gain_bound, solve},
    who::Team,
    wording::{counted, grouped, percent},
};

/// An edge of no more than this many points is a draw.
const DRAWN: f64 = 1e-6;

pub struct Mix<'a> {
    /// The largest shares, each with the entrants whose strategy has it.
    shown: Vec<(Team<'a>, f64)>,
    /// The shares of the other strategies that have one.
    others: Vec<f64>,
    /// The edges of the entrants who have no share.
    outsiders: Vec<f64>,
    /// The most that anyone gains on the mix, if that is more than a draw.
    gain: Option<f64>,
}

impl<'a> Mix<'a> {
    pub fn new(field: &'a Field, rounds: Rounds, top: usize) -> Result<Self> {
        let equilibrium = solve(field, rounds)?;
        let members = equilibrium.mix().members().iter().filter(|(_, share)| *share > 0.0);
        let mut members = members.sorted_by(|(_, a), (_, b)| b.total_cmp(a));
        let shown = members.by_ref().take(top);
        let entrants = izip!(equilibrium.shares(), equilibrium.edges());
        Ok(Self {
            shown: shown
                .map(|&(strategy, share)| (Team::playing(strategy, field), share))
                .collect(),
            others: members.map(|&(_, share)| share).collect(),
            outsiders: entrants
                .filter(|&(&share, _)| share == 0.0)
                .map(|(_, &edge)| edge)
                .collect(),
            gain: Some(gain_bound(&equilibrium)).filter(|&gain| gain > DRAWN),
        })
    }

    fn strategies(&self) -> u64 {
        (self.shown.len() + self.others.len()) as u64
    }
}

pub fn summary(mix: &Mix<'_>) -> Markup {
    let (largest, share) = &mix.shown[0];
    html! {
        @match (mix.gain, mix.strategies()) {
            (None, 1) => "Nobody here can beat ",
            (None, _) => "Nobody here can beat, on average, ",
            (Some(gain), _) => { "Nobody here gains more than " (gain) " points a match on " }
        }
        @if mix.strategies() > 1 {
            "the right mix of " (grouped(mix.strategies())) " strategies, in which "
            (holder(largest)) " has " (percent(*share)) @if largest.size > 1 { " in all" } "."
        } @else {
            (holder(largest)) "."
        }
    }
}

pub fn section(mix: &Mix<'_>) -> Markup {
    let largest = mix.shown[0].1;
    html! {
        p {
            @if mix.strategies() > 1 {
                "Imagine that before each match you draw one of these strategies from a hat, with "
                "these chances, and play it. Even if they knew the chances, on average "
            } @else {
                "Here it takes no mixing. If you played this one strategy, "
            }
            @match mix.gain {
                None => "nobody here would beat you.",
                Some(gain) => { "nobody here would take more than " (gain) " points above a draw." }
            }
            " Game theory calls that a Nash equilibrium, and there may be other such mixes."
            (sums(mix.shown.iter().map(|(members, _)| members)))
        }
        ol.mix {
            @for (members, share) in &mix.shown {
                li {
                    span.who { (team(members)) }
                    b { (percent(*share)) @if members.size > 1 { small { " in all" } } }
                    i style=(format!("width:{:.1}%", 100.0 * share / largest)) {}
                }
                "\n"
            }
        }
        @if !mix.others.is_empty() {
            p {
                "The other " (percent(mix.others.iter().sum())) " goes to "
                (counted(mix.others.len() as u64, "more strategy", "more strategies")) "."
            }
        }
        @if !mix.outsiders.is_empty() { p { (outsiders(&mix.outsiders)) } }
    }
}

fn outsiders(edges: &[f64]) -> Markup {
    let who = if edges.len() == 1 { "that entrant" } else { "each of them" };
    html! {
        (counted(edges.len() as u64, "entrant is", "entrants are")) " outside the mix"
        @if edges.iter().all(|&edge| edge < -DRAWN) { ", because " (who) " loses to it on average" }
        "."
    }
}
