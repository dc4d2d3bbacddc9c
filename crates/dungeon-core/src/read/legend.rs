//! What the text of one cell means.

use std::{fmt, str::FromStr};

use crate::{Facing, ParseError, ParseErrorKind};

/// The numbers and characters that are walls, written as a list such as `1,2,-1` or `X,*`.
/// Letters match in the case given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls(Vec<String>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Floor,
    Wall,
    /// A number that is neither 0 nor 1.
    AssumedWall,
    Start(Option<Facing>),
    Goal,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Legend {
    Numbers,
    Ascii,
    MovingAi,
}

impl Legend {
    /// The legend of a map whose first cell is `cell`.
    pub fn of(cell: &str) -> Self {
        let is_one_symbol = cell.chars().count() == 1 && number(cell).is_none();
        if is_one_symbol { Self::Ascii } else { Self::Numbers }
    }

    pub fn tile(self, cell: &str, walls: Option<&Walls>) -> Result<Tile, ParseErrorKind> {
        let Some(walls) = walls else { return self.usual_tile(cell) };
        match self.usual_tile(cell) {
            _ if walls.include(cell) => Ok(Tile::Wall),
            Ok(mark @ (Tile::Start(_) | Tile::Goal)) => Ok(mark),
            Err(kind) if self == Self::Numbers || cell.chars().count() != 1 => Err(kind),
            _ => Ok(Tile::Floor),
        }
    }

    fn usual_tile(self, cell: &str) -> Result<Tile, ParseErrorKind> {
        let symbol = cell.parse().map_or('\0', |symbol: char| symbol.to_ascii_uppercase());
        match self {
            Self::Numbers => match number(cell) {
                Some(0.0) => Ok(Tile::Floor),
                Some(1.0) => Ok(Tile::Wall),
                Some(_) => Ok(Tile::AssumedWall),
                None if matches!(cell, "..." | "…" | "Column" | "Columns") => {
                    Err(ParseErrorKind::Abridged)
                }
                None => Err(ParseErrorKind::Number),
            },
            Self::Ascii => match symbol {
                '#' => Ok(Tile::Wall),
                '.' | '+' | ' ' | '\u{a0}' => Ok(Tile::Floor),
                'S' | '@' => Ok(Tile::Start(None)),
                'G' | 'E' => Ok(Tile::Goal),
                _ => {
                    let arrow = Facing::ALL
                        .into_iter()
                        .find(|way| way.arrow().eq_ignore_ascii_case(&symbol));
                    arrow.map(|way| Tile::Start(Some(way))).ok_or(ParseErrorKind::Character)
                }
            },
            Self::MovingAi => match symbol {
                '.' | 'G' | 'S' => Ok(Tile::Floor),
                '@' | 'O' | 'T' | 'W' => Ok(Tile::Wall),
                _ => Err(ParseErrorKind::Terrain),
            },
        }
    }
}

/// The value of a number or a boolean, however a program has printed it.
pub(super) fn number(text: &str) -> Option<f64> {
    match text.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        [_] => None,
        _ if text.eq_ignore_ascii_case("false") => Some(0.0),
        _ if text.eq_ignore_ascii_case("true") => Some(1.0),
        _ => text
            .parse()
            .or_else(|_| text.replacen(',', ".", 1).parse())
            .ok()
            .filter(|n: &f64| n.is_finite()),
    }
}

impl Walls {
    fn include(&self, cell: &str) -> bool {
        let value = number(cell);
        self.0.iter().any(|wall| wall == cell || value.is_some() && value == number(wall))
    }
}

impl FromStr for Walls {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut walls = Vec::new();
        for item in text.split([',', ' ']) {
            match number(item) {
                Some(_) => walls.push(item.to_owned()),
                None => walls.extend(item.chars().map(String::from)),
            }
        }
        if walls.is_empty() {
            Err(ParseError::new(ParseErrorKind::Walls, 0..text.len()))
        } else {
            Ok(Self(walls))
        }
    }
}

impl fmt::Display for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
