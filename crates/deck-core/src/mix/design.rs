//! A mix with its text turned into numbers.

use alloc::{borrow::Cow, collections::BTreeMap, vec::Vec};
use core::{ops::Range, slice};

use itertools::{Itertools, chain};

use super::{
    choose::{Choice, Rotation},
    group::{BlockSequence, Grouping},
    settings::{ColumnChoice, Settings},
};
use crate::{
    Error,
    grouped::counted,
    list::{
        ColumnRule, UnorderedList,
        column::{Column, Rows, TextColumn, ValueId},
        rules,
    },
};

#[derive(Clone)]
pub(crate) struct Design {
    pub len: usize,
    pub choice: Choice,
    /// Only for a table from which the rows are still to be chosen.
    pub rotation: Option<Rotation>,
    pub repeat: usize,
    pub passes: usize,
    pub blocks: Option<Column>,
    pub block_sequence: BlockSequence,
    pub together: Option<Column>,
    pub rules: Vec<ColumnRule>,
    pub match_case: bool,
}

impl Design {
    /// The design of lists that are to be drawn from a table of `len` rows.
    pub fn for_table(len: usize, settings: &Settings) -> Result<Self, Error> {
        let mut design = Self::new(len, settings, Rows::Table)?;
        if len > 0 && (0..len).all(|row| design.choice.leaves_out(row)) {
            return Err(Error::NoRowsLeft);
        } else if settings.takes_turns() {
            design.rotation = Some(Rotation::new(len, &design.choice)?);
        }
        Ok(design)
    }

    /// The design of `len` rows that stand in their lists already.
    pub fn for_lists(len: usize, settings: &Settings) -> Result<Self, Error> {
        Self::new(len, settings, Rows::Lists)
    }

    fn new(len: usize, settings: &Settings, rows: Rows) -> Result<Self, Error> {
        settings.ensure_meaningful()?;
        let &Settings { repeat, passes, match_case, .. } = settings;
        let choice = Choice::new(settings, rows)?;

        let blocks = settings.blocks.as_ref().map(|column| chosen_column(column, settings, rows));
        let mut blocks = blocks.transpose()?.map(|column| column.whole(match_case));
        let block = |row| blocks.as_ref().map_or(0, |column: &Column| column.value(row));
        let list = |row| choice.lists.as_ref().map_or(0, |(column, _)| column.value(row));
        let lists = choice.lists.as_ref().map_or(&[][..], |(_, lists)| lists);
        let (used, lists) = match &blocks {
            Some(column) if column.is_to_be_assigned => {
                ((0..column.len()).map(|value| (0, block(value))).collect(), &[][..])
            }
            _ => {
                let used = (0..len).filter(|&row| !choice.leaves_out(row));
                (used.map(|row| (list(row), block(row))).collect(), lists)
            }
        };
        let block_sequence = BlockSequence::new(used, lists, blocks.as_mut(), settings, rows)?;

        let stated = settings
            .rules
            .iter()
            .map(|(column, rule)| Ok((chosen_column(column, settings, rows)?, rule)));
        let may_lack_values = rows == Rows::Lists && settings.chooses_rows();
        let rules = rules::resolve(
            &stated.try_collect::<_, Vec<_>, Error>()?,
            match_case,
            may_lack_values,
        )?;
        let together = settings.together.as_ref().map(|column| column.whole(match_case));
        Ok(Self {
            len,
            choice,
            rotation: None,
            repeat,
            passes,
            blocks,
            block_sequence,
            together,
            rules,
            match_case,
        })
    }

