//! The unbeatable mix.

use itertools::Itertools;
use maud::{Markup, html};

use super::parts::{name, number, numbered_name};
use crate::rps::{
    equilibrium::{Ingredient, UnbeatableMix},
    numbers::{grouped, percent, signed},
};

pub fn summary(mix: &UnbeatableMix<'_>) -> Markup {
    let verdict = if mix.equilibrium.has_converged() { "Nobody" } else { "Hardly anyone" };
    html! {
        @if let Some(Ingredient { entry, share, .. }) = mix.ingredients().next() {
            (verdict) " here can beat "
            @match members(mix) {
                1 => { (numbered_name(entry)) "." }
                members => {
                    "the right mix of " (grouped(members as u64)) " entrants, of which "
                    (numbered_name(entry)) " makes up " (percent(share)) "."
                }
            }
        }
    }
}

pub fn section(mix: &UnbeatableMix<'_>) -> Markup {
    let shown = mix.ingredients().filter(|ingredient| ingredient.share > 0.0).collect_vec();
    let largest = shown[0].share;
    html! {
        p {
            @if members(mix) == 1 {
                "Here it takes no mixing: this one strategy wins or draws against everyone."
            } @else {
                "Imagine that before each match you draw one of these strategies from a hat, with "
                "these chances, and play it. You would lose some matches, but on average "
                @if mix.equilibrium.has_converged() {
                    "nobody here would beat you, even if they knew the chances."
                } @else {
                    "nobody here would have an edge of more than "
                    (signed(mix.equilibrium.gain())) " points over a draw."
                }
            }
            " Game theory calls that a Nash equilibrium."
        }
        ol.mix {
            @for &Ingredient { entry, share, .. } in &shown {
                li {
                    span.who { (name(entry)) (number(entry)) }
                    b { (percent(share)) }
                    i style=(format!("width:{:.1}%", 100.0 * share / largest)) {}
                }
                "\n"
            }
        }
        @if let more @ 1.. = members(mix) - shown.len() {
            p { "The other " (percent(mix.share_left_out())) " goes to " (grouped(more as u64)) " more." }
        }
    }
}

/// How many entrants have a share.
fn members(mix: &UnbeatableMix<'_>) -> usize {
    mix.equilibrium.shares().iter().filter(|&&share| share > 0.0).count()
}
