use core::ops::Range;

use crate::limits::{LONGEST_SIDE, SHORTEST_SIDE, TALLEST_VIEW, WIDEST_VIEW};

/// Text that could not be read, and the place in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    kind: ParseErrorKind,
    span: Range<usize>,
}

impl ParseError {
    pub(crate) fn new(kind: ParseErrorKind, span: Range<usize>) -> Self {
        Self { kind, span }
    }

    /// What is wrong.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// What a [`ParseError`] found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// Not a direction.
    #[error("expected north, east, south or west, its first letter, or 0 to 3")]
    Facing,
    /// Not a pair of coordinates.
    #[error("expected X,Y: a column and a row, counted from 0")]
    Cell,
    /// A character that is not a move.
    #[error("expected a move (f, b, l or r), found {0:?}")]
    Move(char),
    /// A list of walls with nothing in it, or with a range that runs backward.
    #[error("expected the numbers or characters that are walls, such as 1,2 or 1-3 or X")]
    Walls,
    /// Something else where a map of numbers has a cell.
    #[error("expected a number: 0 for floor or 1 for a wall")]
    Number,
    /// Something else where an ASCII map has a cell.
    #[error("expected a wall (#), floor (. + or space), a start (S @ ^ > v <) or a goal (G E)")]
    Character,
    /// Something else where a Moving AI map has a cell.
    #[error("expected floor (. G S) or a wall (@ O T W)")]
    Terrain,
    /// A Moving AI header that is incomplete or misspelt.
    #[error("expected the lines `type …`, `height N`, `width N` and `map`")]
    Header,
    /// A row of another length than the map's.
    #[error("expected a row of {expected} cells, found {found}")]
    Ragged {
        /// The width that the first row or the header set.
        expected: usize,
        /// The cells in this row.
        found: usize,
    },
    /// Another number of rows than the header announced.
    #[error("the header announces {expected} rows, found {found}")]
    Height {
        /// The height in the header.
        expected: usize,
        /// The rows that follow it.
        found: usize,
    },
    /// A side is outside [`Map::SIDES`](crate::Map::SIDES).
    #[error(
        "the limit for a map is {SHORTEST_SIDE}×{SHORTEST_SIDE} to {LONGEST_SIDE}×{LONGEST_SIDE} cells"
    )]
    Size,
    /// A second start mark or a second goal mark.
    #[error("a map has at most one start and one goal, and this is the second")]
    SecondMark,
    /// Brackets or quotes that do not make a list of rows.
    #[error(
        "expected a list of rows, such as [[1,1,1],[1,0,1],[1,1,1]], closed and nested no deeper"
    )]
    Brackets,
    /// A matrix that was printed with gaps or in strips.
    #[error("this matrix was printed with gaps or in strips; save it to a file instead")]
    Abridged,
    /// A first row or column that counts 0, 1, 2…, as a data frame's labels do.
    #[error("the first row or column looks like labels; save the map without header and index")]
    Labels,
    /// A list of NumPy's own numbers, such as `np.int64(1)`.
    #[error("expected plain numbers; print the array's .tolist() instead")]
    NumpyScalars,
    /// Not the [`Size`](crate::Size) of a picture.
    #[error("expected WIDTHxHEIGHT, from 1x1 to {WIDEST_VIEW}x{TALLEST_VIEW}")]
    ViewSize,
    /// More or less than the one letter of a move.
    #[error("expected one move: f, b, l or r")]
    OneMove,
    /// A list of floor with nothing in it, or with a range that runs backward.
    #[error("expected the numbers or characters that are floor, such as -1,0 or 4-9 or .")]
    Floor,
    /// Something else where a cub3D level has a cell.
    #[error("expected a wall (1), floor (0), a space or the player (N S E W)")]
    Cub3d,
    /// Something out of place in a maze of thin walls.
    #[error("expected lines of posts and walls (+--+) in turn with lines of rooms (|  |), aligned")]
    ThinWalls,
    /// A map or a tile set as Tiled saves it.
    #[error("this is Tiled's own format; use File > Export As and choose CSV")]
    Tiled,
    /// A project or a level as LDtk saves it.
    #[error("this is LDtk's own format; use the IntGrid layer's CSV from its Super Simple Export")]
    Ldtk,
    /// A picture in a format that is text.
    #[error("this is a picture; export the map as CSV, or as text with # for each wall")]
    Picture,
    /// A mark that must stand once, and is not there.
    #[error("the map has no {0}")]
    MissingMark(char),
    /// A mark that must stand once, where it stands again.
    #[error("the map must have just one {0}, and this is the second")]
    RepeatedMark(char),
}
