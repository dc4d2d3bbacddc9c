//! `parlor deck`.

mod cards;
mod check;
mod flags;

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;

use self::flags::DeckFlags;
use crate::{
    count::Counted,
    exit::Answer,
    output::{Format, Output, Streamed},
    progress,
    seed::Seed,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Draw superb orders, each equally likely
    #[command(after_help = "Example:\n  parlor deck shuffle --deck euchre -n 3 --seed 1")]
    Shuffle {
        #[command(flatten)]
        cards: DeckFlags,
        /// How many orders to draw
        #[arg(short = 'n', long, default_value_t = 1)]
        count: u64,
        #[command(flatten)]
        seed: Seed,
    },
    /// Check an order, and name each clash and each missing or surplus card
    #[command(after_help = "Examples:
  parlor deck check --partial AS 5D 9H KC
  parlor deck shuffle -n 3 | parlor deck check --each-line")]
    Check(check::CheckArgs),
    /// Count the superb orders, and the odds of one by chance
    #[command(after_help = "Example:\n  parlor deck count AS 3H 5D 7C 9S JH KD J")]
    Count {
        #[command(flatten)]
        cards: DeckFlags,
        #[command(flatten)]
        seed: Seed,
    },
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<Answer> {
        match self {
            Self::Shuffle { cards, count, seed } => shuffle(&cards, count, &seed, out)?,
            Self::Check(args) => return check::run(&args, out),
            Self::Count { cards, seed } => {
                let deck = cards.given_or_packs()?;
                let mut rng = seed.rng()?;
                let count =
                    progress::during("counting", || deck.shuffler(cards.rules)?.count(&mut rng));
                out.print(&Counted::new(&count)?, cards.output.format)?;
                count?;
            }
        }
        Ok(Answer::Yes)
    }
}

fn shuffle(cards: &DeckFlags, count: u64, seed: &Seed, out: &mut Output) -> Result<()> {
    let deck = cards.given_or_packs()?;
    let mut rng = seed.rng()?;
    let shuffler = progress::during("preparing", || deck.shuffler(cards.rules))?;
    // The first order is the one that a user waits for, and the one most likely to give up.
    let mut first =
        (count > 0).then(|| progress::during("shuffling", || shuffler.shuffle(&mut rng)));
    progress::writing(Some(count), |bar| {
        for _ in bar.wrap_iter(0..count) {
            let order = first.take().unwrap_or_else(|| shuffler.shuffle(&mut rng))?;
            match cards.output.format {
                Format::Text => writeln!(out, "{}", order.iter().format(" "))?,
                Format::Json => out.json(&Streamed(order.iter().map(ToString::to_string)))?,
            }
            out.flush()?;
        }
        Ok(())
    })
}
