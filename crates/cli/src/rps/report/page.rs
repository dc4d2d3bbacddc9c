//! The page's frame, and its shorter sections.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    Story, cards, heat_map,
    parts::{name, number, reply_grid},
    ranking,
};
use crate::rps::{
    bands::Bands,
    best::Newcomer,
    numbers::{counted, grouped},
    plot::{self, Size},
};

const TITLE: &str = "Rock-paper-scissors championship";

/// A plot's text shrinks with it, so a phone gets a plot of its own.
const WIDE_PLOT: Size = Size { width: 760, height: 440 };
const NARROW_PLOT: Size = Size { width: 400, height: 340 };

pub fn page(story: &Story<'_>) -> Result<Markup> {
    let entrants = story.standings.field.len();
    let matches = entrants as u64 * (entrants as u64 - 1) / 2;
    let sections = [
        ("standings", "Standings", ranking::section(&story.standings)),
        ("matches", "Every match", heat_map::section(&story.table, entrants, story.rounds)),
        ("evolution", "Evolution", evolution(&story.bands)?),
        ("newcomer", "The best newcomer", newcomer(&story.newcomer, entrants)),
        ("strategies", "The strategies", cards::section(&story.cards, entrants)),
    ];
    Ok(html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) }
                style { "\n" (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.occasion { (TITLE) }
                    (ranking::headline(&story.standings))
                    p {
                        (grouped(entrants as u64)) " entrants played "
                        (counted(matches, "match", "matches")) " of "
                        (counted(story.rounds.get().into(), "round", "rounds")) "."
                    }
                    nav { @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } } }
                }
                main {
                    @for (id, heading, content) in &sections {
                        "\n" section id=(id) { h2 { (heading) } (content) }
                    }
                }
            }
        }
        "\n"
    })
}

fn evolution(bands: &Bands<'_>) -> Result<Markup> {
    Ok(html! {
        p {
            "All start with an equal share of a population, and each generation breeds in "
            "proportion to its points. " (plot::caption(bands))
        }
        figure {
            div.wide { (plot::chart(bands, WIDE_PLOT)?) }
            div.narrow { (plot::chart(bands, NARROW_PLOT)?) }
            table.legend {
                caption { (plot::heading(bands)) }
                @for key in plot::keys(bands) {
                    tr {
                        td { i style={ "background:" (key.colour) } {} }
                        @if let Some((letter, entry)) = key.band {
                            th scope="row" { (letter) }
                            td.who { (name(entry)) " " (number(entry)) " " (key.company) }
                        } @else {
                            td {}
                            td.who { (key.company) }
                        }
                        td { (key.last_share) }
                    }
                }
            }
        }
    })
}

fn newcomer(Newcomer { points, count, strategies }: &Newcomer, entrants: usize) -> Markup {
    html! {
        div.newcomer {
            div {
                p.feat { (counted(*points, "point", "points")) }
                p {
                    "is the most that someone who knew the field could take from all "
                    (grouped(entrants as u64)) " entrants, in one match more than each of them "
                    "played. "
                    @if *count == 1 {
                        "Only this strategy does it."
                    } @else {
                        "This is one of " (grouped(*count as u64)) " strategies that do it."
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
