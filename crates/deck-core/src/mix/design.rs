//! A mix with its text turned into numbers, from which each list is made.

use alloc::{vec, vec::Vec};
use core::iter;

use itertools::Itertools;
use rand::Rng;

use super::{
    choose::{Rotation, Sample},
    column::{Column, TextColumn, ValueId},
    group::{self, BlockOrder, Grouping, UnorderedList},
    order::{ColumnRule, rules},
    settings::Settings,
};
use crate::{Error, MAX_ROWS, seeded};

#[derive(Clone)]
pub(crate) struct Design {
    pub len: usize,
    rotation: Option<Rotation>,
    sample: Option<Sample>,
    weights: Option<Vec<usize>>,
    repeat: usize,
    pub passes: usize,
    pub blocks: Option<Column>,
    /// The blocks that have a row of some weight, in order of first appearance.
    used_blocks: Vec<ValueId>,
    block_order: BlockOrder,
    /// After how many lists the rotation starts again.
    rotation_cycle: usize,
    pub together: Option<Column>,
    pub rules: Vec<ColumnRule>,
    pub match_case: bool,
}

impl Design {
    /// The design of lists that are to be drawn from a table of `len` rows.
    pub fn of_table(len: usize, settings: &Settings) -> Result<Self, Error> {
        let mut design = Self::new(len, settings, false)?;
        let whole = |column: &TextColumn| column.whole(settings.match_case);
        if let Some([items, conditions]) = &settings.rotation {
            let rotation = Rotation::new(len, &whole(items), &whole(conditions))?;
            design.rotation_cycle = rotation.cycle();
            design.rotation = Some(rotation);
        }
        if let Some((size, strata)) = &settings.sample {
            design.sample = Some(Sample { size: *size, strata: strata.as_ref().map(whole) });
        }
        Ok(design)
    }

    /// The design of a list of `len` rows that were chosen already.
    pub fn of_list(len: usize, settings: &Settings) -> Result<Self, Error> {
        Self::new(len, settings, settings.chooses_rows())
    }

    fn new(len: usize, settings: &Settings, partial: bool) -> Result<Self, Error> {
        if settings.has_a_zero() {
            return Err(Error::Zero);
        }
        let &Settings { repeat, passes, block_order, match_case, .. } = settings;
        let whole = |column: &TextColumn| column.whole(match_case);
        let mut design = Self {
            len,
            rotation: None,
            sample: None,
            weights: settings.weights.clone(),
            repeat,
            passes,
            blocks: settings.blocks.as_ref().map(whole),
            used_blocks: Vec::new(),
            block_order,
            rotation_cycle: 1,
            together: settings.together.as_ref().map(whole),
            rules: rules::resolve(&settings.rules, match_case, partial)?,
            match_case,
        };
        let used = (0..len).filter(|&row| design.weight(row) > 0).map(|row| design.block(row));
        design.used_blocks = used.sorted().dedup().collect();
        Ok(design)
    }

    fn weight(&self, row: usize) -> usize {
        self.weights.as_ref().map_or(1, |weights| weights[row])
    }

    /// How often `row` stands in a list that has it.
    pub fn copies(&self, row: usize) -> usize {
        self.weight(row).saturating_mul(self.repeat).saturating_mul(self.passes)
    }

    /// Without blocks, all rows are in one.
    pub fn block(&self, row: usize) -> ValueId {
        self.blocks.as_ref().map_or(0, |column| column.value(row))
    }

    /// After how many lists every condition has met every order of the blocks.
    pub fn cycle(&self) -> usize {
        self.rotation_cycle.saturating_mul(self.block_order.cycle(self.used_blocks.len()))
    }

    /// Whether each row stands once in one block, and all that is asked is that neighbours differ.
    pub fn is_about_neighbours(&self) -> bool {
        let chooses = self.rotation.is_some() || self.sample.is_some() || self.weights.is_some();
        let groups = self.together.is_some() || self.used_blocks.len() > 1 || self.passes > 1;
        !chooses && !groups && self.repeat == 1 && self.rules.iter().all(ColumnRule::is_apart)
    }

