//! Judging how lists were chosen and grouped, as far as they can show it.

use alloc::vec::Vec;
use core::fmt;

use itertools::Itertools;

use super::{
    balance, blocks,
    breach::{Breach, Constraint},
    counts,
    lists::{AuditedList, Judgement},
    turns,
};
use crate::{
    Error,
    list::{column::TextColumn, end_to_end},
    mix::{
        choose::{Items, Slip, odd_items},
        design::Design,
        lopsided::{self, Lopsided},
        order,
        settings::Settings,
    },
};

/// Lists as they stand, judged by the settings that are said to have made them. Rows count from 0
/// through all the lists.
///
/// ```
/// use deck_core::{Constraint, Mix};
///
/// let lists = vec![("cat", "prime"), ("elm", "control"), ("cat", "control"), ("cat", "prime")];
/// let audit = Mix::new(lists).rotate(|row| row.0, |row| row.1).audit(&[2, 2])?;
/// let breach = audit.breaches().iter().find(|breach| breach.value() == "cat").unwrap();
/// assert_eq!((breach.constraint(), breach.rows()), (Constraint::Rotation, &[2, 3][..]));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Audit<T> {
    rows: Vec<T>,
    findings: Findings,
}

/// All of an [`Audit`] that does not depend on the type of its rows.
#[derive(Clone)]
struct Findings {
    design: Design,
    lists: Vec<AuditedList>,
    breaches: Vec<Breach>,
    unjudged: Vec<Constraint>,
}

impl<T> Audit<T> {
    pub(crate) fn new(rows: Vec<T>, settings: &Settings, lengths: &[usize]) -> Result<Self, Error> {
        Ok(Self { findings: Findings::new(rows.len(), settings, lengths)?, rows })
    }

    /// Every breach, from the top.
    pub fn breaches(&self) -> &[Breach] {
        &self.findings.breaches
    }

    /// The constraints of which these lists cannot show whether they were kept, or not in full.
    pub fn unjudged(&self) -> &[Constraint] {
        &self.findings.unjudged
    }

    /// The items that come back to a condition without having had all those that other items rotate
    /// through. The table may give them no more, as it does a filler, so it is no breach.
    pub fn slips(&self) -> Vec<Slip> {
        let Findings { design, lists, .. } = &self.findings;
        let shows_turns = lists.len() > 1 && design.choice.sample.is_none();
        let square = design.choice.square.as_ref().filter(|_| shows_turns);
        square.map_or_else(Vec::new, |square| {
            odd_items(&Items::new(square), |conditions| conditions < lists.len())
        })
    }

    /// Where these lists differ the most in a `value`, if that is too much. The copies of a row
    /// count as one. Samples differ by chance, so they are never called lopsided.
    pub fn lopsided(&self, value: impl Fn(&T) -> &str) -> Option<Lopsided> {
        let Findings { design, lists, .. } = &self.findings;
        let share = |row| (row, 1.0 / design.copies(row).max(1) as f64);
        let column = TextColumn::new("", self.rows.iter().map(value));
        lopsided::worst(design, &column, lists.len(), |list| lists[list].rows.clone().map(share))
            .filter(|_| design.choice.sample.is_none())
    }

    /// The [marks](crate::Order::marks) that the rows should have.
    pub fn marks(&self, lag: usize, value: impl Fn(&T) -> &str) -> Vec<bool> {
        let Findings { design, lists, .. } = &self.findings;
        let column = TextColumn::new("", self.rows.iter().map(value)).whole(design.match_case);
        let marks = |AuditedList { rows, passes }: &AuditedList| {
            let value = |place| column.filled(rows.start + place).map(|value| value as usize);
            order::marks(design, &rows.clone().collect_vec(), *passes, lag, value)
        };
        lists.iter().flat_map(marks).collect()
    }
}

impl Findings {
    fn new(len: usize, settings: &Settings, lengths: &[usize]) -> Result<Self, Error> {
        if lengths.iter().try_fold(0, |sum: usize, &it| sum.checked_add(it)) != Some(len) {
            return Err(Error::Conflict("the lengths of the lists do not add up to the rows"));
        }
        let design = Design::for_lists(len, settings)?;
        let lists = end_to_end(lengths.iter().copied()).into_iter();
        let lists = lists.map(|rows| AuditedList::new(&design, rows)).collect_vec();
        // A sample does not show how many rows its strata had.
        for list in lists.iter().filter(|_| settings.assignment.is_some() && !settings.samples()) {
            design.ensure_enough_to_assign(&list.units(&design))?;
        }
        let spread = design.choice.sample.as_ref().filter(|sample| sample.spreads);
        let copied =
            if settings.weights.is_some() { Constraint::Weights } else { Constraint::Repeat };
        let stratified =
            if settings.within.is_empty() { Constraint::Rotation } else { Constraint::Within };
        let judgements = [
            (Constraint::Rotation, turns::judge_rotation(&design, &lists)),
            (Constraint::Lists, turns::judge_lists(&design, &lists)),
            (Constraint::Sample, counts::judge_sample(&design, &lists)),
            // That would take telling one row from another, by more than the design's columns.
            (Constraint::Spread, spread.map(|_| Judgement::UNJUDGED)),
            (Constraint::Assignment, balance::judge_assignment(&design, &lists)),
            (stratified, balance::judge_conditions(&design, &lists, stratified)),
            (copied, counts::judge_copies(&design, &lists, copied)),
            (Constraint::Passes, counts::judge_passes(&design, &lists)),
            (Constraint::BlockOrder, blocks::judge_order(&design, &lists)),
            (Constraint::FirstBlock, blocks::judge_first(&design, &lists)),
            (Constraint::LastBlock, blocks::judge_last(&design, &lists)),
        ];
        let mut findings = Self { design, lists, breaches: Vec::new(), unjudged: Vec::new() };
        for (constraint, judgement) in judgements {
            let Some(Judgement { breaches, is_complete }) = judgement else { continue };
            if !is_complete && breaches.is_empty() && !findings.unjudged.contains(&constraint) {
                findings.unjudged.push(constraint);
            }
            findings.breaches.extend(breaches);
        }
        findings.breaches.sort_by(|one, other| one.rows.cmp(&other.rows));
        Ok(findings)
    }
}

impl<T> fmt::Debug for Audit<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit")
            .field("breaches", &self.breaches())
            .field("unjudged", &self.unjudged())
            .finish_non_exhaustive()
    }
}
