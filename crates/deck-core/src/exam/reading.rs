//! Reading all the keys of a bank: which form they are in, and whether that is beyond doubt.

use alloc::{string::String, vec::Vec};

use itertools::{Itertools, izip};

use super::{
    fault::RowFault,
    key::{self, RightPlaces},
    key_form::KeyForm,
    row::BankRow,
};

/// Keys that fit only another form pass for slips if so many times as many rule that form out.
const KEYS_FOR_EACH_SLIP: usize = 10;

/// Every row's key, in one form.
#[derive(Clone)]
pub(super) struct Reading {
    pub form: KeyForm,
    pub keys: Vec<RightPlaces>,
    /// Whether the faults suggest that the other keys have been misread too.
    pub is_in_doubt: bool,
}

impl Reading {
    /// Reads the keys in the `given` form, or else in the one that fits the most.
    pub fn new(rows: &[BankRow], given: Option<KeyForm>, headings: &[String]) -> Self {
        let readings = KeyForm::ALL.map(|form| {
            let keys = rows.iter().map(|row| key::read(row, form, headings)).collect();
            Self { form, keys, is_in_doubt: false }
        });
        // Numbers from 0 are never guessed, as 0 and 1 may as well mean false and true.
        let may_be = |form| given.map_or(form != KeyForm::Index, |given| form == given);
        let candidates = readings.iter().filter(|reading| may_be(reading.form));
        let best = candidates.min_by_key(|reading| reading.rank(rows)).expect("a form is allowed");

        let mut reading = best.clone();
        let has_text_keys = reading.admit_text_keys(rows, &readings);
        let (misfits, fits) = (reading.count(is_misfit), reading.count(names_choices));
        reading.is_in_doubt = misfits > fits;
        for rival in readings.iter().filter(|rival| rival.form != best.form) {
            let against_rival =
                best.count_with(rival, |own, other| own.is_ok() && is_misfit(other));
            let for_rival = reading.count_with(rival, |own, other| is_misfit(own) && other.is_ok());
            let differs = reading.count_with(rival, disagree) > 0;
            reading.is_in_doubt |= differs && against_rival < KEYS_FOR_EACH_SLIP * for_rival;
            if given.is_none() {
                let fits_alike = against_rival + for_rival == 0;
                let may_be_meant = fits_alike || rival.form == KeyForm::Text && has_text_keys;
                reading.refuse_differences(rows, rival, may_be_meant);
            }
        }
        reading
    }

    /// The least is the likeliest. A true-or-false question often has a word for its key in any bank,
    /// so those count only in a tie.
    fn rank(&self, rows: &[BankRow]) -> [usize; 3] {
        let is_foreign = |key: &RightPlaces| matches!(key, Err(RowFault::NoSuchChoice(_)));
        let foreign = izip!(rows, &self.keys).filter(|(_, key)| is_foreign(key));
        let telling = foreign.filter(|(row, _)| row.filled().count() > 2);
        [telling.count(), self.count(is_foreign), self.count(Result::is_err)]
    }

    /// Reads a key such as `True` among letters as text, if no form reads it in another way.
    /// Returns whether there was any.
    fn admit_text_keys(&mut self, rows: &[BankRow], readings: &[Self; 4]) -> bool {
        let [others @ .., text] = readings;
        let mut has_any = false;
        for (number, row, key, as_text) in izip!(0.., rows, &mut self.keys, &text.keys) {
            if is_misfit(key)
                && as_text.is_ok()
                && row.written_key().is_some_and(|it| !key::looks_like(it.plain(), self.form))
                && !others.iter().any(|other| disagree(&other.keys[number], as_text))
            {
                key.clone_from(as_text);
                has_any = true;
            }
        }
        has_any
    }

    /// Makes a fault of each key that the `rival` reads in another way, if that `may_be_meant`.
    fn refuse_differences(&mut self, rows: &[BankRow], rival: &Self, may_be_meant: bool) {
        for (row, key, other) in izip!(rows, &mut self.keys, &rival.keys) {
            match (&*key, other) {
                // The key `AB` may be two letters or a blood group, whatever the other keys are.
                (Ok(one), Ok(other))
                    if one != other && (may_be_meant || one.len() > other.len()) =>
                {
                    let answers = [one, other].map(|right| {
                        right.iter().map(|&place| row.choices[place].plain()).join("; ")
                    });
                    *key = Err(RowFault::TwoReadings { forms: [self.form, rival.form], answers });
                    self.is_in_doubt = true;
                }
                (Ok(_), Err(RowFault::ChoicesAlike)) if may_be_meant => key.clone_from(other),
                _ => {}
            }
        }
    }

    fn count(&self, counts: impl Fn(&RightPlaces) -> bool) -> usize {
        self.keys.iter().filter(|key| counts(key)).count()
    }

    fn count_with(&self, rival: &Self, counts: fn(&RightPlaces, &RightPlaces) -> bool) -> usize {
        izip!(&self.keys, &rival.keys).filter(|(own, other)| counts(own, other)).count()
    }
}

fn names_choices(key: &RightPlaces) -> bool {
    key.as_ref().is_ok_and(|places| !places.is_empty())
}

/// Whether the key names no choice in the form in which it was read.
fn is_misfit(key: &RightPlaces) -> bool {
    matches!(key, Err(RowFault::NoSuchChoice(_) | RowFault::Zero))
}

fn disagree(one: &RightPlaces, other: &RightPlaces) -> bool {
    one.is_ok() && other.is_ok() && one != other
}
