//! Each test damages a copy of the fixtures and READMEs, and runs the real routine on it.

use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf, sync::LazyLock};

use tempfile::TempDir;

use super::*;

const SNAPSHOT: &str = "fixtures/rps/snapshots/standings.snap";

static PRODUCT: LazyLock<Product> = LazyLock::new(|| Product::build().unwrap());

struct Copy(TempDir);

impl Copy {
    /// With every fixture, and a README of one example.
    fn new() -> Self {
        let copy = Self(tempfile::tempdir().unwrap());
        for name in snapshots::fixtures(workspace()).unwrap().keys() {
            copy.write(name, fs::read(workspace().join(name)).unwrap());
        }
        for manual in manuals::MANUALS {
            copy.write(manual, "");
        }
        copy.write(
            "README.md",
            "```console\n$ cargo run -p cli -- rps score rrrrrrrrrr ssssssssss\n14 0\n```\n",
        );
        copy
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn edit(&self, name: &str, from: &str, to: &str) {
        self.write(name, fs::read_to_string(self.path(name)).unwrap().replacen(from, to, 1));
    }

    fn contents(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        (
            snapshots::fixtures(self.0.path()).unwrap(),
            fs::read_to_string(self.path("README.md")).unwrap(),
        )
    }

    /// The names and verdicts of the checks that fail, after making sure that nothing was written.
    fn failures(&self, product: &Product) -> Vec<String> {
        let before = self.contents();
        let mut report = Report::new(Mode::Verify);
        run(self.0.path(), product, &mut report).unwrap();
        assert_eq!(self.contents(), before);
        report
            .to_string()
            .lines()
            .filter_map(|line| Some(line.strip_prefix("FAILED   ")?.to_owned()))
            .collect()
    }

    fn regen(&self, product: &Product) -> Result<()> {
        run(self.0.path(), product, &mut Report::new(Mode::Regen))
    }
}

#[test]
fn changed_missing_and_orphaned_outputs_fail_until_regenerated() {
    let copy = Copy::new();
    let intact = copy.contents();
    assert_eq!(copy.failures(&PRODUCT), [""; 0]);

    copy.edit(SNAPSHOT, "17", "18");
    copy.edit("README.md", "14 0", "0 14");
    fs::remove_file(copy.path("fixtures/deck/snapshots/check.snap")).unwrap();
    copy.write("fixtures/dungeon/snapshots/old.snap", "");
    copy.edit("fixtures/rps/figures/evolution.svg", "Copycat", "Dog");
    fs::remove_file(copy.path("fixtures/rps/figures/report.html")).unwrap();
    assert_eq!(
        copy.failures(&PRODUCT),
        [
            "fixtures/deck/snapshots/check.snap: missing",
            "fixtures/dungeon/snapshots/old.snap: orphaned",
            "fixtures/rps/snapshots/standings.snap: changed",
            "fixtures/rps/figures/evolution.svg: changed",
            "fixtures/rps/figures/report.html: missing",
            "README.md: cargo run -p cli -- rps score rrrrrrrrrr ssssssssss: changed",
        ]
    );
    copy.regen(&PRODUCT).unwrap();
    assert_eq!(copy.contents(), intact);
}

#[test]
fn changed_missing_and_orphaned_published_files_fail_and_stay() {
    let copy = Copy::new();
    copy.edit("fixtures/deck/published/superb.json", "\n", "\n ");
    fs::remove_file(copy.path("fixtures/dungeon/published/frames.txt")).unwrap();
    copy.write("fixtures/rps/published/four.txt", "");
    let damaged = copy.contents();
    let failures = copy.failures(&PRODUCT).join("\n");
    for expected in ["superb.json: changed", "frames.txt: missing", "four.txt: orphaned"] {
        assert!(failures.contains(expected), "{failures}");
    }
    assert!(copy.regen(&PRODUCT).is_err());
    assert_eq!(copy.contents(), damaged);
}

#[test]
fn a_changed_or_missing_sample_input_fails() {
    let copy = Copy::new();
    copy.edit("fixtures/rps/inputs/entrants.csv", "\n", "\r\n");
    fs::remove_file(copy.path("fixtures/deck/inputs/hand.phone.txt")).unwrap();
    assert_eq!(
        copy.failures(&PRODUCT),
        ["deck", "rps"].map(|puzzle| format!("fixtures/{puzzle}/snapshots/inputs.snap: changed"))
    );
}

#[test]
fn regen_never_blesses_a_wrong_published_result() {
    let copy = Copy::new();
    let faults =
        "s/13 17 12/13 17 13/; s/scissors/paper/; s/null,5/null,4/; s/:true/:false/; s/|: /|  /";
    copy.write(
        "bin/parlor",
        format!("#!/bin/sh\n'{}' \"$@\" | sed '{faults}'\n", PRODUCT.binary.display()),
    );
    fs::set_permissions(copy.path("bin/parlor"), fs::Permissions::from_mode(0o755)).unwrap();
    let broken = Product { binary: copy.path("bin/parlor"), ..PRODUCT.clone() };

    let failures = copy.failures(&broken).join("\n");
    for expected in
        ["rps totals 13", "rps rounds", "rps matches", "example is superb", "frames x=7, y=7"]
    {
        assert!(failures.contains(expected), "{failures}");
    }
    copy.edit(SNAPSHOT, "17", "18");
    let stale = copy.contents();
    assert!(copy.regen(&broken).is_err());
    assert_eq!(copy.contents(), stale);
}
