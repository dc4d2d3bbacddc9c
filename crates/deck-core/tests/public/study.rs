//! A study with every setting, and a plain checker for its lists that shares no code with the crate.

use std::collections::BTreeMap;

use deck_core::{BlockOrder, Mix, OrderRule, Spacing};
use itertools::{Itertools, iproduct};

#[derive(Clone, Debug)]
pub struct Row {
    pub item: String,
    pub condition: String,
    pub topic: String,
    pub block: String,
    pub passage: String,
    pub weight: usize,
    /// The two columns that rules are about. Only the second may be empty.
    pub values: [String; 2],
}

#[derive(Clone, Debug)]
pub enum Rule {
    Gap(usize),
    MaxRun(usize),
    Balance,
    Never(String, String),
    NBack(usize, usize),
    LeadIn(String, usize),
}

#[derive(Clone, Debug)]
pub struct Study {
    pub rows: Vec<Row>,
    pub rotates: bool,
    /// Its size, and whether that is for each topic.
    pub sample: Option<(usize, bool)>,
    pub is_weighted: bool,
    pub repeat: usize,
    pub passes: usize,
    pub blocks: Option<BlockOrder>,
    pub together: bool,
    pub rules: Vec<(usize, Rule)>,
}

type Unit = Vec<usize>;

impl Study {
    /// The study's settings, on these rows.
    pub fn mix(&self, rows: Vec<Row>) -> Mix<Row> {
        let mut mix = Mix::new(rows).repeat(self.repeat).passes(self.passes);
        if self.rotates {
            mix = mix.rotate(|row| &row.item, |row| &row.condition);
        }
        match self.sample {
            Some((size, true)) => mix = mix.sample_each("topic", size, |row| &row.topic),
            Some((size, false)) => mix = mix.sample(size),
            None => {}
        }
        if self.is_weighted {
            mix = mix.weights(|row| row.weight);
        }
        if let Some(order) = self.blocks {
            mix = mix.blocks("block", |row| &row.block).block_order(order);
        }
        if self.together {
            mix = mix.together("passage", |row| &row.passage);
        }
        for (column, rule) in &self.rules {
            let rule = match rule {
                Rule::Gap(gap) => Spacing::gap(*gap).into(),
                Rule::MaxRun(longest) => Spacing::max_run(*longest).into(),
                Rule::Balance => OrderRule::balance(),
                Rule::Never(first, second) => OrderRule::never(first, second),
                Rule::NBack(lag, count) => OrderRule::n_back(*lag, *count),
                Rule::LeadIn(value, rows) => OrderRule::lead_in(value, *rows),
            };
            mix = mix.rule(&format!("c{column}"), rule, |row| &row.values[*column]);
        }
        mix
    }

    fn weight(&self, row: usize) -> usize {
        if self.is_weighted { self.rows[row].weight } else { 1 }
    }

    fn block(&self, row: usize) -> &str {
        if self.blocks.is_some() { &self.rows[row].block } else { "" }
    }

    fn conditions(&self, item: &str) -> Vec<&String> {
        let all = self.rows.iter().map(|row| &row.condition).unique();
        all.filter(|&it| self.rows.iter().any(|row| row.item == item && row.condition == *it))
            .collect()
    }

    fn is_rotated_into(&self, list: usize, row: &Row) -> bool {
        if !self.rotates || row.item.is_empty() {
            return true;
        }
        let conditions = self.conditions(&row.item);
        let items = self.rows.iter().map(|row| &row.item).filter(|item| !item.is_empty()).unique();
        let mut alike = items.filter(|item| self.conditions(item) == conditions);
        let place = alike.position(|item| *item == row.item).unwrap();
        *conditions[(place + list) % conditions.len()] == row.condition
    }

