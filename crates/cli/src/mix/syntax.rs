//! The values that the flags of `mix` take.

use std::{borrow::Cow, iter};

use clap::builder::RangedU64ValueParser;
use deck_core::{MAX_ROWS, MAX_UNEQUAL_SHARES};
use itertools::Itertools;

/// A column, perhaps with a value, and a number.
pub type ColumnAndSize = (String, usize);

pub fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

fn number(text: &str, least: usize) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=MAX_ROWS).contains(number));
    number.ok_or_else(|| format!("expected a number from {least} to {MAX_ROWS}, not `{text}`"))
}

/// `COLUMN=N`.
pub fn sized(text: &str) -> Result<ColumnAndSize, String> {
    let (column, size) = text.rsplit_once('=').ok_or("expected a column and a number: kind=3")?;
    Ok((column.to_owned(), number(size, 1)?))
}

/// `COLUMN:VALUE=N`.
pub fn lead_in(text: &str) -> Result<ColumnAndSize, String> {
    match text.rsplit_once('=') {
        Some((target, _)) if target.contains(':') => sized(text),
        _ => Err("expected a column, a value and a number: kind:standard=5".into()),
    }
}

/// `COLUMN=LAG:COUNT`.
pub fn n_back(text: &str) -> Result<(String, usize, usize), String> {
    let expected = "expected a column, a lag and a count: letter=2:30";
    let (column, numbers) = text.rsplit_once('=').ok_or(expected)?;
    let (lag, count) = numbers.split_once(':').ok_or(expected)?;
    Ok((column.to_owned(), number(lag, 1)?, number(count, 0)?))
}

/// `K`, `COLUMN=K` or `COLUMN:VALUE=K`.
pub fn sample(text: &str) -> Result<(Option<String>, usize), String> {
    match text.rsplit_once('=') {
        Some((target, size)) => {
            let least = usize::from(!target.contains(':'));
            Ok((Some(target.to_owned()), number(size, least)?))
        }
        None => Ok((None, number(text, 1)?)),
    }
}

/// `ITEM=CONDITION`.
pub fn rotation(text: &str) -> Result<(String, String), &'static str> {
    both_sides(text).ok_or("expected the columns of the items and their conditions: item=condition")
}

/// `NAME=A,B,…` or `NAME=K`.
pub fn assignment(text: &str) -> Result<(String, Vec<String>), String> {
    let expected = "expected a heading, and several values or their number: arm=drug,placebo or \
                    team=4, or arm=drug,drug,placebo for a ratio of 2 to 1";
    let (name, values) = both_sides(text).ok_or(expected)?;
    let values = match values.trim().parse::<i128>() {
        Ok(_) => (1..=number(&values, 1)?).map(|value| value.to_string()).collect_vec(),
        Err(_) if values.contains(',') => {
            values.split(',').map(|it| it.trim().to_owned()).collect()
        }
        Err(_) => return Err(expected.into()),
    };
    let name = heading(&name)?;
    let shares = values.iter().map(|value| with_share(value).unwrap_or((value, 1.0))).collect_vec();
    // In `chr:1,chr:2`, the numbers are what tells the values apart.
    if values.iter().any(|it| with_share(it).is_some()) && shares.iter().map(|it| it.0).all_unique()
    {
        let are_whole = shares.iter().all(|(_, share)| share.fract() == 0.0);
        let repeated =
            shares.into_iter().flat_map(|(value, share)| iter::repeat_n(value, share as usize));
        let repeated = repeated.take(MAX_UNEQUAL_SHARES + 1).map(String::from).collect_vec();
        let example = match repeated.len() {
            2..=MAX_UNEQUAL_SHARES if are_whole => assignment_as_typed(&(name, repeated)),
            _ => "arm=drug,drug,placebo for 2 to 1".into(),
        };
        return Err(format!(
            "a ratio is given by repeating values, as in --assign {example}. If the numbers are \
             part of the values, give each value twice"
        ));
    }
    Ok((name, values))
}

/// The two parts of `drug:2` or `drug=67%`. A time such as `9:30` has none.
fn with_share(value: &str) -> Option<(&str, f64)> {
    let (name, share) = value.trim_end_matches('%').rsplit_once([':', '=', '*'])?;
    let is_a_time = share.len() == 2 && name.ends_with(|it: char| it.is_ascii_digit());
    Some((name.trim(), share.trim().parse().ok()?)).filter(|_| !is_a_time)
}

/// What [`assignment`] reads, as a shell takes it.
pub fn assignment_as_typed((name, values): &(String, Vec<String>)) -> String {
    if values.iter().zip(1..).all(|(value, number): (_, usize)| *value == number.to_string()) {
        return format!("{}={}", quote(name), values.len());
    }
    format!("{}={}", quote(name), values.iter().map(|value| quote(value)).join(","))
}

/// That of a column which is to be added.
pub fn heading(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|it| !it.is_empty()).ok_or("expected a heading")
}

/// `COLUMN=TEXT`.
pub fn separated(text: &str) -> Result<(String, String), &'static str> {
    both_sides(text).ok_or("expected a column and what separates its values: 'artist=;'")
}

fn both_sides(text: &str) -> Option<(String, String)> {
    let (left, right) = text.split_once('=').filter(|(_, right)| !right.is_empty())?;
    Some((left.to_owned(), right.to_owned()))
}

/// `word` as a shell takes it.
pub fn quote(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or(word.into())
}
