//! `parlor deck`.

mod cards;
mod check;

use std::io::Write;

use anyhow::{Result, ensure};
use deck_core::{Deck, Pack, Rules};
use itertools::Itertools;

use crate::{
    count::Counted,
    exit::Answer,
    input::{InputFlags, LayoutFlags, Source},
    output::{Format, FormatFlag, Output, Streamed},
    progress,
    seed::Seed,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Draw superb orders, each equally likely
    #[command(after_help = "Example:\n  parlor deck shuffle --deck euchre -n 3 --seed 1")]
    Shuffle {
        #[command(flatten)]
        cards: DeckArgs,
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
        cards: DeckArgs,
        #[command(flatten)]
        seed: Seed,
    },
}

#[derive(clap::Args)]
pub struct DeckArgs {
    /// Cards such as AS, 10H or Q♣, and J for a joker
    #[arg(value_name = "CARD", conflicts_with = "input")]
    cards: Vec<String>,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    /// In a table, the column of cards, by its heading or its number from 1 [default: all]
    #[arg(long, value_name = "COLUMN", conflicts_with = "cards", help_heading = "Input")]
    card_column: Option<String>,
    /// The kind of pack: standard, piquet (7 to A) or euchre (9 to A) [default: standard]
    #[arg(long, value_name = "KIND")]
    deck: Option<Pack>,
    /// How many packs [default: 1]
    #[arg(long, value_name = "K")]
    packs: Option<usize>,
    /// How many jokers in all [default: 2 for each standard pack]
    #[arg(long, value_name = "N")]
    jokers: Option<usize>,
    /// What neighbours may not share: any of suit, rank and sequence, or none
    #[arg(long, value_name = "LIST", default_value_t)]
    rules: Rules,
    #[command(flatten)]
    output: FormatFlag,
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

impl DeckArgs {
    fn packs(&self) -> Result<Deck> {
        let deck = Deck::new(self.deck.unwrap_or_default(), self.packs.unwrap_or(1), self.jokers)?;
        ensure!(!deck.is_empty(), "--packs 0 leaves no cards");
        Ok(deck)
    }

    fn given_or_packs(&self) -> Result<Deck> {
        let Some(source) = self.file.given(&self.cards)? else {
            self.file.mention_unread_pipe();
            return self.packs();
        };
        let chose_packs = self.deck.is_some() || self.packs.is_some() || self.jokers.is_some();
        ensure!(!chose_packs, "give either the cards, or --deck, --packs and --jokers");
        self.read(&source)
    }

    fn read(&self, source: &Source) -> Result<Deck> {
        source.read(|log| cards::read(source, &self.layout, self.card_column.as_deref(), log))
    }
}

fn shuffle(cards: &DeckArgs, count: u64, seed: &Seed, out: &mut Output) -> Result<()> {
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
