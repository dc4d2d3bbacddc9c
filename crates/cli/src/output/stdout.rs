//! Standard output.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;
use clap::builder::StyledStr;

use crate::display::wants_colour;

/// Bytes that are gathered before a write.
const BUFFER: usize = 1 << 16;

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

/// A reader that closes the pipe has all that it wants, so the verb goes on to its answer.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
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