    /// The same, with each row's `assigned` value in the columns that wait for one.
    pub fn with_assigned(&self, assigned: Option<&[usize]>) -> Cow<'_, Self> {
        let is_awaited = self.ordering_columns().any(|column| column.is_to_be_assigned);
        let Some(assigned) = assigned.filter(|_| is_awaited) else { return Cow::Borrowed(self) };
        let mut design = self.clone();
        let columns =
            chain(&mut design.blocks, design.rules.iter_mut().map(|rule| &mut rule.column));
        columns
            .filter(|column| column.is_to_be_assigned)
            .for_each(|column| column.assign(assigned));
        Cow::Owned(design)
    }

    fn ordering_columns(&self) -> impl Iterator<Item = &Column> {
        chain(&self.blocks, self.rules.iter().map(|rule| &rule.column))
    }

    /// How often `row` stands in one pass of a list that has it.
    pub fn copies_in_pass(&self, row: usize) -> usize {
        self.choice.weight(row).saturating_mul(self.repeat)
    }

    pub fn copies(&self, row: usize) -> usize {
        self.copies_in_pass(row).saturating_mul(self.passes)
    }

    /// The rows that the list with this `number`, from 0, has or is sampled from.
    pub fn candidates(&self, number: usize) -> impl Iterator<Item = usize> {
        let is_due = move |row| self.rotation.as_ref().is_none_or(|it| it.has(number, row));
        (0..self.len).filter(move |&row| is_due(row) && self.choice.weight(row) > 0)
    }

    /// Without blocks, all rows are in one.
    pub fn block(&self, row: usize) -> ValueId {
        self.blocks.as_ref().map_or(0, |column| column.value(row))
    }

    /// After how many lists the rows, or else the values that they are assigned, come round again.
    pub fn row_cycle(&self) -> usize {
        match (&self.rotation, self.choice.shares()) {
            (Some(rotation), _) => rotation.cycle,
            (None, Some(shares)) if self.choice.sample.is_none() => shares.total(),
            (None, _) => 1,
        }
    }

    /// After how many lists each of those has met every order of the blocks.
    pub fn cycle(&self) -> usize {
        self.row_cycle().saturating_mul(self.block_sequence.cycle())
    }

    pub fn unordered<'a>(&'a self, Grouping { units, blocks }: &'a Grouping) -> UnorderedList<'a> {
        UnorderedList {
            rules: &self.rules,
            block_column: self.blocks.as_ref(),
            pinned_blocks: &self.block_sequence.pinned,
            units,
            blocks,
            passes: self.passes,
        }
    }

    /// All that the design knows of a row that stands in a list. Its copies have the same.
    pub fn signature(&self, row: usize) -> Vec<usize> {
        let columns = chain!(self.choice.columns(), self.ordering_columns(), &self.together);
        columns.map(|column| column.cell(row)).chain([self.choice.weight(row)]).collect()
    }

    /// Whether the `rows` of a list can be cut into passes that each have the same rows.
    pub fn is_in_passes(&self, rows: Range<usize>) -> bool {
        let length = rows.len() / self.passes;
        let signatures = |pass: usize| -> BTreeMap<_, _> {
            counted(rows.clone().skip(pass * length).take(length).map(|row| self.signature(row)))
        };
        self.passes == 1
            || rows.len().is_multiple_of(self.passes)
                && (rows.is_empty() || (0..self.passes).map(signatures).all_equal())
    }

    /// Copies of a row share a value. So if no stratum has a unit for each value to assign, the
    /// copies cannot be shared out as the caller must have meant.
    pub fn ensure_enough_to_assign(&self, units: &[Vec<usize>]) -> Result<(), Error> {
        let has_copies = units.iter().any(|rows| self.copies(rows[0]) > 1);
        let Some((column, shares)) = self.choice.assignment.as_ref().filter(|_| has_copies) else {
            return Ok(());
        };
        let values = shares.values().len();
        let conditions = self.choice.conditions().map(slice::from_ref);
        for strata in chain([&self.choice.within[..]], conditions) {
            let path = |rows: &Vec<usize>| strata.iter().map(|it| it.value(rows[0])).collect_vec();
            let rows = counted(units.iter().map(path)).into_values().max().unwrap_or(0);
            if rows < values {
                let name = column.name.clone();
                let strata = strata.iter().map(|it| it.name.clone()).collect();
                return Err(Error::TooFewToAssign { name, values, rows, strata });
            }
        }
        Ok(())
    }

    pub fn ensure_single_values(&self, units: &[Vec<usize>]) -> Result<(), Error> {
        for (rule, ColumnRule { stated, column, .. }) in self.rules.iter().enumerate() {
            let has_several = |rows: &[usize]| column.values(rows).len() > 1;
            if stated.kind.needs_single_values()
                && !column.is_to_be_assigned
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

fn chosen_column<'a>(
    column: &'a ColumnChoice,
    settings: &'a Settings,
    rows: Rows,
) -> Result<&'a TextColumn, Error> {
    let missing =
        Error::Conflict("a rule or the blocks are on assigned values, but there are none");
    match (column, rows) {
        (ColumnChoice::Table(column), _) => Ok(column),
        (ColumnChoice::Assigned, Rows::Table) => settings.assignment.as_ref().ok_or(missing),
        (ColumnChoice::Assigned, Rows::Lists) => settings.assigned.as_ref().ok_or(missing),
    }
}
