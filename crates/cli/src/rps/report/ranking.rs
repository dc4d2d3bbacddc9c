//! Who won, and the standings.

use itertools::Itertools;
use maud::{Markup, html};

use super::parts::{LONGEST_NAME, extent, joint, name, number};
use crate::{
    display::shorten,
    rps::{
        entrants::{Naming, printable},
        flags::WHOLE_CLASS,
        standings::Standings,
        wording::{counted, grouped, listed},
    },
};

/// If more than this share first place, the headline gives their number.
const NAMED_WINNERS: usize = 3;

pub fn headline(standings: &Standings<'_>) -> Markup {
    let first = standings.lines.iter().take_while(|line| line.rank() == 1).collect_vec();
    let unseen = if first.len() == standings.lines.len() { standings.tied_below } else { 0 };
    let winners = first.len() + unseen;
    let points = counted(first[0].record().points(), "point", "points").replace(' ', "\u{a0}");
    html! {
        h1 {
            @if winners > NAMED_WINNERS || unseen > 0 {
                (grouped(winners as u64)) " entrants"
            } @else {
                @for (place, &line) in first.iter().enumerate() {
                    @if place > 0 { span { (joint(place, winners)) } }
                    @let entry = standings.field.entry(line.index());
                    (name(entry))
                    @if standings.field.needs_number(entry) { "\u{a0}" (number(entry)) }
                }
            }
            " "
            span {
                @if winners == 1 { "wins" } @else { "share first place" }
                " with " (points)
            }
        }
    }
}

pub fn section(standings: &Standings<'_>) -> Markup {
    let Standings { field, lines, tied_below } = standings;
    let has_names = field.naming != Naming::Strategies;
    let most = lines[0].record().points().max(1);
    html! {
        p {
            (extent(lines.len(), field.len()))
            "A round is worth 2 points to its winner, or 1 to each side in a tie. "
            "Points decide the ranks; wins, draws and losses count whole matches. "
            "The # beside a name is the number of its entry, which tells namesakes apart."
        }
        div.scrolls {
            table.standings {
                thead {
                    tr {
                        th { span { "Rank" } }
                        th.who { "Entrant" }
                        @if has_names { th.strategy { "Strategy" } }
                        th { span { "Points" } }
                        td.bar {}
                        @for it in ["Won", "Drawn", "Lost"] { th.record { span { (it) } } }
                    }
                }
                @for line in lines {
                    @let entry = field.entry(line.index());
                    @let record = line.record();
                    tr.first[line.rank() == 1] {
                        td { (line.rank()) }
                        th.who scope="row" {
                            a href={ "#entry-" (entry.number) } { (name(entry)) (number(entry)) }
                        }
                        @if has_names { td.strategy.letters { (entry.strategy) } }
                        td.points { (grouped(record.points())) }
                        td.bar { div style={ "width:" (100 * record.points() / most) "%" } {} }
                        @for matches in [record.wins(), record.draws(), record.losses()] {
                            td.record { (grouped(matches.into())) }
                        }
                    }
                    "\n"
                }
            }
        }
        @if *tied_below > 0 {
            p { "The last rank here is shared with " (grouped(*tied_below as u64)) " more." }
        }
        @if !field.missing.is_empty() { p.missing { (missing(standings)) } }
    }
}

/// Those whom `--skip-invalid` has left without an entry.
fn missing(Standings { field, lines, .. }: &Standings<'_>) -> Markup {
    let names = field.missing.iter().flatten().filter(|name| field.naming.may_show(name));
    let named = listed(names.clone().count(), WHOLE_CLASS);
    let others = (field.missing.len() - named) as u64;
    html! {
        "Left out for want of a valid entry: "
        @for (place, name) in names.take(named).enumerate() {
            (joint(place, field.missing.len()))
            @if lines.iter().any(|line| line.entrant().is_called(name)) { "another " }
            bdi.name { (printable(&shorten(name, LONGEST_NAME))) }
        }
        @if others > 0 {
            @if named > 0 { " and " }
            (counted(others, "unnamed entrant", "unnamed entrants"))
        }
        "."
    }
}
