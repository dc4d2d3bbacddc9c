//! The levels of cub3D ray casters: a line for each texture and colour, then rows of `1`, `0` and
//! spaces, with one of `N`, `S`, `E` and `W` for the player.

use core::iter;

use crate::{
    ParseError,
    read::{
        builder::MapBuilder,
        fragment::Fragment,
        legend::Alphabet,
        lines::{between_rows, bounded_lines},
        note::Note,
    },
};

/// Whether `line` sets a wall's texture or a colour, as in `NO north.xpm` or `F 220,100,0`.
pub fn begins(line: Fragment<'_>) -> bool {
    let (key, value) = line.bare().until(char::is_whitespace);
    match key.text {
        "NO" | "SO" | "WE" | "EA" => value.contains(['/', '.']),
        "F" | "C" => value.split(',').map(|part| part.trim().parse::<u8>().is_ok()).eq([true; 3]),
        _ => false,
    }
}

pub fn read(body: Fragment<'_>, builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
    let lines = bounded_lines(body);
    // Levels have settings of their own too. Each is a word and a value, and no row starts so.
    let is_setting = |line: &Fragment<'_>| {
        let (key, value) = line.bare().until(char::is_whitespace);
        let is_key = key.starts_with(char::is_alphabetic) || key.text == "#";
        is_key && !value.is_empty()
    };
    let header = lines.iter().take_while(|line| !line.has_content() || is_setting(line)).count();
    let lines = between_rows(&lines[header..], |line| line.has_content());

    let rows = lines.iter().map(|line| line.unquoted().without_trailing(char::is_whitespace));
    builder.width = rows.clone().map(Fragment::width).max();
    let is_double_spaced = lines.array_windows().all(|[a, b]| !a.has_content() || !b.has_content());
    for row in rows {
        if row.has_content() {
            // What is missing at the end of a row is void, as a space is.
            let void = iter::repeat(row.end());
            let cells = row.characters().chain(void).take(builder.width.unwrap_or(0));
            builder.push_row(Alphabet::Cub3d, row, cells)?;
        } else if !is_double_spaced {
            builder.note(Note::EmptyLine(row.span()));
        }
    }
    Ok(())
}
