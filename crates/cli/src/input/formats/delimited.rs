//! CSV and its relatives. csv-core finds where each cell ends. It reads any text without complaint,
//! so a quote that is out of place is refused here.

use std::{borrow::Cow, iter};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use itertools::{Itertools, chain, iproduct};

use crate::{
    display::with_line_feeds,
    input::{
        format::{Claim, FileFormat, Request, Rows},
        log::Fault,
        row::{Cell, Role, Row, Span},
        source::Source,
        spelling::{Listing, OriginalCells, Spelling},
        text::{LINE_BREAKS, closers, is_blank, quoted, unquoted},
    },
};

/// The least likely to occur in ordinary text first, which is how a tie is settled.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

/// A cell in single quotes may hold this many apostrophes.
const MOST_APOSTROPHES: usize = 7;

#[derive(Clone, Copy)]
struct Dialect {
    /// `None` for a table of one column.
    separator: Option<char>,
    /// Whether single and curly quotes can enclose a separator. In most tables they are just text.
    any_quotes: bool,
}

/// Any text is a table, if only of one column.
pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    let boxed = |(any_quotes, separator)| {
        Box::new(Dialect { separator, any_quotes }) as Box<dyn FileFormat>
    };
    if !source.is_text() {
        return Claim::No;
    }
    if let Some(chosen) = request.flags.separator {
        return Claim::Certain(vec![boxed((false, chosen.0))]);
    }
    let sample = &source.text[source.sample(request.flags.first_line())];
    let separators = match separator_line(&source.text) {
        Some((named, _)) => vec![named],
        None => SEPARATORS.into_iter().filter(|&it| sample.contains(it)).collect(),
    };
    let separators = separators.into_iter().map(Some);
    Claim::Possible(
        chain([(false, None)], iproduct!([false, true], separators)).map(boxed).collect(),
    )
}

/// Where the rows begin in a `part` of the text, which is after any line such as `sep=;`.
pub fn start(source: &Source, part: &Span) -> usize {
    part.start.max(separator_line(&source.text).map_or(0, |(_, length)| length)).min(part.end)
}

/// The separator that a spreadsheet names in a first line such as `sep=;`, and that line's length.
fn separator_line(text: &str) -> Option<(char, usize)> {
    let rest = text.trim_start_matches(['"', ' ']).strip_prefix("sep=")?;
    let named = rest.split(LINE_BREAKS).next()?;
    let separator = named.trim_end_matches(['"', ' ']).chars().all_equal_value().ok()?;
    Some((separator, text.len() - rest.len() + named.len()))
}

impl FileFormat for Dialect {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        let mut cutter = Cutter::new(&source.text[..part.end], start(source, &part), *self);
        Box::new(iter::from_fn(move || cutter.row().transpose()))
    }

    fn spelling<'a>(&self, listing: Listing<'a>) -> Option<Spelling<'a>> {
        let separator = self.separator.or((!listing.adds_columns()).then_some(','))?;
        Some(Spelling {
            extension: if separator == '\t' { "tsv" } else { "csv" },
            enclosure: listing.lines(),
            header: listing.header,
            separator: separator.into(),
            original: Box::new(move |row| {
                let mut written = listing.source.text[row.span.clone()].to_owned();
                written.extend(iter::repeat_n(separator, listing.padding(row)));
                OriginalCells::new(written)
            }),
            added: Box::new(move |cell| quoted(&cell.text, separator).into_owned()),
            ..Spelling::default()
        })
    }

    /// Questions in GIFT, verses and addresses are paragraphs, which a shuffle of lines takes apart.
    fn caveat(&self, source: &Source, rows: &[Row<'_>], _: &[usize]) -> Option<String> {
        if self.separator.is_some() || rows.iter().any(|row| row.value(0).contains(LINE_BREAKS)) {
            return None;
        }
        let text = with_line_feeds(&source.text);
        let runs = text.lines().map(|line| line.chars().all(is_blank)).dedup_with_count();
        let paragraphs = runs.filter(|&(lines, are_blank)| lines > 1 && !are_blank).count();
        (paragraphs > 1).then(|| {
            "the text has paragraphs of several lines, but it is single lines that are shuffled; \
             to move whole questions, save them as a table or in Aiken format"
                .into()
        })
    }

    fn separator(&self) -> Option<char> {
        self.separator
    }

    fn is_standard_csv(&self) -> bool {
        self.separator == Some(',') && !self.any_quotes
    }
}

struct Cutter<'a> {
    text: &'a str,
    at: usize,
    dialect: Dialect,
    reader: Reader,
    /// What the reader reads. Its separator is one byte, so a longer one ends in [`NO_TEXT`] here.
    bytes: Cow<'a, [u8]>,
    /// The reader copies each cell to this buffer. We borrow the cell from the text instead.
    unused: [u8; 256],
    /// That of the last row, which the next is likely to have too.
    width: usize,
}

