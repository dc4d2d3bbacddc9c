//! Bracketed lists, as JSON and Python write them and as people paste them. A JSON parser would
//! refuse most of those, and loses the places of values. An element of the list is a row, in which
//! each key has its own column.

use std::iter;

use itertools::Itertools;
use unscanny::Scanner;

use super::words;
use crate::input::{
    format::{Claim, Expected, FileFormat, Request, Rows},
    literal::{OPENERS, expected, goes_on, member, next_token},
    log::Fault,
    row::{Cell, CellKind, Role, Row, Span},
    source::{SAMPLE, Source},
    spelling::{Enclosure, Listing, OriginalCells, Spelling},
    text::{LINE_BREAKS, is_blank, is_code_comment, is_quote},
};

const MOST_VALUES: usize = 1_000;

#[derive(Clone, Copy, PartialEq)]
enum Brackets {
    /// A list of rows, or objects one after another.
    List,
    /// One object, with a row for each key and its value.
    Pairs,
    /// Lists one after another, each a row.
    Lines,
}

pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    let boxed =
        |ways: &[Brackets]| ways.iter().map(|&it| Box::new(it) as Box<dyn FileFormat>).collect();
    match request.expected {
        // The verb knows its values, and so can tell whether they are within the brackets.
        Expected::Values | Expected::Columns => Claim::Possible(boxed(&[Brackets::List])),
        Expected::NamedValues => Claim::Possible(boxed(&[Brackets::Pairs, Brackets::List])),
        Expected::Rows(_) if request.flags.separator.is_some() || !source.is_text() => Claim::No,
        Expected::Rows(_) => match &ways_to_read_rows(&source.text)[..] {
            [] => Claim::No,
            ways => Claim::Certain(boxed(ways)),
        },
    }
}

/// A row may be anything, even a song that begins with a bracket, so the text must show that it is
/// a list: by going on over several lines, or by being one from its start.
fn ways_to_read_rows(text: &str) -> Vec<Brackets> {
    let Some(opening) = Opening::find(text) else { return Vec::new() };
    let mut above = opening.above.split(LINE_BREAKS).map(str::trim);
    let is_under_comments = above.all(|line| line.is_empty() || is_code_comment(line));
    let may_be_a_list = is_under_comments
        && (opening.is_code() || !opening.rest.starts_with('('))
        && opening.rest.contains(['"', '\'', ',']);
    let ways = [Brackets::Lines, Brackets::List].into_iter();
    let ways = ways.filter(|way| may_be_a_list && way.suits(opening.rest)).collect_vec();
    let is_list = || opening.goes_on_below() || is_under_comments && opening.is_past_limit();
    if ways.is_empty() && is_list() { vec![Brackets::List] } else { ways }
}

/// The first bracket that begins a line, perhaps after code such as `songs =`.
struct Opening<'a> {
    above: &'a str,
    code: &'a str,
    /// From the bracket on.
    rest: &'a str,
}

impl<'a> Opening<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let mut s = Scanner::new(text);
        while !s.done() && s.cursor() < SAMPLE {
            s.eat_while(is_blank);
            let line = s.cursor();
            if skip_to_bracket(&mut s) {
                return Some(Self { above: s.get(0..line), code: s.from(line), rest: s.after() });
            }
            s.eat_until(LINE_BREAKS);
        }
        None
    }

    fn is_code(&self) -> bool {
        !self.code.is_empty()
    }

    /// Whether a list begins here that is sound until it passes a limit.
    fn is_past_limit(&self) -> bool {
        let mut reader = Brackets::List.reader(self.rest);
        let fault = iter::from_fn(|| reader.next_row().transpose()).find_map(Result::err);
        fault.is_some_and(|fault| fault.is_past_limit)
    }

    /// Whether a list begins here and goes on in the next line.
    fn goes_on_below(&self) -> bool {
        let line = first_line(self.rest);
        let is_open = line.matches(OPENERS).count() > line.matches([']', ')', '}']).count();
        let is_in_quoted_cell = self.above.matches('"').count() % 2 == 1;
        let mut s = Scanner::new(&self.rest[1..]);
        let is_string_or_row = |c| is_quote(c) || OPENERS.contains(&c);
        let starts_well = line.len() == 1 || next_token(&mut s).is_some_and(is_string_or_row);
        if !is_open || is_in_quoted_cell || !starts_well {
            return false;
        }
        let has_second_member = member(&mut s, 0).is_ok() && next_token(&mut s) == Some(',');
        has_second_member || self.rest.contains(',') && Brackets::List.suits(self.rest)
    }
}

