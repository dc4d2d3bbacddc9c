//! Each entrant's replies, with its best and worst match.

use maud::{Markup, html};
use rps_core::{Error, Matchup, Matchups, Rounds, Standing};

use super::parts::{extent, name, number, reply_grid};
use crate::rps::{
    field::Field,
    numbers::{counted, grouped},
    standings::Standings,
};

pub struct Profile<'a> {
    standing: Standing<'a>,
    best: Matchup,
    worst: Matchup,
}

impl<'a> Profile<'a> {
    /// The matches are against the whole field.
    pub fn of_each(standings: &Standings<'a>, rounds: Rounds) -> Result<Vec<Self>, Error> {
        let matchups = Matchups::new(standings.field, rounds)?;
        let profile = |&standing: &Standing<'a>| {
            let index = standing.index();
            Some(Self { standing, best: matchups.best(index)?, worst: matchups.worst(index)? })
        };
        Ok(standings.lines.iter().filter_map(profile).collect())
    }
}

pub fn section(profiles: &[Profile<'_>], field: &Field) -> Markup {
    html! {
        p {
            (extent(profiles.len(), field.len()))
            "A strategy remembers one round: what it played, and what the opponent did. "
            "Its grid shows what it plays next."
        }
        div.cards {
            @for Profile { standing, best, worst } in profiles {
                @let entry = field.entry(standing.index());
                article.card id={ "entry-" (entry.number) } {
                    h3 { span.rank { (standing.rank()) } (name(entry)) (number(entry)) }
                    p {
                        (counted(standing.record().points(), "point", "points"))
                        @if entry.name.is_some() { " · " span.letters { (entry.strategy) } }
                    }
                    (reply_grid(entry.strategy))
                    dl { (result("Best", best, field)) (result("Worst", worst, field)) }
                }
                "\n"
            }
        }
    }
}

fn result(label: &str, matchup: &Matchup, field: &Field) -> Markup {
    let [own, other] = matchup.score().map(|points| grouped(points.into()));
    let opponent = field.entry(matchup.opponent());
    html! {
        dt { (label) }
        dd { b { (own) "–" wbr; (other) } " against " (name(opponent)) " " (number(opponent)) }
    }
}
