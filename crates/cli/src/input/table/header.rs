//! Finding where the header ends and the data starts. Each verb has its own sign of that.

mod by_columns;
mod by_entries;
mod by_headings;

pub use self::{by_entries::Entries, by_headings::Form};
