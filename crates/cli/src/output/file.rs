//! Files that are written whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow, ensure};
use tempfile::{Builder, NamedTempFile, TempPath};

use super::interrupt::put_off_during;
use crate::progress;

/// Refuses a `path` that leads to the `input`. Call it before the work that is to be written.
pub fn ensure_not_input(path: &Path, input: Option<&Path>) -> Result<()> {
    let input = input.filter(|&input| input != "-").unwrap_or(Path::new("/dev/stdin"));
    let is_input = fs::canonicalize(path)
        .is_ok_and(|path| fs::canonicalize(input).is_ok_and(|input| input == path));
    ensure!(!is_input, "{} is the input; write to another file", path.display());
    Ok(())
}

/// Refuses a `path` at which there is something that must not be replaced.
pub fn ensure_replaceable(path: &Path) -> Result<()> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(()) };
    ensure!(metadata.is_file(), "cannot write {}: it is not a plain file", path.display());
    ensure!(!metadata.permissions().readonly(), "cannot write {}: it is read-only", path.display());
    // Renaming asks only for the right to write to the folder, not to the file.
    let opened = fs::File::options().append(true).open(path);
    opened.map(drop).map_err(|error| cannot_write(path, &error))
}

/// Refuses a `path` at which there is anything.
pub fn ensure_absent(path: &Path) -> Result<()> {
    let is_absent = path.symlink_metadata().is_err();
    ensure!(is_absent, "{} is there already, and no file is overwritten", path.display());
    Ok(())
}

/// Puts all the `files` into a `folder`, which is made if need be, or else none of them. Each is a
/// name and a content, and none replaces a file.
pub fn create_all<'a>(
    folder: &Path,
    files: impl Iterator<Item = Result<(&'a str, Vec<u8>)>>,
) -> Result<()> {
    fs::create_dir_all(folder)
        .map_err(|error| anyhow!("cannot make the folder {}: {error}", folder.display()))?;
    let write = || {
        // Until all are whole they stay out of sight, in case the program is killed outright.
        let drafts = tempfile::tempdir_in(folder).map_err(|error| cannot_write(folder, &error))?;
        let mut names = Vec::new();
        for file in files {
            let (name, content) = file?;
            // To wait for the disk after each of 3,000 files would hold up Ctrl-C for many seconds.
            let written = fs::write(drafts.path().join(name), content);
            written.map_err(|error| cannot_write(&folder.join(name), &error))?;
            names.push(name);
        }
        for (placed, name) in names.iter().enumerate() {
            let draft = TempPath::try_from_path(drafts.path().join(name))?;
            if let Err(failure) = draft.persist_noclobber(folder.join(name)) {
                names[..placed].iter().for_each(|name| _ = fs::remove_file(folder.join(name)));
                return Err(cannot_write(&folder.join(name), &failure.error));
            }
        }
        Ok(())
    };
    put_off_during(|| Ok(progress::during("writing", write)))?
}

/// Makes `path` hold `content`, in place of any file that is there, and with its permissions.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    ensure_replaceable(path)?;
    // Renaming onto a link would put a plain file in its place.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = put_off_during(|| Ok(beside(&target, content)?.persist(&target)?));
    written.map(drop).map_err(|error| cannot_write(path, &error))
}

/// Makes `path` hold `content`, unless a file is there.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    let written = put_off_during(|| Ok(beside(path, content)?.persist_noclobber(path)?));
    written.map(drop).map_err(|error| cannot_write(path, &error))
}

/// A draft in the folder of `path`, which is removed unless it is renamed.
fn beside(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    // A file that we open ourselves gets the usual permissions, not a temporary file's.
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft = Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(replaced) = fs::metadata(path) {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot write {}: {error}", path.display())
}
