//! The one reader, for every verb.
//!
//! ```text
//! bytes ──decode──▶ Source ──Format──▶ rows ──Table──▶ header, data ──verb──▶ typed values
//! ```
//!
//! Only [`flags`] touches a file or prints. The rest takes bytes and returns values, with its
//! notes and faulty rows in a [`Log`]. Rows stream: only the top of a file is held, or read twice.
//!
//! 1. **Text.** The encoding is `--encoding`, else the byte-order mark's, else UTF-16 if every other
//!    byte is zero, else chardetng's guess. A [`workbook`]'s sheet becomes comma-separated text.
//!    A code fence around the whole is dropped.
//! 2. **Format.** Each [`Format`] cuts a sample into rows, and the verb says which it can read best.
//!    `--separator` or a `sep=;` line says it outright. Rows without a value do not count. A
//!    playlist is known by its first line or its file's extension.
//! 3. **The data** starts at the first row that the verb accepts. For `mix`, that is the row below
//!    the named columns. A line above it that starts with `# ` is a comment. Arguments, bulleted
//!    lines and the values in JSON are always data, and so is the first row with `--no-header`.
//! 4. **A near miss** above that row is data too, and so an error: a mistyped strategy or card, a
//!    name beside an empty strategy cell, or anything below the very headings `name` and `strategy`.
//! 5. **Header rows** are the others above that are as wide as the data, and any of them may name a
//!    column. The keys of JSON objects are a header too. Narrower rows are titles.
//! 6. **A field's columns.** The strategies are in the column that holds them, or in ten of single
//!    moves; of several, in the one headed `strategy`. The names are in the one headed `name`, or
//!    else in the best other: first one whose values differ, then one with a heading such as
//!    `player`, then words before addresses. In a list, a name is the rest of its strategy's line.
//! 7. **Notes** quote every row passed over, but for a header whose headings were asked for. Each
//!    choice is noted with the flag that settles it.
//! 8. **Faulty rows** are reported together, up to [`log::MOST_FAULTS`], one fault for each.

mod decode;
mod flags;
mod format;
mod log;
mod row;
mod source;
mod table;
pub mod text;
mod workbook;

pub use self::{
    flags::{InputFlags, LayoutFlags},
    format::{Format, Rows},
    log::{Fault, Log},
    row::{Cell, Role, Row, Span},
    source::Source,
    table::{Table, is_number},
};

/// The most bytes in a file, and in what a workbook unpacks to.
const MOST_BYTES: usize = 256 << 20;

#[cfg(test)]
pub mod tests;
