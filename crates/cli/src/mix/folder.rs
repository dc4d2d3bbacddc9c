//! `mix --out-dir`: a numbered file for each list.

use std::{
    fs,
    path::{self, Path, PathBuf},
    slice,
};

use anyhow::{Result, bail};

use super::writer::{List, Writer};
use crate::{diagnostic, display::plural, output::file};

const PREFIX: &str = "list-";

/// Numbers are padded to at least this many digits, so that files sort as they are numbered.
const DIGITS: usize = 3;

pub struct Folder<'a> {
    path: &'a Path,
    files: Vec<PathBuf>,
    writer: &'a Writer<'a>,
}

impl<'a> Folder<'a> {
    /// Refuses, before any work is done, if one of the files is there, or a list that could be
    /// mistaken for one of them.
    pub fn new(path: &'a Path, lists: usize, writer: &'a Writer<'a>) -> Result<Self> {
        let digits = DIGITS.max(lists.to_string().len());
        let extension = writer.extension();
        let file = |number: usize| path.join(format!("{PREFIX}{number:0digits$}.{extension}"));
        let files: Vec<PathBuf> = (1..=lists).map(file).collect();
        files.iter().try_for_each(|path| file::ensure_absent(path))?;
        let others = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        if let Some(other) = others.filter(|it| digits_of(it).is_some_and(|it| it != digits)).min()
        {
            bail!("{} is there already, from another run; choose another folder", other.display());
        }
        Ok(Self { path, files, writer })
    }

    /// `input` is the file that the table was read from, if it was one.
    pub fn write(&self, lists: &[List], input: Option<&Path>) -> Result<()> {
        file::create_folder(self.path)?;
        for (path, list) in self.files.iter().zip(lists) {
            let content = self.writer.to_bytes(slice::from_ref(list))?;
            file::create(path, &content)?;
        }
        let names = match &self.files[..] {
            [first, .., last] => format!("{} to {}", first.display(), last.display()),
            only => only.iter().map(|file| file.display().to_string()).collect(),
        };
        diagnostic::note(format!("wrote {}: {names}", plural(self.files.len(), "list", "lists")));
        let home =
            input.and_then(|input| path::absolute(input).ok()?.parent()?.canonicalize().ok());
        if self.writer.has_relative_paths && home != self.path.canonicalize().ok() {
            diagnostic::note(
                "the tracks have relative paths, so a player finds them only if these files are \
                 moved to the folder of the playlist that was read",
            );
        }
        Ok(())
    }
}

/// How many digits the number has, if `file` is named as a list is.
fn digits_of(file: &Path) -> Option<usize> {
    let number = file.file_stem()?.to_str()?.strip_prefix(PREFIX)?;
    let is_ours = number.len() >= DIGITS && number.bytes().all(|byte| byte.is_ascii_digit());
    is_ours.then_some(number.len())
}
