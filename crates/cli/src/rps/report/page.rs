//! The page's frame, and its shorter sections.

use maud::{Markup, html};

use super::{
    contents::PageContents, equilibrium, evolution, heat_map, parts::reply_grid, profiles, ranking,
};
use crate::{
    output,
    rps::{
        best::Newcomer,
        numbers::{counted, grouped},
        who::printable,
    },
};

pub fn page(title: &str, contents: &PageContents<'_>) -> Markup {
    let PageContents { rounds, standings, table, bands, narrative, mix, .. } = contents;
    let entrants = standings.field.len();
    let matches = entrants as u64 * (entrants as u64 - 1) / 2;
    let sections = [
        ("standings", "Standings", ranking::section(standings)),
        ("matches", "The matches", heat_map::section(table, entrants, *rounds)),
        ("evolution", "Evolution", evolution::section(bands, narrative)),
        ("mix", "The unbeatable mix", equilibrium::section(mix)),
        ("newcomer", "The best newcomer", newcomer(&contents.newcomer, entrants)),
        ("strategies", "The strategies", profiles::section(&contents.profiles, standings.field)),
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
    output::page(&printable(title), include_str!("style.css"), &body)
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
