//! Plain rejection sampling (von Neumann, 1951): a Fisher–Yates shuffle that starts again at the
//! first row that breaks a rule. It is exact, and quick where the rules are loose.

mod of_classes;
mod of_units;

pub(crate) use self::{of_classes::ClassRejection, of_units::UnitRejection};
