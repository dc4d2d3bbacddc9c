//! Files that the command draws, kept as they are so that a browser or a README can show them.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{product::Product, report::Report};

/// Each figure, and the command that draws it when given a path.
pub const FIGURES: [(&str, &str); 2] = [
    (
        "fixtures/rps/figures/evolution.svg",
        "parlor rps evolve -i fixtures/rps/inputs/club.csv --plot",
    ),
    ("fixtures/rps/figures/report.html", "parlor rps report -i fixtures/rps/inputs/club.csv -o"),
];

pub fn sync(root: &Path, product: &Product, report: &mut Report) -> Result<()> {
    for (name, command) in FIGURES {
        let scratch = tempfile::tempdir()?;
        let drawn = scratch.path().join("figure");
        let printed = product.shell(root, &format!("{command} '{}'", drawn.display()))?;
        let Ok(fresh) = fs::read_to_string(drawn) else {
            report.fail(name, format_args!("not drawn\n{printed}"));
            continue;
        };
        let stored = fs::read_to_string(root.join(name)).ok();
        report.generated(name, stored.as_deref(), Some(&fresh));
        report.store(&root.join(name), Some(&fresh))?;
    }
    Ok(())
}
