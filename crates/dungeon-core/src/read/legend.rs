//! What the text of one cell means.

use super::{Floor, Walls};
use crate::{Facing, ParseErrorKind};

/// Which values of a map's text are walls. Marks are floor unless they are named as walls.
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
    pub(super) fn tile(&self, alphabet: Alphabet, cell: &str) -> Result<Tile, ParseErrorKind> {
        let usual = alphabet.tile(cell);
        let is_wall = match self {
            Self::Usual => return usual,
            Self::Walls(_) => self.names(cell),
            Self::Floor(_) => !self.names(cell),
        };
        let is_numeric = matches!(alphabet, Alphabet::Numbers | Alphabet::Digits);
        match usual {
            _ if self.names(cell) && is_wall => Ok(Tile::Wall),
            Ok(mark @ (Tile::Start(_) | Tile::Goal)) => Ok(mark),
            Err(kind) if !self.names(cell) && (is_numeric || symbol(cell).is_none()) => Err(kind),
            _ if is_wall => Ok(Tile::Wall),
            _ if is_blank(cell) => Ok(Tile::Blank),
            _ => Ok(Tile::Floor),
        }
    }

    /// Whether `cell` is in its list.
    pub(super) fn names(&self, cell: &str) -> bool {
        match self {
            Self::Usual => false,
            Self::Walls(Walls(list)) | Self::Floor(Floor(list)) => {
                list.includes(if is_blank(cell) { " " } else { cell })
            }
        }
    }
}

impl Alphabet {
    /// The alphabet that `cell` belongs to, unless it is a blank or a mark, which all of them have.
    pub fn of(cell: &str) -> Option<Self> {
        match symbol(cell) {
            _ if is_blank(cell) => None,
            Some(symbol) if mark(symbol).is_some() => None,
            Some(symbol) if !symbol.is_ascii_digit() => Some(Self::Ascii),
            _ => Some(Self::Numbers),
        }
    }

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
                _ => symbol.and_then(mark).ok_or(self.fault()),
            },
            Self::Numbers | Self::Digits => match number(cell) {
                Some(0.0) => Ok(Tile::Floor),
                Some(1.0) => Ok(Tile::Wall),
                Some(_) => Ok(Tile::AssumedWall),
                None if matches!(cell, "..." | "…" | "Column" | "Columns") => {
                    Err(ParseErrorKind::Abridged)
                }
                None if self == Self::Digits => Err(self.fault()),
                None => symbol.and_then(mark).ok_or(self.fault()),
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

pub(super) fn mark(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_lowercase() {
        's' | '@' => Some(Tile::Start(None)),
        'g' | 'e' => Some(Tile::Goal),
        other => {
            let way = Facing::ALL.into_iter().find(|way| way.arrow() == other)?;
            Some(Tile::Start(Some(way)))
        }
    }
}

/// The value of a number or a boolean, however a program has printed it.
pub(super) fn number(text: &str) -> Option<f64> {
    match text.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        [] | [_] => None,
        _ if text.eq_ignore_ascii_case("false") => Some(0.0),
        _ if text.eq_ignore_ascii_case("true") => Some(1.0),
        _ => {
            let value: f64 = text.parse().or_else(|_| text.replacen(',', ".", 1).parse()).ok()?;
            value.is_finite().then_some(value)
        }
    }
}
