//! What a plot shows: the strategies that ever led, followed through a second run.

use indicatif::ProgressBar;
use itertools::Itertools;
use rps_core::{Entrant, Generation};

use super::{
    history::{Run, Survey},
    who::Entry,
};
use crate::progress;

/// The most steps from the first generation to the last.
const STEPS: u64 = 400;

/// More bands than this cannot be told apart.
pub const MOST_BANDS: usize = 12;

/// The shares over time of the strategies that ever led.
pub struct Bands<'a> {
    pub generations: u32,
    /// In order of their last shares.
    pub leaders: Vec<Band<'a>>,
    /// How many strategies led, including those that there is no room for.
    pub ever_led: usize,
    /// How many entrants are in no band.
    pub others: usize,
    pub others_last_share: f64,
    /// The generations at which the bands have a share.
    pub times: Vec<u64>,
}

/// All the entrants with one strategy.
pub struct Band<'a> {
    pub first: Entry<'a>,
    pub entrants: usize,
    pub last_share: f64,
    /// At each time, the mean since the time before, so that quick cycles make no false pattern.
    pub shares: Vec<f64>,
}

impl<'a> Bands<'a> {
    pub fn new(run: &Run<'a>) -> Self {
        let Survey { last, best_leads, .. } = run.survey();
        let mut chosen = best_leads.iter().positions(|&share| share > 0.0).collect_vec();
        let ever_led = chosen.len();
        // Whoever leads at the end has a band, however modest its lead.
        let winner = last.leaders().next();
        let claim = |index| if Some(index) == winner { f64::MAX } else { best_leads[index] };
        chosen.sort_by(|&a, &b| claim(b).total_cmp(&claim(a)));
        chosen.truncate(MOST_BANDS);

        let in_order = last.ranking().into_iter().filter(|index| chosen.contains(index));
        let mut leaders = in_order.map(|index| Band::new(index, run.field, last)).collect_vec();
        let others = run.field.len() - leaders.iter().map(|band| band.entrants).sum::<usize>();
        let has_band = |entrant: &Entrant| {
            leaders.iter().any(|band| band.first.strategy == entrant.strategy())
        };
        let others_last_share = last
            .shares()
            .zip(run.field)
            .filter(|(_, entrant)| !has_band(entrant))
            .map(|(share, _)| share)
            .sum();
        let times = progress::counting("plotting", run.generations.into(), |bar| {
            follow(run, &mut leaders, bar)
        });
        Self { generations: run.generations, leaders, ever_led, others, others_last_share, times }
    }
}

/// Gives `bands` their shares, and returns the times of these.
fn follow(run: &Run<'_>, bands: &mut [Band<'_>], bar: &ProgressBar) -> Vec<u64> {
    let mut times = Vec::new();
    let mut sums = vec![0.0; bands.len()];
    for generation in run.replay(bar) {
        for (sum, band) in sums.iter_mut().zip(&*bands) {
            *sum += band.share_in(&generation);
        }
        if run.is_sampled(&generation, STEPS) {
            let summed = times.last().map_or(1, |before| generation.number() - before);
            for (sum, band) in sums.iter_mut().zip(&mut *bands) {
                band.shares.push(std::mem::take(sum) / summed as f64);
            }
            times.push(generation.number());
        }
    }
    times
}

impl<'a> Band<'a> {
    fn new(index: usize, field: &'a [Entrant], last: &Generation<'_>) -> Self {
        let first = Entry::new(index, &field[index]);
        let entrants = field.iter().filter(|entrant| entrant.strategy() == first.strategy).count();
        let band = Self { first, entrants, last_share: 0.0, shares: Vec::new() };
        Self { last_share: band.share_in(last), ..band }
    }

    fn share_in(&self, generation: &Generation<'_>) -> f64 {
        generation.share(self.first.number - 1).unwrap_or_default() * self.entrants as f64
    }
}
