//! The reader's edge: its flags, the file system, and standard error.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::ValueHint;
use encoding_rs::Encoding;

use super::{
    decode::decode,
    formats,
    log::{Fault, Log},
    source::Source,
    text::MOST_BYTES,
    workbook::{self, View},
};
use crate::{
    diagnostic::{self, Diagnostic, Diagnostics},
    progress,
};

#[derive(Default, clap::Args)]
pub struct InputFlags {
    /// Read this file or workbook; - is standard input
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Input")]
    pub input: Option<PathBuf>,
    /// The file's encoding, such as utf-8, windows-1250 or shift_jis [default: a guess]
    #[arg(long, value_name = "LABEL", value_parser = encoding, help_heading = "Input")]
    pub encoding: Option<&'static Encoding>,
    /// The sheet of a workbook [default: the first]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub sheet: Option<String>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding such as utf-8, utf-16le, windows-1250 or shift_jis")
}

impl InputFlags {
    /// The `values` on the command line or the file, if there is either.
    pub fn given(&self, values: &[String]) -> Result<Option<Source>> {
        match (&self.input, values) {
            (Some(path), _) => self.open(path).map(Some),
            (None, []) => Ok(None),
            (None, values) => Ok(Some(Source::arguments(values)?)),
        }
    }

    /// As [`InputFlags::given`], or else a pipe. `wanted` tells someone at a terminal what to give.
    pub fn required(&self, values: &[String], wanted: &str) -> Result<Source> {
        self.given(values)?.map_or_else(|| self.open(pipe(wanted)?), Ok)
    }

    /// The file or else a pipe, with all that it takes to write its rows back.
    pub fn table(&self) -> Result<Source> {
        self.load(self.input.as_deref().map_or_else(|| pipe("a table"), Ok)?, View::Values)
    }

    /// As [`InputFlags::table`], but a workbook's cells have the text that the sheet shows, such as
    /// `25%` for 0.25 and `H₂O` for a lowered 2. This is for tables that are printed for people.
    pub fn table_as_shown(&self) -> Result<Source> {
        self.load(self.input.as_deref().map_or_else(|| pipe("a table"), Ok)?, View::Shown)
    }

    /// A verb with a default never reads a pipe unasked, lest it wait for ever in a script. This
    /// says so, if something is being piped in.
    pub fn mention_unread_pipe(&self) {
        #[cfg(unix)]
        let is_pipe = |kind| std::os::unix::fs::FileTypeExt::is_fifo(&kind);
        #[cfg(not(unix))]
        let is_pipe = |_| false;
        let is_fed = |stdin: fs::Metadata| stdin.len() > 0 || is_pipe(stdin.file_type());
        if self.input.is_none() && fs::metadata("/dev/stdin").is_ok_and(is_fed) {
            diagnostic::note("standard input is read only with -i -");
        }
    }

    /// The text at `path`, where `-` is standard input.
    pub fn open(&self, path: &Path) -> Result<Source> {
        let mut source = self.load(path, View::Values)?;
        source.encoded = None;
        Ok(source)
    }

    fn load(&self, path: &Path, view: View) -> Result<Source> {
        let (name, bytes) = match path.to_string_lossy() {
            name if name == "-" => ("standard input".into(), within_limit(io::stdin(), 0)),
            name => (
                name,
                File::open(path).and_then(|file| within_limit(&file, file.metadata()?.len())),
            ),
        };
        let bytes = bytes.map_err(|why| Diagnostic::new(format!("cannot read {name}: {why}")))?;
        let mut notes = Vec::new();
        let source = progress::during("reading", || self.source(&name, bytes, view, &mut notes));
        notes.iter().for_each(diagnostic::note);
        Ok(source?)
    }

    /// The source that a file of this `name` holds.
    pub fn source(
        &self,
        name: &str,
        bytes: Vec<u8>,
        view: View,
        notes: &mut Vec<String>,
    ) -> Result<Source, Diagnostic> {
        let refuse = |reason: &str| Diagnostic::new(format!("cannot read {name}: {reason}"));
        if workbook::is_workbook(&bytes) {
            let options = workbook::Options { sheet: self.sheet.as_deref(), view };
            let worksheet = workbook::read(&bytes, options, notes);
            return Ok(Source::workbook(name, worksheet.map_err(|why| refuse(&why.to_string()))?));
        }
        if self.sheet.is_some() {
            return Err(refuse("--sheet is for a workbook, and this file is not one"));
        }
        let named = self.encoding.or_else(|| formats::declared_encoding(&bytes));
        let (text, encoded) = decode(name, bytes, named, notes)?;
        Ok(Source::text_file(name, text, encoded))
    }
}

/// The path of standard input, unless that is a terminal.
fn pipe(wanted: &str) -> Result<&'static Path> {
    ensure!(!io::stdin().is_terminal(), "expected {wanted}, a file (-i FILE) or a pipe");
    Ok(Path::new("-"))
}

/// `length` is what is known in advance, which spares reading a file that is too long.
fn within_limit(reader: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if length <= MOST_BYTES as u64 {
        bytes.reserve_exact(length as usize);
        if reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? <= MOST_BYTES {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("the limit for input is {} MiB", MOST_BYTES >> 20)))
}

impl Source {
    /// Runs a verb's `reader` on this text, prints its notes, and fails if it found any fault.
    pub fn read<T>(&self, reader: impl FnOnce(&mut Log) -> Result<T, Fault>) -> Result<T> {
        let mut log = Log::default();
        let outcome = progress::during("reading", || reader(&mut log));
        log.notes.iter().for_each(diagnostic::note);
        match outcome {
            Ok(value) if log.faults.is_empty() => return Ok(value),
            outcome => log.check(outcome.map(drop)),
        }
        Err(self.errors(log).into())
    }

    /// The errors that show the faults of a `log` in this text.
    pub fn errors(&self, log: Log) -> Diagnostics {
        let shown = log.faults.into_iter().map(|fault| self.error(fault)).collect();
        Diagnostics { shown, further: log.further_faults }
    }
}
