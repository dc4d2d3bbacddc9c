//! The levels of cub3D ray casters: a line for each texture and colour, then rows of `1`, `0` and
//! spaces, with one of `N`, `S`, `E` and `W` for the player.

use core::iter;

use super::{between_rows, bounded_lines};
use crate::{
    ParseError,
    read::{Grid, Note, Piece, legend::Alphabet},
};

/// Whether `line` sets a wall's texture or a colour, as in `NO north.xpm` or `F 220,100,0`.
pub fn begins(line: Piece<'_>) -> bool {
    let (key, value) = line.bare().until(char::is_whitespace);
    match key.text {
        "NO" | "SO" | "WE" | "EA" => value.contains(['/', '.']),
        "F" | "C" => value.split(',').map(|part| part.trim().parse::<u8>().is_ok()).eq([true; 3]),
        _ => false,
    }
}

pub fn read(body: Piece<'_>, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    let lines = bounded_lines(body);
    // Levels have settings of their own too. Each is a word and a value, and no row starts so.
    let is_setting = |line: &Piece<'_>| {
        let (key, value) = line.bare().until(char::is_whitespace);
        let is_key = key.starts_with(char::is_alphabetic) || key.text == "#";
        is_key && !value.is_empty()
    };
    let header = lines.iter().take_while(|line| !line.is_inked() || is_setting(line)).count();
    let lines = between_rows(&lines[header..], |line| line.is_inked());

    let rows = lines.iter().map(|line| line.unquoted().without_trailing(char::is_whitespace));
    grid.width = rows.clone().map(Piece::width).max();
    let is_double_spaced = lines.array_windows().all(|[a, b]| !a.is_inked() || !b.is_inked());
    for row in rows {
        if row.is_inked() {
            // What is missing at the end of a row is void, as a space is.
            let void = iter::repeat(row.end());
            let cells = row.characters().chain(void).take(grid.width.unwrap_or(0));
            grid.push_row(Alphabet::Cub3d, row, cells)?;
        } else if !is_double_spaced {
            grid.note(Note::EmptyLine(row.span()));
        }
    }
    Ok(())
}
