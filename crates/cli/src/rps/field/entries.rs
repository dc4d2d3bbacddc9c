//! The entrants read so far, and the faults of the next.

use rps_core::Entrant;

use super::likeness::{self, MOST_EDITS, edits, is_slip};
use crate::{
    input::{
        Fault, Row, Span,
        text::{is_blank, is_gap, is_quote, unquoted},
    },
    output::shorten,
};

pub struct Entries<'a> {
    pub text: &'a str,
    pub entrants: Vec<Entrant>,
    /// Faulty entries count too, so that each has its true number.
    pub count: usize,
}

impl Entries<'_> {
    pub fn push_bare(&mut self, row: &Row<'_>) -> Result<(), Fault> {
        row.entries().try_for_each(|column| self.push("", row.value(column), row.place(column)))
    }

    pub fn push_labelled(&mut self, row: &Row<'_>, is_list: bool) -> Result<(), Fault> {
        let Some(last @ 1..) = row.cells.len().checked_sub(1) else { return self.push_bare(row) };
        let first = edits(row.value(0));
        let leads = first <= MOST_EDITS && first < edits(row.value(last));
        let column = if leads { 0 } else { last };
        self.refuse_other_strategies(row, column)?;

        let place = row.place(column);
        // A spreadsheet puts quotes around a whole line.
        let line = &self.text[row.span.clone()];
        let is_quoted =
            line.matches('"').count() == 2 && line.starts_with('"') && line.ends_with('"');
        let line = if is_quoted { row.span.start + 1..row.span.end - 1 } else { row.span.clone() };
        let before = self.text[line.start..place.start].trim_end_matches(is_quote);
        let after = self.text[place.end..line.end].trim_start_matches(is_quote);
        let is_joint = |c| c == '-' || is_gap(c) && !is_quote(c);
        let name = if is_list {
            unquoted(if leads { after } else { before }.trim_matches(is_joint))
        } else {
            row.cells[last - column].text.trim_matches(is_blank)
        };
        self.push(name, row.value(column), place)
    }

    /// Without a header to vouch for it, text beside a strategy may be another one.
    pub fn refuse_other_strategies(&self, row: &Row<'_>, column: usize) -> Result<(), Fault> {
        const ANOTHER: &str = "expected one strategy, but this looks like another";
        let other = row.extent().find(|&other| other != column && is_slip(row.value(other)));
        other.map_or(Ok(()), |other| Err(self.fault("", &row.place(other), ANOTHER)))
    }

    pub fn push(&mut self, name: &str, letters: &str, place: Span) -> Result<(), Fault> {
        let strategy = likeness::parse(letters).map_err(|error| {
            if letters.is_empty() {
                return self.fault(name, &place, "the strategy is missing");
            }
            if self.text[place.clone()].starts_with(['[', '{']) && self.text.starts_with('{') {
                let fault = self.fault(name, &place, "expected a strategy, found brackets");
                return fault.help("if they hold the entrants, pass that part alone");
            }
            // Point at the very letter, unless escapes or spaces have moved it.
            let found = self.text[place.clone()].find(letters);
            let start = found.filter(|_| !letters.contains(is_blank)).map(|at| place.start + at);
            let letter = start.map(|start| start + error.span().start..start + error.span().end);
            self.fault(name, &letter.unwrap_or(place), &error.to_string())
        })?;
        self.entrants.push(match name {
            "" => Entrant::new(strategy),
            _ => Entrant::named(name, strategy),
        });
        self.count += 1;
        Ok(())
    }

    /// A fault in the entry that comes next.
    pub fn fault(&self, name: &str, place: &Span, message: &str) -> Fault {
        let who = if name.is_empty() { String::new() } else { format!(" ({})", shorten(name, 40)) };
        let fault = Fault::new(place, format!("entry {}{who}: {message}", self.count + 1));
        if self.count == 0 { fault.perhaps_a_title() } else { fault }
    }
}
