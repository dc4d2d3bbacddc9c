//! `--each-line`: every line that is not empty is a list of values, bare or in brackets.
//!
//! No line is taken for a title, since each must get its own line of the result.

use std::iter;

use unscanny::Scanner;

use super::{
    formats::words,
    literal::{expected, goes_on, member, next_token},
    log::{Fault, Log},
    row::{Row, Span},
    source::Source,
    text::{LINE_BREAKS, is_blank},
};

const MOST_CASES: usize = 1_000_000;
const MOST_VALUES: usize = 100_000;

const LIST_OPENERS: [char; 2] = ['[', '('];

impl Source {
    /// What `read` makes of each line. There is at least one, or else no `wanted` were found.
    pub fn cases<T>(
        &self,
        wanted: &str,
        log: &mut Log,
        mut read: impl FnMut(&Row<'_>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut lines = self.filled_lines().peekable();
        lines.peek().ok_or(Fault::new(&(0..0), format!("expected {wanted}, found none")))?;
        let mut cases = Vec::new();
        for line in lines.by_ref().take(MOST_CASES) {
            log.check(values(line).and_then(|row| read(&row)).map(|case| cases.push(case)));
        }
        match lines.next() {
            Some(line) => Err(Fault::new(&rest(&line), format!("the limit is {MOST_CASES} cases"))),
            None => Ok(cases),
        }
    }

    /// Whether the first two lines are each a case, by a test that is told if it is in brackets.
    pub fn starts_with_cases(&self, is_case: impl Fn(&Row<'_>, bool) -> bool) -> bool {
        let is_case = |line: &Scanner<'_>| {
            values(*line).is_ok_and(|row| is_case(&row, line.at(LIST_OPENERS)))
        };
        self.filled_lines().take(2).filter(is_case).count() == 2
    }

    /// A scanner for each line, which stands at its first value and ends where the line does.
    fn filled_lines(&self) -> impl Iterator<Item = Scanner<'_>> {
        let mut s = Scanner::new(&self.text);
        iter::from_fn(move || {
            s.eat_while(is_padding);
            let start = s.cursor();
            s.eat_until(LINE_BREAKS);
            let mut line = Scanner::new(s.before());
            line.jump(start);
            (!line.done()).then_some(line)
        })
    }
}

/// A spreadsheet pads a row with separators, and writes an empty one as nothing else.
fn is_padding(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';')
}

fn values(mut line: Scanner<'_>) -> Result<Row<'_>, Fault> {
    let span = rest(&line);
    let row = if line.eat_if(LIST_OPENERS) {
        let mut row = Row { span: span.clone(), ..Row::default() };
        while row.cells.len() <= MOST_VALUES && goes_on(&mut line, span.start)? {
            let (key, value) = member(&mut line, 0)?;
            row.cells.extend(key.into_iter().chain([value]));
        }
        row
    } else {
        words::row(&mut line)
    };
    if row.cells.len() > MOST_VALUES {
        return Err(Fault::new(&span, format!("the limit for a line is {MOST_VALUES} values")));
    }
    line.eat_while(is_padding);
    match next_token(&mut line) {
        Some(_) => Err(expected(&line, "the end of the line after the list")),
        None => Ok(row),
    }
}

fn rest(line: &Scanner<'_>) -> Span {
    line.cursor()..line.string().len()
}
