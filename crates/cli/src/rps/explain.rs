//! `explain`.

use std::io::{self, Write};

use itertools::chain;
use rps_core::{Move, Round, Strategy};
use serde_json::{Map, json};

use crate::output::{Format, Output, Value};

pub fn print(strategy: Strategy, format: Format, out: &mut Output) -> io::Result<()> {
    let opening = strategy.opening().to_string();
    match format {
        Format::Text => {
            writeln!(out, "{strategy} opens with {opening}. Then it answers the last round:\n")?;
            let rows = Move::ALL.into_iter().map(|own| {
                let replies =
                    Move::ALL.map(|other| strategy.reply(Round { own, other }).to_string());
                chain!([format!("my {own}")], replies).map(Value::text).collect()
            });
            out.grid(&["", "their rock", "their paper", "their scissors"], rows)
        }
        Format::Json => {
            let replies = Map::from_iter(
                Round::ALL.map(|last| (last.to_string(), strategy.reply(last).to_string().into())),
            );
            let strategy = strategy.to_string();
            out.json(&json!({ "strategy": strategy, "opening": opening, "replies": replies }))
        }
    }
}
