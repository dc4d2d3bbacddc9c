//! `check`.

use std::io::{self, Write};

use deck_core::{Card, Clash, Verdict};
use itertools::Itertools;
use serde_json::json;

use crate::output::{Format, Output, plural};

pub fn print(verdict: &Verdict, cards: usize, format: Format, out: &mut Output) -> io::Result<()> {
    match format {
        Format::Text => text(verdict, cards, out),
        Format::Json => {
            let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect_vec();
            let clash = |clash: &Clash| {
                let rules = clash.broken().iter().map(|rule| rule.to_string()).collect_vec();
                let positions = [clash.index() + 1, clash.index() + 2];
                json!({ "positions": positions, "cards": names(&clash.cards()), "rules": rules })
            };
            out.json(&json!({
                "superb": verdict.is_superb(),
                "clashes": verdict.clashes().iter().map(clash).collect_vec(),
                "missing": names(verdict.missing()),
                "surplus": names(verdict.surplus()),
            }))
        }
    }
}

fn text(verdict: &Verdict, cards: usize, out: &mut Output) -> io::Result<()> {
    let wrong_cards = [("missing", verdict.missing()), ("surplus", verdict.surplus())]
        .into_iter()
        .filter(|(_, cards)| !cards.is_empty());
    let counts =
        wrong_cards.clone().map(|(fault, cards)| format!(", {} {fault}", cards.len())).join("");
    let (cards, clashes) =
        (plural(cards, "card", "cards"), plural(verdict.clashes().len(), "clash", "clashes"));
    writeln!(
        out,
        "{}: {cards}, {clashes}{counts}",
        if verdict.is_superb() { "superb" } else { "not superb" }
    )?;
    for clash in verdict.clashes() {
        let (index, [a, b], broken) = (clash.index(), clash.cards(), clash.broken());
        writeln!(
            out,
            "cards {} and {}, {a} {b}: {}",
            index + 1,
            index + 2,
            broken.iter().format(", ")
        )?;
    }
    for (fault, cards) in wrong_cards {
        writeln!(out, "{fault}: {}", cards.iter().format(" "))?;
    }
    Ok(())
}
