use core::{fmt, str::FromStr};

use crate::{
    Error, Frame, ParseError, ParseErrorKind,
    limits::{TALLEST_VIEW, WIDEST_VIEW},
};

/// The columns and rows of a picture, written `120x40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The size of a [`Frame`], which is the default.
    pub const FRAME: Self = Self { width: Frame::WIDTH, height: Frame::HEIGHT };
    /// No picture is wider or higher than this.
    pub const LARGEST: Self = Self { width: WIDEST_VIEW, height: TALLEST_VIEW };

    /// So many columns and rows.
    ///
    /// # Errors
    ///
    /// [`Error::ViewSize`] for a side of 0, or one past [`Size::LARGEST`].
    pub const fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width == 0 || height == 0 || width > Self::LARGEST.width || height > Self::LARGEST.height
        {
            return Err(Error::ViewSize { width, height });
        }
        Ok(Self { width, height })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::FRAME
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let size = |(width, height): (&str, &str)| {
            Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok()
        };
        text.split_once(['x', 'X', '×'])
            .and_then(size)
            .ok_or(ParseError::new(ParseErrorKind::ViewSize, 0..text.len()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
