//! `explain`.

use std::io::{self, Write};

use itertools::chain;
use rps_core::{Move, Round, Strategy};
use serde::{Serialize, Serializer};
use serde_json::{Map, json};

use crate::output::{Output, Report, Value};

pub struct Explanation(pub Strategy);

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(strategy) = self;
        let replies = Round::ALL.map(|last| (last.to_string(), json!(strategy.reply(last))));
        let replies = Map::from_iter(replies);
        json!({ "strategy": strategy, "opening": strategy.opening(), "replies": replies })
            .serialize(serializer)
    }
}

impl Report for Explanation {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Self(strategy) = self;
        let opening = strategy.opening();
        writeln!(out, "{strategy} opens with {opening}. Then it answers the last round:\n")?;
        let rows = Move::ALL.into_iter().map(|own| {
            let replies = Move::ALL.map(|other| strategy.reply(Round { own, other }).to_string());
            chain!([format!("my {own}")], replies).map(Value::text).collect()
        });
        out.grid(&["", "their rock", "their paper", "their scissors"], rows)
    }
}
