use core::{fmt, str::FromStr};

use crate::{ParseError, ParseErrorKind};

/// A direction, read from its name, its first letter or its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Up the map.
    North = 0,
    /// To the map's right.
    East = 1,
    /// Down the map.
    South = 2,
    /// To the map's left.
    West = 3,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.opposite().right()
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// The direction as an ASCII map marks it: `^`, `>`, `v` or `<`.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// 0 for north to 3 for west.
impl From<Facing> for u8 {
    fn from(facing: Facing) -> Self {
        facing as Self
    }
}

impl TryFrom<u8> for Facing {
    type Error = ParseErrorKind;

    fn try_from(number: u8) -> Result<Self, ParseErrorKind> {
        Self::ALL.get(usize::from(number)).copied().ok_or(ParseErrorKind::Facing)
    }
}

impl FromStr for Facing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_spelt = |facing: &Self| {
            let spellings =
                [facing.name(), &facing.name()[..1], ["0", "1", "2", "3"][*facing as usize]];
            spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(text))
        };
        Self::ALL
            .into_iter()
            .find(is_spelt)
            .ok_or(ParseError::new(ParseErrorKind::Facing, 0..text.len()))
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
