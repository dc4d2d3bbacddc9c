//! What was handed in, valid or not, and which of it counts.

use itertools::{Itertools, izip};
use rps_core::{Entrant, Keep, Strategy};

use super::{Field, people::People};
use crate::{
    display::{plural, shorten},
    input::{Fault, Log, Row, Source},
    rps::who,
};

/// `--keep` and `--skip-invalid` excuse no more faulty entries than this.
const MOST_EXCUSED: usize = 100_000;

/// So many of those that `--skip-invalid` leaves out are listed. The rest are counted.
const MOST_LISTED: usize = 200;

pub struct Submissions<'a> {
    source: &'a Source,
    keep: Keep,
    skip_invalid: bool,
    /// Faulty entries count too, so that each has its true number. They keep only their names.
    entries: Vec<Result<Entrant, Box<str>>>,
    pub people: People,
    /// The faults that may yet be excused.
    pending: Vec<FaultyEntry>,
}

struct FaultyEntry {
    entry: usize,
    row_start: usize,
    fault: Fault,
}

impl<'a> Submissions<'a> {
    pub fn new(source: &'a Source, keep: Keep, skip_invalid: bool, people: People) -> Self {
        Self { source, keep, skip_invalid, entries: Vec::new(), people, pending: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Adds an entry of `row`, where an empty `name` is none.
    pub fn push(&mut self, row: &Row<'_>, name: &str, strategy: Result<Strategy, Fault>) {
        match strategy {
            Ok(strategy) if name.is_empty() => self.entries.push(Ok(Entrant::new(strategy))),
            Ok(strategy) => self.entries.push(Ok(Entrant::named(name, strategy))),
            Err(mut fault) => {
                let number = self.count() + 1;
                let who = if name.is_empty() { "" } else { &format!(" ({})", shorten(name, 40)) };
                fault.message = format!("entry {number}{who}: {}", fault.message);
                self.reject(row, name, if number == 1 { fault.perhaps_a_title() } else { fault });
            }
        }
    }

    /// Adds an entry of `row` that has this `fault`.
    pub fn reject(&mut self, row: &Row<'_>, name: &str, fault: Fault) {
        self.pending.push(FaultyEntry { entry: self.count(), row_start: row.span.start, fault });
        self.entries.push(Err(name.into()));
    }

    /// Reports the faults that nothing can excuse any more, so that they do not pile up.
    pub fn end_row(&mut self, log: &mut Log) {
        let may_be_excused = self.keep != Keep::All || self.skip_invalid;
        let most = if may_be_excused && log.faults.is_empty() { MOST_EXCUSED } else { 0 };
        if self.pending.len() > most {
            if most > 0 {
                log.notes.push(format!("the limit for faulty entries to leave out is {most}"));
            }
            self.report_faults(log);
        }
    }

    /// The entrants that count. A faulty entry that would count is reported.
    pub fn into_field(mut self, log: &mut Log) -> Field {
        if self.skip_invalid {
            self.list_skipped(log);
        }
        let (stays, note) = self.select();
        self.pending.retain(|faulty| stays[faulty.entry]);
        self.report_faults(log);
        if log.faults.is_empty() {
            log.notes.extend(note);
            let entries = (0..self.count()).filter(|&entry| !self.is_skipped(entry));
            self.people.note_doubts(entries, |entry| self.name(entry), log);
        } else if !self.skip_invalid && !self.source.is_arguments() {
            mention_skipping(log);
        }

        let missing = self.missing();
        let counted = (0..self.count()).filter(|&at| stays[at] && self.entries[at].is_ok());
        let ids = self.people.ids(counted);
        let mut stays = stays.into_iter();
        self.entries.retain(|_| stays.next() == Some(true));
        let mut entrants: Vec<_> = self.entries.into_iter().filter_map(Result::ok).collect();
        entrants.shrink_to_fit();
        Field { entrants, ids, missing }
    }

    /// The names of the people all of whose entries are skipped.
    fn missing(&self) -> Vec<Option<String>> {
        let skipped = (0..self.count()).filter(|&entry| self.is_skipped(entry)).collect_vec();
        if skipped.is_empty() {
            return Vec::new();
        }
        // With the skipped entries put last, such a person is one whose first entry is among them.
        let is_first = Keep::First.select(self.count() + skipped.len(), |at| {
            match at.checked_sub(self.count()) {
                None => self.person(at),
                Some(at) => self.people.key(skipped[at], self.name(skipped[at])),
            }
        });
        let missing = izip!(skipped, &is_first[self.count()..]).filter(|&(_, &is_first)| is_first);
        missing.map(|(entry, _)| self.name(entry).map(String::from)).collect()
    }

    /// One for each row.
    fn report_faults(&mut self, log: &mut Log) {
        for faulty in self.pending.drain(..).dedup_by(|a, b| a.row_start == b.row_start) {
            log.check(Err(faulty.fault));
        }
    }

    fn list_skipped(&mut self, log: &mut Log) {
        let skipped = std::mem::take(&mut self.pending);
        for FaultyEntry { fault, .. } in skipped.iter().take(MOST_LISTED) {
            let line = self.source.line(fault.span.start);
            log.notes.push(format!("--skip-invalid leaves out {line}: {}", fault.message));
        }
        if let more @ 1.. = skipped.len().saturating_sub(MOST_LISTED) {
            log.notes.push(format!("--skip-invalid leaves out {more} more"));
        }
    }

    /// Whether each entry counts, and what the user should know if anyone has several.
    fn select(&self) -> (Vec<bool>, Option<String>) {
        let select = |keep: Keep| keep.select(self.count(), |entry| self.person(entry));
        let is_first = select(Keep::First);
        let left_out = is_first.iter().filter(|&&is_first| !is_first).count();
        if left_out == 0 {
            return (is_first, None);
        }
        let is_last = select(Keep::Last);
        let repeated = izip!(&is_first, &is_last).positions(|(&first, &last)| first && !last);
        let names = repeated.filter_map(|entry| self.name(entry).or(self.person(entry)));
        let names = who::list(names.collect_vec().into_iter().map(who::quoted));

        let left_out = plural(left_out, "entry", "entries");
        let leaves_out = |which| Some(format!("--keep {which} leaves out {left_out} by {names}"));
        match self.keep {
            Keep::First => (is_first, leaves_out("first")),
            Keep::Last => (is_last, leaves_out("last")),
            _ => {
                let note = format!(
                    "{names} entered more than once, and every entry counts; \
                     --keep first or --keep last counts one for each person"
                );
                (vec![true; self.count()], Some(note))
            }
        }
    }

    fn name(&self, entry: usize) -> Option<&str> {
        match &self.entries[entry] {
            Ok(entrant) => entrant.name(),
            Err(name) => Some(&**name).filter(|name| !name.is_empty()),
        }
    }

    /// An entry that is skipped is nobody's, so that it displaces no valid one.
    fn person(&self, entry: usize) -> Option<&str> {
        self.people.key(entry, self.name(entry)).filter(|_| !self.is_skipped(entry))
    }

    fn is_skipped(&self, entry: usize) -> bool {
        self.skip_invalid && self.entries[entry].is_err()
    }
}

fn mention_skipping(log: &mut Log) {
    const SKIP: &str = "--skip-invalid leaves out such rows, and lists them";
    if let Some(Fault { help, .. }) = log.faults.last_mut() {
        *help = Some(help.take().map_or(SKIP.into(), |help| format!("{help}; {SKIP}")));
    }
}
