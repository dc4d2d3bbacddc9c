//! `mix --out-dir`: a numbered file for each list.

use std::{
    fs,
    path::{self, Path},
    slice,
};

use anyhow::{Result, bail};
use itertools::Itertools;

use super::writer::{List, Writer};
use crate::{diagnostic, display::plural, output::file};

const PREFIX: &str = "list-";

/// Numbers are padded to at least this many digits, so that files sort as they are numbered.
const DIGITS: usize = 3;

pub struct Folder<'a> {
    path: &'a Path,
    names: Vec<String>,
    writer: &'a Writer<'a>,
}

impl<'a> Folder<'a> {
    /// Refuses, before any work is done, a folder that has a list. It would pass for one of these.
    pub fn new(path: &'a Path, lists: usize, writer: &'a Writer<'a>) -> Result<Self> {
        let files = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        if let Some(old) = files.filter(|file| is_list(file)).min() {
            bail!("{} is there already, from another run; choose another folder", old.display());
        }
        let digits = DIGITS.max(lists.to_string().len());
        let name = |number: usize| format!("{PREFIX}{number:0digits$}.{}", writer.extension());
        Ok(Self { path, names: (1..=lists).map(name).collect(), writer })
    }

    /// `input` is the file that the table was read from, if it was one.
    pub fn write(&self, lists: &[List], input: Option<&Path>) -> Result<()> {
        let files = self.names.iter().zip(lists);
        let files =
            files.map(|(name, list)| Ok((&**name, self.writer.to_bytes(slice::from_ref(list))?)));
        file::create_all(self.path, files)?;
        let ends = self.names.first().into_iter().chain(self.names.last()).dedup();
        let names = ends.map(|name| self.path.join(name).display().to_string()).join(" to ");
        diagnostic::note(format!("wrote {}: {names}", plural(lists.len(), "list", "lists")));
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

fn is_list(file: &Path) -> bool {
    let number = file.file_stem().and_then(|stem| stem.to_str()?.strip_prefix(PREFIX));
    number.is_some_and(|it| it.len() >= DIGITS && it.bytes().all(|byte| byte.is_ascii_digit()))
}
