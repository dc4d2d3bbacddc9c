//! The scores of a run of hunts, as a table and as `--scores` spells them.

use std::{fmt, str::FromStr};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How one level went.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub steps: usize,
    pub par: usize,
    pub hints: usize,
    pub undos: usize,
}

impl Score {
    const fn columns(self) -> [usize; 4] {
        [self.steps, self.par, self.hints, self.undos]
    }
}

impl FromStr for Score {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split('/').map(|number| number.trim().parse().ok()).collect_array();
        match numbers {
            Some([Some(steps), Some(par), Some(hints), Some(undos)]) => {
                Ok(Self { steps, par, hints, undos })
            }
            _ => Err("expected steps/par/hints/undos, such as 48/44/1/0"),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.columns().iter().format("/").fmt(f)
    }
}

/// Refuses `scores` that cannot be those of the levels just before `level`.
pub fn check(scores: &[Score], level: u32) -> Result<()> {
    ensure!(
        scores.len() < level as usize,
        "there are more scores than levels before level {level}"
    );
    match scores.iter().find(|score| score.steps < score.par) {
        Some(score) => bail!("the score {score} has fewer steps than its par"),
        None => Ok(()),
    }
}

/// A row for each of `scores`, which begin with that of level `first`, and one for their sums.
pub fn table(scores: &[Score], first: u32) -> String {
    let row = |name: &str, [steps, par, hints, undos]: [usize; 4]| {
        format!("{name:>5}  {steps:>5}  {par:>4}  {hints:>5}  {undos:>5}")
    };
    let mut lines = vec!["Level  Steps   Par  Hints  Undos".to_owned()];
    let mut sums = [0_usize; 4];
    for (number, score) in (u64::from(first)..).zip(scores) {
        lines.push(row(&number.to_string(), score.columns()));
        for (sum, value) in sums.iter_mut().zip(score.columns()) {
            *sum = sum.saturating_add(value);
        }
    }
    lines.push(row("Total", sums));
    lines.join("\n")
}
