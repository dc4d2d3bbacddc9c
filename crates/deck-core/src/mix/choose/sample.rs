//! A sample without replacement, which may be stratified, and may be spread over the lists.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use itertools::{Itertools, chain};
use rand::Rng;

use crate::{
    Error, draw,
    grouped::grouped,
    list::column::{Column, Rows, ValueId},
    mix::settings::Settings,
};

#[derive(Clone)]
pub(crate) struct Sample {
    pub strata: Option<Column>,
    /// The size of a stratum's sample, unless it has a quota. With neither, it is kept whole.
    size: Option<usize>,
    pub quotas: BTreeMap<ValueId, usize>,
    pub spreads: bool,
    /// Whether a size is in rows, and not in units.
    pub counts_rows: bool,
}

/// Units of which a sample of this `size` is drawn, or all are kept.
pub(crate) struct Stratum {
    pub units: Vec<usize>,
    size: Option<usize>,
}

impl Sample {
    pub fn new(settings: &Settings, rows: Rows) -> Result<Option<Self>, Error> {
        let by_sample = settings.sample.iter().filter_map(|(_, column)| column.as_ref());
        let column = chain(by_sample, settings.quotas.iter().map(|(_, column, _)| column)).next();
        let mut strata = column.map(|column| column.whole(settings.match_case));
        let mut quotas = BTreeMap::new();
        for (size, _, value) in &settings.quotas {
            if let Some(column) = &mut strata
                && quotas.insert(column.named(value, rows)?, *size).is_some()
            {
                return Err(Error::Conflict("a value has two quotas; give it one"));
            }
        }
        let size = settings.sample.as_ref().map(|(size, _)| *size);
        let (spreads, counts_rows) = (settings.spreads, settings.samples_rows);
        Ok(settings.samples().then_some(Self { strata, size, quotas, spreads, counts_rows }))
    }

    pub fn stratum_of(&self, row: usize) -> ValueId {
        self.strata.as_ref().map_or(0, |column| column.value(row))
    }

    pub fn size_of(&self, stratum: ValueId) -> Option<usize> {
        self.quotas.get(&stratum).copied().or(self.size)
    }

    /// The size of the sample that `row` may be in.
    pub fn size_for(&self, row: usize) -> Option<usize> {
        self.size_of(self.stratum_of(row))
    }

    /// Parts `units` into strata, each of which has enough to draw from.
    pub fn strata(&self, units: &[Vec<usize>]) -> Result<Vec<Stratum>, Error> {
        let mut strata = grouped((0..units.len()).map(|it| (self.stratum_of(units[it][0]), it)));
        if let (Some(wanted), []) = (self.size, units) {
            return Err(Error::TooFewToSample { wanted, available: 0, stratum: None, row: None });
        }
        self.quotas.keys().for_each(|&value| _ = strata.entry(value).or_default());
        let stratum = |(value, members): (ValueId, Vec<usize>)| {
            let size = self.size_of(value);
            let lengths = members.iter().map(|&unit| units[unit].len()).collect_vec();
            let available = if self.counts_rows { lengths.iter().sum() } else { members.len() };
            let row = self.strata.as_ref().and(members.first()).map(|&unit| units[unit][0]);
            let stratum = self.describe(value);
            match size {
                Some(wanted) if available < wanted => {
                    Err(Error::TooFewToSample { wanted, available, stratum, row })
                }
                Some(wanted)
                    if self.counts_rows && earliest_adding_up(&lengths, wanted).is_none() =>
                {
                    Err(Error::NoSampleAddsUp { wanted, stratum, row })
                }
                _ => Ok(Stratum { units: members, size }),
            }
        };
        strata.into_iter().map(stratum).collect()
    }

    fn describe(&self, stratum: ValueId) -> Option<(String, String)> {
        self.strata.as_ref().map(|column| (column.name.clone(), column.text(stratum).into()))
    }

    /// Some of each of the `strata` of the `units`. `uses` says in how many lists each row has been,
    /// `condition` gives the Latin square and the condition of a row that rotates, and
    /// `within` has the strata that it rotates in.
    pub fn draw(
        &self,
        strata: &[Stratum],
        units: &[Vec<usize>],
        uses: &[u32],
        condition: impl Fn(usize) -> Option<(usize, ValueId)>,
        within: &[Column],
        rng: &mut dyn Rng,
    ) -> Vec<usize> {
        let condition = |unit: usize| condition(units[unit][0]);
        let mut drawn = Vec::new();
        let mut taken = BTreeMap::new();
        for stratum in strata {
            let mut line = stratum.units.clone();
            if let Some(size) = stratum.size {
                let conditions = grouped(line.iter().filter_map(|&unit| condition(unit)));
                let has_a_choice = conditions.values().any(|it| !it.iter().all_equal());
                if self.spreads {
                    draw::shuffle(&mut line, rng);
                    line.sort_by_key(|&unit| uses[units[unit][0]]);
                } else if has_a_choice && stratum.is_left_to_chance(self, units) {
                    draw::shuffle(&mut line, rng);
                    if !within.is_empty() {
                        let stratum = |unit: usize| {
                            within.iter().map(|it| it.value(units[unit][0])).collect_vec()
                        };
                        align_strata(&mut line, |unit| Some((stratum(unit), condition(unit)?)));
                    }
                    alternate_conditions(&mut line, condition, &taken);
                } else {
                    // Fisher and Yates's shuffle, as far as it is needed.
                    for place in 0..if self.counts_rows { line.len() } else { size } {
                        let other = place + draw::up_to(line.len() - 1 - place, rng);
                        line.swap(place, other);
                    }
                }
                line = self.head(&line, size, units);
            }
            for condition in line.iter().filter_map(|&unit| condition(unit)) {
                *taken.entry(condition).or_default() += 1;
            }
            drawn.extend(line);
        }
        drawn
    }

