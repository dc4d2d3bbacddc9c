//! CSV and its relatives. The csv crate cannot do this work: it loses each cell's place, takes a
//! quote after a space for text, and lets an open quote swallow the rest of the file in silence.

use std::{borrow::Cow, iter};

use itertools::{Itertools, chain, iproduct};
use unscanny::Scanner;

use crate::{
    display::with_line_feeds,
    input::{
        format::{Claim, FileFormat, Request, Rows},
        layout::Separator,
        log::Fault,
        row::{Cell, Role, Row, Span},
        source::Source,
        spelling::{Listing, OriginalCells, Spelling},
        text::{LINE_BREAKS, closers, is_blank, quoted},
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
    /// In most tables, single and curly quotes are just text.
    any_quotes: bool,
}

/// Any text is a table, if only of one column.
pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    if !source.is_text() {
        return Claim::No;
    }
    let dialect = |(any_quotes, separator)| {
        Box::new(Dialect { separator, any_quotes }) as Box<dyn FileFormat>
    };
    if let Some(Separator(chosen)) = request.flags.separator {
        return Claim::Certain(vec![dialect((false, chosen))]);
    }
    let sample = &source.text[source.sample(request.flags.first_line())];
    let separators = match separator_line(&source.text) {
        Some((named, _)) => vec![named],
        None => SEPARATORS.into_iter().filter(|&it| sample.contains(it)).collect(),
    };
    let separators = chain([None], separators.into_iter().map(Some));
    Claim::Possible(iproduct!([false, true], separators).map(dialect).collect())
}

/// A scanner of a `part` of the text, which has passed any line such as `sep=;`.
pub fn scanner(source: &Source, part: Span) -> Scanner<'_> {
    let mut scanner = Scanner::new(&source.text[..part.end]);
    scanner.jump(part.start.max(separator_line(&source.text).map_or(0, |(_, length)| length)));
    scanner
}

/// The separator that a spreadsheet names in a first line such as `sep=;`, and that line's length.
fn separator_line(text: &str) -> Option<(char, usize)> {
    let rest = text.trim_start_matches(['"', ' ']).strip_prefix("sep=")?;
    let named = rest.split(LINE_BREAKS).next()?;
    let separator = named.trim_end_matches(['"', ' ']).chars().all_equal_value().ok()?;
    Some((separator, text.len() - rest.len() + named.len()))
}

impl FileFormat for Dialect {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Box<dyn Rows<'a> + 'a> {
        Box::new(DelimitedRows {
            dialect: *self,
            scanner: scanner(source, part),
            width: 1,
            doubt: None,
        })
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
        let is_one_line = |row: &Row<'_>| !source.text[row.span.clone()].contains(LINE_BREAKS);
        if self.separator.is_some() || !rows.iter().all(is_one_line) {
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

    fn has_separator(&self) -> bool {
        self.separator.is_some()
    }

    fn is_standard_csv(&self) -> bool {
        self.separator == Some(',') && !self.any_quotes
    }
}

struct DelimitedRows<'a> {
    dialect: Dialect,
    scanner: Scanner<'a>,
    /// That of the last row, which the next is likely to have too.
    width: usize,
    doubt: Option<Fault>,
}

impl<'a> Rows<'a> for DelimitedRows<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        if self.scanner.done() {
            return Ok(None);
        }
        let row = self.dialect.row(&mut self.scanner, self.width)?;
        self.width = row.cells.len();
        if self.doubt.is_none() {
            self.doubt = self.dialect.swallowed_rows(&row, self.scanner.get(row.span.clone()));
        }
        Ok(Some(row))
    }

    fn doubt(&self) -> Option<&Fault> {
        self.doubt.as_ref()
    }
}

