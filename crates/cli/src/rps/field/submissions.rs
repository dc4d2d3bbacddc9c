//! What was handed in, valid or not, and which of it counts.

use itertools::Itertools;
use rps_core::{Entrant, Keep, Strategy, repeated_entries};

use super::{flags::FieldFlags, order, people::People};
use crate::{
    display::{plural, shorten},
    input::{Fault, Log, Row, Source, Timestamps},
    rps::{
        entrants::Field,
        wording::{list, quoted},
    },
};

/// `--keep` and `--skip-invalid` excuse no more faulty entries than this.
const MOST_EXCUSED: usize = 100_000;

pub struct Submissions<'a> {
    source: &'a Source,
    keep: Keep,
    skip_invalid: bool,
    /// Faulty entries count too, so that each has its true number. They keep only their names.
    entries: Vec<Result<Entrant, Box<str>>>,
    pub people: People,
    /// Under `--keep`, the form's timestamps. Without them, the rows are in order of time.
    pub times: Vec<Timestamps<'a>>,
    /// The faults that may yet be excused.
    pending: Vec<FaultyEntry>,
}

struct FaultyEntry {
    entry: usize,
    row_start: usize,
    fault: Fault,
}

impl<'a> Submissions<'a> {
    pub fn new(source: &'a Source, &FieldFlags { keep, skip_invalid, .. }: &FieldFlags) -> Self {
        let (entries, people, pending) = Default::default();
        Self { source, keep, skip_invalid, entries, people, times: Vec::new(), pending }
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
            log.notes.extend(self.source.skipped(self.pending.drain(..).map(|it| it.fault)));
        }
        if self.keep != Keep::All {
            self.people.check(|entry| self.name(entry), log);
        }
        let stays = self.select(log);
        self.pending.retain(|faulty| stays[faulty.entry]);
        let has_faulty_rows = !self.pending.is_empty() || self.keep == Keep::All;
        self.report_faults(log);
        if has_faulty_rows && !self.skip_invalid && !self.source.is_arguments() {
            log.offer_to_skip();
        }

        let staying = || stays.iter().positions(|&stays| stays);
        let missing = staying().filter(|&entry| self.entries[entry].is_err());
        let missing = missing.map(|entry| self.name(entry).map(String::from)).collect();
        let ids = self.people.ids(staying().filter(|&entry| self.entries[entry].is_ok()));
        let mut stays = stays.into_iter();
        let entrants = self.entries.into_iter().filter(|_| stays.next() == Some(true));
        Field { ids, missing, ..entrants.filter_map(Result::ok).collect() }
    }

    /// One for each row.
    fn report_faults(&mut self, log: &mut Log) {
        for faulty in self.pending.drain(..).dedup_by(|a, b| a.row_start == b.row_start) {
            log.check(Err(faulty.fault));
        }
    }

    /// Whether each entry stays. Of a person whose entries are all skipped, the first does.
    fn select(&self, log: &mut Log) -> Vec<bool> {
        let mut stays = vec![true; self.count()];
        let person = |entry| self.people.key(entry, self.name(entry));
        let (mut repeaters, mut left_out) = (Vec::new(), 0);
        for mut own in repeated_entries(self.count(), person) {
            let first = own[0];
            own.iter().for_each(|&entry| stays[entry] = false);
            own.retain(|&entry| !self.skip_invalid || self.entries[entry].is_ok());
            if own.len() > 1 {
                repeaters.push(own[0]);
                left_out += own.len() - 1;
                own = self.choose(&own, log).map_or(own, |kept| vec![kept]);
            }
            stays[first] = own.is_empty();
            own.iter().for_each(|&entry| stays[entry] = true);
        }
        if left_out > 0 && log.faults.is_empty() {
            let names = list(repeaters.into_iter().map(|entry| self.called(entry)));
            let entries = plural(left_out, "entry", "entries");
            log.notes.push(match self.keep {
                Keep::First => format!("--keep first leaves out {entries} by {names}"),
                Keep::Last => format!("--keep last leaves out {entries} by {names}"),
                _ => format!(
                    "{names} entered more than once, and every entry counts; \
                     --keep first or --keep last counts one for each person"
                ),
            });
        }
        stays
    }

    /// The one of a person's entries that `--keep` counts. A doubt between equal ones is no fault.
    fn choose(&self, own: &[usize], log: &mut Log) -> Option<usize> {
        let mut candidates =
            self.times.iter().flat_map(|times| order::candidates(times, self.keep, own)).sorted();
        let Some(first) = candidates.next() else { return self.keep.choose(own, |entry| entry) };
        let rival = candidates.find(|&it| self.entries[it] != self.entries[first]);
        let faults =
            rival.map(|rival| order::doubt(&self.times, [first, rival], &self.called(first)));
        faults.into_iter().flatten().for_each(|fault| log.check(Err(fault)));
        Some(first)
    }

    fn called(&self, entry: usize) -> String {
        quoted(self.name(entry).or(self.people.key(entry, None)).unwrap_or_default())
    }

    fn name(&self, entry: usize) -> Option<&str> {
        match &self.entries[entry] {
            Ok(entrant) => entrant.name(),
            Err(name) => Some(&**name).filter(|name| !name.is_empty()),
        }
    }
}