/// A byte that UTF-8 never has.
const NO_TEXT: u8 = 0xff;

impl<'a> Cutter<'a> {
    fn new(text: &'a str, at: usize, dialect: Dialect) -> Self {
        let separator = dialect.separator;
        let mut bytes = Cow::from(text.as_bytes());
        for (at, long) in
            separator.iter().filter(|it| !it.is_ascii()).flat_map(|&it| text.match_indices(it))
        {
            bytes.to_mut()[at + long.len() - 1] = NO_TEXT;
        }
        let delimiter = separator.filter(char::is_ascii).map_or(NO_TEXT, |ascii| ascii as u8);
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { text, at, dialect, reader, bytes, unused: [0; _], width: 1 }
    }

    fn row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        self.at +=
            self.bytes[self.at..].iter().take_while(|&&it| it == b'\n' || it == b'\r').count();
        if self.at == self.text.len() {
            return Ok(None);
        }
        let start = self.at;
        let mut cells = Vec::with_capacity(self.width);
        loop {
            let (span, ends_row) = self.next_cell();
            if cells.len() == MOST_COLUMNS {
                let limit = format!("the limit for a table is {MOST_COLUMNS} columns");
                return Err(Fault::new(&span, limit));
            }
            cells.push(Cell::untyped(self.without_quotes(&span)?, span.clone()));
            if ends_row {
                self.width = cells.len();
                return Ok(Some(Row { cells, span: start..span.end, role: Role::Unknown }));
            }
        }
    }

    /// The place of the next cell, and whether it is the last in its row.
    fn next_cell(&mut self) -> (Span, bool) {
        let start = self.at;
        // People type a space after a comma, and the reader knows a quote only at a cell's start.
        let rest = self.after_padding(&self.text[start..]);
        if rest.starts_with('"') {
            self.at = self.text.len() - rest.len();
        } else if let Some(after) = self.after_other_quotes(rest) {
            self.at = self.text.len() - after.len();
        }
        while self.at < self.text.len() {
            let (result, read, _) =
                self.reader.read_field(&self.bytes[self.at..], &mut self.unused);
            self.at += read;
            if let ReadFieldResult::Field { record_end } = result {
                return (start..self.text.floor_char_boundary(self.at - 1), record_end);
            }
        }
        (start..self.at, true)
    }

    /// What follows a cell in single or curly quotes, if one is at the start of `rest`. Such a cell
    /// keeps to its line, and has no double quote, which would open a cell of its own.
    fn after_other_quotes(&self, rest: &'a str) -> Option<&'a str> {
        let mut chars = rest.chars();
        let closers = chars.next().and_then(closers).filter(|_| self.dialect.any_quotes)?;
        let inside = chars.as_str();
        let stops =
            inside.match_indices(|c| closers.contains(&c) || matches!(c, '"' | '\n' | '\r'));
        let quotes =
            stops.take(MOST_APOSTROPHES + 1).take_while(|(_, stop)| stop.starts_with(closers));
        let mut afters = quotes.map(|(at, quote)| self.after_padding(&inside[at + quote.len()..]));
        afters.find(|after| after.chars().next().is_none_or(|c| self.ends_cell(c)))
    }

    fn after_padding(&self, rest: &'a str) -> &'a str {
        rest.trim_start_matches(|c| is_blank(c) && !self.ends_cell(c))
    }

    /// The text of the cell at `span`. The quotes in `"Heroes" (live)` are part of it.
    fn without_quotes(&self, span: &Span) -> Result<Cow<'a, str>, Fault> {
        let written = &self.text[span.clone()];
        let Some(opened) = written.trim_start_matches(is_blank).strip_prefix('"') else {
            let is_enclosed = self.dialect.any_quotes && written.contains(|c| self.ends_cell(c));
            return Ok(if is_enclosed { unquoted(written) } else { written }.into());
        };
        let quote = span.end - opened.len() - 1..span.end - opened.len();
        // Within the cell, quotes come in pairs.
        let mut quotes = opened.match_indices('"').map(|(at, _)| at);
        let closing = iter::from_fn(|| Some((quotes.next()?, quotes.next())))
            .find(|&(first, second)| second != Some(first + 1));
        let (end, _) = closing.ok_or_else(|| Fault::new(&quote, "this quote is never closed"))?;
        let inside = &opened[..end];
        if opened[end + 1..].chars().all(is_blank) {
            Ok(if inside.contains('"') {
                inside.replace("\"\"", "\"").into()
            } else {
                inside.into()
            })
        } else if inside.contains(|c| self.ends_cell(c)) {
            let message = "the cell that this quote opens goes on after its closing quote";
            Err(Fault::new(&quote, message).help("within a quoted cell, write a quote as \"\""))
        } else {
            Ok(written.into())
        }
    }

    fn ends_cell(&self, c: char) -> bool {
        LINE_BREAKS.contains(&c) || Some(c) == self.dialect.separator
    }
}
