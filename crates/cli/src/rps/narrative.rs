//! What happened in an evolution, in plain sentences.

use itertools::Itertools;
use rps_core::StrategyHistory;

use super::{
    simulation::Simulation,
    who::Team,
    wording::{counted, grouped, living_percent},
};

pub struct Narrative<'a> {
    pub last: Largest<'a>,
    pub mean: Largest<'a>,
    generations: u64,
    changes_of_lead: u64,
    last_change: u64,
}

/// The strategy with the largest share of some kind.
pub struct Largest<'a> {
    pub team: Team<'a>,
    pub share: String,
    /// Whether the next has as much, as far as it shows.
    pub is_tied: bool,
}

impl<'a> Narrative<'a> {
    pub fn new(simulation: &Simulation<'a>) -> Self {
        let history = simulation.history();
        let largest = |ranked: &[StrategyHistory], of: fn(&StrategyHistory) -> f64| {
            let share = living_percent(of(&ranked[0]));
            Largest {
                team: simulation.team(&ranked[0]),
                is_tied: ranked.get(1).is_some_and(|next| living_percent(of(next)) == share),
                share,
            }
        };
        let by_last = history.strategies();
        let by_mean = by_last.iter().copied().sorted_by(|a, b| b.mean().total_cmp(&a.mean()));
        let changes = &history.leads()[1..];
        Self {
            last: largest(&by_last, StrategyHistory::share),
            mean: largest(by_mean.as_slice(), StrategyHistory::mean),
            generations: simulation.generations.into(),
            changes_of_lead: changes.len() as u64,
            last_change: changes.last().map_or(0, |lead| lead.since()),
        }
    }

    /// Whether the lead changed hands in the second half of the run.
    pub fn is_unsettled(&self) -> bool {
        2 * self.last_change > self.generations
    }

    /// A sentence on how the lead changed hands.
    pub fn lead(&self) -> String {
        if self.is_unsettled() {
            let last = grouped(self.last_change);
            let changes = counted(self.changes_of_lead, "change", "changes");
            format!(
                "The lead still changes hands: {changes} so far, the last in generation {last}."
            )
        } else {
            // Nobody leads generation 0, where the largest share may be another's than after it.
            let since = grouped(self.last_change.max(1));
            format!("The lead has not changed hands since generation {since}.")
        }
    }
}
