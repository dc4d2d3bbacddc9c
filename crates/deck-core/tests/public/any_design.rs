//! Random tables under random ways to choose, deal and group their rows. A plain checker that shares
//! no code with the crate judges the lists, and the audit must accept them until they are spoiled.

use std::collections::BTreeMap;

use deck_core::{BlockOrder, Broken, Error, Mix, Spacing, seeded};
use itertools::Itertools;
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

const ARMS: [&str; 3] = ["x", "y", "z"];
const GROUPS: [&str; 2] = ["A", "B"];
const SQUARES: [&[&str]; 2] = [&["p", "q"], &["r", "s", "t"]];

#[derive(Clone, Debug, Default, PartialEq)]
struct Row {
    id: usize,
    /// The same for the rows of a passage, and otherwise for no two rows.
    unit: usize,
    item: String,
    condition: &'static str,
    group: &'static str,
    topic: &'static str,
    strata: [&'static str; 2],
    block: &'static str,
    passage: String,
    weight: usize,
    arm: &'static str,
}

#[derive(Debug)]
struct Flags {
    rotates: bool,
    has_lists: bool,
    sample_each: bool,
    quota: bool,
    spreads: bool,
    arms: usize,
    within: usize,
    is_weighted: bool,
    repeat: usize,
    passes: usize,
    together: bool,
    blocks: Option<BlockOrder>,
    blocks_by_arm: bool,
    pins_blocks: bool,
    limits_runs: bool,
}

fn table(rng: &mut ChaCha8Rng) -> Vec<Row> {
    let mut rows = Vec::new();
    for number in 0..rng.random_range(16..24) {
        let mut any = |values: &[&'static str]| *values.choose(rng).unwrap();
        let shared = Row {
            group: ["A", "B", ""][number % 3],
            topic: ["s", "t"][number % 2],
            strata: [any(&["n", "e", "w"]), any(&["f", "m"])],
            block: ["0", "1", "2", "3"][number / 2 % 4],
            weight: rng.random_range(1..=2),
            ..Row::default()
        };
        let first = rows.len();
        let mut push = |row: Row| {
            let unit = if row.passage.is_empty() { rows.len() } else { first };
            rows.push(Row { id: rows.len(), unit, ..row });
        };
        match rng.random_range(0..4) {
            square @ 0..2 => SQUARES[square].iter().for_each(|&condition| {
                push(Row { item: number.to_string(), condition, ..shared.clone() });
            }),
            2 => (0..2).for_each(|_| push(Row { passage: number.to_string(), ..shared.clone() })),
            _ => push(shared),
        }
    }
    rows
}

impl Flags {
    fn new(rng: &mut ChaCha8Rng) -> Self {
        let turns = rng.random_range(0..3);
        let [sample_each, quota, spreads, is_weighted, together, blocks_by_arm, pins, limits] =
            [0.25, 0.25, 0.5, 0.25, 0.4, 0.2, 0.5, 0.3].map(|chance| rng.random_bool(chance));
        let arms = *[0, 0, 2, 3].choose(rng).unwrap();
        let orders = [BlockOrder::Fixed, BlockOrder::Random, BlockOrder::Balanced];
        let blocks = orders.get(rng.random_range(0..5)).copied();
        let blocks_by_arm = blocks_by_arm && arms > 0 && blocks.is_some();
        Self {
            rotates: turns == 1,
            has_lists: turns == 2,
            sample_each,
            quota,
            spreads: spreads && turns == 0 && (sample_each || quota),
            arms,
            within: if turns == 1 || arms > 0 { rng.random_range(0..=2) } else { 0 },
            is_weighted,
            repeat: *[1, 1, 2].choose(rng).unwrap(),
            passes: *[1, 1, 2].choose(rng).unwrap(),
            together,
            blocks,
            blocks_by_arm,
            pins_blocks: pins && blocks.is_some() && !blocks_by_arm,
            limits_runs: limits && arms > 0 && blocks.is_none(),
        }
    }

    fn mix(&self, rows: Vec<Row>) -> Mix<Row> {
        let mut mix = Mix::new(rows).repeat(self.repeat).passes(self.passes);
        type Step<'a> = &'a dyn Fn(Mix<Row>) -> Mix<Row>;
        let steps: [(bool, Step<'_>); 14] = [
            (self.rotates, &|it| it.rotate(|row| &row.item, |row| row.condition)),
            (self.has_lists, &|it| it.lists("group", &GROUPS, |row| row.group)),
            (self.sample_each, &|it| it.sample_each("topic", 4, |row| row.topic)),
            (self.quota, &|it| it.quota("topic", "s", 3, |row| row.topic)),
            (self.spreads, &Mix::spread),
            (self.arms > 0, &|it| {
                it.assign("arm", &ARMS[..self.arms]).assigned("arm", |row| row.arm)
            }),
            (self.within > 0, &|it| it.within("site", |row| row.strata[0])),
            (self.within > 1, &|it| it.within("sex", |row| row.strata[1])),
            (self.is_weighted, &|it| it.weights(|row| row.weight)),
            (self.together, &|it| it.together("passage", |row| &row.passage)),
            (self.blocks.is_some(), &|it| it.blocks("block", |row| row.block)),
            (self.blocks_by_arm, &Mix::blocks_by_assigned),
            (self.pins_blocks, &|it| it.first_block("2").last_block("0")),
            (self.limits_runs, &|it| it.rule_on_assigned(Spacing::max_run(3))),
        ];
        for (_, step) in steps.iter().filter(|(is_given, _)| *is_given) {
            mix = step(mix);
        }
        self.blocks.into_iter().fold(mix, Mix::block_order)
    }

    fn samples(&self) -> bool {
        self.sample_each || self.quota
    }

    fn size(&self, topic: &str) -> Option<usize> {
        if self.quota && topic == "s" { Some(3) } else { self.sample_each.then_some(4) }
    }

    fn unit(&self, row: &Row) -> usize {
        if self.together { row.unit } else { row.id }
    }

    fn units<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> Vec<&'a Row> {
        rows.into_iter().unique_by(|row| self.unit(row)).collect()
    }

    fn copies(&self, row: &Row) -> usize {
        self.repeat * self.passes * if self.is_weighted { row.weight } else { 1 }
    }

    fn block(&self, row: &Row) -> &'static str {
        if self.blocks_by_arm { row.arm } else { row.block }
    }

    /// In all, and in each stratum, the `values` come equally often within 1.
    fn assert_even(&self, rows: &[&Row], values: &[&str], value: fn(&Row) -> &str) {
        for depth in 0..=self.within {
            for stratum in rows.iter().into_group_map_by(|row| &row.strata[..depth]).values() {
                let count = |it: &&str| stratum.iter().filter(|row| value(row) == *it).count();
                let (least, most) = values.iter().map(count).minmax().into_option().unwrap();
                assert!(most - least <= 1, "{self:?}");
            }
        }
    }

    fn judge_list(&self, table: &[Row], number: usize, list: &[Row]) {
        let due = table
            .iter()
            .filter(|row| !self.has_lists || ["", GROUPS[number % 2]].contains(&row.group));
        // An item stands for its rows, of which a list has one.
        let name = |row: &Row| {
            if self.rotates && !row.item.is_empty() {
                Err(row.item.clone())
            } else {
                Ok(self.unit(row))
            }
        };
        let units = self.units(list);
        assert!(units.iter().map(|row| name(row)).all_unique(), "{self:?}");
        for (topic, due) in due.into_group_map_by(|row| row.topic) {
            let names = due.into_iter().map(name).unique().collect_vec();
            let own = units.iter().filter(|row| row.topic == topic).collect_vec();
            assert_eq!(own.len(), self.size(topic).unwrap_or(names.len()), "{self:?}");
            assert!(own.iter().all(|row| names.contains(&name(row))), "{self:?}");
        }
        for row in table {
            let is_in = units.iter().any(|unit| self.unit(unit) == self.unit(row));
            let copies = list.iter().filter(|other| other.id == row.id).count();
            assert_eq!(copies, if is_in { self.copies(row) } else { 0 }, "{self:?}");
        }
        for conditions in SQUARES.iter().filter(|_| self.rotates && !self.samples()) {
            let own = units.iter().copied().filter(|row| conditions.contains(&row.condition));
            self.assert_even(&own.collect_vec(), conditions, |row| row.condition);
        }
        if self.arms > 0 {
            self.assert_even(&units, &ARMS[..self.arms], |row| row.arm);
            assert_eq!(
                list.iter().map(|row| (self.unit(row), row.arm)).unique().count(),
                units.len()
            );
        }
        if self.limits_runs {
            let arms = list.iter().filter(|row| self.unit(row) == row.id).map(|row| row.arm);
            assert!(arms.dedup_with_count().all(|(run, _)| run <= 3), "{self:?}");
        }
        let blocks = list[..list.len() / self.passes]
            .iter()
            .map(|row| self.block(row))
            .dedup()
            .collect_vec();
        assert!(self.blocks.is_none() || blocks.iter().all_unique(), "{self:?}");
        if self.pins_blocks {
            assert!(!blocks[1..].contains(&"2") && !blocks[..blocks.len() - 1].contains(&"0"));
        }
    }

    fn judge_cycle(&self, table: &[Row], lists: &[Vec<Row>]) {
        let times = |lists: &[Vec<Row>], is_it: &dyn Fn(&Row) -> bool| {
            lists.iter().filter(|list| list.iter().any(is_it)).count()
        };
        if self.rotates && !self.samples() {
            for rows in table.iter().into_group_map_by(|row| &row.item).values() {
                assert!(rows.iter().map(|row| times(lists, &|it| it.id == row.id)).all_equal());
            }
        }
        if self.arms > 0 && !self.rotates && !self.has_lists && !self.samples() {
            for (lists, row) in lists.chunks_exact(self.arms).cartesian_product(table) {
                let meets = |arm: &&str| times(lists, &|it| it.id == row.id && it.arm == *arm) == 1;
                assert!(ARMS[..self.arms].iter().all(meets), "{self:?}");
            }
        }
        for end in (1..=lists.len()).filter(|_| self.spreads) {
            for rows in table.iter().into_group_map_by(|row| row.topic).values() {
                let uses = rows.iter().map(|row| times(&lists[..end], &|it| it.id == row.id));
                let (least, most) = uses.minmax().into_option().unwrap();
                assert!(most - least <= 1, "{self:?}");
            }
        }
    }

    fn breaches(&self, lists: &[Vec<Row>]) -> Vec<Broken> {
        let audit = self.mix(lists.concat()).audit(&lists.iter().map(Vec::len).collect_vec());
        audit.unwrap().breaches().iter().map(|breach| breach.broken()).collect()
    }

    /// Changes `list` in a way that `broken` forbids, if it is one of these flags.
    fn spoil(&self, broken: Broken, list: &mut Vec<Row>) -> Option<()> {
        let is_alone = |row: &Row| row.passage.is_empty() && self.copies(row) == 1;
        match broken {
            Broken::Rotation if self.rotates => {
                list.push(list.iter().find(|row| !row.item.is_empty())?.clone());
            }
            Broken::Lists if self.has_lists && !self.samples() => {
                let row = list.iter_mut().find(|row| !row.group.is_empty())?;
                row.group = if row.group == "A" { "B" } else { "A" };
            }
            Broken::Sample if self.samples() => {
                list.remove(list.iter().position(|row| row.topic == "s" && is_alone(row))?);
            }
            Broken::Assignment if self.arms > 0 => {
                let count =
                    |arm: &&str| self.units(&*list).iter().filter(|row| row.arm == *arm).count();
                let arms = ARMS[..self.arms].iter().copied().sorted_by_key(count).collect_vec();
                list.iter_mut().find(|row| row.arm == arms[0] && is_alone(row))?.arm =
                    arms[self.arms - 1];
            }
            Broken::Repeat if self.repeat > 1 && !self.is_weighted => _ = list.pop(),
            Broken::Passes if self.passes > 1 => _ = list.pop(),
            Broken::FirstBlock if self.pins_blocks && list[0].block == "2" => {
                let other = list.iter().position(|row| row.block != "2")?;
                list.swap(0, other);
            }
            Broken::LastBlock
                if self.pins_blocks && list.last()?.block == "0" && list[0].block != "0" =>
            {
                list.rotate_right(1);
            }
            Broken::BlockOrder
                if self.blocks.is_some_and(|order| order != BlockOrder::Random)
                    && !self.samples()
                    && !self.is_weighted
                    && !self.has_lists =>
            {
                list.reverse();
            }
            _ => return None,
        }
        Some(())
    }
}

#[test]
fn lists_keep_their_design_and_the_audit_sees_when_they_do_not() {
    use Broken::*;
    const CASES: usize = 300;
    let rng = &mut seeded(1);
    let mut spoiled = BTreeMap::new();
    for _ in 0..CASES {
        let (table, flags) = (table(rng), Flags::new(rng));
        let mixer = flags.mix(table.clone()).mixer().unwrap();
        let rows = |order: Result<deck_core::Order<'_, Row>, Error>| {
            let order = order.unwrap_or_else(|error| panic!("{error}: {flags:?}"));
            let arms =
                order.assigned().into_iter().map(|arm| ARMS[arm]).pad_using(order.len(), |_| "");
            order.iter().zip(arms).map(|(&row, arm)| Row { arm, ..row.clone() }).collect_vec()
        };
        let lists = mixer
            .orders(rng)
            .take(mixer.cycle() * 5_usize.div_ceil(mixer.cycle()))
            .map(rows)
            .collect_vec();
        for (number, list) in lists.iter().enumerate() {
            flags.judge_list(&table, number, list);
            assert_eq!(flags.mix(list.clone()).check().unwrap(), [], "{flags:?}");
        }
        flags.judge_cycle(&table, &lists);
        for end in [1, 2, 3, lists.len()] {
            assert_eq!(flags.breaches(&lists[..end]), [], "{end} lists: {flags:?}");
        }
        let all = [
            Rotation, Lists, Sample, Assignment, Repeat, Passes, FirstBlock, LastBlock, BlockOrder,
        ];
        for broken in all {
            let mut lists = lists.clone();
            if flags.spoil(broken, &mut lists[1]).is_some() {
                assert!(flags.breaches(&lists).contains(&broken), "{broken:?}: {flags:?}");
                *spoiled.entry(format!("{broken:?}")).or_insert(0) += 1;
            }
        }
    }
    assert!(spoiled.len() == 9 && spoiled.values().all(|&cases| cases >= 10), "{spoiled:?}");
}
