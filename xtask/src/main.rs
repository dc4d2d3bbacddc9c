//! `cargo xtask verify` checks the fixtures and the READMEs' examples against the real binary, and
//! `cargo xtask regen` rewrites those that are ours to rewrite. One routine does both.

mod figures;
mod manuals;
mod mode;
mod product;
mod published;
mod report;
mod seals;
mod snapshots;

use std::{path::Path, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Parser;

use crate::{
    mode::Mode,
    product::{Product, workspace},
    report::Report,
};

fn main() -> Result<ExitCode> {
    let mut report = Report::new(Mode::parse());
    let result = Product::build().and_then(|product| run(workspace(), &product, &mut report));
    print!("{report}");
    result.map(|()| if report.has_failures() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn run(root: &Path, product: &Product, report: &mut Report) -> Result<()> {
    seals::check(root, report);
    published::check(root, product, report);
    ensure!(
        report.mode == Mode::Verify || !report.has_failures(),
        "nothing is rewritten while a published example fails"
    );
    snapshots::sync(root, product, report)?;
    figures::sync(root, product, report)?;
    manuals::sync(root, product, report)
}

#[cfg(all(test, unix))]
mod tests;
