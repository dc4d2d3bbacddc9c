//! `count`.

use std::io::Write;

use anyhow::Result;
use deck_core::{Count, Error};
use serde_json::json;

use crate::output::{Format, Output};

/// An impossible deck has a count too, of 0, before its error gives the reason.
pub fn print(count: Result<Count, Error>, format: Format, out: &mut Output) -> Result<()> {
    match (&count, format) {
        (Ok(count), Format::Text) => {
            let (low, high) = count.interval().into_inner();
            match count.exact() {
                Some(orders) => writeln!(out, "superb orders: {orders}")?,
                None => {
                    let [orders, low, high] = [count.log10(), low, high].map(power_of_ten);
                    writeln!(out, "superb orders: about {orders} (95% interval: {low} to {high})")?;
                }
            }
            writeln!(out, "odds by chance: 1 in {}", power_of_ten(count.log10_odds()))?;
        }
        (Ok(count), Format::Json) => {
            let interval = count.exact().is_none().then(|| count.interval().into_inner());
            out.json(&json!({
                "exact": count.exact().is_some(),
                "orders": count.exact(),
                "log10": count.log10(),
                "log10_interval": interval,
                "log10_odds": count.log10_odds(),
            }))?;
        }
        (Err(Error::Impossible(_)), Format::Text) => writeln!(out, "superb orders: 0")?,
        (Err(Error::Impossible(_)), Format::Json) => {
            out.json(&json!({
                "exact": true,
                "orders": "0",
                "log10": null,
                "log10_interval": null,
                "log10_odds": null,
            }))?;
        }
        (Err(_), _) => {}
    }
    Ok(count.map(drop)?)
}

/// 10 to the power of `log10`, to three digits. It may be far past what `f64` holds.
fn power_of_ten(log10: f64) -> String {
    let hundredths = (10_f64.powf(log10.fract()) * 100.0).round();
    let (hundredths, exponent) =
        if hundredths < 1_000.0 { (hundredths, log10 as i32) } else { (100.0, log10 as i32 + 1) };
    match exponent {
        ..6 => (hundredths * 10_f64.powi(exponent) / 100.0).to_string(),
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