impl Brackets {
    fn reader(self, text: &str) -> BracketedRows<'_> {
        let scanner = Scanner::new(text);
        BracketedRows { brackets: self, scanner, has_begun: false, outer: None, keys: Vec::new() }
    }

    /// Whether `text` reads without a fault, or has a row with columns before it.
    fn suits(self, text: &str) -> bool {
        // One list alone is a list of rows.
        let fewest = if self == Self::Lines { 2 } else { 1 };
        let mut reader = self.reader(text);
        let mut rows = 0;
        let mut has_columns = false;
        while !has_columns || rows < fewest {
            match reader.next_filled() {
                Ok(Some(row)) => has_columns |= row.cells.len() > 1 || !reader.keys.is_empty(),
                Ok(None) => break,
                Err(_) => return has_columns,
            }
            rows += 1;
        }
        rows >= fewest
    }
}

impl FileFormat for Brackets {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Box<dyn Rows<'a> + 'a> {
        Box::new(self.reader(&source.text[..part.end]))
    }

    fn spelling<'a>(&self, listing: Listing<'a>) -> Option<Spelling<'a>> {
        let text = &listing.source.text;
        let opening = Opening::find(text)?;
        let header = listing.header.filter(|header| header.role != Role::Keys);
        let enclosure = match (self, &opening.rest[..1]) {
            (Self::Lines | Self::Pairs, _) | (_, "{") => Enclosure::new("", "\n", "\n"),
            (_, "[") if !opening.is_code() => Enclosure::new("[\n  ", ",\n  ", "\n]\n"),
            (_, bracket) => {
                let mut s = Scanner::new(&text[listing.rows.last().or(header)?.span.end..]);
                next_token(&mut s);
                let comma = if s.eat_if([',', ';']) { "," } else { "" };
                next_token(&mut s);
                let start = format!("{}{bracket}\n  ", opening.code);
                Enclosure::new(&start, ",\n  ", &format!("{comma}\n{}\n", s.after().trim_end()))
            }
        };
        Some(Spelling {
            extension: if opening.is_code() { "txt" } else { "json" },
            enclosure,
            header,
            separator: ", ".into(),
            original: Box::new(move |row| as_written(listing, row)),
            added: Box::new(|cell| match cell.kind {
                CellKind::Number(_) => cell.text.to_string(),
                _ => serde_json::Value::from(&*cell.text).to_string(),
            }),
            ..Spelling::default()
        })
    }

    fn caveat(&self, _: &Source, rows: &[Row<'_>], _: &[usize]) -> Option<String> {
        let caveat = "this JSON is one row; to mix a list within it, pass that alone";
        (rows.len() == 1).then(|| caveat.to_owned())
    }

    fn is_bracketed(&self) -> bool {
        true
    }
}

/// A row as it was written, with room for added cells inside its brackets. A lone value gets some.
fn as_written<'a>(listing: Listing<'a>, row: &Row<'_>) -> OriginalCells<'a> {
    let text = &listing.source.text;
    let written = &text[row.span.clone()];
    if !listing.adds_columns() {
        return OriginalCells::new(written);
    }
    let (open, inside, close) = if written.starts_with(OPENERS) {
        let end = row.cells.iter().map(|cell| cell.span.end).fold(row.span.start + 1, usize::max);
        (&written[..1], &text[row.span.start + 1..end], &text[end..row.span.end])
    } else {
        ("[", written, "]")
    };
    let has_keys = open == "{";
    let padding = std::iter::repeat_n("null", if has_keys { 0 } else { listing.padding(row) });
    let cells = Some(inside).filter(|inside| !inside.is_empty()).into_iter().chain(padding);
    OriginalCells { brackets: [open, close], has_keys, ..OriginalCells::joined(cells, ", ") }
}

struct BracketedRows<'a> {
    brackets: Brackets,
    scanner: Scanner<'a>,
    has_begun: bool,
    /// Where the outer bracket is, while it is open.
    outer: Option<usize>,
    keys: Vec<Cell<'a>>,
}

