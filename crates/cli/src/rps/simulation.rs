//! An evolution up to its last generation.
//!
//! To keep every share of every generation could take gigabytes, and who matters is known only at
//! the end. But a run always goes the same way. So a first run finds who matters, and a second one
//! follows them.

use std::cell::OnceCell;

use indicatif::ProgressBar;
use rps_core::{Evolution, Generation, History, StrategyHistory};

use super::{entrants::Field, who::Team};
use crate::progress;

/// The steps from the first generation to the last in a sparkline.
const SPARKLINE_STEPS: u64 = 25;

pub struct Simulation<'a> {
    pub field: &'a Field,
    pub generations: u32,
    evolution: &'a Evolution,
    first_run: OnceCell<(History<'a>, Vec<Generation<'a>>)>,
}

impl<'a> Simulation<'a> {
    pub fn new(field: &'a Field, evolution: &'a Evolution, generations: u32) -> Self {
        Self { field, generations, evolution, first_run: OnceCell::new() }
    }

    pub fn history(&self) -> &History<'a> {
        &self.first_run().0
    }

    pub fn team(&self, strategy: &StrategyHistory) -> Team<'a> {
        Team::playing(self.field[strategy.first_entrant()].strategy(), self.field)
    }

    /// A few generations for a sparkline, evenly spaced from the first to the last.
    pub fn samples(&self) -> &[Generation<'a>] {
        &self.first_run().1
    }

    /// Every generation from 0, counted on `bar`.
    pub fn replay(&self, bar: &ProgressBar) -> impl Iterator<Item = Generation<'a>> {
        (0..=self.generations).zip(self.evolution.generations()).map(|(number, generation)| {
            bar.set_position(number.into());
            generation
        })
    }

    /// Whether `generation` is the first, or ends one of so many equal `steps` to the last.
    pub fn is_sampled(&self, generation: &Generation<'_>, steps: u64) -> bool {
        let step = |number: u64| number * steps / u64::from(self.generations);
        let number = generation.number();
        number == 0 || step(number) > step(number - 1)
    }

    fn first_run(&self) -> &(History<'a>, Vec<Generation<'a>>) {
        self.first_run.get_or_init(|| {
            let mut samples = Vec::new();
            let history = progress::counting("evolving", self.generations.into(), |bar| {
                self.evolution.history(self.generations.into(), |generation| {
                    bar.set_position(generation.number());
                    if self.is_sampled(generation, SPARKLINE_STEPS) {
                        samples.push(generation.clone());
                    }
                })
            });
            (history, samples)
        })
    }
}
