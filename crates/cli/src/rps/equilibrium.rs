//! `equilibrium`.

use std::io::{self, Write};

use anyhow::Result;
use itertools::chain;
use rps_core::{Equilibrium, Rounds, Strategy};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    entrants::{Entry, Field},
    who::Who,
    wording::{exact, percent, signed},
};
use crate::{
    diagnostic,
    output::{Output, Report, Streamed, Tabular, Value},
    progress,
};

pub struct UnbeatableMix<'a> {
    field: &'a Field,
    equilibrium: Equilibrium,
    /// The `top` from the largest share, or else everyone in entry order.
    shown: Vec<usize>,
    newcomer: Challenger,
}

/// An entrant's part in the mix.
#[derive(Serialize)]
struct Ingredient<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    share: f64,
    edge: f64,
}

#[derive(Serialize)]
struct Challenger {
    strategy: Strategy,
    edge: f64,
}

/// With a note if the search ended short of its aim.
pub fn solve(field: &Field, rounds: Rounds) -> Result<Equilibrium> {
    let equilibrium = progress::telling("solving", |bar| {
        let watch = |gain| bar.set_message(format!("solving, with a gain of {gain:.1e} so far"));
        Equilibrium::with_progress(field, rounds, watch)
    })?;
    if !equilibrium.has_converged() {
        diagnostic::note(format!(
            "the search for the unbeatable mix reached its limit of work at a gain of {:.1e}",
            equilibrium.gain()
        ));
    }
    Ok(equilibrium)
}

/// The gain rounded up to millionths, so that it is true that nobody gains more.
pub fn gain_bound(equilibrium: &Equilibrium) -> f64 {
    (equilibrium.gain() * 1e6).ceil().max(1.0) / 1e6
}

impl<'a> UnbeatableMix<'a> {
    pub fn new(field: &'a Field, rounds: Rounds, top: Option<usize>) -> Result<Self> {
        let equilibrium = solve(field, rounds)?;
        let shown = match top {
            Some(top) => equilibrium.ranking().into_iter().take(top).collect(),
            None => (0..field.len()).collect(),
        };
        let (strategy, edge) = equilibrium.newcomer();
        Ok(Self { field, equilibrium, shown, newcomer: Challenger { strategy, edge } })
    }

    fn ingredients(&self) -> impl Iterator<Item = Ingredient<'a>> + Clone {
        self.shown.iter().map(|&index| Ingredient {
            entry: self.field.entry(index),
            share: self.equilibrium.shares()[index],
            edge: self.equilibrium.edges()[index],
        })
    }
}

impl Serialize for UnbeatableMix<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("UnbeatableMix", 3)?;
        object.serialize_field("gain", &self.equilibrium.gain())?;
        object.serialize_field("entrants", &Streamed(self.ingredients()))?;
        object.serialize_field("newcomer", &self.newcomer)?;
        object.end()
    }
}

impl Report for UnbeatableMix<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_text(self.field);
        let rows = self.ingredients().map(|Ingredient { entry, share, edge }| {
            chain!(who.values(entry), [percent(share), signed(edge)].map(Value::Decimal)).collect()
        });
        out.grid(&[who.header(), &["share", "edge"]].concat(), rows)?;
        let everyone = self.field.len();
        if self.shown.len() < everyone {
            let rest = self.equilibrium.ranking().into_iter().skip(self.shown.len());
            let share = percent(rest.map(|index| self.equilibrium.shares()[index]).sum());
            let more = everyone - self.shown.len();
            writeln!(out, "and {more} more with {share} (--top {everyone} lists all)")?;
        }

        let gain = gain_bound(&self.equilibrium);
        let Challenger { strategy, edge } = self.newcomer;
        writeln!(out, "\nNobody in the field gains more than {gain} points a match on this mix.")?;
        if edge > gain {
            writeln!(out, "The best newcomer, {strategy}, has an edge of {}.", signed(edge))
        } else {
            writeln!(out, "Nor does the best newcomer, {strategy}.")
        }
    }
}

impl Tabular for UnbeatableMix<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_csv(self.field);
        let rows = self.ingredients().map(|Ingredient { entry, share, edge }| {
            chain!(who.values(entry), [share, edge].map(exact)).collect()
        });
        out.csv(&[who.header(), &["share", "edge"]].concat(), rows)
    }
}
