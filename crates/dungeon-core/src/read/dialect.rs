//! How the formats with a row on each line cut a row into cells.

use core::iter;

use super::{
    Piece,
    legend::{Alphabet, number},
    piece::SEPARATORS,
};

/// Enough of a row to tell its dialect.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Dialect {
    pub cut: Cut,
    pub alphabet: Alphabet,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    Characters,
    Spaces,
    Separator(char),
}

impl Dialect {
    pub const DIGITS: Self = Self { cut: Cut::Characters, alphabet: Alphabet::Digits };

    /// The dialect that `row` would be in, if it were a row of a map.
    pub fn of(row: Piece<'_>) -> Self {
        let row = row.head(row.floor_char_boundary(SAMPLE_BYTES)).bare();
        let is_number = |word: Piece<'_>| number(&word.bare()).is_some();
        let has_words = row.words().nth(1).is_some();
        let separator = SEPARATORS.into_iter().find(|&separator| row.contains(separator));
        let is_decimal = |word: Piece<'_>| is_number(word) && !word.ends_with(',');
        let cut = match separator {
            Some(',') if has_words && row.words().all(is_decimal) => Cut::Spaces,
            Some(separator) => Cut::Separator(separator),
            None if has_words && row.words().take(2).any(is_number) => Cut::Spaces,
            None if row.starts_with(|c: char| c.is_ascii_digit()) => return Self::DIGITS,
            None => return Self { cut: Cut::Characters, alphabet: Alphabet::Ascii },
        };
        let alphabet = cut.cells(row).find_map(|cell| Alphabet::of(&cell));
        Self { cut, alphabet: alphabet.unwrap_or(Alphabet::Ascii) }
    }
}

impl Cut {
    /// The cells of `row`. Between separators some may be empty.
    pub fn cells(self, row: Piece<'_>) -> impl Iterator<Item = Piece<'_>> + Clone {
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
    fn first_cell(self, row: Piece<'_>) -> Option<(Piece<'_>, Option<Piece<'_>>)> {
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
fn quoted_number(row: Piece<'_>) -> Option<usize> {
    let (inside, rest) = row.trim_start_matches(' ').strip_prefix('"')?.split_once('"')?;
    number(inside).map(|_| row.len() - rest.len())
}
