//! What the puzzles' authors stated, against what the binary prints.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::{product::Product, report::Report};

const FRAME_WIDTH: usize = 30;
const FRAME_HEIGHT: usize = 10;

type Check = fn(&Folder<'_>, &mut Report) -> Result<()>;

pub fn check(root: &Path, product: &Product, report: &mut Report) {
    for (puzzle, check) in [("rps", rps as Check), ("deck", deck), ("dungeon", dungeon)] {
        let path = &root.join("fixtures").join(puzzle).join("published");
        if let Err(error) = check(&Folder { path, product }, report) {
            report.fail(&format!("published {puzzle} examples"), format_args!("{error:#}"));
        }
    }
}

struct Folder<'a> {
    path: &'a Path,
    product: &'a Product,
}

impl Folder<'_> {
    fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.path.join(name)).with_context(|| format!("cannot read {name}"))
    }

    fn parlor(&self, arguments: &str) -> Result<String> {
        self.product.shell(self.path, &format!("parlor {arguments}"))
    }

    /// The JSON on the first line, which an exit status may follow.
    fn json(&self, arguments: &str) -> Result<Value> {
        let output = self.parlor(&format!("{arguments} --format json"))?;
        serde_json::from_str(output.lines().next().unwrap_or("")).with_context(|| output.clone())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Championship {
    entrants: String,
    totals: String,
    rounds: Option<String>,
    matches: Option<String>,
}

fn rps(folder: &Folder<'_>, report: &mut Report) -> Result<()> {
    let examples: Vec<Championship> = serde_json::from_str(&folder.read("results.json")?)?;
    for Championship { entrants, totals, rounds, matches } in examples {
        let actual = folder.parlor(&format!("rps score -i {entrants}"))?;
        report.expect(&format!("rps totals {totals}"), &totals, actual.trim_end());
        if let Some(rounds) = rounds {
            let actual = rounds_played(&folder.json(&format!("rps match -i {entrants}"))?);
            report.expect(&format!("rps rounds {rounds}"), &rounds, &actual);
        }
        if let Some(matches) = matches {
            let actual = match_scores(&folder.json(&format!("rps table -i {entrants}"))?);
            report.expect(&format!("rps matches {matches}"), &matches, &actual);
        }
    }
    Ok(())
}

/// A match's rounds as the puzzle writes them: `rvr rvp pvs`.
fn rounds_played(replay: &Value) -> String {
    let letter = |shown: &Value| shown.as_str().and_then(|name| name.chars().next()).unwrap_or('?');
    let round =
        |turn: &Value| format!("{}v{}", letter(&turn["moves"][0]), letter(&turn["moves"][1]));
    replay["turns"].as_array().into_iter().flatten().map(round).join(" ")
}

/// A cross-table's matches as the puzzle writes them: `5-9 8-6 8-6`.
fn match_scores(table: &Value) -> String {
    let points = &table["points"];
    let entrants = points.as_array().map_or(0, Vec::len);
    let score = |[a, b]: [usize; 2]| format!("{}-{}", points[a][b], points[b][a]);
    (0..entrants).array_combinations().map(score).join(" ")
}

fn deck(folder: &Folder<'_>, report: &mut Report) -> Result<()> {
    for (file, name, superb) in [
        ("superb.json", "the example is superb", true),
        ("new.json", "the new deck is whole, but not superb", false),
    ] {
        let verdict = folder.json(&format!("deck check -i {file}"))?;
        let actual = format!("{} {} {}", verdict["superb"], verdict["missing"], verdict["surplus"]);
        report.expect(&format!("deck: {name}"), &format!("{superb} [] []"), &actual);
    }
    Ok(())
}

/// Our copy of the frames has them in pairs, side by side, with each run of spaces made one.
fn dungeon(folder: &Folder<'_>, report: &mut Report) -> Result<()> {
    for block in folder.read("frames.txt")?.split_terminator("\n\n") {
        let (poses, expected) = block.split_once('\n').context("a pair of poses has no frames")?;
        let render = |(x, y, facing)| {
            folder.parlor(&format!("dungeon render -i map.json --x {x} --y {y} --facing {facing}"))
        };
        let frames: Vec<String> =
            poses.matches(|c: char| c.is_ascii_digit()).tuples().map(render).try_collect()?;
        let [left, right] = frames.as_array().context("a pair of poses is expected")?;
        let collapse = |(left, right)| format!("{left} {right}").split_whitespace().join(" ");
        let actual = left.lines().zip(right.lines()).map(collapse).join("\n");
        report.expect(
            &format!("dungeon frames {}", poses.trim_end_matches(':')),
            expected.trim_end(),
            &actual,
        );
        let widths = |frame: &str| frame.lines().map(str::len).join(" ");
        let expected = [FRAME_WIDTH; FRAME_HEIGHT].iter().join(" ");
        report.expect(
            &format!("dungeon frames: both are {FRAME_WIDTH}×{FRAME_HEIGHT}"),
            &format!("{expected}\n{expected}"),
            &format!("{}\n{}", widths(left), widths(right)),
        );
    }
    Ok(())
}
