//! Standard output, and the formats that results take there.

mod csv;
pub mod file;
mod grid;
mod json;
mod report;
mod text;

use std::{
    borrow::Cow,
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use anstream::{AutoStream, ColorChoice, stream::RawStream};
use anstyle::Style;
use clap::{ValueEnum, builder::StyledStr};

pub use self::{
    csv::{csv_line, defuse, undefuse},
    json::Streamed,
    report::{Report, Tabular},
    text::{escape, escape_all_but_layout, plural, shorten},
};

/// Bytes that are gathered before a write.
const BUFFER: usize = 1 << 16;

/// The formats of a result.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The formats of a result that is a table.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub struct FormatFlag {
    /// How to print the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true, help_heading = "Output")]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct TableFlags {
    /// How to print the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true, help_heading = "Output")]
    pub format: TableFormat,
    /// Start CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long, help_heading = "Output")]
    pub bom: bool,
}

/// One cell of a table that we compose.
#[derive(Clone)]
pub enum Value<'a> {
    Number(u64),
    /// A number with a background on a terminal.
    Shaded(u64, Style),
    Text(Cow<'a, str>),
}

impl<'a> Value<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }
}

pub struct Output {
    stdout: BufWriter<AutoStream<StdoutLock<'static>>>,
    pub is_terminal: bool,
    pub colour: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = io::stdout().lock();
        let is_terminal = stdout.is_terminal();
        let colour = wants_colour(&stdout);
        // This makes styles work on Windows. It must strip none, since a user's rows may hold some.
        let stdout = BufWriter::with_capacity(BUFFER, AutoStream::always(stdout));
        Self { stdout, is_terminal, colour }
    }

    pub fn styled(&mut self, text: &StyledStr) -> io::Result<()> {
        if self.colour { write!(self, "{}", text.ansi()) } else { write!(self, "{text}") }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Colour is only ever for a terminal, whatever the environment forces.
pub fn wants_colour(stream: &impl RawStream) -> bool {
    stream.is_terminal() && AutoStream::choice(stream) != ColorChoice::Never
}
