//! The cells of the tables that we compose.

use std::borrow::Cow;

use anstyle::Style;

#[derive(Clone)]
pub enum Value<'a> {
    Number(u64),
    /// A number with a background on a terminal.
    Shaded(u64, Style),
    /// A number that we have written out, which may have a sign and a fraction.
    Decimal(String),
    Text(Cow<'a, str>),
    /// Text whose line breaks and tabs stay in CSV.
    Prose(Cow<'a, str>),
}

impl<'a> Value<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }
}
