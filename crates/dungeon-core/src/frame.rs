use core::{array, fmt};

/// A first-person picture: 10 lines of exactly 30 characters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Frame(pub(crate) &'static str);

impl Frame {
    /// Characters in a line.
    pub const WIDTH: usize = 30;
    /// Lines in a frame.
    pub const HEIGHT: usize = 10;

    /// The lines with newlines between them, and none after the last.
    pub const fn as_str(&self) -> &'static str {
        self.0
    }

    /// The lines from the top.
    pub fn lines(&self) -> [&'static str; Self::HEIGHT] {
        array::from_fn(|row| &self.0[row * (Self::WIDTH + 1)..][..Self::WIDTH])
    }
}

impl AsRef<str> for Frame {
    fn as_ref(&self) -> &str {
        self.0
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame(\n{self}\n)")
    }
}
