//! The formats, a file each.

mod cub3d;
mod drawing;
mod foreign;
mod matrix;
mod moving_ai;
mod table;
mod thin_walls;

use alloc::vec::Vec;

pub use self::foreign::refuse_foreign;
use super::{
    Grid, Legend, Piece,
    dialect::{Cut, Dialect},
    grid::LONGEST_SIDE,
};
use crate::ParseError;

#[derive(Clone, Copy)]
pub enum Format {
    MovingAi,
    Cub3d,
    Matrix,
    ThinWalls,
    /// A row on each line, and nothing else.
    Lines(Dialect),
}

impl Format {
    /// The format that has a first line of its own kind, if `line` is one.
    pub fn opened_by(line: Piece<'_>, legend: &Legend) -> Option<Self> {
        if moving_ai::begins(line) {
            Some(Self::MovingAi)
        } else if cub3d::begins(line) {
            Some(Self::Cub3d)
        } else if matrix::start(&line).is_some() {
            Some(Self::Matrix)
        } else if thin_walls::begins(line) && *legend == Legend::Usual {
            // With a list, each character is a cell as in any other drawing.
            Some(Self::ThinWalls)
        } else {
            None
        }
    }

    pub fn read(self, body: Piece<'_>, grid: &mut Grid<'_>) -> Result<(), ParseError> {
        match self {
            Self::MovingAi => moving_ai::read(body, grid),
            Self::Cub3d => cub3d::read(body, grid),
            Self::Matrix => matrix::read(body, grid),
            Self::ThinWalls => thin_walls::read(&bounded_lines(body), grid),
            Self::Lines(dialect) if dialect.cut == Cut::Characters => {
                drawing::read(&bounded_lines(body), dialect, grid)
            }
            Self::Lines(dialect) => table::read(&bounded_lines(body), dialect, grid),
        }
    }
}

/// The lines of `body`, as far as they can matter: up to the first row too many, with one of each
/// run of empty lines, and with no more blank ones than could be rows or lie between them.
fn bounded_lines(body: Piece<'_>) -> Vec<Piece<'_>> {
    const MOST_ROWS: usize = LONGEST_SIDE + super::title::MOST_LINES;
    let mut lines: Vec<Piece<'_>> = Vec::new();
    let mut rows = 0;
    for line in body.lines() {
        let is_repeat = line.is_empty() && lines.last().is_some_and(|last| last.is_empty());
        if line.is_inked() {
            rows += 1;
        } else if is_repeat || lines.len() - rows > 2 * MOST_ROWS {
            continue;
        }
        lines.push(line);
        if rows > MOST_ROWS {
            break;
        }
    }
    lines
}

/// `lines` from the first that `is_row` to the last.
fn between_rows<'l, 'a>(
    lines: &'l [Piece<'a>],
    is_row: impl Fn(&Piece<'a>) -> bool,
) -> &'l [Piece<'a>] {
    match lines.iter().position(&is_row).zip(lines.iter().rposition(&is_row)) {
        Some((first, last)) => &lines[first..=last],
        None => &[],
    }
}
