//! A user's text, and how messages refer to places in it.

use std::{iter, path::Path};

use super::{decode::Encoded, log::Fault, row::Span, text::LINE_BREAKS, workbook::Worksheet};
use crate::diagnostic::{self, Diagnostic};

/// How many bytes a format is judged by.
pub const SAMPLE: usize = 1 << 16;
/// So many of the rows that `--skip-invalid` leaves out are listed. The rest are counted.
const MOST_SKIPS_LISTED: usize = 200;

pub struct Source {
    name: String,
    pub text: String,
    /// How the text was encoded, if it is from a file that may be written back.
    pub(super) encoded: Option<Encoded>,
    provenance: Provenance,
}

enum Provenance {
    Text,
    Arguments,
    Workbook(Worksheet),
}

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, encoded: None, provenance: Provenance::Text }
    }

    pub fn arguments(values: &[String]) -> Result<Self, Diagnostic> {
        // A missing value must not vanish between the others.
        if let Some(empty) = values.iter().position(|value| value.trim().is_empty()) {
            return Err(Diagnostic::new(format!("argument {} is empty", empty + 1)));
        }
        Ok(Self { provenance: Provenance::Arguments, ..Self::new("arguments", values.join(" ")) })
    }

    pub(super) fn text_file(name: &str, text: String, encoded: Encoded) -> Self {
        Self { encoded: Some(encoded), ..Self::new(name, without_fence(text)) }
    }

    pub(super) fn workbook(name: &str, worksheet: Worksheet) -> Self {
        let text = worksheet.text();
        Self { provenance: Provenance::Workbook(worksheet), ..Self::new(name, text) }
    }

    pub fn is_arguments(&self) -> bool {
        matches!(self.provenance, Provenance::Arguments)
    }

    /// Whether the user wrote this very text, which is not so of a workbook's.
    pub(super) fn is_text(&self) -> bool {
        self.worksheet().is_none()
    }

    pub fn worksheet(&self) -> Option<&Worksheet> {
        if let Provenance::Workbook(worksheet) = &self.provenance { Some(worksheet) } else { None }
    }

    /// That of the file's name.
    pub fn extension(&self) -> Option<&str> {
        Path::new(&self.name).extension()?.to_str()
    }

    /// The file and the line, or the sheet's row, in which the byte `at` lies.
    pub fn line(&self, at: usize) -> String {
        format!("{}:{}", self.name, self.line_number(at))
    }

    /// The number from 1 of that line or row.
    pub fn line_number(&self, at: usize) -> usize {
        match self.worksheet() {
            Some(worksheet) => worksheet.address(at).row_number(),
            None => diagnostic::line_number(&self.text[..at]),
        }
    }

    /// Where the line or the sheet's row with this `number` starts, or else the end of the text.
    pub(super) fn start_of_line(&self, number: usize) -> usize {
        let start = match self.worksheet() {
            Some(worksheet) => worksheet.start_of_row(number),
            None => {
                let ends = self.text.match_indices(LINE_BREAKS).map(|(at, _)| at);
                let ends = ends.filter(|&at| !self.text[at..].starts_with("\r\n"));
                iter::once(0).chain(ends.map(|at| at + 1)).nth(number - 1)
            }
        };
        start.unwrap_or(self.text.len())
    }

    /// The part of the text by which formats are judged: the first bytes from a line on.
    pub(super) fn sample(&self, first_line: usize) -> Span {
        let start = self.start_of_line(first_line);
        start..self.text.floor_char_boundary(start + SAMPLE)
    }

    /// The notes that list the `faults` of the rows which `--skip-invalid` leaves out.
    pub fn skipped(&self, faults: impl ExactSizeIterator<Item = Fault>) -> Vec<String> {
        let more = faults.len().saturating_sub(MOST_SKIPS_LISTED);
        let listed = faults
            .take(MOST_SKIPS_LISTED)
            .map(|it| format!("{}: {}", self.line(it.span.start), it.message));
        let rows = listed.chain((more > 0).then(|| format!("{more} more")));
        rows.map(|rows| format!("--skip-invalid leaves out {rows}")).collect()
    }

    /// The error that shows a fault in this text.
    pub fn error(&self, fault: Fault) -> Diagnostic {
        let address = self.worksheet().map(|worksheet| worksheet.address(fault.span.start));
        let mut error = Diagnostic::new(fault.message).at(&self.name, &self.text, fault.span);
        if let Some(address) = address {
            error = error.called(format!("{}:{address}", self.name), address.row_number());
        }
        if self.is_arguments() && Path::new(&self.text).is_file() {
            return error.help(format!("to read this file, pass -i {}", self.text));
        }
        const TITLE: &str = "if this line is a title or a header, put `# ` in front of it";
        let may_be_a_title =
            fault.may_be_a_title && !self.is_arguments() && !self.text.starts_with(['[', '{']);
        match fault.help {
            Some(help) if may_be_a_title => error.help(format!("{TITLE}; {help}")),
            None if may_be_a_title => error.help(TITLE),
            help => help.into_iter().fold(error, Diagnostic::help),
        }
    }
}

/// `text` without the code fence that it had in a chat or a README. Its lines keep their numbers.
fn without_fence(text: String) -> String {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    match inside.and_then(|inside| Some(&inside[inside.find(LINE_BREAKS)?..])) {
        Some(lines) => lines.to_owned(),
        None => text,
    }
}
