use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

/// How many values the text of [`Note::Numbers`] lists.
const LISTED: usize = 8;

/// Something that reading a map assumed or passed over, for the user to know. Ranges are bytes of
/// the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// These bytes above the map were skipped as a title or comments.
    Title(Range<usize>),
    /// Every row began with this many spaces, taken for a margin rather than floor.
    Margin(usize),
    /// No cell matched the [`Walls`](crate::Walls) given.
    NoWalls,
    /// Numbers other than 0 and 1 were taken for walls. These are the map's numbers with their
    /// counts, the commonest first. Only the first thousand different ones are counted.
    Numbers(Vec<(String, usize)>),
    /// No cell matched the [`Floor`](crate::Floor) given.
    NoFloor,
    /// This row is the first of those that were too short, and were filled up with wall.
    ShortRow(Range<usize>),
    /// This is the first empty line inside the map. All such lines were skipped.
    EmptyLine(Range<usize>),
    /// This is the first mark to repeat the start or the goal. All such marks were taken for floor.
    SecondMark(Range<usize>),
    /// Every other column was blank, and was taken for spacing rather than floor.
    Spacing,
    /// These bytes below the map were skipped as a caption.
    Caption(Range<usize>),
}

impl Note {
    /// The bytes of the text that it is about, if it is about one place.
    pub fn span(&self) -> Option<Range<usize>> {
        match self {
            Self::Title(span)
            | Self::ShortRow(span)
            | Self::EmptyLine(span)
            | Self::SecondMark(span)
            | Self::Caption(span) => Some(span.clone()),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title(_) => write!(f, "skipped the title above the map"),
            Self::Margin(width) => {
                write!(f, "skipped a margin of {width} blank column(s); write . for floor there")
            }
            Self::NoWalls => write!(f, "no cell of the map is among the walls named"),
            Self::Numbers(counts) => {
                write!(f, "numbers other than 0 and 1 count as walls; the map has")?;
                for (index, (number, count)) in counts.iter().take(LISTED).enumerate() {
                    let comma = if index == 0 { "" } else { "," };
                    let cells = if *count == 1 { "cell" } else { "cells" };
                    write!(f, "{comma} {number} ({count} {cells})")?;
                }
                if counts.len() > LISTED { write!(f, " and others") } else { Ok(()) }
            }
            Self::NoFloor => write!(f, "no cell of the map is among the floor named"),
            Self::ShortRow(_) => write!(f, "rows differ in length, and what is missing is wall"),
            Self::EmptyLine(_) => {
                write!(f, "skipped an empty line inside the map; write . for a row of floor")
            }
            Self::SecondMark(_) => {
                write!(f, "the first start and goal marks count, and later ones are floor")
            }
            Self::Spacing => {
                write!(f, "skipped the space after each cell; write . if those are floor")
            }
            Self::Caption(_) => write!(f, "skipped the caption below the map"),
        }
    }
}
