//! Reading users' files, and knowing how their rows were written.
//!
//! ```text
//! bytes ──▶ Source ──format──▶ rows ──Table──▶ header, data ──verb──▶ typed values
//!                      └─────▶ Spelling, to write the rows back in any order
//! ```
//!
//! Only [`flags`] touches a file or prints. The rest takes bytes and returns values, with its
//! notes and faulty rows in a [`Log`]. Rows stream: only the top of a file is held, or read twice.
//!
//! 1. A [`Source`] is a file's text, or a sheet of a [`workbook`]. A sheet's cells are their values,
//!    or what the sheet shows if they are to be printed. Maps and moves are parsed from the text by
//!    `dungeon-core`, and take none of the later steps.
//! 2. Each of the [`formats`] says whether the source is its own. Where several may be, each cuts a
//!    sample into rows, and the verb says which it can read best. A new format is a file in
//!    `formats/` that implements [`FileFormat`], and a line in `formats.rs`.
//! 3. A [`Table`] parts the titles and the header from the data, and finds columns by name.
//! 4. Each choice is noted with the flag that settles it, and each row that is passed over is
//!    quoted. Faulty rows are reported together, one fault for each.

mod cases;
mod decode;
mod flags;
mod format;
mod formats;
mod layout;
mod literal;
mod log;
mod row;
mod source;
mod spelling;
mod table;
pub mod text;
pub mod timestamp;
mod workbook;

pub use self::{
    flags::InputFlags,
    format::{Expected, FileFormat, Request},
    formats::is_aiken,
    layout::LayoutFlags,
    literal::{members, plain_list},
    log::{Fault, Log},
    row::{Cell, CellKind, Role, Row, Span},
    source::Source,
    spelling::{AddedColumn, Enclosure, Listing, OriginalCells, Spelling},
    table::{
        Table, TopSize,
        fit::{Bracketing, Evenness},
        header::{Entries, Form},
        headings::is_number,
        timestamps::{Reading, Sorting, Timestamps},
        wanted::{Wanted, has_columns},
    },
};

#[cfg(test)]
pub use self::workbook::View;

#[cfg(test)]
pub mod tests;
