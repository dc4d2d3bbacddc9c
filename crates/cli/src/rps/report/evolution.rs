//! What evolved.

use maud::{Markup, html};

use super::parts::{holder, sums, team};
use crate::rps::{
    bands::Bands,
    narrative::{Largest, Narrative},
    plot,
    wording::{counted, living_percent},
};

/// A plot's text shrinks with it, so a phone gets a plot of its own.
const WIDE_PLOT: [u32; 2] = [720, 440];
const NARROW_PLOT: [u32; 2] = [400, 360];

pub fn summary(bands: &Bands<'_>, narrative: &Narrative<'_>) -> Markup {
    html! {
        "After " (counted(bands.generations.into(), "generation", "generations")) " of evolution, "
        (has_largest(&narrative.last, "share of the population"))
        @if narrative.is_unsettled() { ", but the lead still changes hands" }
        "."
    }
}

pub fn section(bands: &Bands<'_>, narrative: &Narrative<'_>) -> Markup {
    html! {
        p {
            "All start with an equal share of a population, and each generation breeds in "
            "proportion to its points. " (plot::caption(bands))
            (sums(bands.strategies.iter().map(|band| &band.team)))
        }
        figure {
            div.wide { (plot::chart(bands, WIDE_PLOT)) }
            div.narrow { (plot::chart(bands, NARROW_PLOT)) }
            (legend(bands))
        }
        p.finding {
            "In the end, " (has_largest(&narrative.last, "share")) ". "
            @if bands.generations > 0 {
                (narrative.lead())
                " Over the whole run, " (has_largest(&narrative.mean, "mean share")) "."
            }
        }
    }
}

fn has_largest(largest: &Largest<'_>, what: &str) -> Markup {
    html! {
        (holder(&largest.team))
        @if largest.is_tied { " ties for" } @else { " has" }
        " the largest " (what) ", " (largest.share)
        @if largest.team.size > 1 { " in all" }
    }
}

fn legend(bands: &Bands<'_>) -> Markup {
    html! {
        table.legend {
            thead { tr { td colspan="3" {} th { "Last" } th { "Mean" } } }
            @for mark in plot::marked(bands) {
                tr {
                    td { i style={ "background:" (mark.colour) } {} }
                    th scope="row" { (mark.letter) }
                    td.who { (team(&mark.band.team)) }
                    td { (living_percent(mark.band.last_share)) }
                    td { (living_percent(mark.band.mean_share)) }
                }
                "\n"
            }
        }
    }
}
