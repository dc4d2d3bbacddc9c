//! How the formats with a row on each line cut a row into cells.

use core::iter;

use super::{
    fragment::{Fragment, SEPARATORS},
    legend::{Alphabet, Legend},
    number::number,
};

/// Enough of a row to tell its syntax.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct RowSyntax {
    pub delimiter: Delimiter,
    pub alphabet: Alphabet,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delimiter {
    Characters,
    Spaces,
    Separator(char),
}

impl RowSyntax {
    pub const DIGITS: Self = Self { delimiter: Delimiter::Characters, alphabet: Alphabet::Digits };

    /// The syntax that `row` would be in, if it were a row of a map.
    pub fn detect(row: Fragment<'_>, legend: &Legend) -> Self {
        let row = row.head(row.floor_char_boundary(SAMPLE_BYTES)).bare();
        let is_number = |word: Fragment<'_>| number(&word.bare()).is_some();
        let has_words = row.words().nth(1).is_some();
        let separator = SEPARATORS.into_iter().find(|&separator| row.contains(separator));
        let is_decimal = |word: Fragment<'_>| is_number(word) && !word.ends_with(',');
        let delimiter = match separator {
            Some(',') if has_words && row.words().all(is_decimal) => Delimiter::Spaces,
            Some(separator) => Delimiter::Separator(separator),
            None if has_words && row.words().take(2).any(is_number) => Delimiter::Spaces,
            None if row.starts_with(|c: char| c.is_ascii_digit()) => return Self::DIGITS,
            None => return Self { delimiter: Delimiter::Characters, alphabet: Alphabet::Ascii },
        };
        let alphabet = delimiter.cells(row).find_map(|cell| legend.alphabet_of(&cell));
        Self { delimiter, alphabet: alphabet.unwrap_or(Alphabet::Ascii) }
    }
}

impl Delimiter {
    /// The cells of `row`. Between separators some may be empty.
    pub fn cells(self, row: Fragment<'_>) -> impl Iterator<Item = Fragment<'_>> + Clone {
        let mut rest = Some(row);
        let cells = iter::from_fn(move || {
            let cell;
            (cell, rest) = self.first_cell(rest?)?;
            Some(cell)
        });
        cells.filter(move |cell| self != Self::Spaces || !cell.is_empty())
    }

    /// The first cell of `row`, and the row from the next one on, if there is more.
    #[inline]
    fn first_cell(self, row: Fragment<'_>) -> Option<(Fragment<'_>, Option<Fragment<'_>>)> {
        let (cell, rest) = match self {
            Self::Characters => {
                let cell = row.characters().next()?;
                return Some((cell, Some(row.tail(cell.len()))));
            }
            Self::Spaces => row.until(char::is_whitespace),
            Self::Separator(separator) => {
                let quoted = quoted_number(row).unwrap_or(0);
                let (_, rest) = row.tail(quoted).until(|c| c == separator);
                (row.head(row.len() - rest.len()), rest)
            }
        };
        let gap = rest.chars().next();
        Some((cell.bare(), gap.map(|gap| rest.tail(gap.len_utf8()))))
    }
}

/// The length of a number in quotes at the start of `row`. A comma in there is a decimal comma.
fn quoted_number(row: Fragment<'_>) -> Option<usize> {
    let (inside, rest) = row.trim_start_matches(' ').strip_prefix('"')?.split_once('"')?;
    number(inside).map(|_| row.len() - rest.len())
}
