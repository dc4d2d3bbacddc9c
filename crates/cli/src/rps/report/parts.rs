//! Small pieces that several sections use.

use maud::{Markup, html};
use rps_core::{Move, Round, Strategy};
use unicode_width::UnicodeWidthStr;

use crate::rps::{
    entrants::{Entry, Naming},
    who::Team,
    wording::grouped,
};

pub const LONGEST_NAME: usize = 80;

/// No place on the page cuts a name that is this narrow.
const NEVER_CUT: usize = 6;

/// An entrant's label. `bdi` keeps a right-to-left name from turning the text
/// around it, and `title` gives the whole of one that may be cut.
pub fn name(entry: Entry<'_>) -> Markup {
    let whole = Some(entry.whole_label()).filter(|whole| whole.width() > NEVER_CUT);
    let is_strategy = entry.naming == Naming::Strategies;
    html! { bdi.name.letters[is_strategy] title=[whole] { (entry.label(LONGEST_NAME)) } }
}

/// "Ann #1", or "the strategy of Ann #1 and Bob #4", as the subject of a verb in the singular.
pub fn holder(members: &Team<'_>) -> Markup {
    html! { @if members.size > 1 { "the strategy of " } (team(members)) }
}

/// "Ann #1, Bob #4 and Cy #9".
pub fn team(team: &Team<'_>) -> Markup {
    html! {
        @for (place, &entry) in team.named.iter().enumerate() {
            (joint(place, team.size)) (name(entry)) "\u{a0}" (number(entry))
        }
        @if let Some(rest) = team.rest() { @if !team.named.is_empty() { " and " } (rest) }
    }
}

/// A sentence that says how to read the shares of these `teams`, if any has several entrants.
pub fn sums<'t>(mut teams: impl Iterator<Item = &'t Team<'t>>) -> &'static str {
    const SUM: &str = " Where several entrants have one strategy, the share is their sum.";
    if teams.any(|team| team.size > 1) { SUM } else { "" }
}

/// What stands before the item at this `place` in a list of this `length`, as in "a, b and c".
pub fn joint(place: usize, length: usize) -> &'static str {
    match place {
        0 => "",
        _ if place + 1 == length => " and ",
        _ => ", ",
    }
}

/// The entry's number, which tells namesakes apart.
pub fn number(entry: Entry<'_>) -> Markup {
    html! { small { "#" (entry.number) } }
}

/// "The 40 best of 59,049 entrants.", if some are not shown.
pub fn extent(shown: usize, entrants: usize) -> Markup {
    html! {
        @if shown < entrants {
            @let [shown, entrants] = [shown, entrants].map(|count| grouped(count as u64));
            strong { "The " (shown) " best of " (entrants) " entrants." }
            " "
        }
    }
}

/// A strategy's opening, and its reply to each round.
pub fn reply_grid(strategy: Strategy) -> Markup {
    html! {
        table.replies {
            caption { "Opens with " b { (strategy.opening()) } ", then replies:" }
            tr {
                td {}
                @for other in Move::ALL { th scope="col" { "their" br; (other) } }
            }
            @for own in Move::ALL {
                tr {
                    th scope="row" { "my " (own) }
                    @for other in Move::ALL {
                        @let reply = strategy.reply(Round { own, other });
                        td class=(reply) { (reply) }
                    }
                }
            }
        }
    }
}
