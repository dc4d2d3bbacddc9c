//! The file of `--save`, kept so that no saved game is ever lost.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{saved, session::Session};
use crate::{diagnostic::Diagnostic, input::InputFlags, output::file};

pub struct SaveFile {
    path: PathBuf,
    /// What this game last wrote there.
    written: String,
}

impl SaveFile {
    /// The game at `path`, if there is a file.
    pub fn resume(path: &Path) -> Result<Option<Session>> {
        ensure!(path != "-", "--save needs a file; write ./- for one of that name");
        let Ok(metadata) = fs::metadata(path) else { return Ok(None) };
        ensure!(metadata.is_file(), "cannot save in {}: it is not a plain file", path.display());
        let source = InputFlags::default().open(path)?;
        let refuse = |error| {
            Diagnostic::new(format!("cannot resume {}: {error:#}", path.display()))
                .help("the file is left as it is; name another with --save to start a new game")
        };
        Ok(Some(saved::read(&source.text).map_err(refuse)?))
    }

    /// Saves `session` before it is played, so that a file which cannot be written costs no game.
    pub fn claim(path: &Path, session: &Session, is_resumed: bool) -> Result<Self> {
        let written = saved::write(session)?;
        let write = if is_resumed { file::replace } else { file::create };
        write(path, written.as_bytes())?;
        Ok(Self { path: path.to_owned(), written })
    }

    /// Saves `session`, and returns where. If something else has been written to the file
    /// meanwhile, such as the same game from another window, this game moves to a file beside it.
    pub fn save(&mut self, session: &Session) -> Result<&Path> {
        let text = saved::write(session)?;
        let is_taken = fs::read(&self.path).is_ok_and(|bytes| bytes != self.written.as_bytes());
        if is_taken {
            let mut spares =
                (2..u32::MAX).map(|number| self.path.with_added_extension(number.to_string()));
            let spare = spares.find(|spare| !spare.exists()).context("no name is free")?;
            file::create(&spare, text.as_bytes())?;
            self.path = spare;
        } else {
            file::replace(&self.path, text.as_bytes())?;
        }
        self.written = text;
        Ok(&self.path)
    }
}
