//! Small pieces that several sections use.

use maud::{Markup, html};
use rps_core::{Move, Round, Strategy};

use crate::rps::{numbers::grouped, who::Entry};

const LONGEST_NAME: usize = 80;

/// An entrant's name, or else its strategy. `bdi` keeps a right-to-left name from turning the text
/// around it.
pub fn name(entry: Entry<'_>) -> Markup {
    html! { bdi.name.letters[entry.name.is_none()] { (entry.label(LONGEST_NAME)) } }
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
