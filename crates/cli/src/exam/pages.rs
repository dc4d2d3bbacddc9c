//! The papers and the keys, as pages to print. maud escapes all that goes into them.

use maud::{Markup, html};

use super::versions::{Numbered, Passage, SEVERAL, Versions};
use crate::{
    display::{escape_where, with_line_feeds},
    output::page,
};

/// Each paper is a table, since a table's head is what browsers repeat on every sheet.
pub fn papers(versions: &Versions<'_>) -> Markup {
    let title = printable(versions.title);
    let body = html! {
        @for (version, questions) in versions.papers() {
            "\n" table.paper role="presentation" {
                thead { tr { td { "Version " (version) } } }
                tbody {
                    tr { td { h1 dir="auto" { (title) } p.name { "Name" } } }
                    @for question in &questions { (rows(question)) }
                }
            }
        }
    };
    page(&title, include_str!("papers.css"), &body)
}

/// A question's first letter sets the side of its number and letters. Each choice runs its own way.
fn rows(numbered: &Numbered<'_>) -> Markup {
    let question = numbered.printed.question();
    html! {
        @if let Some(Passage { caption, text }) = &numbered.passage {
            "\n" tr.passage { td { em { (caption) } blockquote dir="auto" { (printable(text)) } } }
        }
        "\n" tr.question { td dir="auto" {
            b { (numbered.number) "." }
            p { (printable(question.text())) }
            @if numbered.has_several_right() { em { bdi { (SEVERAL) } } }
            @if question.open_answer().is_some() {
                div.room {}
            } @else {
                ol type="A" {
                    @for (_, choice) in numbered.printed.choices() {
                        li { bdi { (printable(choice)) } }
                    }
                }
            }
        } }
    }
}

pub fn keys(versions: &Versions<'_>) -> Markup {
    let title = printable(versions.title);
    let body = html! {
        h1 { bdi { (title) } ": keys" }
        p { "The seed is " (versions.seed) "." }
        @for (version, questions) in versions.papers() {
            "\n" section {
                h2 { "Version " (version) }
                @for question in &questions {
                    @let is_open = question.printed.question().open_answer().is_some();
                    p.open[is_open] {
                        span { (question.number) "." } " " bdi { (printable(&question.key())) }
                    }
                }
            }
        }
    };
    page(&format!("{title}: keys"), include_str!("keys.css"), &body)
}

/// Direction marks stay, since right-to-left text needs them. Each text has a block of its own, so
/// they reach no other.
fn printable(text: &str) -> String {
    escape_where(&with_line_feeds(text), |c| c.is_control() && !matches!(c, '\t' | '\n')).into()
}
