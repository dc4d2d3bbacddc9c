use std::{fmt, iter};

use itertools::Itertools;

/// A cell as a spreadsheet calls it, such as `B3`.
pub struct CellName {
    /// From 1.
    pub row: usize,
    /// From 0.
    pub column: usize,
}

/// The cell that follows `above`, a beginning of a sheet's text.
pub fn cell_after(above: &str, first_column: u32) -> CellName {
    let mut cell = CellName { row: 1, column: first_column as usize };
    for c in above.split('"').step_by(2).flat_map(str::chars) {
        match c {
            '\n' => cell = CellName { row: cell.row + 1, column: first_column as usize },
            ',' => cell.column += 1,
            _ => {}
        }
    }
    cell
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = iter::successors(Some(self.column), |place| (place / 26).checked_sub(1));
        let letters = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect_vec();
        write!(f, "{}{}", letters.iter().rev().format(""), self.row)
    }
}
