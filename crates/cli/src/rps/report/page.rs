//! The page's frame, and its shorter sections.

use anyhow::Result;
use maud::{Markup, html};
use rps_core::Rounds;

use super::{
    equilibrium::{self, Mix},
    evolution, heat_map,
    parts::reply_grid,
    profiles, ranking,
};
use crate::{
    output, progress,
    rps::{
        bands::Bands,
        best::Newcomer,
        entrants::printable,
        narrative::Narrative,
        simulation::Simulation,
        standings::Standings,
        wording::{counted, grouped},
    },
};

/// The page for the `top` best of the field that evolves in the `simulation`.
pub fn page(
    title: &str,
    simulation: &Simulation<'_>,
    rounds: Rounds,
    top: usize,
) -> Result<Markup> {
    let field = simulation.field;
    let standings = &Standings::new(field, rounds, Some(top))?;
    let (bands, narrative) = (&Bands::new(simulation), &Narrative::new(simulation));
    let mix = &Mix::new(field, rounds, top)?;
    let cards = progress::during("replaying", || profiles::section(standings, rounds))?;
    let entrants = field.len();
    let matches = entrants as u64 * (entrants as u64 - 1) / 2;
    let sections = [
        ("standings", "Standings", ranking::section(standings)),
        ("matches", "The matches", heat_map::section(standings, rounds)?),
        ("evolution", "Evolution", evolution::section(bands, narrative)),
        ("mix", "The unbeatable mix", equilibrium::section(mix)),
        (
            "newcomer",
            "The best newcomer",
            newcomer(&Newcomer::new(field, rounds, Some(1))?, entrants),
        ),
        ("strategies", "The strategies", cards),
    ];
    let body = html! {
        header {
            p.occasion dir="auto" { (printable(title)) }
            (ranking::headline(standings))
            p {
                (grouped(entrants as u64)) " entrants played "
                (counted(matches, "match", "matches")) " of "
                (counted(rounds.get().into(), "round", "rounds")) "."
            }
            p { (evolution::summary(bands, narrative)) }
            p { (equilibrium::summary(mix)) }
            nav { @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } } }
        }
        main {
            @for (id, heading, content) in &sections {
                "\n" section id=(id) { h2 { (heading) } (content) }
            }
        }
    };
    Ok(output::page(&printable(title), include_str!("style.css"), &body))
}

fn newcomer(Newcomer { points, count, strategies }: &Newcomer, entrants: usize) -> Markup {
    html! {
        div.newcomer {
            div {
                p.feat { (counted(*points, "point", "points")) }
                p {
                    "is the most that a newcomer could score against all the entrants, after seeing "
                    "their strategies. A newcomer plays " (counted(entrants as u64, "match", "matches"))
                    ", and the entrants played " (grouped(entrants as u64 - 1)) " each. "
                    @if *count == 1 {
                        "Only this strategy scores that much."
                    } @else {
                        "This is one of " (grouped(*count as u64)) " strategies that score that much."
                    }
                }
            }
            article.card {
                h3.letters { (strategies[0]) }
                (reply_grid(strategies[0]))
            }
        }
    }
}
