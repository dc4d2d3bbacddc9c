//! The report of a count, for `deck count` and `mix --count`.

use std::io::{self, Write};

use deck_core::{Count, Error};
use serde::Serialize;

use crate::output::{Output, Report, Tabular, Value};

/// Numbers with more digits than this are written with an exponent.
const MOST_DIGITS: i32 = 6;

#[derive(Default, Serialize)]
pub struct Counted {
    exact: bool,
    orders: Option<String>,
    log10: Option<f64>,
    log10_interval: Option<(f64, f64)>,
    log10_odds: Option<f64>,
}

impl Counted {
    /// What is impossible has a count too, of 0, to print before the error gives the reason.
    pub fn new(outcome: &Result<Count, Error>) -> Result<Self, Error> {
        match outcome {
            Ok(count) => Ok(Self {
                exact: count.exact().is_some(),
                orders: count.exact().map(str::to_owned),
                log10: Some(count.log10()),
                log10_interval: Some(count.interval().into_inner())
                    .filter(|(low, _)| count.exact().is_none() && low.is_finite()),
                log10_odds: Some(count.log10_odds()),
            }),
            Err(Error::Impossible(_)) => {
                Ok(Self { exact: true, orders: Some("0".to_owned()), ..Self::default() })
            }
            Err(error) => Err(error.clone()),
        }
    }

    /// The text, in which the orders that count are `called` superb or valid.
    pub fn write(&self, called: &str, out: &mut Output) -> io::Result<()> {
        let orders = match (&self.orders, self.log10.map(power_of_ten), self.log10_interval) {
            (None, Some(orders), Some((low, high))) => {
                let [low, high] = [low, high].map(power_of_ten);
                format!("about {orders} (95% interval: {low} to {high})")
            }
            (None, Some(orders), None) => {
                format!("perhaps {orders} (no interval: the list is too long and tight for one)")
            }
            (exact, ..) => exact.clone().unwrap_or_default(),
        };
        writeln!(out, "{called} orders: {orders}")?;
        if let Some(odds) = self.log10_odds {
            writeln!(out, "odds by chance: 1 in {}", power_of_ten(odds))?;
        }
        Ok(())
    }
}

impl Report for Counted {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        self.write("superb", out)
    }
}

impl Tabular for Counted {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let (low, high) = self.log10_interval.unzip();
        let logarithms = [self.log10, low, high, self.log10_odds];
        let mut cells = vec![self.exact.to_string(), self.orders.clone().unwrap_or_default()];
        cells.extend(logarithms.map(|number| number.map(|it| it.to_string()).unwrap_or_default()));
        let header = ["exact", "orders", "log10", "log10_low", "log10_high", "log10_odds"];
        out.csv(&header, [cells.into_iter().map(Value::text).collect()].into_iter())
    }
}

/// 10 to the power of `log10`, to three digits. It may be far past what `f64` holds.
fn power_of_ten(log10: f64) -> String {
    let mut exponent = log10 as i32;
    let mut hundredths = (10_f64.powf(log10.fract()) * 100.0).round();
    if hundredths >= 1_000.0 {
        hundredths /= 10.0;
        exponent += 1;
    }
    match exponent {
        ..MOST_DIGITS => (hundredths * 10_f64.powi(exponent) / 100.0).to_string(),
        _ => format!("{:.2}e{exponent}", hundredths / 100.0),
    }
}

#[test]
fn powers_of_ten_have_three_digits() {
    let shown = [1.0, 3.268, 11.26, 999.9, 12_336.0, 9.999e9, 5.87e59]
        .map(|number: f64| power_of_ten(number.log10()));
    assert_eq!(shown, ["1", "3.27", "11.3", "1000", "12300", "1.00e10", "5.87e59"]);
    assert_eq!(power_of_ten(30_000.5), "3.16e30000");
}
