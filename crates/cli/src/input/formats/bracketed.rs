//! Bracketed lists, as JSON and Python write them and as people paste them. A JSON parser would
//! refuse most of those, and loses the places of values. An element of the list is a row, in which
//! each key has its own column.

use std::iter;

use itertools::{Itertools, chain};
use unscanny::Scanner;

use super::words;
use crate::input::{
    format::{Claim, Expected, FileFormat, Request, Rows},
    literal::{OPENERS, expected, goes_on, member, members, next_token},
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
    /// A list of objects from `start` to `end`, for which the object around it stands.
    Wrapped { start: usize, end: usize },
}

pub fn claim(source: &Source, request: Request<'_>) -> Claim {
    let boxed =
        |ways: &[Brackets]| ways.iter().map(|&it| Box::new(it) as Box<dyn FileFormat>).collect();
    let may_be_json = request.flags.separator.is_none() && source.is_text();
    match request.expected {
        _ if may_be_json && let Some(list) = wrapped_list(&source.text) => {
            Claim::Certain(boxed(&[list]))
        }
        // The verb knows its values, and so can tell whether they are within the brackets.
        Expected::Values | Expected::Columns => Claim::Possible(boxed(&[Brackets::List])),
        Expected::NamedValues => Claim::Possible(boxed(&[Brackets::Pairs, Brackets::List])),
        Expected::Rows(_) if !may_be_json => Claim::No,
        Expected::Rows(_) => match &ways_to_read_rows(&source.text)[..] {
            [] => Claim::No,
            ways => Claim::Certain(boxed(ways)),
        },
    }
}

/// The only list of objects in a text that is one object, as a web service sends its results.
fn wrapped_list(text: &str) -> Option<Brackets> {
    let mut s = Scanner::new(text);
    (next_token(&mut s) == Some('{')).then_some(())?;
    let (_, object) = member(&mut s, 0).ok().filter(|_| next_token(&mut s).is_none())?;
    let opens =
        |cell: &Cell<'_>, bracket| cell.kind == CellKind::Nested && cell.text.starts_with(bracket);
    let holds_objects = |list: &Cell<'_>| {
        opens(list, '[')
            && members(list).map(|(_, it)| opens(&it, '{')).all_equal_value() == Ok(true)
    };
    let list = members(&object).map(|(_, value)| value).filter(holds_objects).exactly_one().ok()?;
    let [start, end] = [list.span.start, list.span.end].map(|at| object.span.start + at);
    Some(Brackets::Wrapped { start, end })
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
        Brackets::List.read(self.rest).find_map(Result::err).is_some_and(|it| it.is_past_limit)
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
    fn read(self, text: &str) -> Rows<'_> {
        let mut scanner = Scanner::new(text);
        if let Self::Wrapped { start, end } = self {
            scanner = Scanner::new(&text[..end.min(text.len())]);
            scanner.jump(start);
        }
        let keys = Vec::new();
        let mut rows =
            BracketedRows { brackets: self, scanner, has_begun: false, outer: None, keys };
        Box::new(iter::from_fn(move || rows.next()).flatten())
    }

    /// Whether `text` reads without a fault, or has a row with columns before it.
    fn suits(self, text: &str) -> bool {
        // One list alone is a list of rows.
        let fewest = if self == Self::Lines { 2 } else { 1 };
        let mut rows = 0;
        let mut has_columns = false;
        for row in self.read(text) {
            let Ok(row) = row else { return has_columns };
            has_columns |= !row.is_empty() && row.cells.len() > 1 || row.role == Role::Keys;
            rows += usize::from(!row.is_empty() && row.role != Role::Keys);
            if has_columns && rows >= fewest {
                break;
            }
        }
        rows >= fewest
    }
}

impl FileFormat for Brackets {
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a> {
        self.read(&source.text[..part.end])
    }

    fn spelling<'a>(&self, listing: Listing<'a>) -> Option<Spelling<'a>> {
        let text = &listing.source.text;
        let opening = Opening::find(text)?;
        let header = listing.header.filter(|header| header.role != Role::Keys);
        let enclosure = match (self, &opening.rest[..1]) {
            (&Self::Wrapped { start, end }, _) => {
                let (before, after) = (&text[..start], text[end..].trim_end());
                Enclosure::new(&format!("{before}[\n  "), ",\n  ", &format!("\n]{after}\n"))
            }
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

    fn caveat(&self, source: &Source, rows: &[Row<'_>], _: &[usize]) -> Option<String> {
        let caveat = "this JSON is read as one row; to mix a list within it, pass that list alone";
        (rows.len() == 1 && source.text.trim_start().starts_with('{')).then(|| caveat.to_owned())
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

impl<'a> BracketedRows<'a> {
    /// The next row, after the keys if it brings a new one.
    fn next(&mut self) -> Option<impl Iterator<Item = Result<Row<'a>, Fault>> + use<'a>> {
        let mut s = self.scanner;
        let known = self.keys.len();
        let row = (!s.done() || self.outer.is_some()).then(|| self.row(&mut s))?;
        self.scanner = s;
        let keys = (self.keys.len() > known).then(|| {
            Ok(Row { cells: self.keys.clone(), span: self.keys[0].span.clone(), role: Role::Keys })
        });
        Some(chain(keys, [row]))
    }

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
            (Some('{'), Brackets::Pairs)
            | (Some('[' | '('), Brackets::List | Brackets::Wrapped { .. }) => {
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
