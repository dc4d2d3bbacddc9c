//! Where a plot or a page goes. It is checked first, so that a slip does not cost a long run.

use std::path::Path;

use anyhow::{Result, ensure};

use super::entries::Entries;
use crate::{diagnostic, output::file};

/// `extensions` are those of the file's format, the usual one first.
pub fn check(path: &Path, extensions: &[&str], entries: &Entries) -> Result<()> {
    let usual = extensions[0];
    ensure!(path != "-", "expected a file's name, such as championship.{usual}, found -");
    file::ensure_not_input(path, entries.path())?;
    let folder = path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "cannot write {}: there is no such folder", path.display());
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    file::ensure_replaceable(path)?;

    let format = usual.to_uppercase();
    let has_own_extension = |path: &Path| {
        path.extension().is_some_and(|it| extensions.iter().any(|own| it.eq_ignore_ascii_case(own)))
    };
    // It is the file that a link leads to that would be replaced.
    match path.canonicalize() {
        Ok(old) => ensure!(
            has_own_extension(&old),
            "{} is there already, and {format} replaces only a file whose name ends in .{usual}",
            path.display()
        ),
        Err(_) if has_own_extension(path) => {}
        Err(_) => {
            diagnostic::note(format!("{} will hold {format}, so name it .{usual}", path.display()));
        }
    }
    Ok(())
}
