//! What is remembered of an evolution.
//!
//! To keep every share of every generation could take gigabytes, and who matters is known only at
//! the end. But a run always goes the same way. So a first run finds who matters, and a second one
//! follows them.

use std::cell::OnceCell;

use indicatif::ProgressBar;
use rps_core::{Entrant, Evolution, Generation};

use crate::progress;

const MOST_GENERATIONS: u32 = 100_000;

/// The steps from the first generation to the last in a sparkline.
const SPARKLINE_STEPS: u64 = 25;

#[derive(clap::Args)]
pub struct GenerationsFlag {
    /// Generations of evolution, up to 100000
    #[arg(long, value_name = "G", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = generations)]
    pub generations: u32,
}

fn generations(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|&count| count <= MOST_GENERATIONS);
    count.ok_or(format!("expected a whole number of generations from 0 to {MOST_GENERATIONS}"))
}

/// An evolution up to its last generation.
pub struct Run<'a> {
    pub field: &'a [Entrant],
    pub generations: u32,
    evolution: &'a Evolution,
    survey: OnceCell<Survey<'a>>,
}

/// What the first run finds.
pub struct Survey<'a> {
    pub last: Generation<'a>,
    /// A few generations, evenly spaced from the first to the last.
    pub samples: Vec<Generation<'a>>,
    /// For each entrant, the largest share with which it led, or 0.
    pub best_leads: Vec<f64>,
}

impl<'a> Run<'a> {
    pub fn new(field: &'a [Entrant], evolution: &'a Evolution, generations: u32) -> Self {
        Self { field, generations, evolution, survey: OnceCell::new() }
    }

    /// Every generation from 0, counted on `bar`.
    pub fn replay(&self, bar: &ProgressBar) -> impl Iterator<Item = Generation<'a>> {
        (0..=self.generations).zip(self.evolution.generations()).map(|(number, generation)| {
            bar.set_position(number.into());
            generation
        })
    }

    pub fn survey(&self) -> &Survey<'a> {
        self.survey.get_or_init(|| {
            let mut samples = Vec::new();
            let mut best_leads = vec![0.0; self.field.len()];
            progress::counting("evolving", self.generations.into(), |bar| {
                for generation in self.replay(bar) {
                    // All start level, which is no lead unless nothing follows.
                    if generation.number() > 0 || self.generations == 0 {
                        for leader in generation.leaders() {
                            let share = generation.share(leader).unwrap_or_default();
                            best_leads[leader] = share.max(best_leads[leader]);
                        }
                    }
                    if self.is_sampled(&generation, SPARKLINE_STEPS) {
                        samples.push(generation);
                    }
                }
            });
            Survey { last: samples[samples.len() - 1].clone(), samples, best_leads }
        })
    }

    /// Whether `generation` is the first, or ends one of so many equal `steps` to the last.
    pub fn is_sampled(&self, generation: &Generation<'_>, steps: u64) -> bool {
        let step = |number: u64| number * steps / u64::from(self.generations);
        let number = generation.number();
        number == 0 || step(number) > step(number - 1)
    }
}
