//! Standard output, and the formats that results take there.

mod csv;
pub mod file;
mod flags;
mod grid;
mod interrupt;
mod json;
mod page;
mod report;
mod stdout;
mod value;

pub use self::{
    csv::{defuse, undefuse, write_csv},
    flags::{Format, FormatFlag, TableFlags, TableFormat},
    json::{Streamed, write_json},
    page::page,
    report::{Report, Tabular},
    stdout::{Output, ignore_closed_pipe},
    value::Value,
};
