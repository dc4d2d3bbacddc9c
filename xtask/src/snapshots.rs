//! insta writes a fresh set of snapshots to a scratch folder. Comparing that with the stored set
//! finds changed, missing and orphaned files alike.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use anyhow::Result;
use itertools::Itertools;
use walkdir::WalkDir;

use crate::{
    figures::FIGURES,
    product::{Product, workspace},
    report::Report,
    seals::SEALS,
};

pub fn sync(root: &Path, product: &Product, report: &mut Report) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let tests = Command::new(&product.snapshot_tests)
        .env("PARLOR_FIXTURES", root.join("fixtures"))
        .env("PARLOR_SNAPSHOTS", scratch.path().join("fixtures"))
        .env("INSTA_WORKSPACE_ROOT", workspace())
        .env("INSTA_UPDATE", "always")
        .env("INSTA_OUTPUT", "none")
        .output()?;
    if !tests.status.success() {
        report.fail("the snapshot tests", String::from_utf8_lossy(&tests.stdout));
        return Ok(());
    }
    let stored = fixtures(root)?;
    let fresh = fixtures(scratch.path())?;
    for name in stored.keys().merge(fresh.keys()).dedup() {
        let stored = stored.get(name).map(String::as_str);
        let fresh = fresh.get(name).map(String::as_str);
        match name.split('/').collect_vec()[..] {
            [_, _, "snapshots", _] => {
                report.generated(name, stored, fresh);
                report.store(&root.join(name), fresh)?;
            }
            // A snapshot lists every sample input, with its checksum.
            [_, "rps" | "deck" | "dungeon", "inputs", _] => {}
            _ if SEALS.iter().any(|(sealed, _)| sealed == name) => {}
            _ if FIGURES.iter().any(|(figure, _)| figure == name) => {}
            _ => report.fail(name, "orphaned"),
        }
    }
    Ok(())
}

/// Every file under `root/fixtures`, by its path from `root`.
pub fn fixtures(root: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(root.join("fixtures")) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(root)?.iter().map(|part| part.display()).join("/");
            files.insert(name, String::from_utf8_lossy(&fs::read(&path)?).into_owned());
        }
    }
    Ok(files)
}
