//! A line for each check, and a diff for each failure.

use std::{fmt, fs, path::Path};

use anyhow::Result;
use similar::TextDiff;

use crate::mode::Mode;

pub struct Report {
    pub mode: Mode,
    lines: Vec<String>,
    passed: usize,
    failed: usize,
}

impl Report {
    pub fn new(mode: Mode) -> Self {
        Self { mode, lines: Vec::new(), passed: 0, failed: 0 }
    }

    pub fn has_failures(&self) -> bool {
        self.failed > 0
    }

    pub fn fail(&mut self, name: &str, detail: impl fmt::Display) {
        self.failed += 1;
        self.lines.push(format!("FAILED   {name}: {detail}"));
    }

    /// A check that no mode can mend.
    pub fn expect(&mut self, name: &str, expected: &str, actual: &str) {
        if expected == actual {
            self.pass("ok", name);
        } else {
            let diff = TextDiff::from_lines(expected, actual);
            self.fail(
                name,
                format_args!("changed\n{}", diff.unified_diff().header("expected", "actual")),
            );
        }
    }

    /// A check of text that we generate. Regenerating mends it, and the caller then stores `fresh`.
    pub fn generated(&mut self, name: &str, stored: Option<&str>, fresh: Option<&str>) {
        match (self.mode, stored, fresh) {
            (Mode::Regen, _, None) => self.pass("removed", name),
            (Mode::Regen, ..) if stored != fresh => self.pass("written", name),
            (_, None, _) => self.fail(name, "missing"),
            (_, _, None) => self.fail(name, "orphaned"),
            (_, Some(stored), Some(fresh)) => self.expect(name, stored, fresh),
        }
    }

    /// When regenerating, makes the file hold `fresh`, or removes it for `None`.
    pub fn store(&self, path: &Path, fresh: Option<&str>) -> Result<()> {
        match (self.mode, fresh) {
            (Mode::Verify, _) => {}
            (Mode::Regen, None) => fs::remove_file(path)?,
            (Mode::Regen, Some(text))
                if fs::read(path).is_ok_and(|stored| stored == text.as_bytes()) => {}
            (Mode::Regen, Some(text)) => {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(path, text)?;
            }
        }
        Ok(())
    }

    fn pass(&mut self, verdict: &str, name: &str) {
        self.passed += 1;
        self.lines.push(format!("{verdict:8} {name}"));
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            writeln!(f, "{line}")?;
        }
        writeln!(f, "{} passed, {} failed", self.passed, self.failed)
    }
}
