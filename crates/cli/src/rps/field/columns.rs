//! Which columns of a table hold what.

use itertools::{Itertools, chain, izip};
use rps_core::{Move, Round, Strategy};

use super::{
    cells::{self, name_in},
    flags::FieldFlags,
    likeness::{MOST_EDITS, edits, is_typo},
    moves::{LETTERS, MoveWords},
    names,
    people::{self, PersonColumns},
    submissions::Submissions,
};
use crate::{
    display::shorten,
    input::{Fault, Log, Role, Row, Table, is_number},
};

pub struct FieldColumns<'a> {
    /// One column of strategies, or ten of single moves.
    strategy: Vec<usize>,
    /// The parts of the name that is shown.
    name: Vec<usize>,
    pub person: PersonColumns,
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
pub fn of_moves(rows: &[Row<'_>], moves: &MoveWords) -> Option<Vec<usize>> {
    Some(leading(rows, |value| moves.is_move(value))).filter(|columns| columns.len() == LETTERS)
}

impl<'a> FieldColumns<'a> {
    pub fn find(table: &Table<'_>, flags: &'a FieldFlags) -> Result<Self, Fault> {
        let strategy = match &flags.strategy_column {
            Some(wanted) => vec![table.column(wanted)?],
            None => strategy_columns(table, flags.moves())?,
        };
        let mut name: Vec<_> = flags.name_column.iter().map(|it| table.column(it)).try_collect()?;
        let id: Vec<_> = flags.id_column.iter().map(|it| table.column(it)).try_collect()?;
        if name.is_empty() && !id.is_empty() {
            name = names::whole_name(table, &strategy);
        }
        if name.is_empty() {
            name.extend(names::best_column(table, &strategy));
        }
        let identifying = names::identifying_columns(table, &strategy);
        let person = if !id.is_empty() {
            PersonColumns::Id(id)
        } else if !flags.name_column.is_empty() || identifying.iter().all(|it| name.contains(it)) {
            PersonColumns::Name
        } else {
            PersonColumns::Alike(chain!(name.clone(), identifying).sorted().dedup().collect())
        };
        let has_header = table.header().next().is_some() || flags.strategy_column.is_some();
        Ok(Self { strategy, name, person, moves: flags.moves(), width: table.width(), has_header })
    }

    /// Notes the rows above the data, and each choice of columns that was not plain.
    pub fn note(&self, table: &Table<'_>, flags: &FieldFlags, log: &mut Log) {
        let strategy_heading = flags.strategy_column.as_deref().unwrap_or("strategy");
        let name_heading = flags.name_column.first().map_or("name", String::as_str);
        let name = self.name.first();
        let heads_names =
            |row: &Row<'_>| name.is_none_or(|name| row.headed(name_heading).contains(name));
        let was_asked_for = |row: &Row<'_>| {
            row.headed(strategy_heading).contains(&self.strategy[0]) && heads_names(row)
                || flags.id_column.iter().any(|id| !is_number(id) && row.has_heading(id))
        };

        // Survey tools write several header rows, and a first answer of `no idea` looks like one.
        let is_heading = |row: &Row<'_>| name.is_some_and(|&at| names::is_hint(row.value(at)));
        let main_header = table.header().position(is_heading).unwrap_or(0);
        let below = table.header().skip(main_header + 1);
        let doubtful = below.filter(|row| !row.is_known_header() && !was_asked_for(row));
        let is_doubtful = |row: &Row<'_>| doubtful.clone().any(|other| other.span == row.span);
        table.note_above(log, |row| was_asked_for(row) || is_doubtful(row));
        for row in doubtful {
            log.notes.push(format!(
                "skipped the header at {}, but it may be an entrant without a valid strategy: {}",
                table.source.line(row.span.start),
                shorten(table.raw(row).trim(), 200),
            ));
        }

        let had_choice = table.width_from(0) > self.strategy.len() + 1;
        let is_plain = self.name.len() <= 1 && table.header().any(heads_names);
        if had_choice && name.is_some() && flags.name_column.is_empty() && !is_plain {
            let has_other_parts = names::whole_name(table, &self.strategy).len() > self.name.len();
            let remedy = match names::address_column(table) {
                _ if !has_other_parts => "",
                Some(at) => &format!(", and {} shows whole names", people::id_flag(table, at)),
                None => ", or several if it is repeated",
            };
            let columns = table.describe(self.name.iter().copied());
            log.notes.push(format!(
                "the names are from {columns}; --name-column chooses another{remedy}"
            ));
        }

        if self.strategy.len() == LETTERS {
            let questions = chain!(["opening".into()], Round::ALL.map(|last| last.to_string()));
            let order = izip!(questions, &self.strategy)
                .map(|(question, &column)| format!("{question} = {}", table.describe([column])))
                .join(", ");
            log.notes.push(format!("the moves are read in this order, own move first: {order}"));
        }
    }

    /// Adds the entry in a `row` of `text`.
    pub fn push(&self, text: &str, row: &Row<'_>, submissions: &mut Submissions<'_>) {
        submissions.people.add(row);
        let strategy = match self.strategy[..] {
            [column] => {
                if !self.has_header
                    && let Some(fault) = cells::second_strategy(row, column)
                {
                    return submissions.push(row, "", Err(fault));
                }
                cells::strategy(text, row, column)
            }
            _ => self.strategy_of_moves(row),
        };
        let joined;
        let name = match self.name[..] {
            [column] => name_in(row, column),
            ref columns => {
                let parts = columns.iter().map(|&column| name_in(row, column));
                joined = parts.filter(|part| !part.is_empty()).join(" ");
                &joined
            }
        };
        let has_surplus = row.role != Role::Data && row.extent().end > self.width;
        if has_surplus && strategy.is_ok() {
            submissions.reject(row, name, row.wrong_width(self.width));
        } else {
            submissions.push(row, name, strategy);
        }
    }

    fn strategy_of_moves(&self, row: &Row<'_>) -> Result<Strategy, Fault> {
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
    if let Some(moves) = of_moves(&table.top, moves).filter(|_| both.is_empty()) {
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
