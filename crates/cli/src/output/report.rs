//! A result is one value, and each format draws from it.

use std::io;

use serde::Serialize;

use super::{
    flags::{Format, TableFlags, TableFormat},
    stdout::{Output, ignore_closed_pipe},
};

/// A verb's result. Its JSON is what it serializes to.
pub trait Report: Serialize {
    fn text(&self, out: &mut Output) -> io::Result<()>;
}

/// A result that is also a table.
pub trait Tabular: Report {
    fn csv(&self, out: &mut Output) -> io::Result<()>;
}

impl Output {
    pub fn print(&mut self, report: &impl Report, format: Format) -> io::Result<()> {
        ignore_closed_pipe(match format {
            Format::Text => report.text(self),
            Format::Json => self.json(report),
        })
    }

    pub fn print_table(&mut self, report: &impl Tabular, flags: &TableFlags) -> io::Result<()> {
        ignore_closed_pipe(match flags.format {
            TableFormat::Text => report.text(self),
            TableFormat::Json => self.json(report),
            TableFormat::Csv => self.mark(flags).and_then(|()| report.csv(self)),
        })
    }
}
