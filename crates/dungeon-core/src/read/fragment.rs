//! Slices of the input that know where they are.

use core::{
    iter,
    ops::{Deref, Range},
};

use crate::{ParseError, ParseErrorKind};

/// Quotes as programs and word processors write them.
pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// Separators, in the order in which they win: a comma beside the others is a decimal comma.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub text: &'a str,
    /// Bytes from the start of the input.
    pub start: usize,
}

impl<'a> Fragment<'a> {
    pub const fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub const fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn error(self, kind: ParseErrorKind) -> ParseError {
        ParseError::new(kind, self.span())
    }

    /// The first `bytes`.
    pub fn head(self, bytes: usize) -> Self {
        Self { text: &self.text[..bytes], ..self }
    }

    /// All but the first `bytes`.
    pub fn tail(self, bytes: usize) -> Self {
        Self { text: &self.text[bytes..], start: self.start + bytes }
    }

    /// The empty fragment at its end.
    pub fn end(self) -> Self {
        self.tail(self.len())
    }

    /// The part at `span`, which counts from the start of the input.
    pub fn part(self, span: Range<usize>) -> Self {
        self.tail(span.start - self.start).head(span.len())
    }

    /// What comes before the first character that `is_end`, and the rest from there.
    pub fn until(self, is_end: impl FnMut(char) -> bool) -> (Self, Self) {
        let at = self.find(is_end).unwrap_or(self.len());
        (self.head(at), self.tail(at))
    }

    pub fn without_leading(self, is_padding: impl FnMut(char) -> bool) -> Self {
        self.tail(self.len() - self.trim_start_matches(is_padding).len())
    }

    pub fn without_trailing(self, is_padding: impl FnMut(char) -> bool) -> Self {
        self.head(self.trim_end_matches(is_padding).len())
    }

    pub fn trimmed(self) -> Self {
        self.without_trailing(char::is_whitespace).without_leading(char::is_whitespace)
    }

    /// Without the white space, quotes and trailing separators around it.
    pub fn bare(self) -> Self {
        let is_padding = |c: char| c.is_whitespace() || QUOTES.contains(&c);
        self.without_trailing(|c| is_padding(c) || SEPARATORS.contains(&c))
            .without_leading(is_padding)
    }

    /// Whether it holds more than white space, quotes and separators.
    pub fn has_content(self) -> bool {
        !self.bare().is_empty()
    }

    /// A row as it was before it became a spreadsheet's cell or a quoted string.
    pub fn unquoted(self) -> Self {
        let row = self.without_trailing(|c| SEPARATORS.contains(&c));
        let quoted = row.trimmed();
        let Some(opened) = quoted.strip_prefix(QUOTES) else { return row };
        let Some(inside) = opened.strip_suffix(QUOTES) else { return row };
        quoted.tail(quoted.len() - opened.len()).head(inside.len())
    }

    /// Its length in characters.
    pub fn width(self) -> usize {
        self.chars().count()
    }

    pub fn characters(self) -> impl Iterator<Item = Self> + Clone {
        self.text.char_indices().map(move |(at, c)| self.tail(at).head(c.len_utf8()))
    }

    /// The runs of characters between white space.
    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        iter::from_fn(move || {
            let word;
            (word, rest) = rest.without_leading(char::is_whitespace).until(char::is_whitespace);
            (!word.is_empty()).then_some(word)
        })
    }

    /// What lies between one `separator` and the next.
    pub fn parts(self, separator: char) -> impl Iterator<Item = Self> + Clone {
        let mut start = self.start;
        self.text.split(separator).map(move |text| {
            let part = Self { text, start };
            start += text.len() + separator.len_utf8();
            part
        })
    }

    /// Lines with any ending. Searching for one character at a time is many times quicker.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        self.parts('\n').flat_map(|line| line.without_trailing(|c| c == '\r').parts('\r'))
    }

    /// The lines that have content.
    pub fn rows(self) -> impl Iterator<Item = Self> + Clone {
        self.lines().filter(|line| line.has_content())
    }
}

impl Deref for Fragment<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}
