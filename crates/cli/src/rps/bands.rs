//! What a plot shows: the strategies that matter, followed through a second run.

use itertools::{Itertools, chain, izip};
use rps_core::StrategyHistory;

use super::{simulation::Simulation, who::Team};
use crate::progress;

/// The most steps from the first generation to the last.
const STEPS: u64 = 400;

/// More strategies than this cannot be told apart.
pub const MOST_BANDS: usize = 12;

/// So many of the largest last shares, and of the largest mean shares, are sure of a band.
const PODIUM: usize = 3;

/// The shares over time of the strategies that matter, and of all others together.
pub struct Bands<'a> {
    pub generations: u32,
    /// The generations at which the bands have a share.
    pub times: Vec<u64>,
    /// From the largest last share.
    pub strategies: Vec<Band<'a>>,
    pub others: Option<Band<'a>>,
    /// How many strategies led at some time and have no band.
    pub leaders_left_out: usize,
}

pub struct Band<'a> {
    pub team: Team<'a>,
    pub last_share: f64,
    pub mean_share: f64,
    /// At each time, the mean since the time before, so that quick cycles make no false pattern.
    pub shares: Vec<f64>,
}

impl<'a> Bands<'a> {
    pub fn new(simulation: &Simulation<'a>) -> Self {
        let strategies = simulation.history().strategies();
        let chosen = choose(simulation, &strategies);
        let (shown, rest): (Vec<_>, Vec<_>) =
            strategies.into_iter().partition(|it| chosen.contains(&it.first_entrant()));
        let (times, shares) = follow(simulation, &shown);

        let others = (!rest.is_empty()).then(|| {
            let shown_together = |at: usize| shares.iter().map(|band| band[at]).sum::<f64>();
            let size = rest.iter().map(StrategyHistory::entrants).sum();
            Band {
                team: Team { named: Vec::new(), size },
                last_share: rest.iter().map(StrategyHistory::share).sum(),
                mean_share: rest.iter().map(StrategyHistory::mean).sum(),
                shares: (0..times.len()).map(|at| (1.0 - shown_together(at)).max(0.0)).collect(),
            }
        });
        let band = |(strategy, shares): (&StrategyHistory, _)| Band {
            team: simulation.team(strategy),
            last_share: strategy.share(),
            mean_share: strategy.mean(),
            shares,
        };
        Self {
            generations: simulation.generations,
            times,
            strategies: izip!(&shown, shares).map(band).collect(),
            others,
            leaders_left_out: rest.iter().filter_map(StrategyHistory::best_lead).count(),
        }
    }

    /// Every band, from the bottom of the plot.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Band<'a>> {
        chain!(&self.strategies, &self.others)
    }
}

/// The first entrants of the `strategies` that get a band. If not all fit, they are those with the
/// largest last and mean shares, and then those that ever led, from the largest lead.
fn choose(simulation: &Simulation<'_>, strategies: &[StrategyHistory]) -> Vec<usize> {
    if strategies.len() <= MOST_BANDS {
        return strategies.iter().map(StrategyHistory::first_entrant).collect();
    }
    let by_last_share = strategies.iter().take(PODIUM);
    let by_mean = strategies.iter().sorted_by(|a, b| b.mean().total_cmp(&a.mean())).take(PODIUM);
    // `evolve` lists single entrants, whose order differs where several have one strategy.
    let strategy_of = |entrant: usize| simulation.field[entrant].strategy();
    let listed = simulation.history().last().ranking().into_iter().take(PODIUM);
    let listed = listed.filter_map(|entrant| {
        strategies.iter().find(|it| strategy_of(it.first_entrant()) == strategy_of(entrant))
    });
    let leads = strategies.iter().filter_map(|strategy| Some((strategy, strategy.best_lead()?)));
    let by_lead = leads.sorted_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(strategy, _)| strategy);

    let chosen = chain!(by_last_share, by_mean, listed, by_lead);
    chosen.map(StrategyHistory::first_entrant).unique().take(MOST_BANDS).collect()
}

/// The times of the plot, and each strategy's shares at those.
fn follow(
    simulation: &Simulation<'_>,
    strategies: &[StrategyHistory],
) -> (Vec<u64>, Vec<Vec<f64>>) {
    let mut times = Vec::new();
    let mut shares = vec![Vec::new(); strategies.len()];
    let mut sums = vec![0.0; strategies.len()];
    progress::counting("plotting", simulation.generations.into(), |bar| {
        for generation in simulation.replay(bar) {
            for (sum, strategy) in izip!(&mut sums, strategies) {
                let each = generation.share(strategy.first_entrant()).unwrap_or_default();
                *sum += each * strategy.entrants() as f64;
            }
            if simulation.is_sampled(&generation, STEPS) {
                let summed = times.last().map_or(1, |before| generation.number() - before);
                for (sum, shares) in izip!(&mut sums, &mut shares) {
                    shares.push(std::mem::take(sum) / summed as f64);
                }
                times.push(generation.number());
            }
        }
    });
    (times, shares)
}
