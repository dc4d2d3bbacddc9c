//! Stating which rows a list gets.

use alloc::{borrow::ToOwned, vec::Vec};

use super::Mix;
use crate::list::column::TextColumn;

/// # Choosing the rows
impl<T> Mix<T> {
    /// Rotates items through their conditions by a Latin square, so that each list has each item
    /// once. The table has a row for each `item` in each `condition`.
    ///
    /// Of the items that have the same k conditions, item i is in condition (i + l) mod k in list l.
    /// All three count from 0, items and conditions in order of first appearance. An item with one
    /// row, or a row with no item or no condition, is a filler and is in every list.
    #[must_use]
    pub fn rotate(self, item: impl Fn(&T) -> &str, condition: impl Fn(&T) -> &str) -> Self {
        self.rotate_combined(|row| [item(row)].into(), |row| [condition(row)].into())
    }

    /// As [`Mix::rotate`], where an item or a condition is a combination of several values, as in a
    /// 2 × 2 design. A row lacks either only if all of its values for it are empty.
    #[must_use]
    pub fn rotate_combined(
        mut self,
        item: impl Fn(&T) -> Vec<&str>,
        condition: impl Fn(&T) -> Vec<&str>,
    ) -> Self {
        let items = TextColumn::from_lists("item", self.rows.iter().map(item));
        let conditions = TextColumn::from_lists("condition", self.rows.iter().map(condition));
        self.settings.rotation = Some([items, conditions]);
        self
    }

    /// Takes each row's `value` for the list that it is in. The lists take turns, as they are `named`,
    /// or in order of first appearance if none is. A row whose value is empty, or is not among those
    /// named, is in every list. It cannot be combined with a [rotation](Self::rotate).
    #[must_use]
    pub fn lists(mut self, name: &str, named: &[&str], value: impl Fn(&T) -> &str) -> Self {
        let named = named.iter().map(|&list| list.to_owned()).collect();
        self.settings.lists = Some((self.column(name, value), named));
        self
    }

    /// Draws this many `rows` at random for each list. If a sample proves to have no valid order,
    /// another is drawn. The conditions of a [rotation](Self::rotate) are sampled evenly, within 1.
    #[must_use]
    pub fn sample(mut self, rows: usize) -> Self {
        self.settings.sample = Some((rows, None));
        self
    }

    /// As [`Mix::sample`], but this many `rows` for each `value`, the empty one too.
    #[must_use]
    pub fn sample_each(mut self, name: &str, rows: usize, value: impl Fn(&T) -> &str) -> Self {
        self.settings.sample = Some((rows, Some(self.column(name, value))));
        self
    }

    /// Draws this many `rows`, which may be 0, of those whose `value` is `only`. It overrides
    /// [`Mix::sample_each`]; without that, the values that have no quota are kept whole.
    #[must_use]
    pub fn quota(
        mut self,
        name: &str,
        only: &str,
        rows: usize,
        value: impl Fn(&T) -> &str,
    ) -> Self {
        self.settings.quotas.push((rows, self.column(name, value), only.to_owned()));
        self
    }

    /// Has each list sample the rows that the lists before it have used least. Two rows of one
    /// stratum are then always used equally often, within 1.
    #[must_use]
    pub const fn spread(mut self) -> Self {
        self.settings.spreads = true;
        self
    }

    /// Counts a sample's size in rows, even where some stay [together](Self::together), so that all
    /// lists are equally long. Such rows are still taken all or none, and are passed over where the
    /// size could not be met with them, which loosens what [`Mix::spread`] promises.
    #[must_use]
    pub const fn sample_by_rows(mut self) -> Self {
        self.settings.samples_rows = true;
        self
    }

    /// Deals these `values` to the rows at random, as a new column that messages call `name`.
    /// [`Order::assigned`](crate::Order::assigned) gives them.
    ///
    /// A value's share is the number of times that it is given, so `["drug", "drug", "placebo"]`
    /// allocates 2 to 1. That is each row's chance of it, and its count in a list is that share of
    /// the rows, rounded up or down. The same holds in each stratum: those of [`Mix::within`], parted
    /// by the rotated condition, and then by the number of rows that stay together.
    ///
    /// If k values are given and the lists have the same rows, each row gets each of them once in k
    /// lists, and for k > 2 its companions change. Copies of a row, and rows that stay together,
    /// share a value and count as one.
    ///
    /// ```
    /// use deck_core::{Mix, seeded};
    ///
    /// let sites = vec!["north", "north", "south", "south"];
    /// let mix = Mix::new(sites).assign("arm", &["drug", "placebo"]).within("site", |it| it);
    /// let mixer = mix.mixer()?;
    /// let order = mixer.draw(&mut seeded(1))?;
    /// let mut arms = Vec::from_iter(order.iter().map(|it| **it).zip(order.assigned().unwrap()));
    /// arms.sort();
    /// assert_eq!(arms, [("north", 0), ("north", 1), ("south", 0), ("south", 1)]);
    /// # Ok::<(), deck_core::Error>(())
    /// ```
    #[must_use]
    pub fn assign(mut self, name: &str, values: &[&str]) -> Self {
        self.settings.assignment = Some(TextColumn::to_be_assigned(name, values));
        self
    }

    /// Says which `value` each row was [assigned](Self::assign), for judging lists as they stand.
    #[must_use]
    pub fn assigned(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.settings.assigned = Some(self.column(name, value));
        self
    }

    /// Keeps a [rotation](Self::rotate) and an [assignment](Self::assign) even among the rows that
    /// share a `value`. A further call parts each of those strata again. An item's rows must agree,
    /// unless the value follows from their condition and there is an assignment.
    #[must_use]
    pub fn within(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.settings.within.push(self.column(name, value));
        self
    }

    /// Has each row stand as many times as its `weight`. One of weight 0 is not even sampled.
    #[must_use]
    pub fn weights(mut self, weight: impl Fn(&T) -> usize) -> Self {
        self.settings.weights = Some(self.rows.iter().map(weight).collect());
        self
    }

    /// Has each row stand `times` times its weight in its block and pass.
    #[must_use]
    pub const fn repeat(mut self, times: usize) -> Self {
        self.settings.repeat = times;
        self
    }
}
