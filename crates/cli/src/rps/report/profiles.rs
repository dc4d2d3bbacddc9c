//! Each entrant's replies, with its best and worst match.

use maud::{Markup, html};
use rps_core::{Error, Matchup, Matchups, Rounds};

use super::parts::{extent, name, number, reply_grid};
use crate::rps::{
    entrants::{Field, Naming},
    standings::Standings,
    wording::{counted, grouped},
};

/// The matches are against the whole field.
pub fn section(
    Standings { field, lines, .. }: &Standings<'_>,
    rounds: Rounds,
) -> Result<Markup, Error> {
    let matchups = Matchups::new(field, rounds)?;
    let has_names = field.naming != Naming::Strategies;
    Ok(html! {
        p {
            (extent(lines.len(), field.len()))
            "A strategy remembers one round: what it played, and what the opponent did. "
            "Its grid shows what it plays next."
        }
        div.cards {
            @for standing in lines {
                @let index = standing.index();
                @let entry = field.entry(index);
                article.card id={ "entry-" (entry.number) } {
                    h3 { span.rank { (standing.rank()) } (name(entry)) (number(entry)) }
                    p {
                        (counted(standing.record().points(), "point", "points"))
                        @if has_names { " · " span.letters { (entry.strategy) } }
                    }
                    (reply_grid(entry.strategy))
                    dl {
                        @if let Some(it) = matchups.best(index) { (result("Best", it, field)) }
                        @if let Some(it) = matchups.worst(index) { (result("Worst", it, field)) }
                    }
                }
                "\n"
            }
        }
    })
}

fn result(label: &str, matchup: Matchup, field: &Field) -> Markup {
    let [own, other] = matchup.score().map(|points| grouped(points.into()));
    let opponent = field.entry(matchup.opponent());
    html! {
        dt { (label) }
        dd { b { (own) "–" wbr; (other) } " against " (name(opponent)) " " (number(opponent)) }
    }
}
