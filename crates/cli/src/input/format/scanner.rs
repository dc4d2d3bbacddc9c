//! The values of JSON and Python, with any quotes or none.

use super::unescape::unescape;
use crate::input::{
    Cell, Fault, Span,
    text::{LINE_BREAKS, is_blank, opened},
};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
const DEEPEST: usize = 32;

pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    /// Whether the brackets that `open` began hold more. If not, it passes the closing one.
    pub fn goes_on(&mut self, open: &Span) -> Result<bool, Fault> {
        // NumPy prints lists without commas, so one is welcome but not needed.
        if matches!(self.peek(), Some(',' | ';')) {
            self.at += 1;
        }
        match (&self.text[open.clone()], self.peek()) {
            (bracket, None) => Err(Fault::new(open, format!("this `{bracket}` is never closed"))),
            ("[", Some(']')) | ("(", Some(')')) | ("{", Some('}')) => {
                self.at += 1;
                Ok(false)
            }
            _ => Ok(true),
        }
    }

    /// A value, perhaps after a key and a colon.
    pub fn field(&mut self, depth: usize) -> Result<(Option<Cell<'a>>, Cell<'a>), Fault> {
        let first = self.value(depth)?;
        if self.peek() != Some(':') {
            return Ok((None, first));
        }
        self.at += 1;
        Ok((Some(first), self.value(depth)?))
    }

    /// A value with brackets of its own stays as it was written.
    fn value(&mut self, depth: usize) -> Result<Cell<'a>, Fault> {
        if !self.peek().is_some_and(|next| OPENERS.contains(&next)) {
            return match opened(self.rest()) {
                Some((inside, closers)) => self.string(inside, closers),
                None => self.word(),
            };
        }
        let open = self.take(1);
        if depth == DEEPEST {
            return Err(Fault::new(&open, format!("the limit for nesting is {DEEPEST} levels")));
        }
        while self.goes_on(&open)? {
            self.field(depth + 1)?;
        }
        Ok(Cell::new(&self.text[open.start..self.at], open.start..self.at))
    }

    fn word(&mut self) -> Result<Cell<'a>, Fault> {
        let word = self.rest().split(|c| is_blank(c) || "[](){},:".contains(c)).next();
        match word.unwrap_or("") {
            "" => Err(self.expected("a value")),
            word @ ("null" | "None") => Ok(Cell::new("", self.take(word.len()))),
            word => Ok(Cell::new(word, self.take(word.len()))),
        }
    }

    /// A string, given what follows its opening quote.
    fn string(&mut self, inside: &'a str, closers: &[char]) -> Result<Cell<'a>, Fault> {
        let open = self.take(self.rest().len() - inside.len());
        let mut characters = inside.char_indices();
        while let Some((at, c)) = characters.next().filter(|&(_, c)| c != '\n') {
            if c == '\\' {
                characters.next();
            } else if closers.contains(&c) {
                let span = open.start..self.take(at + c.len_utf8()).end;
                let invalid = || Fault::new(&span, "a backslash here starts no valid escape");
                return Ok(Cell::new(unescape(&inside[..at]).ok_or_else(invalid)?, span));
            }
        }
        Err(Fault::new(&open, "this quote is never closed"))
    }

    /// The next character after any blanks and comments.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            // Most often there is nothing to pass.
            match self.text.as_bytes().get(self.at) {
                Some(&next) if next.is_ascii_graphic() && next != b'#' => return Some(next.into()),
                _ => {}
            }
            self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
            match self.rest().chars().next() {
                Some('#') => self.skip_line(),
                next => return next,
            }
        }
    }

    pub fn skip_line(&mut self) {
        self.at += self.rest().find(LINE_BREAKS).unwrap_or(self.rest().len());
    }

    pub fn take(&mut self, bytes: usize) -> Span {
        self.at += bytes;
        self.at - bytes..self.at
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn expected(&self, what: &str) -> Fault {
        let next = self.at..self.text.ceil_char_boundary(self.at + 1);
        Fault::new(&next, format!("expected {what}"))
    }
}
