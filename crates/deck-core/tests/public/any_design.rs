//! Random tables under random ways to choose, deal and group their rows. A plain checker that shares
//! no code with the crate judges the lists, and the audit must accept them until they are spoiled.

use std::collections::BTreeMap;

use deck_core::{BlockOrder, Constraint, Error, Mix, Spacing, seeded};
use itertools::Itertools;
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

/// No circle of the last two has the right shares in every stretch.
const ARMS: [&[&str]; 7] = [
    &["x", "y"],
    &["x", "y", "z"],
    &["x", "x", "y"],
    &["x", "x", "y", "y"],
    &["x", "y", "y", "x", "x"],
    &["x", "x", "x", "y", "y", "z"],
    &["z", "x", "x", "x", "x", "y", "y", "w", "w"],
];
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
    strata: [&'static str; 3],
    block: &'static str,
    passage: String,
    weight: usize,
    arm: &'static str,
}

#[derive(Clone, Debug)]
struct Flags {
    rotates: bool,
    has_lists: bool,
    sample_each: bool,
    quota: bool,
    spreads: bool,
    arms: &'static [&'static str],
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
            strata: [any(&["n", "e", "w"]), any(&["f", "m"]), any(&["1", "2", "3", "4"])],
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
            2 => (0..rng.random_range(2..=3))
                .for_each(|_| push(Row { passage: number.to_string(), ..shared.clone() })),
            // A filler may have the number of an item.
            _ => push(Row { item: ["", "1"][number % 2].into(), ..shared }),
        }
    }
    rows
}

impl Flags {
    fn new(rng: &mut ChaCha8Rng) -> Self {
        let turns = rng.random_range(0..3);
        let [sample_each, quota, spreads, is_weighted, together, blocks_by_arm, pins, limits] =
            [0.25, 0.25, 0.5, 0.25, 0.4, 0.2, 0.5, 0.3].map(|chance| rng.random_bool(chance));
        let arms = ARMS.get(rng.random_range(0..10)).copied().unwrap_or_default();
        let orders = [BlockOrder::Fixed, BlockOrder::Random, BlockOrder::Balanced];
        let blocks = orders.get(rng.random_range(0..5)).copied();
        let blocks_by_arm = blocks_by_arm && !arms.is_empty() && blocks.is_some();
        Self {
            rotates: turns == 1,
            has_lists: turns == 2,
            sample_each,
            quota,
            spreads: spreads && turns == 0 && (sample_each || quota),
            arms,
            within: if turns == 1 || !arms.is_empty() { rng.random_range(0..=3) } else { 0 },
            is_weighted,
            repeat: *[1, 1, 2].choose(rng).unwrap(),
            passes: *[1, 1, 2].choose(rng).unwrap(),
            together,
            blocks,
            blocks_by_arm,
            pins_blocks: pins && blocks.is_some() && !blocks_by_arm,
            limits_runs: limits && ARMS[..2].contains(&arms) && blocks.is_none(),
        }
    }

