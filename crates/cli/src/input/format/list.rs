//! Plain lists. A row is a line, without any bullet or number in front, and its cells are its words.

use super::Cutter;
use crate::input::{
    Cell, Fault, Role, Row,
    text::{LINE_BREAKS, is_blank, is_quote},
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
            let gap = self.take_while(|c| is_gap(c) && !LINE_BREAKS.contains(&c));
            let word = self.take_while(|c| !is_gap(c));
            if word.text.is_empty() {
                break;
            }
            // Two commas between words stand around a missing one.
            if let Some((at, _)) = gap.text.match_indices([',', ';']).nth(1) {
                cells.push(Cell::new("", gap.span.start + at..gap.span.start + at));
            }
            cells.push(word);
        }
        Ok(Some(Row { cells, span: start..self.at, role }))
    }
}

impl<'a> List<'a> {
    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> Cell<'a> {
        let start = self.at;
        self.at = self.text.len() - self.text[start..].trim_start_matches(belongs).len();
        Cell::new(&self.text[start..self.at], start..self.at)
    }

    /// Passes a bullet, or a number such as `1.` or `1)`, if a blank follows it.
    fn skip_bullet(&mut self) -> bool {
        let line = &self.text[self.at..];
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

fn is_gap(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_blank(c) || is_quote(c) || ",;:=|–—".contains(c))
}
