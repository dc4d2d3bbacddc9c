//! `exam --out-dir`: the papers, and the keys apart from them.

use std::path::Path;

use anyhow::Result;

use super::{pages, versions::Versions};
use crate::{diagnostic, display::plural, output::file, progress};

const PAPERS: &str = "papers.html";
const KEYS: &str = "keys.html";
const KEY_TABLE: &str = "keys.csv";

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Refuses, before any work is done, if one of the files is there.
    pub fn new(path: &'a Path) -> Result<Self> {
        [PAPERS, KEYS, KEY_TABLE].iter().try_for_each(|it| file::ensure_absent(&path.join(it)))?;
        Ok(Self(path))
    }

    /// `bom` says whether the CSV starts with a byte-order mark.
    pub fn write(&self, versions: &Versions<'_>, bom: bool) -> Result<()> {
        let Self(path) = self;
        let files = progress::during("writing", || -> Result<_> {
            let mut table = Vec::from(if bom { "\u{feff}" } else { "" });
            versions.keys_csv(&mut table)?;
            let (mut keys, mut papers) = (Vec::new(), Vec::new());
            pages::write_keys(versions, &mut keys)?;
            pages::write_papers(versions, &mut papers)?;
            Ok([(KEY_TABLE, table), (KEYS, keys), (PAPERS, papers)])
        })?;
        file::create_all(path, files.into_iter().map(Ok))?;
        diagnostic::note(format!(
            "wrote {} of {} to {}, and the keys to {KEYS} and {KEY_TABLE} beside it",
            plural(versions.versions.len(), "version", "versions"),
            plural(versions.versions[0].questions().len(), "question", "questions"),
            path.join(PAPERS).display(),
        ));
        Ok(())
    }
}