impl Dialect {
    /// Two stray quotes, as in `"Heroes` and `Mix 12"`, make one cell of all that is between them.
    fn swallowed_rows(self, row: &Row<'_>, written: &str) -> Option<Fault> {
        let is_quoted = |cell: &&Cell<'_>| cell.text.len() < cell.span.len();
        let cell = row.cells.iter().filter(is_quoted).find(|it| it.text.contains(LINE_BREAKS))?;
        let lines = written.split(LINE_BREAKS).filter(|line| !line.is_empty());
        let widths = lines.map(|line| line.split(|c| self.ends_cell(c)).count()).collect_vec();
        let like_rows = widths.iter().filter(|&&width| width == row.cells.len()).count();
        let message = format!(
            "a quoted cell spans {} lines that look like rows, and they are read as one; if the \
             quotes are part of the text, double each and put its cell in quotes",
            widths.len()
        );
        (2 * like_rows > widths.len()).then(|| Fault::new(&cell.span, message))
    }

    fn row<'a>(self, s: &mut Scanner<'a>, likely_width: usize) -> Result<Row<'a>, Fault> {
        let start = s.cursor();
        let mut cells = Vec::with_capacity(likely_width);
        while cells.is_empty() || self.separator.is_some_and(|separator| s.eat_if(separator)) {
            let cell = self.cell(s)?;
            if cells.len() == MOST_COLUMNS {
                let limit = format!("the limit for a table is {MOST_COLUMNS} columns");
                return Err(Fault::new(&cell.span, limit));
            }
            cells.push(cell);
        }
        let span = start..s.cursor();
        s.eat_while(LINE_BREAKS);
        Ok(Row { cells, span, role: Role::Unknown })
    }

    fn cell<'a>(self, s: &mut Scanner<'a>) -> Result<Cell<'a>, Fault> {
        let start = s.cursor();
        self.skip_padding(s);
        let in_quotes = match s.eat() {
            Some('"') => self.in_double_quotes(s)?,
            Some(open) if self.any_quotes => self.in_other_quotes(s, open).map(Cow::from),
            _ => None,
        };
        let text = in_quotes.unwrap_or_else(|| {
            s.jump(start);
            s.eat_until(|c| self.ends_cell(c)).into()
        });
        Ok(Cell::untyped(text, start..s.cursor()))
    }

    /// `None` if the quotes are just text, as in `"Heroes" (live)`.
    fn in_double_quotes<'a>(self, s: &mut Scanner<'a>) -> Result<Option<Cow<'a, str>>, Fault> {
        let quote = s.cursor() - 1..s.cursor();
        let mut text = Cow::from(s.eat_until('"'));
        while s.eat_if("\"\"") {
            text.to_mut().extend(["\"", s.eat_until('"')]);
        }
        if !s.eat_if('"') {
            return Err(Fault::new(&quote, "this quote is never closed"));
        }
        let is_whole = self.ends_after_blanks(s);
        if !is_whole && text.contains(|c| self.ends_cell(c)) {
            let message = "the cell that this quote opens goes on after its closing quote";
            let help = "within a quoted cell, write a quote as \"\"";
            return Err(Fault::new(&quote, message).help(help));
        }
        Ok(is_whole.then_some(text))
    }

    /// Such a cell keeps to its line.
    fn in_other_quotes<'a>(self, s: &mut Scanner<'a>, open: char) -> Option<&'a str> {
        let closers = closers(open)?;
        let start = s.cursor();
        (0..=MOST_APOSTROPHES).find_map(|_| {
            s.eat_until(|c| closers.contains(&c) || LINE_BREAKS.contains(&c));
            let text = s.from(start);
            (s.eat_if(closers) && self.ends_after_blanks(s)).then_some(text)
        })
    }

    fn ends_after_blanks(self, s: &mut Scanner<'_>) -> bool {
        self.skip_padding(s);
        s.peek().is_none_or(|c| self.ends_cell(c))
    }

    fn skip_padding(self, s: &mut Scanner<'_>) {
        s.eat_while(|c| is_blank(c) && !self.ends_cell(c));
    }

    fn ends_cell(self, c: char) -> bool {
        LINE_BREAKS.contains(&c) || Some(c) == self.separator
    }
}