    /// The sample of this `size` that stands furthest in front in a `line` of the `units`.
    fn head(&self, line: &[usize], size: usize, units: &[Vec<usize>]) -> Vec<usize> {
        if !self.counts_rows {
            return line[..size].into();
        }
        let lengths = line.iter().map(|&unit| units[unit].len()).collect_vec();
        earliest_adding_up(&lengths, size).iter().flatten().map(|&at| line[at]).collect()
    }
}

/// Rearranges the units of each condition among their places in the `line`, so that all conditions go
/// through the strata in the same order. `cell` gives a unit's stratum and condition.
fn align_strata<Condition: Ord + Copy>(
    line: &mut [usize],
    cell: impl Fn(usize) -> Option<(Vec<ValueId>, Condition)>,
) {
    let mut counts = BTreeMap::new();
    let mut first_places = BTreeMap::new();
    let ranked = line.iter().enumerate().filter_map(|(at, &unit)| {
        let (stratum, condition) = cell(unit)?;
        let count = counts.entry((stratum.clone(), condition)).or_insert(0);
        *count += 1;
        Some((condition, (*first_places.entry((stratum, *count)).or_insert(at), at)))
    });
    grouped(ranked).into_values().for_each(|ranked| sort_in_place(line, ranked));
}

/// Sorts the units at some places of the `line` by their ranks, and leaves the others where they are.
fn sort_in_place(line: &mut [usize], ranked: Vec<(impl Ord, usize)>) {
    let units = ranked.iter().sorted().map(|&(_, at)| line[at]).collect_vec();
    for (at, unit) in ranked.iter().map(|&(_, at)| at).sorted().zip(units) {
        line[at] = unit;
    }
}

/// Rearranges the units of each Latin square among their places in the `line`, so that its
/// conditions come in rounds, and any head of the line is even. In a round, those that earlier
/// strata have `taken` least come first, which keeps the whole sample even too.
fn alternate_conditions(
    line: &mut [usize],
    condition: impl Fn(usize) -> Option<(usize, ValueId)>,
    taken: &BTreeMap<(usize, ValueId), usize>,
) {
    let rotating = line.iter().enumerate().filter_map(|(at, &unit)| Some((condition(unit)?, at)));
    let turns = grouped(rotating).into_iter().flat_map(|(condition, places)| {
        let (square, rank) = (condition.0, (taken.get(&condition), places[0]));
        places.into_iter().enumerate().map(move |(round, at)| (square, ((round, rank), at)))
    });
    grouped(turns).into_values().for_each(|ranked| sort_in_place(line, ranked));
}

impl Stratum {
    /// Whether chance has a say in which of its units a list gets.
    pub fn is_left_to_chance(&self, sample: &Sample, units: &[Vec<usize>]) -> bool {
        let length = |&unit: &usize| if sample.counts_rows { units[unit].len() } else { 1 };
        self.size.is_some_and(|size| 0 < size && size < self.units.iter().map(length).sum())
    }
}

/// The places of some `lengths` that add up to `total`. Each is taken if those after it can make up
/// the rest, so the ones in front are preferred.
fn earliest_adding_up(lengths: &[usize], total: usize) -> Option<Vec<usize>> {
    // For each sum, the last place from which on the lengths can make it.
    let mut last_start = vec![None; total + 1];
    last_start[0] = Some(lengths.len());
    // The sums in the order in which they were found, and how many each length has been added to.
    // No length is added to a sum twice, so the time is the total times the different lengths.
    let mut sums = vec![0];
    let mut extended = BTreeMap::new();
    for (place, &length) in lengths.iter().enumerate().rev() {
        for at in extended.insert(length, sums.len()).unwrap_or(0)..sums.len() {
            let sum = sums[at] + length;
            if let Some(start @ None) = last_start.get_mut(sum) {
                *start = Some(place);
                sums.push(sum);
            }
        }
    }
    last_start[total]?;
    let mut left = total;
    let takes = |&place: &usize| {
        let rest = left.checked_sub(lengths[place]).filter(|&rest| last_start[rest] > Some(place));
        rest.inspect(|&rest| left = rest).is_some()
    };
    Some((0..lengths.len()).filter(takes).collect())
}