    fn mix(&self, rows: Vec<Row>) -> Mix<Row> {
        let mut mix = Mix::new(rows).repeat(self.repeat).passes(self.passes);
        type Step<'a> = &'a dyn Fn(Mix<Row>) -> Mix<Row>;
        let steps: [(bool, Step<'_>); 15] = [
            (self.rotates, &|it| it.rotate(|row| &row.item, |row| row.condition)),
            (self.has_lists, &|it| it.lists("group", &GROUPS, |row| row.group)),
            (self.sample_each, &|it| it.sample_each("topic", 4, |row| row.topic)),
            (self.quota, &|it| it.quota("topic", "s", 3, |row| row.topic)),
            (self.spreads, &Mix::spread),
            (self.assigns(), &|it| it.assign("arm", self.arms).assigned("arm", |row| row.arm)),
            (self.within > 0, &|it| it.within("site", |row| row.strata[0])),
            (self.within > 1, &|it| it.within("sex", |row| row.strata[1])),
            (self.within > 2, &|it| it.within("age", |row| row.strata[2])),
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

    /// Whole cycles of lists, and at least six.
    fn lists(&self, table: &[Row], rng: &mut ChaCha8Rng) -> Result<Vec<Vec<Row>>, Error> {
        let mixer = self.mix(table.to_vec()).mixer()?;
        let rows = |order: deck_core::Order<'_, Row>| {
            let arms = order.assigned().into_iter().flatten().map(|arm| self.arms[arm]);
            let arms = arms.pad_using(order.len(), |_| "");
            order.iter().zip(arms).map(|(&row, arm)| Row { arm, ..row.clone() }).collect()
        };
        mixer.orders(rng).take(6_usize.next_multiple_of(mixer.cycle())).map_ok(rows).collect()
    }

    fn assigns(&self) -> bool {
        !self.arms.is_empty()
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

    /// In all, and in each stratum on the `path` of a row, each of the `values` has its share of the
    /// rows, rounded up or down.
    fn assert_even(
        &self,
        rows: &[&Row],
        path: impl Fn(&Row) -> Vec<String>,
        values: &[&str],
        value: fn(&Row) -> &str,
    ) {
        let strata = rows.iter().flat_map(|row| {
            let path = path(row);
            (0..=path.len()).map(move |depth| (path[..depth].to_vec(), value(row)))
        });
        for (stratum, dealt) in strata.into_group_map() {
            for (value, share) in values.iter().counts() {
                let due = (dealt.len() * share) as f64 / values.len() as f64;
                let count = dealt.iter().filter(|it| *it == value).count();
                assert!((count as f64 - due).abs() < 1.0, "{stratum:?} has {dealt:?}: {self:?}");
            }
        }
    }

    fn strata(&self, row: &Row) -> Vec<String> {
        row.strata[..self.within].iter().map(|&it| it.into()).collect()
    }

    fn judge_assignment(&self, table: &[Row], units: &[&Row]) {
        let condition = |row: &Row| Vec::from_iter(self.rotates.then(|| row.condition.to_owned()));
        let size = |row: &Row| table.iter().filter(|it| self.unit(it) == self.unit(row)).count();
        let path =
            |row: &Row| [self.strata(row), condition(row), vec![size(row).to_string()]].concat();
        self.assert_even(units, path, self.arms, |row| row.arm);
        if self.arms.iter().counts().values().all_equal() {
            self.assert_even(units, condition, self.arms, |row| row.arm);
        }
    }

    /// Whether rows are copied, and some list has no stratum with a unit for each arm.
    fn would_confound(&self, table: &[Row]) -> bool {
        let plain = Self {
            sample_each: false,
            quota: false,
            spreads: false,
            is_weighted: false,
            repeat: 1,
            passes: 1,
            ..self.clone()
        };
        let mixer = plain.mix(table.to_vec()).mixer().unwrap();
        mixer.orders(&mut seeded(1)).take(6).any(|order| {
            let units = self.units(order.unwrap());
            let largest = |key: &dyn Fn(&Row) -> Vec<String>| {
                units.iter().counts_by(|row| key(row)).into_values().max().unwrap()
            };
            let by_condition = self.rotates.then(|| largest(&|row| vec![row.condition.into()]));
            let rows = largest(&|row| self.strata(row)).min(by_condition.unwrap_or(usize::MAX));
            rows < self.arms.iter().unique().count() && units.iter().any(|row| self.copies(row) > 1)
        })
    }

    fn judge_list(&self, table: &[Row], number: usize, list: &[Row]) {
        let due = table
            .iter()
            .filter(|row| !self.has_lists || ["", GROUPS[number % 2]].contains(&row.group));
        // An item stands for its rows, of which a list has one.
        let name = |row: &Row| {
            if self.rotates && !row.condition.is_empty() {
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
            self.assert_even(
                &own.collect_vec(),
                |row| self.strata(row),
                conditions,
                |row| row.condition,
            );
        }
        if self.assigns() {
            self.judge_assignment(table, &units);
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
            let rotating = table.iter().filter(|row| !row.condition.is_empty());
            for rows in rotating.into_group_map_by(|row| &row.item).values() {
                assert!(rows.iter().map(|row| times(lists, &|it| it.id == row.id)).all_equal());
            }
        }
        if self.assigns() && !self.rotates && !self.has_lists && !self.samples() {
            for (lists, row) in lists.chunks_exact(self.arms.len()).cartesian_product(table) {
                for (&arm, share) in self.arms.iter().counts() {
                    assert_eq!(
                        times(lists, &|it| it.id == row.id && it.arm == arm),
                        share,
                        "{self:?}"
                    );
                }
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

    fn breaches(&self, lists: &[Vec<Row>]) -> Vec<Constraint> {
        let audit = self.mix(lists.concat()).audit(&lists.iter().map(Vec::len).collect_vec());
        audit.unwrap().breaches().iter().map(|breach| breach.constraint()).collect()
    }

    /// Changes `list` in a way that `constraint` forbids, if it is one of these flags.
    fn spoil(&self, constraint: Constraint, list: &mut Vec<Row>) -> Option<()> {
        let is_alone = |row: &Row| row.passage.is_empty() && self.copies(row) == 1;
        match constraint {
            Constraint::Rotation if self.rotates => {
                list.push(list.iter().find(|row| !row.condition.is_empty())?.clone());
            }
            Constraint::Lists if self.has_lists && !self.samples() => {
                let row = list.iter_mut().find(|row| !row.group.is_empty())?;
                row.group = if row.group == "A" { "B" } else { "A" };
            }
            Constraint::Sample if self.samples() => {
                list.remove(list.iter().position(|row| row.topic == "s" && is_alone(row))?);
            }
            Constraint::Assignment if self.assigns() => {
                // One arm gets two rows more than its share.
                let units = self.units(&*list).into_iter().filter(|row| row.arm != "x");
                let units = units.map(|row| self.unit(row)).take(2).collect_vec();
                let moved = list.iter_mut().filter(|row| units.contains(&self.unit(row)));
                moved.for_each(|row| row.arm = "x");
                units.get(1)?;
            }
            Constraint::Repeat if self.repeat > 1 && !self.is_weighted => _ = list.pop(),
            Constraint::Passes if self.passes > 1 => _ = list.pop(),
            Constraint::FirstBlock if self.pins_blocks && list[0].block == "2" => {
                let other = list.iter().position(|row| row.block != "2")?;
                list.swap(0, other);
            }
            Constraint::LastBlock
                if self.pins_blocks && list.last()?.block == "0" && list[0].block != "0" =>
            {
                list.rotate_right(1);
            }
            Constraint::BlockOrder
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
    use Constraint::*;
    const CASES: usize = 400;
    let rng = &mut seeded(1);
    let mut spoiled = BTreeMap::new();
    let mut refused = 0;
    for _ in 0..CASES {
        let (table, flags) = (table(rng), Flags::new(rng));
        let lists = flags.lists(&table, rng);
        if flags.would_confound(&table) {
            assert!(matches!(lists, Err(Error::TooFewToAssign { .. })), "{flags:?}");
            refused += 1;
            continue;
        }
        let lists = lists.unwrap_or_else(|error| panic!("{error}: {flags:?}"));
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
        for constraint in all {
            let mut lists = lists.clone();
            if flags.spoil(constraint, &mut lists[1]).is_some() {
                assert!(flags.breaches(&lists).contains(&constraint), "{constraint:?}: {flags:?}");
                *spoiled.entry(format!("{constraint:?}")).or_insert(0) += 1;
            }
        }
    }
    assert!(refused > 0);
    assert!(spoiled.len() == 9 && spoiled.values().all(|&cases| cases >= 10), "{spoiled:?}");
}
