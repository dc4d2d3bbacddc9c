//! Versions of an exam, with their keys.
//!
//! 1. A [`bank`] takes [rows](row) as a teacher wrote them, and keeps them as [questions](question).
//!    A [`reading`] finds the form of their [keys](key), and [`hold`] finds which choices may move.
//! 2. A [`Mixer`] chooses the questions of each version, and puts them in order.
//! 3. A [`version`] shuffles their choices. A choice carries with it whether it is right, so a
//!    printed key is only ever read off the printed choices.

mod bank;
mod fault;
mod hold;
mod key;
mod key_form;
mod label;
mod mark;
mod maxima;
mod own_labels;
mod phrases;
mod question;
mod reading;
mod row;
mod text;
mod version;

use rand::Rng;

pub use self::{
    bank::{Bank, BankReader},
    fault::{BankError, RowFault},
    key_form::KeyForm,
    mark::Mark,
    maxima::MAX_CHOICES,
    question::Question,
    row::BankRow,
    text::MarkedText,
    version::{PrintedQuestion, Version},
};
use crate::{Error, Mixer, seeded};

/// How the versions of an exam are made from the lists of a [`Mixer`].
///
/// ```
/// use deck_core::{Bank, BankRow, Exam, Mix, seeded};
///
/// let rows = vec![
///     BankRow::new("Which is a noble gas?", &["Iron", "Neon", "None of the above"], "B"),
///     BankRow::new("Which are metals?", &["Tin", "Argon", "Zinc"], "A,C"),
///     BankRow::new("Name a halogen.", &[], "Chlorine, for one"),
/// ];
/// let bank = Bank::new(rows, None)?;
/// let mixer = Mix::from_iter(bank.questions()).sample(2).mixer()?;
/// for version in Exam::new().even_key().versions(&mixer, |row| row, &mut seeded(1)).take(4) {
///     for printed in version?.questions() {
///         println!("{} {:?}", printed.question().text(), Vec::from_iter(printed.choices()));
///         println!("key: {}", String::from_iter(printed.key()));
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Exam {
    evens_key: bool,
    keeps_order: bool,
}

impl Exam {
    /// Questions come in the mixer's order, and each one's choices are shuffled uniformly.
    pub const fn new() -> Self {
        Self { evens_key: false, keeps_order: false }
    }

    /// Deals the place of the right choice. Among a version's questions that have one right choice,
    /// and the same places for it to go to, each place comes equally often, within 1. Any one
    /// question's choices are still shuffled uniformly.
    #[must_use]
    pub const fn even_key(mut self) -> Self {
        self.evens_key = true;
        self
    }

    /// Puts the chosen questions back in the bank's order, whatever rules the mixer has. Those on
    /// one passage stay together, where the first of them stood.
    #[must_use]
    pub const fn keep_order(mut self) -> Self {
        self.keeps_order = true;
        self
    }

    /// Draws version after version without end, as `parlor exam` does. `question` gives the one in
    /// each of the mixer's rows.
    ///
    /// If there are passages, give the mix [`together`](crate::Mix::together) with
    /// [`Question::passage`] to keep each whole, and [`sample_by_rows`](crate::Mix::sample_by_rows)
    /// to make the versions equally long. The errors are those of [`Mixer::draw`].
    pub fn versions<'a, T, R: Rng + ?Sized>(
        self,
        mixer: &'a Mixer<T>,
        question: impl Fn(&'a T) -> &'a Question,
        rng: &mut R,
    ) -> impl Iterator<Item = Result<Version<'a>, Error>> {
        // The choices have a generator of their own, so they have no say in the later questions.
        let mut choice_rng = seeded(rng.next_u64());
        mixer.orders(rng).map(move |order| {
            let order = order?;
            let fairness = order.fairness();
            let mut version = Version::new(order.into_iter().map(&question), fairness);
            if self.keeps_order {
                version.restore_order();
            }
            version.shuffle_choices(&mut choice_rng);
            if self.evens_key {
                version.deal_right_choices(&mut choice_rng);
            }
            Ok(version)
        })
    }
}