    /// The units that this list, from 0, is sampled from.
    pub fn candidates(&self, list: usize) -> Vec<Unit> {
        let mut units: Vec<Unit> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if self.is_rotated_into(list, row) && self.weight(index) > 0 {
                let is_joined = self.together && !row.passage.is_empty();
                match units
                    .iter_mut()
                    .find(|it| is_joined && self.rows[it[0]].passage == row.passage)
                {
                    Some(unit) => unit.push(index),
                    None => units.push(vec![index]),
                }
            }
        }
        units
    }

    fn is_a_sample(&self, chosen: &[&Unit], candidates: &[Unit]) -> bool {
        let topic = |unit: &Unit| &self.rows[unit[0]].topic;
        let count = |condition: &str| {
            chosen.iter().filter(|unit| self.rows[unit[0]].condition == condition).count()
        };
        match self.sample {
            None => chosen.len() == candidates.len(),
            Some((size, false)) => {
                chosen.len() == size && (!self.rotates || count("p").abs_diff(count("q")) <= 1)
            }
            Some((size, true)) => candidates.iter().all(|one| {
                chosen.iter().filter(|other| topic(other) == topic(one)).count() == size
            }),
        }
    }

    /// Whether `rows` may be this list, from 0.
    pub fn accepts(&self, list: usize, rows: &[usize]) -> bool {
        let candidates = self.candidates(list);
        let mut order = Vec::new();
        let mut rest = rows;
        while !rest.is_empty() {
            let Some(unit) = candidates.iter().find(|unit| rest.starts_with(unit)) else {
                return false;
            };
            order.push(unit);
            rest = &rest[unit.len()..];
        }
        let chosen = order.iter().copied().unique().collect_vec();
        let passes = order.chunks((order.len() / self.passes).max(1)).collect_vec();
        let blocks =
            |pass: &&[&Unit]| pass.iter().map(|it| self.block(it[0])).dedup().collect_vec();
        let is_a_pass = |pass: &&[&Unit]| {
            let copies = |unit: &Unit| pass.iter().filter(|&&other| other == unit).count();
            let first_row = |block| (0..).find(|&row| self.block(row) == block);
            chosen.iter().all(|unit| copies(unit) == self.repeat * self.weight(unit[0]))
                && blocks(pass).into_iter().all_unique()
                && (self.blocks != Some(BlockOrder::Fixed)
                    || blocks(pass).into_iter().map(first_row).is_sorted())
        };
        self.is_a_sample(&chosen, &candidates)
            && passes.iter().all(is_a_pass)
            && passes.iter().map(blocks).all_equal()
            && self.keeps_the_rules(&order)
    }

    pub fn keeps_the_rules(&self, order: &[&Unit]) -> bool {
        // Without blocks, all passes count as one.
        let passes = if self.blocks.is_some() { self.passes } else { 1 };
        let passes = order.chunks((order.len() / passes).max(1));
        let blocks = passes.flat_map(|it| it.chunk_by(|a, b| self.block(a[0]) == self.block(b[0])));
        let blocks = blocks.collect_vec();
        self.rules.iter().all(|(column, rule)| {
            let values = |unit: &&Unit| {
                let values = unit.iter().map(|&row| self.rows[row].values[*column].as_str());
                values.filter(|value| !value.is_empty()).unique().collect_vec()
            };
            let blocks = blocks.iter().map(|it| it.iter().map(values).collect_vec()).collect_vec();
            self.keeps(*column, rule, &blocks)
        })
    }

    /// `blocks` has the values of each unit of each block.
    fn keeps(&self, column: usize, rule: &Rule, blocks: &[Vec<Vec<&str>>]) -> bool {
        let others = || self.rules.iter().filter(|it| it.0 == column).map(|it| &it.1);
        let all = blocks.concat();
        let share = |one: &[&str], other: &[&str]| one.iter().any(|value| other.contains(value));
        match rule {
            Rule::Gap(gap) => {
                (1..=*gap).all(|lag| all.windows(lag + 1).all(|it| !share(&it[0], &it[lag])))
            }
            Rule::MaxRun(longest) => all.concat().into_iter().all(|value| {
                let lead_ins = others().filter_map(|other| match other {
                    Rule::LeadIn(leading, rows) if leading == value => Some(*rows),
                    _ => None,
                });
                let lead_in = lead_ins.max().unwrap_or(0);
                let places = blocks.iter().flat_map(|block| block.iter().enumerate());
                let counts =
                    places.map(|(at, it)| at >= lead_in && it.contains(&value)).collect_vec();
                counts.windows(longest + 1).all(|run| run.contains(&false))
            }),
            Rule::Never(first, second) => {
                all.windows(2).all(|it| it[0] != [first] || it[1] != [second])
            }
            Rule::NBack(lag, count) => blocks.iter().all(|block| {
                block.windows(lag + 1).filter(|it| share(&it[0], &it[*lag])).count() == *count
            }),
            Rule::LeadIn(value, rows) => blocks.iter().all(|block| {
                block.iter().take_while(|values| values.contains(&value.as_str())).count() >= *rows
            }),
            Rule::Balance => blocks.iter().all(|block| {
                let forbids = |from: &str, to: &str| {
                    others().any(|other| match other {
                        Rule::Gap(_) | Rule::MaxRun(1) => from == to && !from.is_empty(),
                        Rule::Never(first, second) => first == from && second == to,
                        _ => false,
                    })
                };
                is_balanced(
                    &block.iter().map(|it| *it.first().unwrap_or(&"")).collect_vec(),
                    forbids,
                )
            }),
        }
    }

    /// Whether this list, from 0, has a valid order under any of the sample's and the blocks' choices
    /// that were left to chance. A balanced order of blocks is given as `block_order`.
    pub fn has_an_order(&self, list: usize, block_order: Option<&[&str]>) -> bool {
        let candidates = self.candidates(list);
        let samples = candidates.iter().powerset().filter(|it| self.is_a_sample(it, &candidates));
        samples.collect_vec().iter().any(|chosen| {
            let blocks = (0..self.rows.len()).map(|row| self.block(row)).unique().collect_vec();
            let block_orders = match (self.blocks, block_order) {
                (_, Some(order)) => vec![order.to_vec()],
                (Some(BlockOrder::Random), _) => {
                    blocks.iter().copied().permutations(blocks.len()).collect()
                }
                _ => vec![blocks],
            };
            block_orders.iter().any(|blocks| {
                let stage = |block: &&str| {
                    let own = chosen.iter().filter(|unit| self.block(unit[0]) == *block);
                    let copies = own
                        .flat_map(|&it| vec![it; self.repeat * self.weight(it[0])])
                        .collect_vec();
                    copies.iter().copied().permutations(copies.len()).unique().collect_vec()
                };
                let stages = blocks.repeat(self.passes).iter().map(stage).collect_vec();
                stages
                    .into_iter()
                    .multi_cartesian_product()
                    .any(|it| self.keeps_the_rules(&it.concat()))
            })
        })
    }
}

fn is_balanced(values: &[&str], forbids: impl Fn(&str, &str) -> bool) -> bool {
    let rows = values.len() as f64;
    let totals: BTreeMap<&str, f64> = values
        .iter()
        .counts()
        .into_iter()
        .map(|(&it, size)| (it, size as f64 * (rows - 1.0) / rows))
        .collect();
    let pairs =
        iproduct!(totals.keys(), totals.keys()).map(|(&from, &to)| [from, to]).collect_vec();
    let mut expected = pairs.iter().map(|[from, to]| f64::from(!forbids(from, to))).collect_vec();
    let rounds = if expected.contains(&0.0) { 1_000 } else { 1 };
    for (_, side, (value, total)) in iproduct!(0..rounds, 0..2, &totals) {
        let own = || pairs.iter().positions(|pair| pair[side] == *value);
        let sum: f64 = own().map(|at| expected[at]).sum();
        own().filter(|_| sum > 0.0).for_each(|at| expected[at] *= total / sum);
    }
    pairs.iter().zip(expected).filter(|(pair, _)| !pair.contains(&"")).all(|(pair, expected)| {
        let count = values.windows(2).filter(|window| window == pair).count();
        (count as f64 - expected).abs() < 1.0 - 1e-6
    })
}
