//! The formats, a file each.

mod cub3d;
mod delimited;
mod drawing;
mod foreign;
mod matrix;
mod moving_ai;
mod thin_walls;

pub use self::foreign::refuse_foreign;
use super::{
    builder::MapBuilder,
    fragment::Fragment,
    legend::Legend,
    lines::bounded_lines,
    syntax::{Delimiter, RowSyntax},
};
use crate::ParseError;

#[derive(Clone, Copy)]
pub enum MapFormat {
    MovingAi,
    Cub3d,
    Matrix,
    ThinWalls,
    /// A row on each line, and nothing else.
    Lines(RowSyntax),
}

impl MapFormat {
    /// The format that has a first line of its own kind, if `line` is one.
    pub fn opened_by(line: Fragment<'_>, legend: &Legend) -> Option<Self> {
        if moving_ai::begins(line) {
            Some(Self::MovingAi)
        } else if cub3d::begins(line) {
            Some(Self::Cub3d)
        } else if matrix::start(&line).is_some() {
            Some(Self::Matrix)
        } else if thin_walls::begins(line, legend) && !legend.has_list() {
            // With a list, each character is a cell as in any other drawing.
            Some(Self::ThinWalls)
        } else {
            None
        }
    }

    pub fn read(self, body: Fragment<'_>, builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
        match self {
            Self::MovingAi => moving_ai::read(body, builder),
            Self::Cub3d => cub3d::read(body, builder),
            Self::Matrix => matrix::read(body, builder),
            Self::ThinWalls => thin_walls::read(&bounded_lines(body), builder),
            Self::Lines(syntax) if syntax.delimiter == Delimiter::Characters => {
                drawing::read(&bounded_lines(body), syntax, builder)
            }
            Self::Lines(syntax) => delimited::read(&bounded_lines(body), syntax, builder),
        }
    }
}
