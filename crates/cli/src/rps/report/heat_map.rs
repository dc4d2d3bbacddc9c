//! The cross-table.

use anyhow::Result;
use maud::{Markup, html};
use rps_core::Rounds;

use super::parts::{extent, name, number};
use crate::rps::{
    standings::Standings,
    table::{PointsTable, depth},
};

const MOST_ROWS: usize = 200;

/// The most columns that can be read on a sheet of paper.
const MOST_COLUMNS: usize = 40;

/// Up to so many columns, their names fit across on a wide screen.
const FEW: usize = 8;

/// A cell has room for this number. A longer match's points are shown as a percentage.
const MOST_IN_A_CELL: u32 = 100;

pub fn section(Standings { field, lines, .. }: &Standings<'_>, rounds: Rounds) -> Result<Markup> {
    let (rows, entrants) = (lines.len().min(MOST_ROWS), field.len());
    let table = PointsTable::among(&lines[..rows], field, rounds, false)?;
    let columns = rows.min(MOST_COLUMNS);
    let at_stake = 2 * rounds.get();
    let as_percentage = at_stake > MOST_IN_A_CELL;
    let figure = |points: u32| match as_percentage {
        true => (100.0 * f64::from(points) / f64::from(at_stake)).round() as u32,
        false => points,
    };
    let digits = if at_stake < MOST_IN_A_CELL { 2 } else { 3 };
    Ok(html! {
        p {
            (extent(rows, entrants))
            @if as_percentage {
                "The percentage of the points that each row took from each column."
            } @else {
                "The points that each row took from each column, out of " (at_stake) "."
            }
            @if columns < rows { " The columns are the " (columns) " best." }
        }
        @if rows < entrants || columns + 1 < rows {
            @let [one, other] = [rows - 2, rows - 1].map(|row| table.entrants[row].strategy);
            p {
                "The other matches are not on this page. To replay any match, give its two "
                "strategies to Parlor, as in "
                code { "parlor rps match " (one) " " (other) " --rounds " (rounds) } "."
            }
        }
        p.scale {
            "Lost"
            @for shade in ["lost3", "lost2", "lost1"] { i class=(shade) {} }
            i.drawn { "drawn" }
            @for shade in ["won1", "won2", "won3"] { i class=(shade) {} }
            b { "Won" }
        }
        div.heat.few[columns <= FEW].short[digits == 2] style={ "--columns:" (columns) ";--digits:" (digits) } {
            p.hint { "Scroll sideways for more columns." }
            div.scrolls {
                table {
                    thead {
                        tr {
                            td.corner {}
                            @for &entry in &table.entrants[..columns] {
                                th scope="col" { div { (name(entry)) (number(entry)) } }
                            }
                        }
                    }
                    @for (&entry, row) in table.entrants.iter().zip(&table.points) {
                        tr {
                            th scope="row" { div { (name(entry)) (number(entry)) } }
                            @for &points in &row[..columns] {
                                td class=[points.map(|points| shade(points, rounds))] {
                                    @if let Some(points) = points { (figure(points)) }
                                }
                            }
                        }
                        "\n"
                    }
                }
            }
        }
    })
}

fn shade(points: u32, rounds: Rounds) -> String {
    match depth(points, rounds) {
        0 => "drawn".into(),
        depth if points > rounds.get() => format!("won{depth}"),
        depth => format!("lost{depth}"),
    }
}
