//! `check`.

use std::io::{self, Write};

use anyhow::Result;
use deck_core::{Card, Clash, Verdict};
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{cards, flags::DeckFlags};
use crate::{
    diagnostic,
    display::plural,
    exit::Answer,
    output::{Output, Report},
    progress,
};

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    cards: DeckFlags,
    /// Check the neighbours only, not that the deck is complete
    #[arg(long, conflicts_with_all = ["deck", "packs", "jokers"])]
    partial: bool,
    /// Check each line of the input as an order of its own, and print a line for each
    #[arg(long, conflicts_with_all = ["LayoutFlags", "card_column"])]
    each_line: bool,
}

pub fn run(args: &CheckArgs, out: &mut Output) -> Result<Answer> {
    let &CheckArgs { cards: ref given, partial, each_line } = args;
    let source = given.file.required(&given.cards, "cards such as AS 5D as arguments")?;
    let deck = given.packs()?;
    let orders = if each_line {
        source.read(|log| cards::read_each_line(&source, log))?
    } else {
        cards::mention_each_line(&source, &deck);
        let order = given.read(&source)?;
        if partial {
            note_repeats(&order);
        }
        vec![order]
    };
    progress::writing(Some(orders.len() as u64), |bar| {
        let mut answer = Answer::Yes;
        for order in bar.wrap_iter(orders.iter()) {
            let verdict = Verdict::new(order, (!partial).then_some(&deck), given.rules);
            if !verdict.is_superb() {
                answer = Answer::No;
            }
            let report = CheckReport { verdict, cards: order.len(), is_one_line: each_line };
            out.print(&report, given.output.format)?;
        }
        Ok(answer)
    })
}

/// With no deck to compare with, a card that comes again may be a slip or from a second pack.
fn note_repeats(order: &[Card]) {
    let suited = order.iter().filter(|&&card| card != Card::Joker);
    let repeats = suited.sorted().dedup_with_count().filter_map(|(count, card)| match count {
        1 => None,
        2 => Some(format!("{card} is there twice")),
        _ => Some(format!("{card} is there {count} times")),
    });
    let repeats = repeats.collect_vec();
    if !repeats.is_empty() {
        diagnostic::note(repeats.join(", "));
    }
}

/// A verdict on an order of so many `cards`.
struct CheckReport {
    verdict: Verdict,
    cards: usize,
    /// Whether the text only counts the faults, and does not list them.
    is_one_line: bool,
}

impl Serialize for CheckReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect_vec();
        let clash = |clash: &Clash| {
            let rules = clash.broken().iter().map(|rule| rule.to_string()).collect_vec();
            json!({ "positions": positions(clash), "cards": names(&clash.cards()), "rules": rules })
        };
        let report = json!({
            "superb": self.verdict.is_superb(),
            "clashes": self.verdict.clashes().iter().map(clash).collect_vec(),
            "missing": names(self.verdict.missing()),
            "surplus": names(self.verdict.surplus()),
        });
        report.serialize(serializer)
    }
}

impl Report for CheckReport {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let verdict = &self.verdict;
        let mut wrong_cards = vec![("missing", verdict.missing()), ("surplus", verdict.surplus())];
        wrong_cards.retain(|(_, cards)| !cards.is_empty());

        let answer = if verdict.is_superb() { "superb" } else { "not superb" };
        let clashes = plural(verdict.clashes().len(), "clash", "clashes");
        write!(out, "{answer}: {}, {clashes}", plural(self.cards, "card", "cards"))?;
        for (fault, cards) in &wrong_cards {
            write!(out, ", {} {fault}", cards.len())?;
        }
        writeln!(out)?;
        if self.is_one_line {
            return Ok(());
        }
        for clash in verdict.clashes() {
            let [first, second] = positions(clash);
            let cards = clash.cards().iter().join(" ");
            let rules = clash.broken().iter().join(", ");
            writeln!(out, "cards {first} and {second}, {cards}: {rules}")?;
        }
        for (fault, cards) in wrong_cards {
            writeln!(out, "{fault}: {}", cards.iter().format(" "))?;
        }
        Ok(())
    }
}

/// Counted from 1.
fn positions(clash: &Clash) -> [usize; 2] {
    [clash.index() + 1, clash.index() + 2]
}
