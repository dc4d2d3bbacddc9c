//! The list of formats. The module `format` says what each of them must do.

mod aiken;
mod bracketed;
mod delimited;
mod playlist;
mod sheet;
pub mod words;

pub use self::{aiken::is_aiken, playlist::declared_encoding};
use super::{
    format::{Claim, FileFormat, Request},
    source::Source,
};

/// Of two that are certain, or that fit a source equally well, the earlier one wins.
const FORMATS: [fn(&Source, Request<'_>) -> Claim; 6] =
    [playlist::claim, aiken::claim, bracketed::claim, words::claim, sheet::claim, delimited::claim];

/// Each way in which `source` could be read. There is always one, as any text is a table.
pub fn candidates(source: &Source, request: Request<'_>) -> Vec<Box<dyn FileFormat>> {
    let mut candidates = Vec::new();
    for claim in FORMATS {
        match claim(source, request) {
            Claim::No => {}
            Claim::Possible(formats) => candidates.extend(formats),
            Claim::Certain(formats) => return formats,
        }
    }
    candidates
}
