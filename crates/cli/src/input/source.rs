//! A user's text, and how messages refer to places in it.

use std::path::Path;

use encoding_rs::Encoding;

use super::{Fault, decode::decode, text::LINE_BREAKS, workbook};
use crate::diagnostic::{self, Diagnostic};

pub struct Source {
    name: String,
    pub text: String,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Text,
    Arguments,
    /// A workbook's sheet, whose text starts at this column, counted from 0.
    Sheet(u32),
}

impl Source {
    /// The text of a file called `name`, or of a `sheet` if the file is a workbook.
    pub fn decode(
        name: &str,
        bytes: Vec<u8>,
        encoding: Option<&'static Encoding>,
        sheet: Option<&str>,
        notes: &mut Vec<String>,
    ) -> Result<Self, Diagnostic> {
        let refuse = |reason| Diagnostic::new(format!("cannot read {name}: {reason}"));
        if workbook::is_workbook(&bytes) {
            let sheet = workbook::read(&bytes, sheet, notes).map_err(refuse)?;
            let origin = Origin::Sheet(sheet.first_column);
            return Ok(Self { origin, ..Self::new(name, sheet.text) });
        }
        if sheet.is_some() {
            return Err(refuse(anyhow::anyhow!("--sheet is for a workbook, and this is none")));
        }
        Ok(Self::new(name, without_fence(decode(name, bytes, encoding, notes)?)))
    }

    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, origin: Origin::Text }
    }

    pub fn arguments(values: &[String]) -> Result<Self, Diagnostic> {
        // A missing value must not vanish between the others.
        if let Some(empty) = values.iter().position(|value| value.trim().is_empty()) {
            return Err(Diagnostic::new(format!("argument {} is empty", empty + 1)));
        }
        Ok(Self { origin: Origin::Arguments, ..Self::new("arguments", values.join(" ")) })
    }

    pub fn is_arguments(&self) -> bool {
        self.origin == Origin::Arguments
    }

    pub fn is_workbook(&self) -> bool {
        matches!(self.origin, Origin::Sheet(_))
    }

    /// The file and the line, or the sheet's row, in which the byte `at` lies.
    pub fn line(&self, at: usize) -> String {
        let above = &self.text[..at];
        match self.origin {
            Origin::Sheet(_) => format!("{}:{}", self.name, workbook::cell_after(above, 0).row),
            _ => format!("{}:{}", self.name, diagnostic::line_number(above)),
        }
    }

    /// The error that shows a fault in this text.
    pub fn error(&self, fault: Fault) -> Diagnostic {
        let above = &self.text[..fault.span.start];
        let mut error = Diagnostic::new(fault.message).at(&self.name, &self.text, fault.span);
        if let Origin::Sheet(first_column) = self.origin {
            let cell = workbook::cell_after(above, first_column);
            error = error.called(format!("{}:{cell}", self.name), cell.row);
        }
        if self.is_arguments() && Path::new(&self.text).is_file() {
            return error.help(format!("to read this file, pass -i {}", self.text));
        }
        if fault.may_be_a_title && !self.is_arguments() && !self.text.starts_with(['[', '{']) {
            return error.help("if this line is a title or a header, put `# ` in front of it");
        }
        fault.help.into_iter().fold(error, Diagnostic::help)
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
