//! Judging how lists were chosen and grouped, as far as they can show it.

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, ops::Range};

use itertools::Itertools;

use super::{
    blocks,
    breach::{Breach, Broken},
    counts, turns,
};
use crate::{
    Error,
    list::{
        column::{Column, TextColumn, ValueId},
        end_to_end,
    },
    mix::{
        choose::{Items, Slip, strays},
        design::Design,
        drawn,
        lopsided::{self, Lopsided},
        settings::Settings,
    },
};

/// Lists as they stand, judged by the settings that are said to have made them. Rows count from 0
/// through all the lists.
///
/// ```
/// use deck_core::{Broken, Mix};
///
/// let lists = vec![("cat", "prime"), ("elm", "control"), ("cat", "control"), ("cat", "prime")];
/// let audit = Mix::new(lists).rotate(|row| row.0, |row| row.1).audit(&[2, 2])?;
/// let breach = audit.breaches().iter().find(|breach| breach.value() == "cat").unwrap();
/// assert_eq!((breach.broken(), breach.rows()), (Broken::Rotation, &[2, 3][..]));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Audit<T> {
    rows: Vec<T>,
    findings: Findings,
}

/// All of an [`Audit`] that does not depend on the type of its rows.
#[derive(Clone)]
pub(super) struct Findings {
    pub design: Design,
    pub lists: Vec<StandingList>,
    pub breaches: Vec<Breach>,
    pub unjudged: Vec<Broken>,
}

#[derive(Clone)]
pub(super) struct StandingList {
    pub rows: Range<usize>,
    /// All of the design's, or else 1.
    pub passes: usize,
}

/// The breaches of one setting, and whether the lists can show all that it asks.
pub(super) struct Judgement {
    pub breaches: Vec<Breach>,
    pub is_complete: bool,
}

impl<T> Audit<T> {
    pub(crate) fn new(rows: Vec<T>, settings: &Settings, lengths: &[usize]) -> Result<Self, Error> {
        Ok(Self { findings: Findings::new(rows.len(), settings, lengths)?, rows })
    }

    /// Every breach, from the top.
    pub fn breaches(&self) -> &[Breach] {
        &self.findings.breaches
    }

    /// The settings of which these lists cannot show whether they were kept, or not in full.
    pub fn unjudged(&self) -> &[Broken] {
        &self.findings.unjudged
    }

    /// The items that have one condition in every list, while other items rotate through it. Each
    /// could be a filler, so it is no breach.
    pub fn slips(&self) -> Vec<Slip> {
        let Findings { design, lists, .. } = &self.findings;
        let is_told = lists.len() > 1 && design.choice.sample.is_none();
        let square = design.choice.square.as_ref().filter(|_| is_told);
        square.map_or_else(Vec::new, |square| strays(square, &Items::new(square), 1))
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
        let marks = |StandingList { rows, passes }: &StandingList| {
            let value = |place| column.filled(rows.start + place).map(|value| value as usize);
            drawn::marks(design, &rows.clone().collect_vec(), *passes, lag, value)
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
        let list = |rows: Range<usize>| {
            let passes = if design.is_in_passes(rows.clone()) { design.passes } else { 1 };
            StandingList { rows, passes }
        };
        let lists = end_to_end(lengths.iter().copied()).into_iter().map(list).collect_vec();
        let spread = design.choice.sample.as_ref().filter(|sample| sample.spreads);
        let copied = if settings.weights.is_some() { Broken::Weights } else { Broken::Repeat };
        let judgements = [
            (Broken::Rotation, turns::of_rotation(&design, &lists)),
            (Broken::Lists, turns::of_lists(&design, &lists)),
            (Broken::Sample, counts::of_sample(&design, &lists)),
            // That would take telling one row from another, by more than the design's columns.
            (Broken::Spread, spread.map(|_| Judgement::NONE)),
            (Broken::Assignment, counts::of_assignment(&design, &lists)),
            (Broken::Within, counts::of_rotation_within(&design, &lists)),
            (copied, counts::of_copies(&design, &lists)),
            (Broken::Passes, counts::of_passes(&design, &lists)),
            (Broken::BlockOrder, blocks::of_order(&design, &lists)),
            (Broken::FirstBlock, blocks::of_first(&design, &lists)),
            (Broken::LastBlock, blocks::of_last(&design, &lists)),
        ];
        let mut findings = Self { design, lists, breaches: Vec::new(), unjudged: Vec::new() };
        for (broken, judgement) in judgements {
            let Some(Judgement { breaches, is_complete }) = judgement else { continue };
            findings.unjudged.extend((!is_complete && breaches.is_empty()).then_some(broken));
            findings.breaches.extend(breaches.into_iter().map(|it| Breach { broken, ..it }));
        }
        findings.breaches.sort_by(|one, other| one.rows.cmp(&other.rows));
        Ok(findings)
    }
}

impl Judgement {
    pub const NONE: Self = Self { breaches: Vec::new(), is_complete: false };
}

/// A breach by one or two `rows`. Which setting it breaks is filled in with its [`Judgement`].
pub(super) fn at_rows(rows: &[usize], about: Option<(&Column, ValueId)>, reason: String) -> Breach {
    let (column, value) = about.map(|(it, value)| (it.name.clone(), it.text(value).into())).unzip();
    Breach {
        rows: rows.iter().copied().sorted().dedup().collect(),
        is_stretch: false,
        broken: Broken::Blocks,
        column: column.unwrap_or_default(),
        value: value.unwrap_or_default(),
        limit: None,
        reason,
    }
}

/// The same by all of some `rows`.
pub(super) fn in_rows(
    rows: &Range<usize>,
    about: Option<(&Column, ValueId)>,
    reason: String,
) -> Breach {
    let ends = if rows.is_empty() { vec![] } else { vec![rows.start, rows.end - 1] };
    Breach { is_stretch: true, ..at_rows(&ends, about, reason) }
}

impl<T> fmt::Debug for Audit<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit")
            .field("breaches", &self.breaches())
            .field("unjudged", &self.unjudged())
            .finish_non_exhaustive()
    }
}
