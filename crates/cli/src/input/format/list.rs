//! Plain lists. A row is a line, without any bullet or number in front, and its cells are its words.

use super::Cutter;
use crate::input::{
    Cell, Fault, Role, Row, Span,
    text::{LINE_BREAKS, is_blank, is_gap},
};

/// A line can hold ten million entries, so a longer one is cut into rows of this many.
const MOST_WORDS: usize = 1 << 18;

pub struct List<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Cutter<'a> for List<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault> {
        self.take_while(is_blank);
        if self.at == self.text.len() {
            return Ok(None);
        }
        let role = if self.skip_bullet() { Role::Data } else { Role::Unknown };
        let start = self.at;
        let mut cells = Vec::with_capacity(1);
        while cells.len() < MOST_WORDS {
            let gap = self.gap();
            let word = self.word();
            if word.is_empty() {
                break;
            }
            // Two commas between words stand around a missing one.
            if let Some(second) = gap.filter(|&at| b",;".contains(&self.text.as_bytes()[at])).nth(1)
            {
                cells.push(Cell::new("", second..second));
            }
            cells.push(Cell::new(&self.text[word.clone()], word));
            if self.is_at_line_end() {
                break;
            }
        }
        Ok(Some(Row { cells, span: start..self.at, role }))
    }
}

impl List<'_> {
    fn gap(&mut self) -> Span {
        self.take_while(|c| is_gap(c) && !LINE_BREAKS.contains(&c))
    }

    fn word(&mut self) -> Span {
        // Bytes are passed several times faster than characters.
        let start = self.at;
        let rest = &self.text.as_bytes()[start..];
        self.at += rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        start..if self.is_at_line_end() { self.at } else { self.take_while(|c| !is_gap(c)).end }
    }

    fn is_at_line_end(&self) -> bool {
        matches!(self.text.as_bytes().get(self.at), None | Some(b'\n' | b'\r'))
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> Span {
        let start = self.at;
        self.at = self.text.len() - self.text[start..].trim_start_matches(belongs).len();
        start..self.at
    }

    /// Passes a bullet, or a number such as `1.` or `1)`, if a blank follows it.
    fn skip_bullet(&mut self) -> bool {
        let line = &self.text[self.at..];
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return false;
        }
        let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = if after_digits.len() < line.len() {
            after_digits.strip_prefix(['.', ')'])
        } else {
            line.strip_prefix(['•', '◦', '▪', '·', '\u{f0b7}', '-', '–', '*'])
        };
        let Some(rest) = rest.filter(|rest| rest.starts_with(is_blank)) else { return false };
        self.at = self.text.len() - rest.len();
        true
    }
}
