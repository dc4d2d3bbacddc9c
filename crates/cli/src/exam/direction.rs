//! Which way a text runs. Browsers go by its first letter, which turns `RAM أسرع من SSD` around.

use itertools::chain;

const ARABIC_QUESTION_MARK: char = '؟';
/// These show the way of a list of numbers.
const ARABIC_SEPARATORS: [char; 2] = ['،', '؛'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// The way of most letters in some `texts`.
    pub fn prevailing<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let vote = |way| if way == Self::RightToLeft { 1 } else { -1 };
        let lead: i64 = texts.into_iter().flat_map(letters).map(vote).sum();
        if lead > 0 { Self::RightToLeft } else { Self::LeftToRight }
    }

    /// The way of a question in an exam that runs this way. Latin terms or code may outnumber the
    /// letters of a right-to-left question, so the exam's way or two lesser signs are enough as well.
    pub fn for_question<'a>(self, text: &'a str, choices: impl Iterator<Item = &'a str>) -> Self {
        let texts = Vec::from_iter(chain([text], choices));
        if !texts.iter().any(|text| has_right_to_left(text)) {
            return Self::LeftToRight;
        }
        let lesser_signs = [
            letters(text).next() != Some(Self::LeftToRight),
            text.contains(ARABIC_QUESTION_MARK),
            Self::prevailing(texts) == Self::RightToLeft,
        ];
        let is_right_to_left = [self, Self::prevailing([text])].contains(&Self::RightToLeft)
            || lesser_signs.into_iter().filter(|&is_there| is_there).count() >= 2;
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
    text.chars().filter(|c| c.is_alphabetic() || ARABIC_SEPARATORS.contains(c)).map(|letter| {
        match u32::from(letter) {
            0x590..=0x8ff
            | 0xfb1d..=0xfdff
            | 0xfe70..=0xfeff
            | 0x10800..=0x10fff
            | 0x1e800..=0x1efff => Direction::RightToLeft,
            _ => Direction::LeftToRight,
        }
    })
}
