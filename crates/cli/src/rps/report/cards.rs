//! Each entrant's replies, with its best and worst match.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;
use maud::{Markup, html};
use rps_core::{Entrant, Match, Rounds, Standing};

use super::parts::{extent, name, number, reply_grid};
use crate::rps::{
    numbers::{counted, grouped},
    standings::Standings,
    who::Entry,
};

pub struct Card<'a> {
    standing: Standing<'a>,
    best: Meeting<'a>,
    worst: Meeting<'a>,
}

#[derive(Clone, Copy)]
struct Meeting<'a> {
    opponent: Entry<'a>,
    score: [u32; 2],
}

impl<'a> Card<'a> {
    /// The matches are against the whole field. Of equal ones, the earliest entry's is taken.
    pub fn of_each(standings: &Standings<'a>, rounds: Rounds) -> Vec<Self> {
        let opponents = opponents(standings.field);
        let card = |&standing: &Standing<'a>| {
            let own = Entry::from(&standing);
            let others = opponents.iter().filter(|opponent| opponent.number != own.number);
            let meetings = others.map(|&opponent| Meeting {
                opponent,
                score: Match::new(own.strategy, opponent.strategy, rounds).score(),
            });
            let meetings = meetings.collect_vec();
            let best = *meetings.iter().min_by_key(|meeting| Reverse(meeting.score[0]))?;
            let worst = *meetings.iter().min_by_key(|meeting| meeting.score[0])?;
            Some(Self { standing, best, worst })
        };
        standings.lines.iter().filter_map(card).collect()
    }
}

/// The first two entrants with each strategy, so that anyone meets every strategy that others have.
fn opponents(field: &[Entrant]) -> Vec<Entry<'_>> {
    let mut counts = HashMap::new();
    let mut opponents = Vec::new();
    for (index, entrant) in field.iter().enumerate() {
        let count = counts.entry(entrant.strategy()).or_insert(0);
        *count += 1;
        if *count <= 2 {
            opponents.push(Entry::new(index, entrant));
        }
    }
    opponents
}

pub fn section(cards: &[Card<'_>], entrants: usize) -> Markup {
    html! {
        p {
            (extent(cards.len(), entrants))
            "A strategy remembers one round: what it played, and what the opponent did. "
            "Its grid shows what it plays next."
        }
        div.cards {
            @for Card { standing, best, worst } in cards {
                @let entry = Entry::from(standing);
                article.card id={ "entry-" (entry.number) } {
                    h3 { span.rank { (standing.rank()) } (name(entry)) (number(entry)) }
                    p {
                        (counted(standing.record().points(), "point", "points"))
                        @if entry.name.is_some() { " · " span.letters { (entry.strategy) } }
                    }
                    (reply_grid(entry.strategy))
                    dl { (meeting("Best", best)) (meeting("Worst", worst)) }
                }
                "\n"
            }
        }
    }
}

fn meeting(label: &str, &Meeting { opponent, score }: &Meeting<'_>) -> Markup {
    let [own, other] = score.map(|points| grouped(points.into()));
    html! {
        dt { (label) }
        dd { b { (own) "–" wbr; (other) } " against " (name(opponent)) " " (number(opponent)) }
    }
}
