//! Which of a person's entries is the first or the last, by a form's own timestamps.

use std::cmp::Reverse;

use chrono::NaiveDateTime;
use itertools::Itertools;
use rps_core::Keep;

use crate::input::{Fault, Reading, Sorting, Timestamps};

/// Those of a person's `entries` that may be the one to keep. Several are a doubt.
pub fn candidates(stamps: &Timestamps<'_>, keep: Keep, entries: &[usize]) -> Vec<usize> {
    let own = stamps.read(entries.iter().copied());
    let mut found = own.iter().flat_map(|it| extremes(keep, entries, &it.times));
    if let Ok(entry) = found.all_equal_value() {
        return vec![entry];
    }
    // Other rows may show where the month stands, and which way the file is sorted.
    let found = stamps.read_all().iter().flat_map(|Reading { times, sorting }| {
        let tied = extremes(keep, entries, &entries.iter().map(|&it| times[it]).collect_vec());
        // A row without a time was added by hand, perhaps at the end of a file that runs backwards.
        let are_timed = tied.iter().all(|&entry| times[entry].is_some());
        let by_place = match sorting {
            Sorting::OldestFirst => keep.choose(&tied, |entry| entry),
            Sorting::NewestFirst if are_timed => keep.choose(&tied, Reverse),
            _ => None,
        };
        by_place.map_or(tied, |entry| vec![entry])
    });
    found.sorted().dedup().collect()
}

/// Those of the `entries` that have the one of their `times` to `keep`, or have no time.
fn extremes(keep: Keep, entries: &[usize], times: &[Option<NaiveDateTime>]) -> Vec<usize> {
    let timed = times.iter().positions(Option::is_some).collect_vec();
    let kept = keep.choose(&timed, |at| times[at]).and_then(|at| times[at]);
    times.iter().positions(|&time| time.is_none() || time == kept).map(|at| entries[at]).collect()
}

/// The faults that show two entries by this `person` whose order is in doubt.
pub fn doubt(columns: &[Timestamps<'_>], [one, other]: [usize; 2], person: &str) -> [Fault; 2] {
    let stamps = &columns[0];
    let (why, remedy) = match stamps.read([one, other])[0].times[..] {
        _ if columns.len() > 1 => {
            ("there are several columns of times", "head the column that counts `Timestamp`")
        }
        [Some(one), Some(other)] if one == other => {
            ("their times are equal", "sort the rows by time")
        }
        [Some(_), Some(_)] => {
            ("the dates could have the day or the month first", "write the dates as in 2026-03-24")
        }
        _ => (
            "one of them has no date and time that can be read",
            "delete this column if the top row is the oldest",
        ),
    };
    let first =
        format!("cannot tell if this entry by {person} came before or after the next one shown");
    let second = format!("cannot tell which of the two entries by {person} is later: {why}");
    let help = format!("delete the row that should not count, or {remedy}");
    [Fault::new(stamps.place(one), first), Fault::new(stamps.place(other), second).help(help)]
}