impl<'a> Rows<'a> for BracketedRows<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        let mut s = self.scanner;
        if s.done() && self.outer.is_none() {
            return Ok(None);
        }
        let row = self.row(&mut s)?;
        self.scanner = s;
        Ok(Some(row))
    }

    fn keys(&self) -> Option<Row<'a>> {
        let span = self.keys.first()?.span.clone();
        Some(Row { cells: self.keys.clone(), span, role: Role::Keys })
    }
}

impl<'a> BracketedRows<'a> {
    /// The next element, or a line above the brackets. Punctuation gives an empty row.
    fn row(&mut self, s: &mut Scanner<'a>) -> Result<Row<'a>, Fault> {
        self.has_begun = self.has_begun || skip_to_bracket(s);
        if !self.has_begun {
            return Ok(Row { role: Role::Title, ..words::row(s) });
        }
        if let Some(outer) = self.outer {
            if goes_on(s, outer)? {
                return self.element(s, self.brackets == Brackets::Pairs);
            }
            self.outer = None;
        }
        match (next_token(s), self.brackets) {
            (Some('{'), Brackets::Pairs) | (Some('[' | '('), Brackets::List) => {
                self.outer = Some(s.cursor());
            }
            (Some('{'), _) | (Some('['), Brackets::Lines) => return self.element(s, false),
            (Some(',' | ';' | ')') | None, _) => {}
            _ if s.at("dtype=") => _ = words::row(s),
            _ => return Err(expected(s, "the end after the list")),
        }
        s.eat();
        Ok(Row::default())
    }

    fn element(&mut self, s: &mut Scanner<'a>, is_pair: bool) -> Result<Row<'a>, Fault> {
        let open = s.cursor();
        if is_pair || !s.eat_if(OPENERS) {
            let (key, value) = member(s, 0)?;
            let span = open..value.span.end;
            return Ok(Row {
                cells: key.into_iter().chain([value]).collect(),
                span,
                role: Role::Data,
            });
        }
        let mut row = Row { cells: Vec::new(), span: open..open, role: Role::Data };
        while goes_on(s, open)? {
            match member(s, 0)? {
                (Some(key), value) => self.place(key, value, &mut row),
                (None, value) => {
                    row.cells.push(value);
                    row.role = Role::Unknown;
                }
            }
            if row.cells.len() > MOST_VALUES {
                let limit = format!("the limit is {MOST_VALUES} values or keys");
                return Err(Fault::past_limit(&(open..open + 1), limit));
            }
        }
        Ok(Row { span: open..s.cursor(), ..row })
    }

    /// Puts `value` in the column of its `key`. A key that comes twice gets a second column.
    fn place(&mut self, key: Cell<'a>, value: Cell<'a>, row: &mut Row<'a>) {
        let is_its_own = |&column: &usize| {
            self.keys[column].text.eq_ignore_ascii_case(&key.text) && row.place(column).is_empty()
        };
        let column = (0..self.keys.len()).find(is_its_own).unwrap_or(self.keys.len());
        if column == self.keys.len() {
            self.keys.push(key);
        }
        let absent = Cell { text: "".into(), span: row.span.clone(), kind: CellKind::Absent };
        row.cells.resize(row.cells.len().max(column + 1), absent);
        row.cells[column] = value;
    }
}

/// Whether the line opens a bracket, perhaps after code such as `field = np.array(`.
fn skip_to_bracket(s: &mut Scanner<'_>) -> bool {
    s.eat_while(is_blank);
    let mut ahead = *s;
    ahead.eat_while(|c: char| c.is_alphanumeric() || "_. ".contains(c));
    if !ahead.eat_if('=') {
        ahead = *s;
    }
    ahead.eat_whitespace();
    _ = ahead.eat_if("array(") || ahead.eat_if("np.array(");
    if ahead.at(OPENERS) {
        *s = ahead;
        return true;
    }
    // Any other assignment is known by the bracket at the end of its line.
    let line = first_line(s.after());
    let code = line.strip_suffix(OPENERS).filter(|it| it.contains(" = ") || it.contains(" <- "));
    code.is_some_and(|code| s.eat_if(code))
}

/// Without the blanks at its end. A longer line than a sample is cut off.
fn first_line(text: &str) -> &str {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    sample.split(LINE_BREAKS).next().unwrap_or_default().trim_end()
}
