//! Why a mix is impossible, in the user's terms, and which rule to loosen.

use alloc::{format, string::String, vec::Vec};
use core::iter;

use itertools::Itertools;

use super::{
    Limit, Spacing,
    table::{self, Rule, Table},
};
use crate::{
    Impossible,
    engine::Obstacle,
    impossible::{fit, group, some_of},
};

/// Looking for a rule to loosen costs a search for each, so it stops after this many.
const RULES_TRIED: usize = 8;

/// The values that have the most rows in some part of the list.
struct Crowd {
    values: Vec<usize>,
    rows_each: usize,
    places: usize,
}

impl Crowd {
    fn new(rule: &Rule, rows: &[usize]) -> Option<Self> {
        let places = rule.places(rows);
        let rows_each = places.values().map(Vec::len).max()?;
        let mut values =
            places.keys().copied().filter(|it| places[it].len() == rows_each).collect_vec();
        // Values that can share a row do not take places from each other.
        if !rule.spacing.separators.is_empty() {
            values.truncate(1);
        }
        Some(Self { values, rows_each, places: rows.len() })
    }

    fn one_fits(&self, limit: Limit) -> bool {
        self.rows_each <= limit.room(self.places - self.rows_each)
    }

    /// The values begin in different places, and the last to begin needs its gaps from there on.
    fn places_for_all(&self, limit: Limit) -> usize {
        self.values.len() + (self.rows_each - 1) * (limit.gap() + 1)
    }

    fn fits(&self, limit: Limit) -> bool {
        self.one_fits(limit) && self.places_for_all(limit) <= self.places
    }

    fn explain(&self, rule: &Rule, limit: Limit) -> String {
        let Self { rows_each, places, .. } = *self;
        let column = format!("{:.60}", rule.column);
        let texts = self.values.iter().map(|&value| rule.bound[value].text.clone());
        let value = format!("{:.60}", rule.bound[self.values[self.values.len() - 1]].text);
        let others = places - rows_each;
        let room = fit(limit.room(others));
        let spacing = match rule.spacing.limit {
            Limit::Gap(gap) => format!("gaps of {gap}"),
            Limit::MaxRun(longest) => format!("runs of {longest}"),
        };
        if self.one_fits(limit) {
            format!(
                "{} values of {column} ({}) have {rows_each} rows each, and with {spacing} they \
                 need {} places, but there are {places}",
                self.values.len(),
                some_of(texts),
                self.places_for_all(limit),
            )
        } else if rule.spacing.limit == Limit::Gap(1) {
            let room = fit(places.div_ceil(2));
            format!("{rows_each} of {places} rows have {column} \"{value}\"; {room}")
        } else {
            let others = if others == 1 { "1 other".into() } else { format!("{others} others") };
            format!(
                "{rows_each} rows have {column} {value}, but with {others} and {spacing} {room}"
            )
        }
    }
}

