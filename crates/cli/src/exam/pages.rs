//! The papers and the keys, as pages to print. maud escapes all that goes into them.
//!
//! Each version is a table, since a table's head is what browsers repeat on every sheet. A page can
//! be many times the size of its text, so it is written a row at a time.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    io::{self, Write},
    iter,
};

use deck_core::{Mark, MarkedText};
use itertools::{Itertools, chain};
use maud::{Markup, Render, html};

use super::{
    direction::{Direction, has_right_to_left},
    versions::{Numbered, PARLOR_VERSION, Paper, SEVERAL, Versions},
};
use crate::{display::escape_where, output::page};

pub fn write_papers(versions: &Versions<'_>, out: &mut dyn Write) -> io::Result<()> {
    let title = MarkedText::from(versions.title);
    let questions = versions.versions[0].questions().iter().map(|it| it.printed.question());
    let direction =
        Direction::prevailing(questions.flat_map(|it| chain([it.text()], it.choices())));
    write_page(out, title.plain(), include_str!("papers.css"), |out| {
        versions.versions.iter().try_for_each(|paper| {
            // The title shares a row with the first question, so it is never alone on its sheet.
            let rows = paper.questions().iter().map(|question| {
                html! { "\n" tr { td {
                    @if question.number == 1 { h1 { (Text::alone(&title)) } p.name { "Name" } }
                    (markup(question, direction))
                } } }
            });
            write_table(out, paper, rows)
        })
    })
}

/// A question of an exam that mostly runs one way.
fn markup(numbered: &Numbered<'_>, exam: Direction) -> Markup {
    let question = numbered.printed.question();
    let direction = exam.for_question(question.text(), question.choices());
    html! {
        @if let Some((caption, text)) = numbered.passage_above() {
            @let passage = Text::within(exam, text);
            div.passage dir=(passage.direction.attribute()) {
                em dir="ltr" { (caption) } blockquote { (passage) }
            }
        }
        div.question dir=(direction.attribute()) {
            span.number { (numbered.number) "." }
            p { (Text { text: question.marked_text(), direction }) }
            @if numbered.has_several_right() { em dir="ltr" { (SEVERAL) } }
            @if question.open_answer().is_some() {
                div.room {}
            } @else {
                ol type="A" {
                    @for text in numbered.printed.marked_choices() { li { (Text { text, direction }) } }
                }
            }
        }
    }
}

pub fn write_keys(versions: &Versions<'_>, out: &mut dyn Write) -> io::Result<()> {
    let title = MarkedText::from(&format!("{}: keys", versions.title));
    write_page(out, title.plain(), include_str!("keys.css"), |out| {
        let top = html! {
            h1 { (Text::alone(&title)) }
            p { "These were made by Parlor " (PARLOR_VERSION) " with the seed " (versions.seed) ". " }
            p { "Use a key only for papers that have its code." }
        };
        out.write_all(top.0.as_bytes())?;
        versions.versions.iter().try_for_each(|paper| {
            let is_open = |it: &Numbered<'_>| it.open_answer().is_some();
            let rows = paper.questions().chunk_by(|one, next| !is_open(one) && !is_open(next));
            write_table(out, paper, rows.map(row_of_keys))
        })
    })
}

/// One open question's answer, or the letters of a run of other questions.
fn row_of_keys(questions: &[Numbered<'_>]) -> Markup {
    html! { "\n" tr { td {
        @for question in questions {
            @let number = html! { span.number { (question.number) "." } " " };
            @if let Some(answer) = question.open_answer() {
                div.open { (number) p { (Text::alone(answer)) } }
            } @else {
                span.key { (number) b { (question.key()) } } " "
            }
        }
    } } }
}

fn write_page(
    out: &mut dyn Write,
    title: &str,
    style: &'static str,
    write_body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let empty = page(&escape_controls(title), style, &html! {}).0;
    let (top, bottom) = empty.split_at(empty.rfind("</body>").expect("a page has a body"));
    out.write_all(top.as_bytes())?;
    write_body(out)?;
    out.write_all(bottom.as_bytes())
}

fn write_table(
    out: &mut dyn Write,
    paper: &Paper<'_>,
    mut rows: impl Iterator<Item = Markup>,
) -> io::Result<()> {
    let head = html! { thead { tr { td { "Version " (paper.number) ", code " (paper.code) } } } };
    write!(out, "\n<table role=\"presentation\">{}<tbody>", head.0)?;
    rows.try_for_each(|row| out.write_all(row.0.as_bytes()))?;
    write!(out, "</tbody></table>")
}

/// A teacher's text, within something that runs in this `direction`.
struct Text<'a> {
    text: &'a MarkedText,
    direction: Direction,
}

impl<'a> Text<'a> {
    fn alone(text: &'a MarkedText) -> Self {
        Self::within(Direction::LeftToRight, text)
    }

    fn within(exam: Direction, text: &'a MarkedText) -> Self {
        Self { text, direction: exam.for_question(text.plain(), iter::empty()) }
    }
}

impl Render for Text<'_> {
    /// Lines that run the same way share a block, so that code keeps its left edge.
    fn render_to(&self, buffer: &mut String) {
        if self.direction == Direction::LeftToRight && !has_right_to_left(self.text.plain()) {
            return self.text.runs().for_each(|run| render_run(run, buffer));
        }
        let runs = self.text.runs();
        let pieces =
            runs.flat_map(|(text, marks)| text.split_inclusive('\n').map(move |it| (it, marks)));
        let pieces = pieces.collect_vec();
        let lines = pieces.split_inclusive(|(text, _)| text.ends_with('\n'));
        let blocks = lines.chunk_by(|line| self.direction.for_line(line.iter().map(|it| it.0)));
        for (direction, lines) in &blocks {
            buffer.extend(["<bdi dir=\"", direction.attribute(), "\">"]);
            lines.flatten().for_each(|&run| render_run(run, buffer));
            buffer.push_str("</bdi>");
        }
    }
}

fn render_run((text, marks): (&str, &BTreeSet<Mark>), buffer: &mut String) {
    let tags = marks.iter().map(|mark| match mark {
        Mark::Raised => "sup",
        Mark::Lowered => "sub",
        Mark::Bold => "b",
        Mark::Italic => "i",
        Mark::Underlined => "u",
        Mark::StruckOut => "s",
    });
    buffer.extend(tags.clone().flat_map(|tag| ["<", tag, ">"]));
    escape_controls(text).render_to(buffer);
    buffer.extend(tags.rev().flat_map(|tag| ["</", tag, ">"]));
}

/// Direction marks stay, since right-to-left text needs them. Each text has a block of its own, so
/// they reach no other.
fn escape_controls(text: &str) -> Cow<'_, str> {
    escape_where(text, |c| c.is_control() && !matches!(c, '\t' | '\n'))
}
