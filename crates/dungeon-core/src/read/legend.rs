//! What the text of one cell means.

use alloc::{boxed::Box, string::String};

use super::{
    list::{Floor, Walls},
    number::number,
};
use crate::{Facing, ParseErrorKind};

/// Which values of a map's text are walls, and which are marks of your own. Marks are floor unless
/// they are named as walls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Legend {
    /// As is usual in the map's [format](crate#map-formats).
    #[default]
    Usual,
    /// These are walls, and all else is floor.
    Walls(Walls),
    /// These are floor, and all else is wall.
    Floor(Floor),
    /// Another legend [with marks](Legend::with_marks) of your own.
    #[non_exhaustive]
    Marked {
        /// The characters that are marks.
        marks: String,
        /// What all else means.
        rest: Box<Legend>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Floor,
    /// Floor that was left blank, and so may be just the space around the map.
    Blank,
    Wall,
    /// A number that is neither 0 nor 1.
    AssumedWall,
    Start(Option<Facing>),
    Goal,
    /// A mark of the caller's own.
    Custom(char),
}

/// What a format writes its cells with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alphabet {
    Numbers,
    /// Numbers that are run together. They have no marks, since cub3D's mean something else.
    Digits,
    Ascii,
    MovingAi,
    Cub3d,
}

impl Legend {
    /// Also takes each character of `marks` for floor, whatever it usually means, and has
    /// [`Legend::read`] say where it stands. Letters match in the case given.
    #[must_use]
    pub fn with_marks(self, marks: &str) -> Self {
        Self::Marked { marks: marks.into(), rest: Box::new(self) }
    }

    /// The legend without the caller's marks.
    pub(super) fn unmarked(&self) -> &Self {
        match self {
            Self::Marked { rest, .. } => rest.unmarked(),
            unmarked => unmarked,
        }
    }

    /// Whether it lists the walls or the floor.
    pub(super) fn has_list(&self) -> bool {
        *self.unmarked() != Self::Usual
    }

    pub(super) fn tile(&self, alphabet: Alphabet, cell: &str) -> Result<Tile, ParseErrorKind> {
        let custom = symbol(cell).and_then(|symbol| self.custom_mark(symbol));
        let usual = custom.map_or_else(|| alphabet.tile(cell), Ok);
        let is_wall = match self.unmarked() {
            Self::Walls(_) => self.names(cell),
            Self::Floor(_) => !self.names(cell),
            _ => return usual,
        };
        let is_numeric = matches!(alphabet, Alphabet::Numbers | Alphabet::Digits);
        match usual {
            _ if self.names(cell) && is_wall => Ok(Tile::Wall),
            Ok(mark @ (Tile::Start(_) | Tile::Goal | Tile::Custom(_))) => Ok(mark),
            Err(kind) if !self.names(cell) && (is_numeric || symbol(cell).is_none()) => Err(kind),
            _ if is_wall => Ok(Tile::Wall),
            _ if is_blank(cell) => Ok(Tile::Blank),
            _ => Ok(Tile::Floor),
        }
    }

    /// Whether `cell` is in its list.
    pub(super) fn names(&self, cell: &str) -> bool {
        match self.unmarked() {
            Self::Walls(Walls(list)) | Self::Floor(Floor(list)) => {
                list.includes(if is_blank(cell) { " " } else { cell })
            }
            _ => false,
        }
    }

    /// Whether each digit that `text` contains is a wall, so that only blanks can be its floor.
    pub(super) fn has_only_wall_digits(&self, text: &str) -> bool {
        let mut used = "0123456789".matches(|digit| text.contains(digit));
        used.all(|digit| self.tile(Alphabet::Digits, digit) == Ok(Tile::Wall))
    }

    /// The mark that `symbol` is, the caller's own or a usual one.
    pub(super) fn mark(&self, symbol: char) -> Option<Tile> {
        self.custom_mark(symbol).or_else(|| usual_mark(symbol))
    }

    fn custom_mark(&self, symbol: char) -> Option<Tile> {
        match self {
            Self::Marked { marks, .. } if marks.contains(symbol) => Some(Tile::Custom(symbol)),
            Self::Marked { rest, .. } => rest.custom_mark(symbol),
            _ => None,
        }
    }

    /// The alphabet that `cell` belongs to, unless it is a blank or a mark, which all of them have.
    pub(super) fn alphabet_of(&self, cell: &str) -> Option<Alphabet> {
        match symbol(cell) {
            _ if is_blank(cell) => None,
            Some(symbol) if self.mark(symbol).is_some() => None,
            Some(symbol) if !symbol.is_ascii_digit() => Some(Alphabet::Ascii),
            _ => Some(Alphabet::Numbers),
        }
    }
}

impl Alphabet {
    /// The error for a cell that it does not have.
    pub const fn fault(self) -> ParseErrorKind {
        match self {
            Self::Numbers | Self::Digits => ParseErrorKind::Number,
            Self::Ascii => ParseErrorKind::Character,
            Self::MovingAi => ParseErrorKind::Terrain,
            Self::Cub3d => ParseErrorKind::Cub3d,
        }
    }

    pub fn tile(self, cell: &str) -> Result<Tile, ParseErrorKind> {
        let symbol = symbol(cell).map(|symbol| symbol.to_ascii_uppercase());
        match self {
            Self::MovingAi => match symbol {
                Some('.' | 'G' | 'S') => Ok(Tile::Floor),
                Some('@' | 'O' | 'T' | 'W') => Ok(Tile::Wall),
                _ => Err(self.fault()),
            },
            Self::Cub3d => match symbol {
                Some('0') => Ok(Tile::Floor),
                Some('1') => Ok(Tile::Wall),
                Some('N' | 'E' | 'S' | 'W') => Ok(Tile::Start(cell.parse().ok())),
                // A space is the void around the level.
                _ if is_blank(cell) => Ok(Tile::Wall),
                _ => Err(self.fault()),
            },
            _ if is_blank(cell) => Ok(Tile::Blank),
            Self::Ascii => match symbol {
                Some('#') => Ok(Tile::Wall),
                Some('.' | '+') => Ok(Tile::Floor),
                _ => symbol.and_then(usual_mark).ok_or(self.fault()),
            },
            Self::Numbers | Self::Digits => match number(cell) {
                Some(0.0) => Ok(Tile::Floor),
                Some(1.0) => Ok(Tile::Wall),
                Some(_) => Ok(Tile::AssumedWall),
                None if matches!(cell, "..." | "…" | "Column" | "Columns") => {
                    Err(ParseErrorKind::Abridged)
                }
                None if self == Self::Digits => Err(self.fault()),
                None => symbol.and_then(usual_mark).ok_or(self.fault()),
            },
        }
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | " " | "\u{a0}")
}

/// The character of a cell that has just one.
fn symbol(cell: &str) -> Option<char> {
    cell.parse().ok()
}

fn usual_mark(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_lowercase() {
        's' | '@' => Some(Tile::Start(None)),
        'g' | 'e' => Some(Tile::Goal),
        other => {
            let way = Facing::ALL.into_iter().find(|way| way.arrow() == other)?;
            Some(Tile::Start(Some(way)))
        }
    }
}