impl Table {
    /// The parts that must each be possible on their own, with the words that say which is meant.
    fn parts<'a>(&self, stages: &'a [Vec<usize>]) -> Vec<(String, &'a [usize])> {
        match (&self.blocks, stages) {
            (_, [] | [_]) => Vec::new(),
            (None, [pass, ..]) => Vec::from([("in each pass, ".into(), &pass[..])]),
            (Some((column, blocks)), _) => iter::zip(blocks, stages)
                .map(|(block, rows)| (format!("in {column:.60} {:.60}, ", block.text), &rows[..]))
                .collect(),
        }
    }

    /// A proof by arithmetic, if some value has more rows than its rule has room for.
    pub(super) fn overflow(&self, stages: &[Vec<usize>]) -> Option<Impossible> {
        let all = stages.concat();
        let mut parts = self.parts(stages);
        parts.push((String::new(), &all));
        for rule in &self.rules {
            let crowds = parts.iter().filter_map(|part| Some((part, Crowd::new(rule, part.1)?)));
            let crowds = crowds.collect_vec();
            let limit = rule.spacing.limit.within(all.len());
            let Some(((place, rows), crowd)) = crowds.iter().find(|it| !it.1.fits(limit)) else {
                continue;
            };
            let mut looser = limit;
            while !crowds.iter().all(|(_, crowd)| crowd.fits(looser)) {
                looser = looser.looser();
            }
            let places = rule.places(rows);
            let items = crowd.values.iter().flat_map(|value| &places[value]).map(|&at| rows[at]);
            let proof =
                Impossible::because(items, format!("{place}{}", crowd.explain(rule, limit)));
            return Some(
                proof.remedied(&rule.column, Spacing { limit: looser, ..rule.spacing.clone() }),
            );
        }
        None
    }

    /// A proof that in some stage the gaps alone leave too few rows that may be neighbours.
    pub(super) fn obstacle(&self, stages: &[Vec<usize>]) -> Option<Impossible> {
        let mut parts = self.parts(stages);
        if let [rows] = stages {
            parts.push((String::new(), rows));
        }
        parts.into_iter().find_map(|(place, rows)| {
            let obstacle = Obstacle::among(rows.len(), self.clashes(rows))?;
            Some(self.explain(obstacle, &place, rows, stages))
        })
    }

    /// Words an obstacle among `rows`, which are at `place`.
    pub(super) fn explain(
        &self,
        obstacle: Obstacle,
        place: &str,
        rows: &[usize],
        stages: &[Vec<usize>],
    ) -> Impossible {
        let gaps = || self.rules.iter().filter(|rule| rule.spacing.limit.gap() > 0);
        let name = |at: usize| gaps().map(|rule| rule.text(rows[at])).join("/");
        let columns = some_of(gaps().map(|rule| rule.column.clone())).replace(", ", " or ");
        let total = rows.len();
        let (items, reason) = match obstacle {
            Obstacle::Disconnected(items) => {
                let group = group(&items, total, "rows", name);
                let reason = format!(
                    "{group} share their {columns} with every one of the other {}, so no order \
                     can pass from the one group to the other",
                    total - items.len()
                );
                (items, reason)
            }
            Obstacle::HallViolator { items, neighbours } => {
                let group = group(&items, total, "rows", name);
                let reason = format!(
                    "{group} all share their {columns} with each other, and only {neighbours} of \
                     the rest may stand between them"
                );
                (items, reason)
            }
            Obstacle::Exhausted => {
                let columns = some_of(self.rules.iter().map(|rule| rule.column.clone()));
                (
                    Vec::new(),
                    format!("every order of these {total} rows breaks a rule on {columns}"),
                )
            }
        };
        let proof =
            Impossible::because(items.iter().map(|&at| rows[at]), format!("{place}{reason}"));
        match self.remedy(stages) {
            Some(rule) => proof.remedied(&rule.column, rule.spacing),
            None => proof,
        }
    }

    /// The first rule which, one step looser, lets a short search find an order.
    fn remedy(&self, stages: &[Vec<usize>]) -> Option<Rule> {
        let len = stages.iter().map(Vec::len).sum();
        (0..self.rules.len().min(RULES_TRIED)).find_map(|index| {
            let mut rules = self.rules.clone();
            rules[index].spacing.limit = rules[index].spacing.limit.within(len).looser();
            table::list(stages, &rules).short_search_finds_order().then(|| rules.swap_remove(index))
        })
    }

    /// Words an obstacle as every [`Shuffler`](crate::Shuffler) does.
    pub(super) fn explain_briefly(&self, obstacle: Obstacle) -> Impossible {
        let name = |row: usize| self.rules.iter().map(|rule| rule.text(row)).join("/");
        self.overflow(&[(0..self.len).collect()])
            .unwrap_or_else(|| Impossible::new(obstacle, self.len, "rows", name))
    }
}