    pub fn shuffles_blocks(&self) -> bool {
        self.block_order == BlockOrder::Random && self.used_blocks.len() > 1
    }

    /// One that the first list may have.
    pub fn first_grouping(&self) -> Result<Grouping, Error> {
        self.grouping(0, &mut seeded(0))
    }

    /// Chooses and groups the rows of the list with this `number`, from 0.
    pub fn grouping(&self, number: usize, rng: &mut dyn Rng) -> Result<Grouping, Error> {
        let is_due = |row| self.rotation.as_ref().is_none_or(|it| it.has(number, row));
        let rows = (0..self.len).filter(|&row| is_due(row) && self.weight(row) > 0);
        let mut units = group::units(rows, self.together.as_ref());
        self.ensure_even(&units)?;
        self.ensure_single_values(&units)?;
        let available = units.len();
        if let Some(sample) = &self.sample {
            units = sample.draw(&units, rng)?;
        }
        let copies = units.iter().flatten().map(|&row| self.copies(row));
        if copies.fold(0, usize::saturating_add) > MAX_ROWS {
            return Err(Error::TooManyItems);
        }

        let mut blocks = vec![Vec::new(); self.used_blocks.len()];
        for (unit, rows) in units.iter().enumerate() {
            let block = self.used_blocks.partition_point(|&block| block < self.block(rows[0]));
            blocks[block].extend(iter::repeat_n(unit, self.weight(rows[0])));
        }
        // The blocks move on only after a whole rotation, so that the two are crossed.
        let order = self.block_order.arrange(blocks.len(), number / self.rotation_cycle, rng);
        let pass = order.into_iter().map(|block| &blocks[block]).filter(|units| !units.is_empty());
        let pass = pass.map(|units| units.repeat(self.repeat)).collect_vec();
        let blocks = pass.iter().cycle().take(pass.len() * self.passes).cloned().collect();
        Ok(Grouping { is_sample: units.len() < available, units, blocks })
    }

    pub fn unordered<'a>(
        &'a self,
        Grouping { units, blocks, .. }: &'a Grouping,
    ) -> UnorderedList<'a> {
        let block_column = self.blocks.as_ref();
        UnorderedList { rules: &self.rules, block_column, units, blocks, passes: self.passes }
    }

    /// A unit is placed, weighted and sampled as one row, so its rows must agree on all three.
    fn ensure_even(&self, units: &[Vec<usize>]) -> Result<(), Error> {
        let Some(together) = &self.together else { return Ok(()) };
        let strata = self.sample.as_ref().and_then(|sample| sample.strata.as_ref());
        for (&first, &row) in units.iter().flat_map(|rows| rows.iter().tuple_windows()) {
            let columns = self.blocks.iter().chain(strata);
            let mut differing = columns.filter(|column| column.value(first) != column.value(row));
            let differ_in = match differing.next() {
                Some(column) => column.name.clone(),
                None if self.weight(first) != self.weight(row) => "weight".into(),
                None => continue,
            };
            let unit = together.text(together.value(row)).into();
            return Err(Error::UnevenUnit { unit, differ_in, row });
        }
        Ok(())
    }

    pub fn ensure_single_values(&self, units: &[Vec<usize>]) -> Result<(), Error> {
        for (rule, ColumnRule { stated, column, .. }) in self.rules.iter().enumerate() {
            let has_several = |rows: &[usize]| column.values(rows).len() > 1;
            if stated.kind.needs_single_values()
                && let Some(rows) = units.iter().find(|rows| has_several(rows))
            {
                let row =
                    rows[(1..rows.len()).take_while(|&end| !has_several(&rows[..end])).count()];
                return Err(Error::SeveralValues { column: column.name.clone(), row, rule });
            }
        }
        Ok(())
    }
}
