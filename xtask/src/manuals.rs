//! The examples in the READMEs.
//!
//! In a `console` block, each line that starts with `$ ` is run from the top of the workspace, and
//! the lines below it are its output, without trailing spaces. A block under the comment
//! `<!-- snapshot: PATH -->` holds that snapshot.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::{product::Product, report::Report};

pub const MANUALS: [&str; 11] = [
    "README.md",
    "crates/cli/README.md",
    "crates/cli/docs/cards.md",
    "crates/cli/docs/championships.md",
    "crates/cli/docs/dungeon.md",
    "crates/cli/docs/exam.md",
    "crates/cli/docs/input.md",
    "crates/cli/docs/mixing.md",
    "crates/deck-core/README.md",
    "crates/dungeon-core/README.md",
    "crates/rps-core/README.md",
];

pub fn sync(root: &Path, product: &Product, report: &mut Report) -> Result<()> {
    for manual in MANUALS {
        let text = fs::read_to_string(root.join(manual))
            .with_context(|| format!("cannot read {manual}"))?;
        let mut lines = text.split_inclusive('\n').peekable();
        let mut block = Block::Prose;
        let mut rewritten = String::new();
        while let Some(line) = lines.next() {
            rewritten += line;
            let line = line.trim_end();
            let example = match (block, line.strip_prefix("$ ")) {
                (Block::Console, Some(command)) => Some((command, product.shell(root, command)?)),
                (Block::Snapshot(path), _) => Some((path, snapshot_body(&root.join(path)))),
                _ => None,
            };
            block = block.after(line);
            let Some((name, output)) = example else { continue };

            let is_output = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");
            let stored = lines.peeking_take_while(is_output).join("");
            let fresh: String = output.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
            report.generated(&format!("{manual}: {name}"), Some(&stored), Some(&fresh));
            rewritten += &fresh;
        }
        report.store(&root.join(manual), Some(&rewritten))?;
    }
    Ok(())
}

/// What a line of a manual is part of.
#[derive(Clone, Copy)]
enum Block<'a> {
    Prose,
    Console,
    /// The fence that opens the snapshot at this path.
    Snapshot(&'a str),
}

impl<'a> Block<'a> {
    fn after(self, line: &'a str) -> Self {
        if let Some(comment) = line.strip_prefix("<!-- snapshot: ") {
            return comment.strip_suffix(" -->").map_or(Self::Prose, Self::Snapshot);
        }
        match (self, line) {
            (_, "```console") => Self::Console,
            (Self::Console, line) if line != "```" => Self::Console,
            _ => Self::Prose,
        }
    }
}

/// What follows insta's header. A missing snapshot has been reported already.
fn snapshot_body(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default().splitn(3, "---\n").nth(2).unwrap_or("").to_owned()
}
