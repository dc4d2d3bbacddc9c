//! Lists of the values that are wall, or floor.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive, str::FromStr};

use super::number::number;
use crate::{ParseError, ParseErrorKind};

/// The numbers and characters that are walls, written as a list such as `1,2,-1`, `1-3` or `X,*`.
/// Letters match in the case given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls(pub(super) CellValues);

/// The numbers and characters that are floor, written as [`Walls`] are. A space alone between
/// commas, as in `., ,+`, names the blank cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor(pub(super) CellValues);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct CellValues(Vec<CellValue>);

// No item holds a NaN.
impl Eq for CellValues {}

#[derive(Clone, Debug, PartialEq)]
struct CellValue {
    text: String,
    /// What it stands for, if it is a number or a range.
    numbers: Option<RangeInclusive<f64>>,
}

impl CellValue {
    fn new(text: &str) -> Self {
        Self { text: text.into(), numbers: numbers(text) }
    }
}

impl CellValues {
    pub fn includes(&self, cell: &str) -> bool {
        let value = number(cell);
        self.0.iter().any(|item| match (&item.numbers, value) {
            (Some(numbers), Some(value)) => numbers.contains(&value),
            _ => item.text == cell,
        })
    }

    fn read(text: &str, can_name_blank: bool) -> Option<Self> {
        let mut items = Vec::new();
        for part in text.split(',') {
            if part == " " && can_name_blank {
                items.push(CellValue::new(" "));
            }
            for word in part.split(' ') {
                match numbers(word) {
                    Some(backward) if backward.is_empty() => return None,
                    Some(_) => items.push(CellValue::new(word)),
                    None => items.extend(word.matches(|_| true).map(CellValue::new)),
                }
            }
        }
        (!items.is_empty()).then_some(Self(items))
    }
}

/// One number, or a range such as `1-3` or `-2--1`.
fn numbers(word: &str) -> Option<RangeInclusive<f64>> {
    if let Some(single) = number(word) {
        return Some(single..=single);
    }
    let dash = 1 + word.get(1..)?.find('-')?;
    Some(number(&word[..dash])?..=number(&word[dash + 1..])?)
}

impl fmt::Display for CellValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<&str> = self.0.iter().map(|item| item.text.as_str()).collect();
        f.write_str(&items.join(","))
    }
}

impl FromStr for Walls {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = ParseError::new(ParseErrorKind::Walls, 0..text.len());
        CellValues::read(text, false).map(Self).ok_or(error)
    }
}

impl FromStr for Floor {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = ParseError::new(ParseErrorKind::Floor, 0..text.len());
        CellValues::read(text, true).map(Self).ok_or(error)
    }
}

impl fmt::Display for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
