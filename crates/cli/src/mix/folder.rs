//! `mix --out-dir`: a numbered file for each list.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};

use crate::{
    diagnostic,
    output::{file, plural},
};

/// Numbers are padded to at least this many digits, so that files sort as they are numbered.
const DIGITS: usize = 3;

pub struct Folder<'a> {
    path: &'a Path,
    files: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    /// Refuses, before any work is done, if one of the files is there.
    pub fn new(path: &'a Path, lists: usize, extension: &str) -> Result<Self> {
        let digits = DIGITS.max(lists.to_string().len());
        let file = |number: usize| path.join(format!("list-{number:0digits$}.{extension}"));
        let files: Vec<PathBuf> = (1..=lists).map(file).collect();
        if let Some(taken) = files.iter().find(|file| file.symlink_metadata().is_ok()) {
            bail!("{} is there already, and no file is overwritten", taken.display());
        }
        Ok(Self { path, files })
    }

    pub fn write(&self, lists: impl Iterator<Item = Result<String>>) -> Result<()> {
        fs::create_dir_all(self.path)
            .map_err(|error| anyhow!("cannot make the folder {}: {error}", self.path.display()))?;
        for (path, list) in self.files.iter().zip(lists) {
            file::create(path, list?.as_bytes())?;
        }
        let names = match &self.files[..] {
            [first, .., last] => format!("{} to {}", first.display(), last.display()),
            only => only.iter().map(|file| file.display().to_string()).collect(),
        };
        diagnostic::note(format!("wrote {}: {names}", plural(self.files.len(), "list", "lists")));
        Ok(())
    }
}
