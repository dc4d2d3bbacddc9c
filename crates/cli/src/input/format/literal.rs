//! Bracketed lists, as JSON and Python write them and as people paste them. A JSON parser would
//! refuse most of those, and loses the places of values. An element of the list is a row, in which
//! each key has its own column.

use unscanny::Scanner;

use super::{
    Format, list,
    value::{OPENERS, expected, field, goes_on, next},
};
use crate::input::{Cell, Fault, Role, Row, text::is_blank};

const MOST_VALUES: usize = 1_000;

#[derive(Default)]
pub struct Brackets<'a> {
    has_begun: bool,
    /// Where the outer bracket is, while it is open.
    pub outer: Option<usize>,
    pub keys: Vec<Cell<'a>>,
}

impl<'a> Brackets<'a> {
    /// The next element, or a line above the brackets. Punctuation gives an empty row.
    pub fn row(&mut self, s: &mut Scanner<'a>, format: Format) -> Result<Row<'a>, Fault> {
        self.has_begun = self.has_begun || skip_to_bracket(s);
        if !self.has_begun {
            return Ok(Row { role: Role::Title, ..list::row(s) });
        }
        if let Some(outer) = self.outer {
            if goes_on(s, outer)? {
                return self.element(s, format == Format::Pairs);
            }
            self.outer = None;
        }
        match (next(s), format) {
            (Some('{'), Format::Pairs) | (Some('[' | '('), Format::Literal) => {
                self.outer = Some(s.cursor());
            }
            (Some('{'), _) | (Some('['), Format::Lines) => return self.element(s, false),
            (Some(',' | ';' | ')') | None, _) => {}
            _ if s.at("dtype=") => _ = list::row(s),
            _ => return Err(expected(s, "the end after the list")),
        }
        s.eat();
        Ok(Row::default())
    }

    fn element(&mut self, s: &mut Scanner<'a>, is_pair: bool) -> Result<Row<'a>, Fault> {
        let open = s.cursor();
        if is_pair || !s.eat_if(OPENERS) {
            let (key, value) = field(s, 0)?;
            let span = open..value.span.end;
            return Ok(Row {
                cells: key.into_iter().chain([value]).collect(),
                span,
                role: Role::Data,
            });
        }
        let mut row = Row { cells: Vec::new(), span: open..open, role: Role::Data };
        while goes_on(s, open)? {
            match field(s, 0)? {
                (Some(key), value) => self.place(key, value, &mut row),
                (None, value) => {
                    row.cells.push(value);
                    row.role = Role::Unknown;
                }
            }
            if row.cells.len() > MOST_VALUES {
                let limit = format!("the limit is {MOST_VALUES} values or keys");
                return Err(Fault::new(&(open..open + 1), limit));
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
        row.cells.resize(row.cells.len().max(column + 1), Cell::new("", row.span.clone()));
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
    }
    s.at(OPENERS)
}
