//! The examples in the READMEs.
//!
//! In a `console` block, each line that starts with `$ ` is run from the top of the workspace, and
//! the lines below it are its output, without trailing spaces. A block under the comment
//! `<!-- snapshot: PATH -->` holds that snapshot.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::{product::Product, report::Report};

pub const MANUALS: [&str; 5] = [
    "README.md",
    "crates/cli/README.md",
    "crates/deck-core/README.md",
    "crates/dungeon-core/README.md",
    "crates/rps-core/README.md",
];

pub fn sync(root: &Path, product: &Product, report: &mut Report) -> Result<()> {
    for manual in MANUALS {
        let text = fs::read_to_string(root.join(manual))
            .with_context(|| format!("cannot read {manual}"))?;
        let (mut lines, mut rewritten) = (text.split_inclusive('\n').peekable(), String::new());
        let (mut in_console, mut snapshot) = (false, None);
        while let Some(line) = lines.next() {
            rewritten += line;
            let line = line.trim_end();
            let (name, fresh) = if let Some(command) =
                line.strip_prefix("$ ").filter(|_| in_console)
            {
                (command, product.shell(root, command)?)
            } else if let Some(path) = snapshot.take() {
                (path, snapshot_body(&root.join(path)))
            } else {
                snapshot =
                    line.strip_prefix("<!-- snapshot: ").and_then(|rest| rest.strip_suffix(" -->"));
                in_console = line == "```console" || in_console && line != "```";
                continue;
            };
            let stored = lines
                .peeking_take_while(|line| !line.starts_with("$ ") && !line.starts_with("```"))
                .join("");
            let fresh: String = fresh.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
            report.generated(&format!("{manual}: {name}"), Some(&stored), Some(&fresh));
            rewritten += &fresh;
        }
        report.store(&root.join(manual), Some(&rewritten))?;
    }
    Ok(())
}

/// What follows insta's header. A missing snapshot has been reported already.
fn snapshot_body(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default().splitn(3, "---\n").nth(2).unwrap_or("").to_owned()
}
