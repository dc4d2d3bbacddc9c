use std::{array, fmt};

use crate::art::LINE;

pub(crate) const HALF_WIDTH: usize = Frame::WIDTH / 2;

/// The left or right half of a frame. With its newline a line is 16 bytes, one machine move.
pub(crate) type Half = [[u8; HALF_WIDTH + 1]; Frame::HEIGHT];

/// A first-person picture: 10 lines of exactly 30 characters.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Frame([[u8; LINE]; Self::HEIGHT]);

impl Frame {
    /// Characters in a line.
    pub const WIDTH: usize = 30;
    /// Lines in a frame.
    pub const HEIGHT: usize = 10;

    /// The lines with newlines between them, and none after the last.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0.as_flattened()[..Self::HEIGHT * LINE - 1]).expect("the art is ASCII")
    }

    /// The lines from the top.
    pub fn lines(&self) -> [&str; Self::HEIGHT] {
        let text = self.as_str();
        array::from_fn(|row| &text[row * LINE..][..Self::WIDTH])
    }

    #[inline]
    pub(crate) fn join(left: &Half, right: &Half) -> Self {
        let mut frame = Self([[0; LINE]; Self::HEIGHT]);
        for row in 0..Self::HEIGHT {
            frame.0[row][..=HALF_WIDTH].copy_from_slice(&left[row]);
            frame.0[row][HALF_WIDTH..].copy_from_slice(&right[row]);
        }
        frame
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame(\n{self}\n)")
    }
}
