use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{Error, Impossible, Shuffler};

/// A list in which neighbours must differ in some respects: a playlist, trials, questions.
///
/// ```
/// use deck_core::Mix;
///
/// let songs = vec![("So What", "Davis"), ("Blue in Green", "Davis"), ("Naima", "Coltrane")];
/// let shuffler = Mix::new(songs).apart("artist", |song| song.1).shuffler()?;
/// assert_eq!(shuffler.shuffle(&mut rand::rng())?[1].0, "Naima");
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mix<T> {
    rows: Vec<T>,
    columns: Vec<Column>,
}

#[derive(Clone, Debug)]
struct Column {
    name: String,
    /// Each distinct value, as it was first spelt.
    values: Vec<String>,
    /// Each row's place in `values`, or `None` for a joker.
    labels: Vec<Option<u32>>,
}

impl<T> Mix<T> {
    /// A list with nothing yet to keep apart.
    pub const fn new(rows: Vec<T>) -> Self {
        Self { rows, columns: Vec::new() }
    }

    /// Makes neighbours differ in `value`, which error messages call `name`.
    ///
    /// Case does not matter, nor white space at the ends, nor its kind and amount within. An empty
    /// value is a joker: it differs from everything.
    #[must_use]
    pub fn apart(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        let (mut known, mut values) = (BTreeMap::new(), Vec::new());
        let mut label = |text: &str| {
            // Upper case first, so that ß meets SS.
            let key = text.split_whitespace().join(" ").to_uppercase().to_lowercase();
            *known.entry(key).or_insert_with(|| {
                values.push(text.to_owned());
                values.len() as u32 - 1
            })
        };
        let texts = self.rows.iter().map(|row| value(row).trim());
        let labels = texts.map(|text| (!text.is_empty()).then(|| label(text))).collect();
        self.columns.push(Column { name: name.to_owned(), values, labels });
        self
    }

    /// Prepares to shuffle the rows.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyItems`] or [`Error::Impossible`].
    pub fn shuffler(self) -> Result<Shuffler<T>, Error> {
        let (columns, total) = (&self.columns, self.rows.len());
        let may_touch = |a: usize, b: usize| {
            columns
                .iter()
                .all(|Column { labels, .. }| labels[a].is_none() || labels[a] != labels[b])
        };
        let majority = |column: &Column| {
            let share =
                |label| format!("have {:.60} \"{:.60}\"", column.name, column.value(Some(label)));
            Impossible::majority(column.labels.iter().copied(), "rows", share)
        };
        let name =
            |row: usize| columns.iter().map(|column| column.value(column.labels[row])).join("/");
        Shuffler::explained(self.rows, may_touch, |obstacle| {
            columns
                .iter()
                .find_map(majority)
                .unwrap_or_else(|| Impossible::new(obstacle, total, "rows", name))
        })
    }
}

impl Column {
    fn value(&self, label: Option<u32>) -> &str {
        label.map_or("", |label| &self.values[label as usize])
    }
}
