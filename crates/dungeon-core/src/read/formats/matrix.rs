//! Bracketed matrices, as JSON, Python, NumPy and Octave write them.
//!
//! A row is an inner list or a string. In a list that holds the cells itself, as Octave's does, a
//! row ends at a semicolon or a line break. No list is deeper than that, so nothing recurses.

use core::iter;

use crate::{
    ParseError, ParseErrorKind,
    limits::LONGEST_SIDE,
    read::{
        builder::MapBuilder,
        fragment::{Fragment, QUOTES},
        legend::Alphabet,
    },
};

const OPEN: [char; 2] = ['[', '('];
const CLOSE: [char; 2] = [']', ')'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Where the matrix opens, if `line` begins one, perhaps after code such as `maze = np.array(`.
pub fn start(line: &str) -> Option<usize> {
    let is_opener = |&at: &usize| {
        let code = line[..at].trim();
        code.is_empty() || code.ends_with('=') || line[at..].starts_with('[') && code.ends_with('(')
    };
    line.find('[').filter(is_opener).or(line.find('(').filter(is_opener))
}

pub fn read(body: Fragment<'_>, builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
    let first = body.rows().next().unwrap_or(body);
    let mut rest = body.tail(first.start - body.start + start(&first).unwrap_or(0));
    let mut matrix = MatrixReader { builder, alphabet: None };
    // More than one list is a matrix printed row by row.
    while rest.starts_with(OPEN) {
        rest = matrix.read_list(rest)?.without_leading(is_gap);
    }
    if rest.starts_with("dtype") || rest.starts_with("shape") {
        rest = next_line(rest);
    }
    let surplus = rest.without_leading(|c| c == ')').bare();
    if surplus.is_empty() { Ok(()) } else { Err(surplus.error(ParseErrorKind::Brackets)) }
}

struct MatrixReader<'g, 'l> {
    builder: &'g mut MapBuilder<'l>,
    /// Set by the first row.
    alphabet: Option<Alphabet>,
}

impl MatrixReader<'_, '_> {
    /// Reads the outer list at the start of `list`, and returns what follows it.
    fn read_list<'a>(&mut self, list: Fragment<'a>) -> Result<Fragment<'a>, ParseError> {
        let mut rest = list.tail(1);
        loop {
            rest = rest.without_leading(is_gap);
            if rest.is_empty() {
                return Err(list.head(1).error(ParseErrorKind::Brackets));
            } else if rest.starts_with(CLOSE) {
                return Ok(rest.tail(1));
            } else if rest.starts_with("# ") {
                rest = next_line(rest);
            } else {
                rest = self.read_row(rest)?;
            }
        }
    }

    /// Reads the row at the start of `text`, and returns what follows it.
    fn read_row<'a>(&mut self, text: Fragment<'a>) -> Result<Fragment<'a>, ParseError> {
        if text.starts_with(QUOTES) {
            let (row, rest) = enclosed(text, &QUOTES)?;
            self.push(row, row.characters())?;
            return Ok(rest);
        }
        let (row, rest) = if text.starts_with(OPEN) {
            let (row, rest) = enclosed(text, &CLOSE)?;
            refuse_nesting(row)?;
            (row, rest)
        } else {
            text.until(|c| c == ';' || LINE_ENDS.contains(&c) || CLOSE.contains(&c))
        };
        self.push(row, cells(row))?;
        Ok(rest)
    }

    fn push<'a>(
        &mut self,
        row: Fragment<'a>,
        cells: impl Iterator<Item = Fragment<'a>> + Clone,
    ) -> Result<(), ParseError> {
        let alphabet = *self.alphabet.get_or_insert_with(|| {
            let found = cells
                .clone()
                .take(LONGEST_SIDE)
                .find_map(|cell| self.builder.legend.alphabet_of(&cell));
            found.unwrap_or(Alphabet::Ascii)
        });
        self.builder.push_full_row(alphabet, row, cells)
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn next_line(text: Fragment<'_>) -> Fragment<'_> {
    text.until(|c| LINE_ENDS.contains(&c)).1
}

/// What lies between the first character of `text` and one of `closers`, and what follows that.
fn enclosed<'a>(
    text: Fragment<'a>,
    closers: &[char],
) -> Result<(Fragment<'a>, Fragment<'a>), ParseError> {
    let opener = text.characters().next().unwrap_or(text);
    let (inside, rest) = text.tail(opener.len()).until(|c| closers.contains(&c));
    let closer = rest.characters().next().ok_or(opener.error(ParseErrorKind::Brackets))?;
    Ok((inside, rest.tail(closer.len())))
}

fn refuse_nesting(row: Fragment<'_>) -> Result<(), ParseError> {
    match row.until(|c| OPEN.contains(&c)) {
        (_, rest) if rest.is_empty() => Ok(()),
        (before, rest) if before.contains("np.") => {
            Err(rest.head(1).error(ParseErrorKind::NumpyScalars))
        }
        (_, rest) => Err(rest.head(1).error(ParseErrorKind::Brackets)),
    }
}

/// The cells between commas or spaces. Two commas in a row hold an empty cell, which is an error.
fn cells(row: Fragment<'_>) -> impl Iterator<Item = Fragment<'_>> + Clone {
    let is_comma = |c| c == ',' || c == ';';
    let is_quote = |c| QUOTES.contains(&c);
    let mut rest = row.trimmed();
    iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (cell, after) = match enclosed_space(rest) {
            Some(quoted) => quoted,
            None => rest.until(is_gap),
        };
        rest = after.without_leading(char::is_whitespace);
        if rest.starts_with(is_comma) {
            rest = rest.tail(1).without_leading(char::is_whitespace);
        }
        Some(cell.without_leading(is_quote).without_trailing(is_quote))
    })
}

/// One cell in quotes at the start of `text`, which may be or hold a space, and what follows it.
fn enclosed_space(text: Fragment<'_>) -> Option<(Fragment<'_>, Fragment<'_>)> {
    if !text.starts_with(QUOTES) {
        return None;
    }
    let (inside, rest) = enclosed(text, &QUOTES).ok()?;
    let content = inside.trimmed();
    let cell = if content.is_empty() { inside } else { content };
    (!content.contains(is_gap)).then_some((cell, rest))
}
