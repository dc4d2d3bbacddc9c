//! Finding the blocks and the units again in a list as it stands.

use alloc::{format, vec, vec::Vec};

use itertools::Itertools;

use super::breach::{Breach, Constraint};
use crate::{
    Error,
    grouped::grouped,
    list::column::Column,
    mix::{design::Design, group::Grouping},
};

/// The list's units in their order, and the places at which a block or a unit is broken off.
pub(crate) fn regroup(design: &Design) -> Result<(Grouping, Vec<Breach>), Error> {
    let rows = Vec::from_iter(0..design.len);
    let mut blocks =
        rows.chunk_by(|&row, &next| design.block(row) == design.block(next)).collect_vec();
    let mut breaches = Vec::new();
    if let Some(column) = &design.blocks {
        breaches = broken_blocks(column, &blocks, design.passes);
        // Only their rows show where the passes of a lone block meet.
        if blocks.len() == 1 && design.is_in_passes(0..design.len) {
            blocks = rows.chunks(design.len / design.passes).collect();
        }
    }
    // For each row, the one that is to come directly before it.
    let before = design.together.as_ref().map(|column| predecessors(design, column));
    let before = |row: usize| before.as_ref().and_then(|before| before[row]);

    let mut grouping = Grouping { units: Vec::new(), blocks: Vec::new() };
    for block in blocks {
        let first = grouping.units.len();
        let units = block.chunk_by(|&row, &next| before(next) == Some(row));
        grouping.units.extend(units.map(Vec::from));
        grouping.blocks.push((first..grouping.units.len()).collect());
    }
    if let Some(column) = &design.together {
        for unit in &grouping.units {
            let Some(last) = before(unit[0]) else { continue };
            let reason = "should stay together, but other rows stand between them";
            breaches.push(parted(Constraint::Together, column, [last, unit[0]], reason));
        }
    }
    design.ensure_single_values(&grouping.units)?;
    Ok((grouping, breaches))
}

/// A unit that stands several times is cut into copies of one size.
fn predecessors(design: &Design, together: &Column) -> Vec<Option<usize>> {
    let rows_of = grouped((0..design.len).filter_map(|row| Some((together.filled(row)?, row))));
    let mut before = vec![None; design.len];
    for rows in rows_of.values() {
        let copies = design.copies(rows[0]);
        let size = if rows.len().is_multiple_of(copies) { rows.len() / copies } else { rows.len() };
        for (&row, &next) in rows.chunks(size).flat_map(|unit| unit.iter().tuple_windows()) {
            before[next] = Some(row);
        }
    }
    before
}

/// A list must be one pass, or else all of them, each with the same `blocks` in the same order.
fn broken_blocks(column: &Column, blocks: &[&[usize]], passes: usize) -> Vec<Breach> {
    let parts_of = grouped(blocks.iter().map(|&rows| (column.value(rows[0]), rows)));
    let breaks = |skipped: usize| {
        let pairs = parts_of.values().flat_map(move |it| it.iter().tuple_windows().skip(skipped));
        pairs.map(|(part, next)| [part[part.len() - 1], next[0]])
    };
    let breach = |rows, reason: &str| parted(Constraint::Blocks, column, rows, reason);
    let surplus = breaks(passes - 1)
        .map(|rows| breach(rows, "are one block, but another block stands between them"));
    let surplus = surplus.collect_vec();

    let shape = |rows: &&[usize]| (column.value(rows[0]), rows.len());
    let shapes = blocks.iter().map(shape).collect_vec();
    let is_in_passes = parts_of.values().all(|parts| parts.len() == passes)
        && shapes.chunks(parts_of.len().max(1)).all_equal();
    match breaks(0).min() {
        Some(rows) if surplus.is_empty() && !is_in_passes => {
            vec![breach(
                rows,
                &format!("come again, but the list is not {passes} passes through the same blocks"),
            )]
        }
        _ => surplus,
    }
}

/// `fault` ends a sentence about the rows that share a value with these two.
fn parted(constraint: Constraint, column: &Column, rows: [usize; 2], fault: &str) -> Breach {
    let value = column.value(rows[0]);
    let reason = format!("the rows with {} {fault}", column.label(value));
    Breach::at(constraint, &rows, reason).about(column, value)
}
