//! The ways to write a key.

/// How a bank's keys name the right choices. Several have a comma, a semicolon, a bar or a line
/// break between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyForm {
    /// `B`, `b)`, `A,C`, `AC` or `A and C`.
    Letter,
    /// `2` or `1;3`, where the first choice is 1.
    Number,
    /// The choice itself, or the [heading](crate::BankReader::headings) of its column: as it is
    /// written, or failing that as it [folds](crate::fold()). A key that is the whole of one choice
    /// is never taken for several.
    Text,
    /// `1` or `0;2`, where the first choice is 0.
    Index,
}

impl KeyForm {
    /// In their order above, which is that of preference.
    pub(super) const ALL: [Self; 4] = [Self::Letter, Self::Number, Self::Text, Self::Index];

    pub(super) const fn in_words(self) -> &'static str {
        match self {
            Self::Letter => "a Latin letter",
            Self::Number => "a number from 1",
            Self::Index => "a number from 0",
            Self::Text => "text",
        }
    }
}
