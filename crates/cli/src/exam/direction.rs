//! Which way a text runs. Browsers go by its first letter, which turns `RAM أسرع من SSD` around.

use itertools::chain;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// The way of most letters in `text`. Latin terms or code may outnumber them in a right-to-left
    /// question, so an Arabic question mark settles it too, and the `choices` have a say unless the
    /// text begins from the left.
    pub fn prevailing<'a>(text: &'a str, choices: impl Iterator<Item = &'a str>) -> Self {
        let is_mostly_right_to_left = |letters: &mut dyn Iterator<Item = Self>| {
            letters.map(|way| if way == Self::RightToLeft { 1 } else { -1 }).sum::<i64>() > 0
        };
        let is_right_to_left = is_mostly_right_to_left(&mut letters(text))
            || text.contains('؟')
            || letters(text).next() != Some(Self::LeftToRight)
                && is_mostly_right_to_left(&mut chain([text], choices).flat_map(letters));
        if is_right_to_left { Self::RightToLeft } else { Self::LeftToRight }
    }

    /// The way of a `line` within a question that runs this way. Only one with letters of both kinds
    /// follows the question, so code and sums run from the left.
    pub fn for_line<'a>(self, line: impl Iterator<Item = &'a str> + Clone) -> Self {
        let has = |way| line.clone().flat_map(letters).any(|it| it == way);
        match (has(Self::LeftToRight), has(Self::RightToLeft)) {
            (true, true) => self,
            (false, true) => Self::RightToLeft,
            (_, false) => Self::LeftToRight,
        }
    }

    /// The value of HTML's `dir`.
    pub fn attribute(self) -> &'static str {
        match self {
            Self::LeftToRight => "ltr",
            Self::RightToLeft => "rtl",
        }
    }
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && letters(text).any(|way| way == Direction::RightToLeft)
}

/// The way of each letter. The ranges are those that Unicode keeps for right-to-left scripts.
fn letters(text: &str) -> impl Iterator<Item = Direction> {
    text.chars().filter(|c| c.is_alphabetic()).map(|letter| match u32::from(letter) {
        0x590..=0x8ff
        | 0xfb1d..=0xfdff
        | 0xfe70..=0xfeff
        | 0x10800..=0x10fff
        | 0x1e800..=0x1efff => Direction::RightToLeft,
        _ => Direction::LeftToRight,
    })
}
