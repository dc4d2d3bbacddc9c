//! Which columns of a table hold what.

use itertools::{Itertools, izip};
use rps_core::{Move, Strategy};

use super::{
    cells,
    flags::FieldFlags,
    likeness::{MOST_EDITS, edits, is_typo},
    moves::{LETTERS, MoveWords},
    names,
    people::Identity,
    submissions::Submissions,
};
use crate::{
    input::{Fault, Role, Row, Table},
    rps::entrants::has_address,
};

pub struct FieldColumns<'a> {
    /// One column of strategies, or ten of single moves.
    strategy: Vec<usize>,
    /// The parts of the name that is shown.
    name: Vec<usize>,
    /// Whether the user has asked for addresses as the names.
    pub names_are_addresses: bool,
    moves: &'a MoveWords,
    width: usize,
    has_header: bool,
}

/// The columns in which `test` holds at least half as often as in any other.
fn leading(rows: &[Row<'_>], test: impl Fn(&str) -> bool) -> Vec<usize> {
    let hits = rows.iter().flat_map(|row| row.cells.iter().positions(|cell| test(cell.value())));
    let counts = hits.sorted().dedup_with_count().collect_vec();
    let most = counts.iter().map(|&(count, _)| count).max().unwrap_or(0);
    counts.into_iter().filter(|&(count, _)| 2 * count >= most).map(|(_, column)| column).collect()
}

/// The columns that hold strategies, or failing that, near misses.
pub fn likely(rows: &[Row<'_>]) -> Vec<usize> {
    let sure = leading(rows, is_typo);
    if sure.is_empty() { leading(rows, |value| edits(value) <= MOST_EDITS) } else { sure }
}

/// The ten columns of a form that asks for each move by itself.
pub fn move_columns(rows: &[Row<'_>], moves: &MoveWords) -> Option<Vec<usize>> {
    Some(leading(rows, |value| moves.is_move(value))).filter(|columns| columns.len() == LETTERS)
}

impl<'a> FieldColumns<'a> {
    pub fn find(table: &Table<'_>, flags: &'a FieldFlags) -> Result<Self, Fault> {
        let strategy = match &flags.strategy_column {
            Some(wanted) => vec![table.column(wanted)?],
            None => strategy_columns(table, flags.moves())?,
        };
        let asked: Vec<_> = flags.name_column.iter().map(|it| table.column(it)).try_collect()?;
        Ok(Self {
            names_are_addresses: asked.iter().any(|&column| table.mostly(column, has_address)),
            name: if asked.is_empty() { names::find(table, &strategy) } else { asked },
            strategy,
            moves: flags.moves(),
            width: table.width(),
            has_header: table.header().next().is_some() || flags.strategy_column.is_some(),
        })
    }

    pub fn identity(&self, table: &Table<'_>, flags: &FieldFlags) -> Result<Identity, Fault> {
        let id: Vec<_> = flags.id_column.iter().map(|it| table.column(it)).try_collect()?;
        // An address that every row has is the teacher's.
        let is_own = |&it: &usize| table.mostly(it, has_address) && table.variety(&[it]) > 1;
        let addresses = (0..self.width).filter(|it| is_own(it) && !self.name.contains(it));
        let others = names::telling_apart(table, &self.name, &self.strategy);
        Ok(match (addresses.collect_vec(), flags.name_column.is_empty()) {
            _ if !id.is_empty() => Identity::Id(id),
            (addresses, true) if !addresses.is_empty() => Identity::NameAndAddress(addresses),
            (addresses, false) if !addresses.is_empty() => Identity::NameDespite(addresses),
            (_, true) if !others.is_empty() => Identity::NameUnless(others),
            _ => Identity::Name,
        })
    }

    /// Adds the entry in a `row` of `text`.
    pub fn push<'s>(&self, text: &str, row: &Row<'s>, submissions: &mut Submissions<'s>) {
        let name = &cells::joined(row, &self.name, " ");
        submissions.people.add(row, name);
        submissions.times.iter_mut().for_each(|times| times.push(row));
        let strategy = match self.strategy[..] {
            [column] => {
                if !self.has_header
                    && let Some(fault) = cells::second_strategy(row, column)
                {
                    return submissions.push(row, "", Err(fault));
                }
                cells::strategy(text, row, column)
            }
            _ => self.strategy_from_moves(row),
        };
        let has_surplus = row.role != Role::Data && row.extent().end > self.width;
        if has_surplus && strategy.is_ok() {
            submissions.reject(row, name, row.wrong_width(self.width));
        } else {
            submissions.push(row, name, strategy);
        }
    }

    fn strategy_from_moves(&self, row: &Row<'_>) -> Result<Strategy, Fault> {
        let mut letters = [Move::Rock; LETTERS];
        for (letter, &column) in izip!(&mut letters, &self.strategy) {
            let answer = self.moves.read(row.value(column));
            *letter = answer.ok_or_else(|| self.moves.fault(row, column))?;
        }
        Ok(letters.into())
    }
}

fn strategy_columns(table: &Table<'_>, moves: &MoveWords) -> Result<Vec<usize>, Fault> {
    let headed =
        table.header().flat_map(|row| row.headed("strategy")).sorted().dedup().collect_vec();
    let likely = likely(&table.top);
    let both = likely.iter().copied().filter(|column| headed.contains(column)).collect_vec();
    if let Some(moves) = move_columns(&table.top, moves).filter(|_| both.is_empty()) {
        return Ok(moves);
    }
    let choices = [both, likely, headed].into_iter().find(|columns| !columns.is_empty());
    let first = &table.top[0];
    let fault = match choices.unwrap_or_default()[..] {
        [column] => return Ok(vec![column]),
        [] => Fault::new(&first.span, "no column holds strategies"),
        ref several => {
            let columns = table.describe(several.iter().copied());
            let message = format!("more than one column could hold the strategies: {columns}");
            Fault::new(&first.place(several[1]), message)
        }
    };
    Err(fault.help("--strategy-column takes the right column's heading or number"))
}
