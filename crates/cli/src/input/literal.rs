//! Bracketed lists, as JSON and Python write them and as people paste them: with any quotes or
//! none, and trailing commas. A JSON parser would refuse most of those, and loses the places of
//! values.

use super::{MOST_COLUMNS, Source, is_blank, opened, table::Cell, title, unescape::unescape};
use crate::diagnostic::Diagnostic;

const OPEN: [char; 3] = ['[', '(', '{'];
const CLOSE: [char; 3] = [']', ')', '}'];
const PUNCTUATION: [char; 8] = ['[', '(', '{', ']', ')', '}', ',', ':'];

/// The deepest nesting that is passed over inside an element.
const DEEPEST: usize = 32;

/// One element of the list: a value, or a list or object of them. A value with brackets of its
/// own is kept as its opening bracket, for whoever wants it to refuse.
pub struct Element<'a> {
    /// The value, or the bracket that opens the element.
    pub start: &'a str,
    /// The values, each with its key if it has one.
    pub fields: Vec<(Option<Cell<'a>>, Cell<'a>)>,
}

/// The text from its first bracket, if the source is such a list. A line that `has_entry` is never
/// taken for a title above it.
pub fn find(source: &Source, has_entry: fn(&str) -> bool) -> Option<&str> {
    let is_title = |line: &str| start(line).is_none() && !has_entry(line) && title::is_prose(line);
    start(title::top_lines(source).find(|line| !is_title(line) && !title::is_comment(line))?)?;
    start(title::skip(source, is_title))
}

/// `text` from the bracket that it opens with, perhaps after code such as `field = np.array(`.
fn start(text: &str) -> Option<&str> {
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | ' ');
    let text = text.trim_start_matches(is_blank);
    let text = text.trim_start_matches(is_name).strip_prefix('=').map_or(text, str::trim_start);
    let text =
        ["array(", "np.array("].iter().find_map(|call| text.strip_prefix(call)).unwrap_or(text);
    text.starts_with(OPEN).then_some(text)
}

/// Calls `each` on the elements of every list in `text`. An object outside a list is one element.
pub fn read<'a>(
    source: &'a Source,
    text: &'a str,
    mut each: impl FnMut(Element<'a>) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut parser = Parser { source, rest: text };
    while let Some(next) = parser.peek() {
        match next {
            '{' => each(parser.element()?)?,
            '[' | '(' => parser.sequence(&mut |parser| each(parser.element()?))?,
            ',' | ';' | ')' => _ = parser.take(1),
            _ if parser.rest.starts_with("dtype=") => parser.skip_line(),
            _ => return Err(parser.unexpected("the end after the list")),
        }
    }
    Ok(())
}

struct Parser<'a> {
    source: &'a Source,
    rest: &'a str,
}

type Parsed<T> = Result<T, Diagnostic>;

impl<'a> Parser<'a> {
    fn element(&mut self) -> Parsed<Element<'a>> {
        let mut fields = Vec::new();
        if !self.peek().is_some_and(|next| OPEN.contains(&next)) {
            let value = self.scalar()?;
            return Ok(Element { start: value.raw, fields: vec![(None, value)] });
        }
        let start = &self.rest[..1];
        self.sequence(&mut |parser| {
            fields.push(parser.field(0)?);
            if fields.len() > MOST_COLUMNS {
                return Err(parser
                    .source
                    .error(start, format!("the limit for one entry is {MOST_COLUMNS} values")));
            }
            Ok(())
        })?;
        Ok(Element { start, fields })
    }

    /// From an opening bracket to its partner, with `item` for each stretch between commas.
    fn sequence(&mut self, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let open = self.take(1);
        let close = CLOSE[OPEN.iter().position(|&bracket| open.starts_with(bracket)).unwrap_or(0)];
        loop {
            match self.peek() {
                None => {
                    return Err(self.source.error(open, format!("this `{open}` is never closed")));
                }
                Some(next) if next == close => return Ok(_ = self.take(1)),
                Some(_) => item(self)?,
            }
            // NumPy prints lists without commas.
            if matches!(self.peek(), Some(',' | ';')) {
                self.take(1);
            }
        }
    }

    fn field(&mut self, depth: usize) -> Parsed<(Option<Cell<'a>>, Cell<'a>)> {
        let first = self.value(depth)?;
        if self.peek() != Some(':') {
            return Ok((None, first));
        }
        self.take(1);
        Ok((Some(first), self.value(depth)?))
    }

    fn value(&mut self, depth: usize) -> Parsed<Cell<'a>> {
        if !self.peek().is_some_and(|next| OPEN.contains(&next)) {
            return self.scalar();
        }
        let open = &self.rest[..1];
        if depth == DEEPEST {
            return Err(self
                .source
                .error(open, format!("the limit for nesting is {DEEPEST} levels")));
        }
        self.sequence(&mut |parser| parser.field(depth + 1).map(drop))?;
        Ok(Cell { raw: open, text: open.into() })
    }

    fn scalar(&mut self) -> Parsed<Cell<'a>> {
        let Some((inside, close)) = opened(self.rest) else {
            let end = self
                .rest
                .find(|c| is_blank(c) || PUNCTUATION.contains(&c))
                .unwrap_or(self.rest.len());
            return match self.take(end) {
                "" => Err(self.unexpected("a value")),
                raw @ ("null" | "None") => Ok(Cell { raw, text: "".into() }),
                raw => Ok(Cell { raw, text: raw.into() }),
            };
        };
        let mut escaped = false;
        let is_end = |c: char| {
            !std::mem::replace(&mut escaped, false) && {
                escaped = c == '\\';
                close.contains(&c) || c == '\n'
            }
        };
        let quote = self.rest.len() - inside.len();
        match inside.match_indices(is_end).next() {
            Some((end, closing)) if closing != "\n" => {
                let raw = self.take(quote + end + closing.len());
                let text = unescape(&inside[..end]).ok_or_else(|| {
                    self.source.error(raw, "a backslash here starts no valid escape")
                })?;
                Ok(Cell { raw, text })
            }
            _ => Err(self.source.error(&self.rest[..quote], "this quote is never closed")),
        }
    }

    fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            match self.rest.chars().next() {
                Some('#') => self.skip_line(),
                next => return next,
            }
        }
    }

    fn skip_line(&mut self) {
        self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn unexpected(&self, expected: &str) -> Diagnostic {
        self.source
            .error(&self.rest[..self.rest.ceil_char_boundary(1)], format!("expected {expected}"))
    }
}
