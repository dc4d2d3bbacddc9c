//! Rows that are put into text once, and can then be written in any order and any number of times.

use std::io::{self, Write};

use itertools::{Itertools, chain};

use super::OutputRow;
use crate::input::{AddedColumn, Enclosure, Listing, Row, Spelling};

/// The text of each row of a [`Listing`], with a blank for each added cell.
pub struct Template {
    pub enclosure: Enclosure,
    /// For each added column, the text of each cell that it may have.
    added: Vec<Vec<String>>,
    header: Option<Vec<u8>>,
    text: Vec<u8>,
    /// Where the first row starts, and then each row's blanks and its end.
    cuts: Vec<usize>,
}

impl Template {
    pub fn new<'a>(listing: &Listing<'a>, spelling: Spelling<'a>) -> Self {
        let columns = chain(listing.leading, listing.trailing);
        let headings = columns.clone().map(|it| (spelling.added)(&it.heading)).collect_vec();
        let header = spelling.header.map(|header| {
            let mut text = Vec::new();
            spell(header, listing, &spelling, &headings, &mut text, |text, heading| {
                text.extend(heading.as_bytes());
            });
            text
        });
        let mut text = Vec::new();
        let mut cuts = vec![0];
        for row in listing.rows {
            spell(row, listing, &spelling, &headings, &mut text, |text, _| cuts.push(text.len()));
            cuts.push(text.len());
        }
        let cells = |column: &AddedColumn| column.cells.iter().map(&spelling.added).collect();
        let added = columns.map(cells).collect();
        Self { enclosure: spelling.enclosure, added, header, text, cuts }
    }

    /// Writes a whole file.
    pub fn write<'r>(
        &self,
        rows: impl Iterator<Item = OutputRow<'r>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        out.write_all(&self.enclosure.opening)?;
        let mut joint = "";
        if let Some(header) = &self.header {
            out.write_all(header)?;
            joint = self.enclosure.between;
        }
        for row in rows {
            out.write_all(joint.as_bytes())?;
            joint = self.enclosure.between;
            let mut piece = row.original() * (self.added.len() + 1);
            for (cells, cell) in self.added.iter().zip(row.added()) {
                out.write_all(self.piece(piece))?;
                out.write_all(cells[cell].as_bytes())?;
                piece += 1;
            }
            out.write_all(self.piece(piece))?;
        }
        out.write_all(&self.enclosure.closing)
    }

    fn piece(&self, index: usize) -> &[u8] {
        &self.text[self.cuts[index]..self.cuts[index + 1]]
    }
}

/// Adds `row` to `text`, and calls `at_added` with one of the `headings` at each added cell.
fn spell<'a>(
    row: &'a Row<'a>,
    listing: &Listing<'a>,
    spelling: &Spelling<'a>,
    headings: &[String],
    text: &mut Vec<u8>,
    mut at_added: impl FnMut(&mut Vec<u8>, &str),
) {
    enum Part<'p> {
        Added(&'p String),
        Original(&'p Vec<u8>),
    }
    let original = (spelling.original)(row);
    let (leading, trailing) = headings.split_at(listing.leading.len());
    let [leading, trailing] = [leading, trailing].map(|it| it.iter().map(Part::Added));
    text.extend(original.brackets[0].as_bytes());
    for (at, part) in
        chain!(leading, original.text.iter().map(Part::Original), trailing).enumerate()
    {
        if at > 0 {
            text.extend(spelling.separator.as_bytes());
        }
        match part {
            Part::Original(cells) => text.extend(cells),
            Part::Added(heading) => {
                if original.has_keys {
                    text.extend(chain(heading.bytes(), *b": "));
                }
                at_added(text, heading);
            }
        }
    }
    text.extend(original.brackets[1].as_bytes());
}
