//! Maps with a character for each cell, such as `#S..G#` or `100001`.
//!
//! A space is floor here, so it matters where each character stands. Only columns that are blank
//! in every row can be a margin, or the spacing between cells.

use alloc::vec::Vec;

use crate::{
    ParseError,
    limits::SHORTEST_SIDE,
    read::{
        builder::MapBuilder,
        classifier::RowClassifier,
        fragment::Fragment,
        legend::Alphabet,
        lines::{MOST_TITLE_LINES, between_rows},
        note::Note,
        syntax::RowSyntax,
    },
};

pub fn read(
    lines: &[Fragment<'_>],
    mut syntax: RowSyntax,
    builder: &mut MapBuilder<'_>,
) -> Result<(), ParseError> {
    // Digits that a list makes walls are drawn with, just as `#` is.
    let is_drawn = |line: &Fragment<'_>| builder.legend.has_only_wall_digits(line);
    if builder.legend.has_list() && lines.iter().all(is_drawn) {
        syntax.alphabet = Alphabet::Ascii;
    }
    let alphabet = syntax.alphabet;
    let lines = without_caption(lines, syntax, builder);
    let filled: Vec<Fragment<'_>> =
        lines.iter().copied().filter(|line| line.has_content()).collect();
    if alphabet == Alphabet::Digits && has_only_stray_spaces(&filled) {
        let mut rows = filled.iter().map(|row| row.bare());
        return rows.try_for_each(|row| builder.push_row(alphabet, row, row.characters()));
    }

    let columns = CellColumns::measure(&filled);
    if columns.margin > 0 {
        builder.note(Note::Margin(columns.margin));
    }
    if columns.step > 1 {
        builder.note(Note::Spacing);
    }
    builder.width = Some((columns.edge - columns.margin).div_ceil(columns.step));
    builder.fills_rows = alphabet == Alphabet::Ascii;

    let is_row =
        |line: &Fragment<'_>| line.has_content() || line.unquoted().width() >= columns.edge;
    // Above and below the map, a line that is longer than every row is no row.
    let lines =
        between_rows(lines, |line| is_row(line) && line.unquoted().width() <= columns.longest);
    let is_double_spaced = lines.array_windows().all(|[one, next]| !is_row(one) || !is_row(next));
    for line in lines {
        if is_row(line) {
            let row = line.unquoted();
            let cells = row.characters().take(columns.edge).skip(columns.margin);
            builder.push_row(alphabet, row, cells.step_by(columns.step))?;
        } else if !is_double_spaced {
            builder.note(Note::EmptyLine(line.span()));
        }
    }
    Ok(())
}

/// Which columns of the text are cells.
struct CellColumns {
    margin: usize,
    /// Just past the last column with content.
    edge: usize,
    /// 2 if a space follows each cell.
    step: usize,
    /// The length of the longest row, with its trailing spaces.
    longest: usize,
}

impl CellColumns {
    fn measure(filled: &[Fragment<'_>]) -> Self {
        let rows = filled.iter().map(|row| row.unquoted());
        let indentation = |row: Fragment<'_>| row.chars().take_while(|c| c.is_whitespace()).count();
        let content_width = |row: Fragment<'_>| row.trim_end().chars().count();
        let margin = rows.clone().map(indentation).min().unwrap_or(0);
        let edge = rows.clone().map(content_width).max().unwrap_or(0);
        let is_spaced =
            |row: Fragment<'_>| row.chars().skip(margin + 1).step_by(2).all(char::is_whitespace);
        let has_room = (edge - margin).div_ceil(2) >= SHORTEST_SIDE;
        let step = if has_room && rows.clone().all(is_spaced) { 2 } else { 1 };
        Self { margin, edge, step, longest: rows.map(Fragment::width).max().unwrap_or(0) }
    }
}

/// Whether the spaces around rows of digits mean nothing, as floor is 0 or the rows fit without.
fn has_only_stray_spaces(rows: &[Fragment<'_>]) -> bool {
    rows.iter().any(|row| row.contains('0'))
        || rows.array_windows().all(|[one, next]| one.bare().width() == next.bare().width())
}

/// Under a list any character is a cell, so text below the map would otherwise be read as rows.
fn without_caption<'l, 'a>(
    lines: &'l [Fragment<'a>],
    syntax: RowSyntax,
    builder: &mut MapBuilder<'_>,
) -> &'l [Fragment<'a>] {
    if !builder.legend.has_list() || syntax.alphabet != Alphabet::Ascii {
        return lines;
    }
    let rows: Vec<Fragment<'_>> = lines.iter().copied().filter(|line| line.has_content()).collect();
    let classifier = RowClassifier::new(&rows, builder.legend);
    let is_caption = |row: &&Fragment<'_>| {
        row.unquoted().width() != rows[0].unquoted().width()
            && !classifier.is_meant_as_row(**row, syntax, rows[0])
    };
    let Some(first) = rows.iter().rev().take(MOST_TITLE_LINES).take_while(is_caption).last() else {
        return lines;
    };
    builder.note(Note::Caption(first.start..rows[rows.len() - 1].span().end));
    &lines[..lines.partition_point(|line| line.start < first.start)]
}
